// Package ical writes appointments as iCalendar, for calendar programs.
package ical

import (
	"strings"
	"time"

	ics "github.com/arran4/golang-ical"

	"skald/internal/state"
	"skald/internal/view"
)

// Calendar is a campaign's appointments.
type Calendar struct {
	Name string
	// Origin tells the campaign from every other, so that a program updates what it has read before.
	Origin       string
	Made         time.Time
	Appointments []view.Appointment
}

// Bytes writes the file.
func (c Calendar) Bytes() []byte {
	file := ics.NewCalendarFor("Skald")
	file.SetXWRCalName(c.Name)
	for _, a := range c.Appointments {
		event := file.AddEvent(a.Key + "@" + c.Origin + ".skald")
		event.SetDtStampTime(c.Made)
		event.SetAllDayStartAt(state.Date(a.From))
		event.SetAllDayEndAt(state.Date(a.To).AddDate(0, 0, 1))
		event.SetTimeTransparency(ics.TransparencyTransparent)
		event.SetSummary(a.Title)
		if a.Details != "" {
			event.SetDescription(strings.ReplaceAll(a.Details, "\r", ""))
		}
	}
	return []byte(file.Serialize(ics.WithNewLineWindows))
}
