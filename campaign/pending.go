package campaign

import (
	"slices"

	"skald/events"
)

// Pending is a result that the standings do not count yet, or count only until there is a ruling.
type Pending struct {
	Game     events.GameID `json:"game"`
	Outcome  Outcome       `json:"outcome"`
	Disputed bool          `json:"disputed"`
	Counted  bool          `json:"counted"`
	// WaitsFor names the players who can confirm it, or accept its correction. An organiser always can.
	WaitsFor   []string    `json:"waits_for"`
	RecordedBy string      `json:"recorded_by"` // who made the latest change
	Digest     events.Hash `json:"digest"`      // of its lines, for [Confirm]
}

// PendingAmong picks out the games whose result waits for someone.
func PendingAmong(a Archive, ids []events.GameID) ([]Pending, error) {
	state, list := a.State(), []Pending{}
	for _, id := range ids {
		g, err := findGame(a, id)
		if err != nil {
			return nil, err
		}
		var waiting []events.PlayerID
		switch b := &g.history.Board; {
		case g.Dispute != nil:
			if g.Dispute.Proposal != nil {
				waiting = g.yetToAgree()
			}
		case b.Outcome == nil || g.Confirmed || g.Void:
			continue
		default:
			waiting = slices.DeleteFunc(b.Players(), g.recordedBySideOf)
		}
		list = append(list, Pending{
			Game: id, Outcome: g.outcome(&state), Disputed: g.Dispute != nil, Counted: g.counts(),
			WaitsFor: append([]string{}, playerNames(&state, waiting)...), RecordedBy: state.actorName(g.LastBy), Digest: g.history.Board.Digest,
		})
	}
	return list, nil
}

// recordedBySideOf reports whether the player's side made the latest change, and so cannot also vouch for it.
func (g *Game) recordedBySideOf(player events.PlayerID) bool {
	return slices.Contains(g.history.Board.SideOf(player).Players, g.LastBy.Player)
}
