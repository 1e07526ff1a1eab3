package battlelog

import (
	"regexp"
	"strconv"

	"skald/events"
	"skald/internal/fault"
)

var roundAndTurn = regexp.MustCompile(`^([0-9]{1,6})(?:\.([1-9][0-9]{0,5}))?$`)

// Moment reads a round, "3", or one of its turns, "3.1".
func Moment(word string) (at events.Moment, err error) {
	parts := roundAndTurn.FindStringSubmatch(word)
	if parts == nil {
		return at, fault.New(fault.Usage, "%s is no round or turn", fault.Quote(word)).
			Try("Write 3 for round 3, or 3.1 for its first turn.")
	}
	at.Round, _ = strconv.Atoi(parts[1])
	at.Turn, _ = strconv.Atoi(parts[2])
	return at, nil
}
