package plan

import (
	"regexp"
	"strconv"
	"strings"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/datafile"
	"skald/internal/state"
)

// Schedule gives the rounds their days.
type Schedule struct {
	Begins string `yaml:"begins" json:"begins" doc:"The first day of the first round, as 2026-03-01."`
	Every  string `yaml:"every" json:"every" doc:"How long a round lasts, in days, weeks or months: 10d, 2w, 1m."`
	Auto   bool   `yaml:"auto" json:"auto,omitempty" doc:"With true, a round closes after its last day, and the next is paired."`
}

var span = regexp.MustCompile(`^([1-9][0-9]{0,2}) ?(d|days?|w|weeks?|m|months?)$`)

// Read checks the schedule, and gives it as it is stored.
func (s Schedule) Read() (events.Scheduled, error) {
	const daysInWeek, mostMonths = 7, 24
	scheduled := events.Scheduled{Begins: s.Begins, Auto: s.Auto}
	if err := state.CheckDay(s.Begins); err != nil {
		return scheduled, err
	}
	parts := span.FindStringSubmatch(strings.ToLower(strings.TrimSpace(s.Every)))
	if parts == nil {
		return scheduled, fault.New(fault.Malformed, "%s is not the length of a round", fault.Quote(s.Every)).
			Try("Give it in days, weeks or months: 10d, 2w or 1m.")
	}
	switch count, _ := strconv.Atoi(parts[1]); parts[2][0] {
	case 'd':
		scheduled.Days = count
	case 'w':
		scheduled.Days = count * daysInWeek
	default:
		scheduled.Months = count
	}
	if scheduled.Months > mostMonths || scheduled.Days > mostMonths*31 {
		return scheduled, fault.New(fault.TooLarge, "a round of %s is too long", s.Every).Try("Give one of up to two years.")
	}
	return scheduled, nil
}

func (c checker) schedule(site datafile.Site) {
	if c.Schedule == nil {
		return
	}
	site.Need("begins", "every")
	if c.Schedule.Begins != "" && c.Schedule.Every != "" {
		_, err := c.Schedule.Read()
		site.Fault(err)
	}
}
