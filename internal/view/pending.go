package view

import (
	"slices"

	"skald/events"
	"skald/internal/state"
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
	Digest     events.Hash `json:"digest"`      // of its lines, for confirming just these
}

// ListPending lists the results that wait for a confirmation or a ruling, oldest first.
func ListPending(l *state.Loaded) ([]Pending, error) {
	games, err := l.EachGame(l.Waiting())
	if err != nil {
		return nil, err
	}
	list := []Pending{}
	for _, g := range games {
		var waiting []events.PlayerID
		switch b := &g.History.Board; {
		case g.Dispute != nil:
			if g.Dispute.Proposal != nil {
				waiting = g.YetToAgree()
			}
		case b.Outcome == nil || g.Confirmed || g.Void:
			continue
		default:
			waiting = slices.DeleteFunc(b.Players(), g.RecordedBySideOf)
		}
		waiting = slices.DeleteFunc(waiting, events.PlayerID.IsGuest)
		list = append(list, Pending{
			Game: g.Opened.Game, Outcome: outcomeOfGame(g, &l.Campaign), Disputed: g.Dispute != nil, Counted: g.Counts(),
			WaitsFor: l.Names(waiting), RecordedBy: l.ActorName(g.LastBy), Digest: g.History.Board.Digest,
		})
	}
	return list, nil
}
