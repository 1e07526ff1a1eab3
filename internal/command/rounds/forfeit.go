package rounds

import (
	"slices"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/season"
	"skald/internal/state"
)

// Forfeit gives up players' games, in the latest round in which they have one to play.
type Forfeit struct {
	Players []string `json:"players"`
	Round   int      `json:"round,omitempty"`
	Undo    bool     `json:"undo,omitempty" doc:"Take the forfeit back, with what it paid."`
	campaign.Expecting
}

// Decide implements [campaign.Command].
func (c Forfeit) Decide(d *campaign.Draft) error {
	if err := d.CheckOrganiser("records a forfeit"); err != nil {
		return err
	}
	s, err := d.Season()
	if err != nil {
		return err
	}
	if len(c.Players) == 0 {
		return fault.New(fault.Malformed, "nobody is named").Try("Say who forfeits.")
	}
	// Gathered by table first, so that when neither player turns up neither is paid.
	var tables []season.Table
	forfeits := map[tableID][]events.PlayerID{}
	for _, name := range c.Players {
		player, t, err := c.find(s, name)
		if err != nil {
			return err
		}
		at := tableID{t.Round.Round, t.Number}
		if _, known := forfeits[at]; !known {
			tables = append(tables, t)
			forfeits[at] = t.Forfeits()
		}
		forfeits[at] = state.Except(forfeits[at], []events.PlayerID{player})
		if !c.Undo {
			forfeits[at] = append(forfeits[at], player)
		}
	}
	for _, t := range tables {
		if err := SetForfeits(d, t, forfeits[tableID{t.Round.Round, t.Number}]); err != nil {
			return err
		}
	}
	return nil
}

// find returns the table that the command means for a player. It passes over
// those with a result only if told the round, since a slip would cost a game.
func (c Forfeit) find(s *season.Season, name string) (player events.PlayerID, t season.Table, err error) {
	if player, err = s.FindPlayer(name); err != nil {
		return player, t, err
	}
	name = s.PlayerName(player)
	for _, r := range slices.Backward(s.Rounds) {
		t, seated := s.TableOf(r, player)
		switch gone := seated && slices.Contains(t.Forfeits(), player); {
		case !seated || c.Round != 0 && r.Round != c.Round || c.Undo && !gone:
		case t.Result != nil || gone && !c.Undo:
			return player, t, season.ErrBegun(s.Campaign, t)
		default:
			return player, t, nil
		}
	}
	if c.Undo {
		return player, t, fault.New(fault.Impossible, "%s has no forfeit to take back", name).
			TryCommand(`"skald round show" lists the tables.`).
			TryOnPage("The tables are under Games.")
	}
	return player, t, fault.New(fault.Impossible, "%s has no table to forfeit", name).
		TryCommand(`"skald round show" lists the tables.`).
		TryOnPage("The tables are under Games.")
}

// SetForfeits sets who has forfeited a table.
func SetForfeits(d *campaign.Draft, t season.Table, players []events.PlayerID) error {
	if len(players) == 0 {
		players = nil
	}
	return d.Emit(events.Forfeited{Round: t.Round.Round, Table: t.Number, Players: players})
}

type tableID struct{ round, table int }
