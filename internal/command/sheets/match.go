package sheets

import (
	"cmp"
	"fmt"
	"slices"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/season"
)

// match settles each game's fate. The games that came from these very rows are claimed
// first, and then those recorded in any other way, as an exported sheet has them.
func (im *importer) match() error {
	stored, err := indexGames(im.Before)
	if err != nil {
		return err
	}
	games := slices.DeleteFunc(slices.Clone(im.entries), func(e *entry) bool { return e.Kind != Played })
	for _, e := range games {
		e.claim(stored.byImport.first(e.digest, nil))
	}
	for _, e := range games {
		if e.game == nil {
			e.claim(stored.byFacts.first(e.facts(), e.tellsOf))
		}
	}
	growing := slices.ContainsFunc(games, func(e *entry) bool { return e.game != nil })
	im.findRepeats(games)

	latest := map[facts]*entry{} // the row that stands for each meeting
	for _, e := range games {
		if e.game != nil {
			latest[e.facts().meeting()] = e
		}
	}
	for _, e := range games {
		if e.report.Fate != "" {
			continue
		}
		if err := im.settle(e, im.rivalOf(e, stored, growing), latest); err != nil {
			return fault.At(err, im.File, e.Line)
		}
		if like := stored.byTotals.first(e.facts().totals(), nil); like != nil && e.report.Fate == campaign.RowAdded && !e.report.Changed {
			im.warn(e, "game %s has the same players and scores. Check that this is not the same game twice.", like.Game)
		}
	}
	return nil
}

func (e *entry) claim(g *storedGame) {
	if g != nil {
		e.game, g.claimed = g, true
		e.report.Fate, e.report.Game = campaign.RowStored, g.Game
	}
}

// findRepeats leaves out a game that is listed from its other side too, and warns of rows that are equal.
func (im *importer) findRepeats(games []*entry) {
	type side struct {
		facts
		first events.PlayerID
	}
	equal, unanswered := map[events.Hash]int{}, map[side][]*entry{}
	// Stored rows go first, so that it is never they that are left out.
	games = slices.SortedStableFunc(slices.Values(games), func(a, b *entry) int { return len(b.report.Fate) - len(a.report.Fate) })
	for _, e := range games {
		other := side{e.facts(), e.ids[1]}
		if waiting := unanswered[other]; len(waiting) > 0 && e.game == nil && !e.Rematch && agree(e, waiting[0]) {
			e.report.Fate, unanswered[other] = campaign.RowLeftOut, waiting[1:]
			im.warn(e, `skipped, since it is the game of line %d from the other side. If it is another, give it the result "rematch".`,
				waiting[0].Line)
			continue
		}
		own := side{e.facts(), e.ids[0]}
		unanswered[own] = append(unanswered[own], e)
		if line, repeated := equal[e.digest]; !repeated {
			equal[e.digest] = e.Line
		} else if !e.Rematch {
			im.warn(e, "the row is the same as line %d. Each counts as a game.", line)
		}
	}
}

// agree reports whether two rows with the same scores can have the same ending.
func agree(a, b *entry) bool {
	return a.Scenario == b.Scenario && (a.winner() == b.winner() || (a.Winner == "" || b.Winner == "") && !a.Drawn && !b.Drawn)
}

// rivalOf returns the stored game that a new row most likely means, or nil. A growing sheet is one that has been imported
// before, so a game that it has lost is likely to be the row that it has gained.
func (im *importer) rivalOf(e *entry, stored index, growing bool) *storedGame {
	f := e.facts()
	if e.Rematch {
		return nil
	}
	if g := stored.byMeeting.first(f.meeting(), nil); g != nil && (f.occasion() || growing) {
		return g
	}
	if g := stored.byTable.first(f.table(), nil); g != nil && g.Table != 0 {
		return g
	}
	// What one of the two leaves unsaid does not tell them apart.
	open := func(g *storedGame) bool {
		return (f.date == "" || g.Played == "" || f.date == g.Played) && (f.round == 0 || g.Round == 0 || f.round == g.Round)
	}
	if g := stored.byTable.first(f.table(), nil); g != nil && f.round != 0 && f.event == g.facts.event && (growing || open(g)) {
		return g
	}
	if g := stored.byTotals.first(f.totals(), nil); g != nil && (growing || open(g) && f.event == g.facts.event) {
		return g
	}
	if g := cmp.Or(stored.byHalf.first(f.butFor(0), nil), stored.byHalf.first(f.butFor(1), nil)); g != nil && growing && f.occasion() {
		return g // with one name mended
	}
	if g := stored.byMeeting.first(f.meeting(), nil); g != nil {
		im.warn(e, "it counts beside game %s of the same players, since neither has a date or a round.", g.Game)
	}
	return nil
}

// settle decides on a row that is not stored, given any game that it differs from.
func (im *importer) settle(e *entry, rival *storedGame, latest map[facts]*entry) error {
	meeting := e.facts().meeting()
	earlier := latest[meeting]
	e.report.Fate = campaign.RowAdded
	switch {
	case rival != nil:
		rival.claimed, earlier = true, nil
		e.report.Says = fmt.Sprintf("%s may be game %s, which is stored as %s", im.describe(e), rival.Game, im.describeGame(rival))
	case earlier == nil || e.Rematch || !meeting.occasion() || earlier.facts() == e.facts() && agree(e, earlier):
		latest[meeting] = cmp.Or(earlier, e)
		return nil
	case earlier.game != nil && earlier.game.facts == e.facts() && e.tellsOf(earlier.game):
		e.claim(earlier.game) // it has corrected that game before
		return nil
	default:
		rival = earlier.game
		e.report.Says = fmt.Sprintf("%s may be the game of line %d, which has %s", im.describe(e), earlier.Line, im.describe(earlier))
	}
	e.report.Changed = true
	switch {
	case im.Changed == "":
		return fault.New(fault.Ambiguous, "%s", e.report.Says).
			TryCommand("Add --changed correct to put the row in its place, --changed add if it is another game, or --changed skip.").
			TryOnPage("Look the sheet over again, and say which is right.")
	case im.Changed == Add:
	case im.Changed == Skip || earlier != nil && earlier.Line > e.Line:
		e.report.Fate = campaign.RowLeftOut
	default:
		e.replace(earlier, rival)
		latest[meeting] = e
	}
	return nil
}

// replace puts a row in the place of an earlier one, a stored game, or both.
func (e *entry) replace(earlier *entry, g *storedGame) {
	if earlier != nil {
		earlier.report.Fate, earlier.report.Game = campaign.RowLeftOut, ""
	}
	if g == nil {
		return
	}
	e.claim(g)
	// Totals that agree never take the place of a game that was logged in full.
	if g.facts.totals() != e.facts().totals() || !e.tellsOf(g) || e.Date != "" && g.Played != "" && e.Date != g.Played {
		e.report.Fate = campaign.RowCorrected
	}
}

func (im *importer) describe(e *entry) string {
	text := fmt.Sprintf("%s %d, %s %d", im.Name(e.ids[0]), e.Scores[0], im.Name(e.ids[1]), e.Scores[1])
	if e.Winner != "" {
		text += ", won by " + im.Name(e.winner())
	}
	return text + on(e.Date)
}

func (im *importer) describeGame(g *storedGame) string {
	return season.Scoreline(im.Campaign, g.Result) + on(g.Played)
}

func on(day string) string {
	if day == "" {
		return ""
	}
	return " on " + day
}
