package battlelog

import (
	"regexp"
	"strconv"
	"strings"

	"skald/events"
	"skald/internal/fault"
)

// Largest bounds every number in a log, so that no sum of them overflows.
const Largest = 1_000_000

var (
	digits  = regexp.MustCompile(`^[0-9]+$`)
	decimal = regexp.MustCompile(`^([0-9]+)(?:\.([0-9]{1,2}))?$`)
	measure = regexp.MustCompile(`^[0-9]{1,6}(\.[0-9]{1,6})?$`)
)

// Whole reads a whole number within bounds. The noun says what it is: "a count".
func Whole(noun, word string, least, most int) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil || !digits.MatchString(word) || n < least || n > most {
		return 0, fault.New(fault.Malformed, "%s will not do for %s", fault.Quote(word), noun).
			Try("Write a whole number from %d to %d.", least, most)
	}
	return n, nil
}

// Count reads a whole number from 1.
func Count(noun, word string) (int, error) { return Whole(noun, word, 1, Largest) }

// Pool reads the wounds of a model: "3", or "12+4" for one with two forms.
func Pool(word string) (total int, err error) {
	for part := range strings.SplitSeq(word, "+") {
		n, err := Whole("wounds", part, 1, Largest-total)
		if err != nil {
			return 0, err
		}
		total += n
	}
	return total, nil
}

// Cost reads a cost into whole hundredths.
func Cost(word string) (int, error) {
	if parts := decimal.FindStringSubmatch(word); parts != nil {
		hundredths, err := strconv.Atoi(parts[1] + (parts[2] + "00")[:2])
		if err == nil && hundredths <= 100*Largest {
			return hundredths, nil
		}
	}
	return 0, fault.New(fault.Malformed, "%s will not do for a cost", fault.Quote(word)).
		Try("Write a number up to %d, with at most two decimals after a point: 60.5.", Largest)
}

// FormatCost writes what Cost reads.
func FormatCost(hundredths int) string { return formatFloat(float64(hundredths) / 100) }

// LooksLikePoint tells a spot on the table from the name of a place.
func LooksLikePoint(word string) bool {
	return strings.Contains(word, ",") && !strings.Contains(word, ":")
}

// Point reads a spot on the table: "36,24.5".
func Point(word string) (*events.Point, error) {
	x, y, _ := strings.Cut(word, ",")
	if !measure.MatchString(x) || !measure.MatchString(y) {
		return nil, fault.New(fault.Malformed, "%s is not a spot on the table", fault.Quote(word)).
			Try("Write X,Y from the map's top left corner, with no space: 36,24.5.")
	}
	var point events.Point
	point.X, _ = strconv.ParseFloat(x, 64)
	point.Y, _ = strconv.ParseFloat(y, 64)
	return &point, nil
}

// FormatPoint writes what Point reads.
func FormatPoint(p events.Point) string { return formatFloat(p.X) + "," + formatFloat(p.Y) }

func formatFloat(f float64) string { return strconv.FormatFloat(f, 'f', -1, 64) }
