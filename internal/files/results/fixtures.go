package results

import (
	"slices"

	"skald/internal/command/sheets"
	"skald/internal/files/sheet"
)

// sitting is a round of an event or, in a sheet without rounds, a day.
type sitting struct{ event, round, day string }

func sittingOf(row sheets.Row) sitting {
	if row.Round != "" {
		return sitting{event: sheet.Key(row.Event), round: sheet.Key(row.Round)}
	}
	return sitting{event: sheet.Key(row.Event), day: row.Date}
}

func nilAll(row sheets.Row) bool {
	return row.Kind == sheets.Played && row.Scores == [2]int{} && row.Winner == "" && !row.Drawn
}

// setFixturesAside finds the rounds that are filled in ahead, with 0 and 0 or with nothing. Their byes wait too.
func (r reader) setFixturesAside(rows []sheets.Row) []sheets.Row {
	begun, waiting := map[sitting]bool{}, map[sitting]int{}
	for _, row := range rows {
		switch {
		case nilAll(row) || row.Kind == sheets.Unplayed:
			waiting[sittingOf(row)]++
		case row.Kind != sheets.Bye:
			begun[sittingOf(row)] = true
		}
	}
	// Outside a round, one game of 0 and 0 is as likely a draw.
	toCome := func(row sheets.Row) bool {
		at := sittingOf(row)
		return !begun[at] && (waiting[at] > 1 || waiting[at] == 1 && at.round != "")
	}
	for i, row := range rows {
		switch {
		case row.Kind == sheets.Bye && toCome(row):
			r.Warn(row.Line, "skipped, since the round of this bye is still to come.")
		case nilAll(row) && toCome(row):
			r.Warn(row.Line, `skipped, since all of its round is 0 and 0. If it was played, give it the result "draw".`)
			rows[i].Kind = sheets.Unplayed
		case nilAll(row):
			r.Warn(row.Line, "0 and 0 counts as a draw. If the game is still to be played, leave its scores empty.")
		}
	}
	return slices.DeleteFunc(rows, func(row sheets.Row) bool { return row.Kind == sheets.Bye && toCome(row) })
}
