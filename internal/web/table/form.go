package table

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"skald/campaign"
	"skald/events"
	"skald/internal/command/play"
	"skald/internal/fault"
	"skald/internal/render/wording"
	"skald/internal/rules/battlelog"
	"skald/internal/view/offer"
)

// Form is the fields that a page has sent.
type Form map[string][]string

var oneLine = strings.NewReplacer("\r\n", " ", "\r", " ", "\n", " ")

// Fields returns what was typed in the one-line fields of a name, but for those that are empty.
func (f Form) Fields(name string) (values []string) {
	for _, value := range f[name] {
		value = strings.TrimSpace(oneLine.Replace(value))
		if value != "" {
			values = append(values, value)
		}
	}
	return values
}

// Field returns the last of them. A button that shares a field's name comes after it, and wins.
func (f Form) Field(name string) string {
	values := f.Fields(name)
	if len(values) == 0 {
		return ""
	}
	return values[len(values)-1]
}

// CommandOf is the id of the command that a tap with this key is stored as.
func CommandOf(key string) string { return key + "/act" }

// Act reads a form of the table as the command that records it.
func (f Form) Act(game events.GameID) (play.Act, error) {
	act := play.Act{Game: game, Log: campaign.Log{Text: f.line()}}
	if f.Field("seen") == "" {
		return act, nil // it was sent before the page's script had loaded
	}
	seen, errSeen := strconv.Atoi(f.Field("seen"))
	undoes, errUndoes := strconv.Atoi(cmp.Or(f.Field("undoes"), "0"))
	if errSeen != nil || errUndoes != nil {
		return act, fault.New(fault.Malformed, "the form does not say how the game stood").
			Try("Reload the page, and record it again.")
	}
	act.Turn = f.Field("turn")
	act.Tap = &events.Tap{Seen: seen, Answers: f.Field("answers"), Rolled: f.Rolled()}
	if key := f.Field("undoes-tap"); key != "" {
		act.Undone = &play.Undone{Command: CommandOf(key)}
	} else if undoes != 0 {
		act.Undone = &play.Undone{Action: undoes}
	}
	return act, nil
}

// Rolled reports whether the phone has rolled the form's dice.
func (f Form) Rolled() bool { return f.Field("rolled") != "" }

// SetRolled replaces the form's line by one with the phone's dice.
func (f Form) SetRolled(line string) { f["rolled"] = []string{line} }

func (f Form) line() string {
	switch {
	case f.Rolled():
		return f.Field("rolled")
	case f["note"] != nil:
		return battlelog.Note + " " + f.Field("note")
	case f["arrives"] != nil:
		return f.UnitLine("owner", f.Fields("taken"))
	}
	return f.FilledLine("")
}

// FilledLine completes the line of an offer that a form has sent back.
func (f Form) FilledLine(prefix string) string {
	o := offer.Offer{Line: f.Field(prefix + "line")}
	var words []string
	for i, key := range strings.Split(f.Field(prefix+"keys"), ",") {
		word := f.Field(prefix + "word" + strconv.Itoa(i))
		if typed := f.Field(prefix + "name" + strconv.Itoa(i)); typed != "" {
			word = battlelog.Quote(typed)
		}
		o.Blanks = append(o.Blanks, offer.Blank{Key: key})
		words = append(words, word)
	}
	return o.Fill(words...)
}

// KeyPrefix begins the name of a field that answers a blank with a key.
const KeyPrefix = "key."

// Pairs returns the keyed blanks that were answered, each as key=word.
func (f Form) Pairs() (words []string) {
	for _, name := range slices.Sorted(maps.Keys(f)) {
		if key, isKey := strings.CutPrefix(name, KeyPrefix); isKey && f.Field(name) != "" {
			words = append(words, Pair(key, f.Field(name)))
		}
	}
	return words
}

// Pair writes key=word for a battle log, or nothing for an empty word.
func Pair(key, word string) string { return wording.When(word != "", key+"="+battlelog.Quote(word)) }

const longestSlug = 32

var notPlain = regexp.MustCompile(`[^a-z0-9]+`)

// Slug makes an id of a name. It is empty if the name has no plain letter or digit.
func Slug(name string) string {
	plain := notPlain.ReplaceAllString(strings.ToLower(name), "-")
	return strings.Trim(plain[:min(len(plain), longestSlug)], "-")
}
