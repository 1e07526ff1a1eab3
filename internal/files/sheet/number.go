package sheet

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"skald/internal/fault"
	"skald/internal/rules/battlelog"
)

var (
	decimalMarks = map[string]string{"point": ".", "comma": ","}

	// numberForm is a whole part, perhaps in groups of three, then any fraction, exponent and unit.
	numberForm = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^\+?(?:([1-9]\d{0,2}(?:([.,' ’])\d{3})+)|(\d+))(?:([.,])(\d+))?(e[+-]?\d{1,2})? ?(?:pts?|points|vps?)?$`)
	})
)

// Whole reads a field as a whole number, from least.
func (r Row) Whole(field string, least int) (int, error) {
	hundredths, err := r.number(field)
	if err == nil && (hundredths < 100*least || hundredths%100 != 0) {
		err = r.Refuse(r.misfit(field).Try("Write a whole number from %d to %d.", least, battlelog.Largest))
	}
	return hundredths / 100, err
}

// Hundredths reads a field as a number with up to two decimals.
func (r Row) Hundredths(field string) (int, error) {
	hundredths, err := r.number(field)
	if err == nil && hundredths < 0 {
		err = r.Refuse(r.misfit(field).Try("Write a number from 0 to %d, with at most two decimals.", battlelog.Largest))
	}
	return hundredths, err
}

func (r Row) misfit(field string) *fault.Error {
	return fault.New(fault.Malformed, "%s will not do for %s", fault.Quote(r.cell(field).held), field)
}

// number returns a field in hundredths, or -1 if it is no such number.
func (r Row) number(field string) (int, error) {
	text := r.cell(field).held
	parts := numberForm().FindStringSubmatch(strings.ToLower(norm.NFKC.String(text)))
	if parts == nil {
		return -1, nil
	}
	grouped, groupMark, whole, decimalMark, fraction, exponent := parts[1], parts[2], parts[3], parts[4], parts[5], parts[6]
	if grouped != "" {
		whole = strings.ReplaceAll(grouped, groupMark, "")
		before, after, _ := strings.Cut(grouped, groupMark)
		// 1.250 and 1,250 are each a thousand times more in one country than in the next.
		if lone := len(after) == 3 && decimalMark == "" && (groupMark == "." || groupMark == ","); lone {
			switch chosen := decimalMarks[r.table.options.Decimal]; {
			case chosen == groupMark || exponent != "":
				whole, fraction = before, after
			case chosen == "" && groupMark != r.table.grid.thousandsMark():
				return 0, r.Refuse(fault.New(fault.Ambiguous, "%s in %s could have decimals or thousands", fault.Quote(text), field).
					TryCommand("Say what marks decimals in this file: --decimal point or --decimal comma.").
					TryOnPage("Choose the decimal mark under “How to read it”."))
			}
		}
	}
	value, err := strconv.ParseFloat(whole+"."+fraction+exponent, 64)
	hundredths := math.Round(100 * value)
	if err != nil || groupMark != "" && groupMark == decimalMark || value > battlelog.Largest || math.Abs(100*value-hundredths) > 1e-4 {
		return -1, nil
	}
	return int(hundredths), nil
}

// thousandsMark follows from the separator: spreadsheets write semicolons where commas mark decimals.
func (g *grid) thousandsMark() string {
	switch g.separator {
	case ';':
		return "."
	case '\t':
		return ""
	}
	return ","
}
