package armylist

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"skald/internal/fault"
	"skald/internal/rules/game"
)

var (
	// pricedLine is a name, its points in brackets beside any other costs, and perhaps a colon and options.
	pricedLine = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^(.*?)\s*[\[(](?:[^\[\]()]*, )?(\d{1,3}(?:[,.' ]\d{3})+|\d+)(?:[.,](\d\d?))?\s*` +
			`(?:pts?|points?|pkte?|punkte|puntos|punti|分)\.?(?:,[^\[\]()]*)?[\])]\s*(?::(.*))?$`)
	})
	// barePrice is a name and its points with no brackets, as people type them. It has none of a sheet's separators.
	barePrice = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^([^,;\t]+?)[ :=–—-]+(\d{1,3}(?:[,.]\d{3})+|\d+) ?(?:pts?|points?)\.?$`)
	})
	woundsInStats = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\sW\((\d+)\)`) })
	emphasis      = strings.NewReplacer("**", "", "__", "", "\r\n", "\n", "\r", "\n", "\u200b", "")
)

// textLine is a line of a list that was pasted as text.
type textLine struct {
	number          int
	text, options   string
	cost            int
	priced          bool
	heading, bullet bool
}

func textLines(content string) (lines []textLine) {
	number := 0
	for text := range strings.Lines(emphasis.Replace(content)) {
		number++
		text = strings.TrimLeft(strings.TrimSpace(norm.NFKC.String(text)), "> ")
		if strings.Trim(text, "+#= ") == "" {
			continue
		}
		if strings.HasPrefix(text, "---") && len(lines) > 0 && strings.Trim(text, "-") == "" {
			text = "# the end"
		}
		lines = append(lines, readTextLine(number, text))
		if len(lines) > mostTextLines {
			break
		}
	}
	if !slices.ContainsFunc(lines, func(l textLine) bool { return l.priced }) {
		priceBare(lines)
	}
	return lines
}

// priceBare reads the points of a list that has none in brackets. Beside those, such a line tells of the game's size.
func priceBare(lines []textLine) {
	for i := range lines {
		line := &lines[i]
		if parts := barePrice().FindStringSubmatch(line.text); parts != nil {
			line.text, line.cost, line.priced = parts[1], hundredths(word(word(parts[2]).key()).number()), true
			if word(line.text).is("total") {
				line.text, line.heading = "the end", true
			}
		}
	}
}

const mostTextLines = 40 * game.MaxUnits

func readTextLine(number int, text string) textLine {
	line := textLine{number: number, heading: text[0] == '#' || text[0] == '+' && strings.HasSuffix(text, "+")}
	if line.heading {
		line.text = strings.Trim(text, "+# ")
	} else {
		line.text = strings.TrimLeft(text, "-–—•◦*.·# ")
		line.bullet = line.text != text
	}
	if parts := pricedLine().FindStringSubmatch(line.text); parts != nil {
		line.text, line.options, line.priced = parts[1], parts[4], true
		line.cost = hundredths(word(word(parts[2]).key() + "." + parts[3]).number())
	}
	return line
}

// isPasted tells such a list from a spreadsheet, whose title may have points too.
func isPasted(content string, lines []textLine) bool {
	priced := 0
	for _, line := range lines {
		if line.priced {
			priced++
		}
	}
	sections := strings.Contains(content, "++ ") || strings.Contains(content, "### ")
	return priced > 1 || priced == len(lines) || sections && slices.ContainsFunc(lines, func(l textLine) bool { return l.heading })
}

// readText reads Old World Builder's text, plain, compact or for a chat, and the like from other builders.
func (d *draft) readText(lines []textLine) {
	title, lines := splitTitle(lines)
	d.name = title.text
	opens := unitTest(lines)
	var section word
	for i, line := range lines {
		switch {
		case line.heading:
			section = word(line.text)
		case section.is("theend") && !line.priced:
		case opens(line):
			below := lines[i+1:]
			if end := slices.IndexFunc(below, func(l textLine) bool { return l.heading || opens(l) }); end >= 0 {
				below = below[:end]
			}
			d.readTextUnit(line, below, section)
		}
	}
	if title.priced {
		d.checkTotal(title.cost)
	}
}

// splitTitle takes off what stands above the first section.
func splitTitle(lines []textLine) (title textLine, rest []textLine) {
	// The title may be a heading itself, and a section's name may be just in capitals.
	first := 1 + slices.IndexFunc(lines[1:], func(l textLine) bool { return l.heading && !word(l.text).is("theend") })
	marked := first > 0
	if !marked {
		first = 1 + slices.IndexFunc(lines[1:], func(l textLine) bool {
			return !l.priced && !l.bullet && l.text == strings.ToUpper(l.text) && l.text != strings.ToLower(l.text)
		})
	}
	above, rest := lines[:max(first, 1)], lines[max(first, 1):]
	title = above[max(0, slices.IndexFunc(above, func(l textLine) bool { return l.priced }))]
	opens := unitTest(rest)
	units, sum := 0, 0
	for _, line := range rest {
		if opens(line) {
			units, sum = units+1, sum+line.cost
		}
	}
	// Below a section's heading stand units, and below a title at most the game's name.
	section := lines[0].heading && (slices.ContainsFunc(above[1:], func(l textLine) bool { return l.priced || l.bullet }) || !marked)
	if section || !marked && title.priced && (title.cost < sum || first == 0 && (title.cost != sum || units < 2)) {
		return textLine{}, lines
	}
	return title, rest
}

// unitTest tells a unit's line from an option's. Units have bullets only in Markdown, and no points only in a list that hides them.
func unitTest(lines []textLine) func(textLine) bool {
	for _, test := range []func(textLine) bool{
		func(l textLine) bool { return !l.heading && l.priced && !l.bullet },
		func(l textLine) bool { return !l.heading && l.priced },
	} {
		if slices.ContainsFunc(lines, test) {
			return test
		}
	}
	return func(l textLine) bool { return !l.heading && !l.bullet && !strings.ContainsAny(l.text, "([:") }
}

func (d *draft) readTextUnit(line textLine, below []textLine, section word) {
	count, name := counted(word(line.text))
	u := draftUnit{name: string(name), models: count, cost: line.cost, line: line.number}
	options, stems := line.options, name.stems()
	for _, detail := range below {
		if stats := woundsInStats().FindStringSubmatch(detail.text); stats != nil && u.wounds == 0 {
			u.wounds = word(stats[1]).count()
		}
		if detail.bullet || strings.HasPrefix(detail.text, "(") {
			options += "," + strings.TrimPrefix(detail.text, "(") + "," + detail.options
		}
		if n, part := counted(word(detail.text)); count == 0 && detail.bullet && shared(part.plain().stems(), stems) > 0 {
			u.models += n
		}
	}
	if u.models > count {
		d.warn("The models of %s are counted from its options, so %d is a guess.", fault.Quote(u.name), u.models)
	}
	u.models = max(u.models, 1)
	for option := range strings.SplitSeq(options, ",") {
		option, _, _ = strings.Cut(option, "[")
		_, bare := counted(word(option))
		if role := roleOf(bare); role != "" {
			u.flag(role)
		}
	}
	if section.is(characterWords...) {
		u.markCharacter()
	}
	d.units = append(d.units, u)
}
