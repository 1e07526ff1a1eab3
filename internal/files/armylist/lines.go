package armylist

import (
	"cmp"

	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/game"
	"skald/internal/rules/names"
)

const mostWords = 100

// mostlyUnitLines allows for a slip among unit lines, and for a sheet's header that begins with "Unit".
func mostlyUnitLines(content string) bool {
	lead := 0
	for _, text := range battlelog.Lines(content) {
		if len(text) > len("unit ") && names.Key(text[:4]) == "unit" && (text[4] == ' ' || text[4] == '\t') {
			lead++
		} else {
			lead--
		}
	}
	return lead > 0
}

// readLines leaves the lines as they are: only a scenario knows which flags and further keys it has.
func (d *draft) readLines(content string) error {
	d.typed = true
	for number, text := range battlelog.Lines(content) {
		u, err := readLine(text)
		if err != nil {
			return d.file.Refuse(number, err)
		}
		u.line = number
		d.units = append(d.units, u)
		if len(d.units) > game.MaxUnits {
			break
		}
	}
	return nil
}

func readLine(text string) (u draftUnit, err error) {
	line, err := battlelog.Parse(text)
	if err != nil {
		return u, err
	}
	if line.Verb != "unit" || len(line.Tokens) == 0 {
		return u, fault.New(fault.Malformed, "%s is not a unit line", fault.Quote(text)).
			Try("A roster holds only lines such as: unit saurus models=20.")
	}
	if len(line.Tokens) > mostWords {
		return u, fault.New(fault.TooLarge, "the line has more than %d words", mostWords).Try("Put each unit on a line of its own.")
	}
	form := battlelog.Form{Usage: "unit ID [key=value…] [flag…]", Words: 1, Spare: len(line.Tokens)}
	for _, token := range line.Tokens {
		if key, _, isPair := token.Pair(); isPair {
			form.Keys = append(form.Keys, key)
		}
	}
	args, err := line.Fit(form)
	if err != nil {
		return u, err
	}
	u = draftUnit{id: args.Words[0], name: args.Pairs["name"], kind: names.Key(args.Pairs["type"]), typed: text}
	for _, flag := range args.Words[1:] {
		u.flag(names.Key(flag))
	}
	if u.models, err = battlelog.Count("models", cmp.Or(args.Pairs["models"], "1")); err != nil {
		return u, err
	}
	if u.wounds, err = battlelog.Pool(cmp.Or(args.Pairs["wounds"], "1")); err != nil {
		return u, err
	}
	u.cost, err = battlelog.Cost(cmp.Or(args.Pairs["cost"], "0"))
	return u, err
}
