package web

import (
	"strconv"
	"strings"

	"skald/internal/app"
	"skald/internal/command/rounds"
	"skald/internal/view"
)

// coursePart is a campaign's calendar, brackets and tree.
type coursePart struct {
	frame
	view.Course
}

func showCalendar(v *visit) error {
	return v.show("calendar", coursePart{v.liveFrame("Calendar", standingsTab), ask(v, app.ShowCourse, app.None{})})
}

// Length is the number in "2 weeks".
func (p coursePart) Length() string {
	length, _, _ := strings.Cut(p.Every, " ")
	return length
}

// Unit is "d", "w" or "m".
func (p coursePart) Unit() string {
	if _, unit, scheduled := strings.Cut(p.Every, " "); scheduled {
		return unit[:1]
	}
	return "w"
}

// LatePath is where the visitor enters a game for a round that is over, if they may.
func (p coursePart) LatePath(f view.Fixture) string {
	if f.Status != "closed" || !p.Organises() && (!f.Carried || !p.TakesPart()) {
		return ""
	}
	return p.Base + "/report?round=" + strconv.Itoa(f.Round)
}

func setSchedule(v *visit) error {
	schedule := rounds.Schedule{Begins: v.field("begins"), Every: v.field("length") + v.field("unit"), Auto: v.ticked("auto")}
	return v.did(ask(v, app.SetSchedule, schedule))
}

func setDays(v *visit) error {
	return v.did(ask(v, app.SetDays, rounds.SetDays{Round: v.number("round"), From: v.field("from"), To: v.field("to")}))
}

func downloadCalendar(v *visit) error {
	return v.download(ask(v, app.DownloadCalendar, app.CalendarOf{Player: v.field("player")}))
}
