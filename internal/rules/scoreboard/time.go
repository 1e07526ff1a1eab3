package scoreboard

import "time"

// Time is when something happens in a season.
type Time struct {
	Round, Stage int
	Day          string // as 2006-01-02
}

func (t Time) date() time.Time {
	date, _ := time.Parse(time.DateOnly, t.Day) // it was checked when it was stored
	return date
}

// Days counts the days since 1970.
func (t Time) Days() int { return int(t.date().Unix() / (24 * 60 * 60)) }

// Week counts the weeks since 1970. Each begins on a Monday.
func (t Time) Week() int { return (t.Days() + 3) / 7 }

// Month counts the months since 1970.
func (t Time) Month() int { return (t.date().Year()-1970)*12 + int(t.date().Month()) - 1 }
