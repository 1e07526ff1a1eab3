package play

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/state"
)

func errReportsDiffer(d *campaign.Draft, theirs, mine *state.Game) error {
	id, digest := theirs.Opened.Game, string(theirs.History.Board.Digest)
	refusal := fault.New(fault.Ambiguous, "%s has reported game %s as %s, and this report has %s",
		d.Campaign.ActorName(theirs.LastBy), id, inBrief(d, theirs)+termsBeside(theirs, mine), inBrief(d, mine)+termsBeside(mine, theirs)).
		TryCommand(`Agree with "skald game confirm %[1]s", or see "skald dispute propose --help". For another game, add --again.`, id)
	if by := d.Actor(); by.Organiser || !theirs.RecordedBySideOf(by.Player) {
		refusal = refusal.Or(fault.Way{Label: "Theirs is right: confirm it", Field: "agree", Value: digest})
	} else {
		refusal = refusal.TryCommand(`If theirs is wrong, mend it with "skald game amend". For another game, add --again.`)
	}
	if theirs.HasPlayer(d.Actor().Player) && sameTerms(theirs, mine) { // no correction changes those
		refusal = refusal.Or(fault.Way{Label: "Mine is right: dispute theirs", Field: "dispute", Value: digest})
	}
	return refusal.Or(SecondGame)
}

// inBrief writes a result as "Amber 45, Jade 22 (Amber wins)", with whatever else a player's report can differ in.
func inBrief(d *campaign.Draft, g *state.Game) string {
	result := g.Result()
	var totals, notes []string
	for _, seat := range result.Seats {
		total := fmt.Sprintf("%s %d", d.Name(seat.Player), seat.VP)
		if seat.CP != 0 {
			total += fmt.Sprintf(" and %d CP", seat.CP)
		}
		if seat.Won {
			notes = append(notes, fmt.Sprintf("%s for %s", result.Outcome, d.Name(seat.Player)))
		}
		totals = append(totals, total)
	}
	if notes == nil {
		notes = []string{string(events.Draw)}
	}
	for _, seat := range result.Seats {
		for _, name := range slices.Sorted(maps.Keys(seat.Counters)) {
			notes = append(notes, fmt.Sprintf("%s has %d %s", d.Name(seat.Player), seat.Counters[name], name))
		}
	}
	for _, marker := range slain(g) {
		notes = append(notes, fmt.Sprintf("%s slew %s", d.Name(marker.KilledBy), marker.Label().Spell(d.Name)))
	}
	if result.Stake != "" {
		notes = append(notes, "for "+result.Stake)
	}
	return fmt.Sprintf("%s (%s)", strings.Join(totals, ", "), strings.Join(notes, "; "))
}

// disputeReport disputes the waiting result, and proposes the other report in its place.
func disputeReport(d *campaign.Draft, theirs, mine *state.Game) error {
	if err := d.LoadGame(theirs.Opened.Game); err != nil {
		return err
	}
	player := d.Actor().Player
	if !theirs.HasPlayer(player) || !sameTerms(theirs, mine) {
		return fault.New(fault.Forbidden, "only a player of game %s answers its report, with another on the same terms", d.GameID).
			Try("An organiser can correct the game.")
	}
	id := events.DisputeID{Game: d.GameID, Dispute: d.Game.Disputes + 1}
	reason := "By my count it was " + inBrief(d, mine) + "."
	return d.Emit(
		events.DisputeOpened{DisputeID: id, Player: player, Reason: reason},
		events.CorrectionProposed{
			DisputeID: id, Proposal: 1, Player: player, Reason: reason, Lines: state.LinesOf(state.ActionsInForce(&mine.History)),
		})
}
