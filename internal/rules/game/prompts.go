package game

import (
	"slices"

	"skald/events"
	"skald/internal/rules/board"
	"skald/internal/rules/mechanism"
	"skald/internal/rules/scenario"
)

func (d *decision) updateOwed() {
	owed := d.Owed()
	for i := range d.rules.Owed {
		debt := &d.rules.Owed[i]
		debt.Select(d.Env, func() {
			if len(owed) < maxScoreLines {
				owed = append(owed, events.Debt{What: d.Env.Say(&debt.What), Line: d.Env.Line(&debt.Line)})
			}
		})
	}
	if !slices.Equal(owed, d.Board.Owed) {
		d.Emit(events.Owed{Items: owed})
	}
}

// Briefing is what a scenario's rules have to tell the players at one moment.
// It is advice and no part of the record, so it is not stored.
type Briefing struct {
	Rules     *scenario.Rules
	LastRound int // 0 if there is no limit, or dice set it
	Reminders []events.Text
}

// Brief asks the rules about a game that has started.
func Brief(book *scenario.Book, b board.Board) (Briefing, error) {
	rules, err := book.Rules(b.Options)
	if err != nil {
		return Briefing{}, err
	}
	play := rules.Machinery.Begin(b, nil)
	brief := Briefing{Rules: rules}
	if rules.Machinery.Overtime() == nil {
		brief.LastRound = play.Env.Whole(&rules.Ending.Rounds)
	}
	if !b.Playing() {
		return brief, nil
	}
	brief.Reminders = append(play.Reminders(), hands(&b)...)
	firstTurn := b.Turn.Round == 1 && b.Turn.Turn == 1
	for i := range rules.Reminders {
		if reminder := &rules.Reminders[i]; reminder.At != mechanism.Start || firstTurn {
			reminder.Select(play.Env, func() {
				if len(brief.Reminders) < maxScoreLines {
					brief.Reminders = append(brief.Reminders, play.Env.Say(&reminder.Say))
				}
			})
		}
	}
	return brief, nil
}
