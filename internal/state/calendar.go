package state

import (
	"maps"
	"time"

	"skald/events"
	"skald/internal/fault"
)

// Calendar gives rounds their days: by a schedule, or one by one.
type Calendar struct {
	Schedule events.Scheduled `json:",omitzero"`
	Dated    map[int]Days     `json:",omitempty"` // by round
}

// Days are the first and the last day of something, as 2026-03-08. Both are empty if it has none.
type Days struct {
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
}

// Hold reports whether a day is among them.
func (d Days) Hold(day string) bool { return day != "" && d.From <= day && day <= d.To }

func (c *Calendar) fold(payload events.Payload) {
	switch e := payload.(type) {
	case events.Scheduled:
		*c = Calendar{Schedule: e}
	case events.RoundDated:
		c.Dated = maps.Clone(c.Dated)
		put(&c.Dated, e.Round, Days{e.From, e.To})
	}
}

// DaysOf returns a round's days, whether it is paired yet or not.
func (c *Calendar) DaysOf(round int) Days {
	if days, own := c.Dated[round]; own || c.Schedule.Begins == "" || round < 1 {
		return days
	}
	return Days{DayOf(c.after(round - 1)), DayOf(c.after(round).AddDate(0, 0, -1))}
}

// after returns the day that follows so many rounds. In a month too short for the day of the first, that is its last.
func (c *Calendar) after(rounds int) time.Time {
	first := Date(c.Schedule.Begins)
	day := first.AddDate(0, rounds*c.Schedule.Months, 0)
	if day.Day() != first.Day() {
		day = day.AddDate(0, 0, -day.Day())
	}
	return day.AddDate(0, 0, rounds*c.Schedule.Days)
}

// MayTurnOver reports, without the season, whether the calendar can have a round to close or to pair on a day.
func (s *Campaign) MayTurnOver(today string) bool {
	if !s.Calendar.Schedule.Auto || s.Finished || s.PutAway {
		return false
	}
	if s.Round == 0 {
		return s.Calendar.DaysOf(1).From <= today
	}
	return s.Calendar.DaysOf(s.Round).To < today
}

// DayOf returns the day of a time, in that time's zone.
func DayOf(t time.Time) string { return t.Format(time.DateOnly) }

// Date reads a day that has been checked.
func Date(day string) time.Time {
	date, _ := time.Parse(time.DateOnly, day)
	return date
}

// CheckDay refuses what is not a day, or one so far off that it must be a slip.
func CheckDay(day string) error {
	if date, err := time.Parse(time.DateOnly, day); err != nil || date.Year() < 1900 || date.Year() > 2999 {
		return fault.New(fault.Malformed, "%s is not a date", fault.Quote(day)).Try("Write the year, month and day: 2026-03-08.")
	}
	return nil
}

// SayDay writes a day as "8 Mar 2026".
func SayDay(day string) string { return Date(day).Format("2 Jan 2006") }

// Say writes the days as "1 Mar to 14 Mar 2026".
func (d Days) Say() string {
	switch from := Date(d.From); {
	case d.From == "":
		return ""
	case d.From == d.To:
		return SayDay(d.To)
	case from.Year() == Date(d.To).Year():
		return from.Format("2 Jan") + " to " + SayDay(d.To)
	}
	return SayDay(d.From) + " to " + SayDay(d.To)
}
