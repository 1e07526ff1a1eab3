package campaign

import (
	"cmp"
	"slices"

	"skald/campaign/internal/round"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/plan"
)

// Forfeit gives up players' games, in the latest round in which they have one to play.
type Forfeit struct {
	Players []string `json:"players"`
	Round   int      `json:"round,omitempty"`
	Undo    bool     `json:"undo,omitempty" doc:"Take the forfeit back, with what it paid."`
}

func (c Forfeit) decide(d *decider) error {
	s, err := d.season()
	if err := cmp.Or(d.checkOrganiser("records a forfeit"), err); err != nil {
		return err
	}
	if len(c.Players) == 0 {
		return fault.New(fault.Malformed, "nobody is named").Try("Say who forfeits.")
	}
	// Gathered by table first, so that when neither player turns up neither is paid.
	var tables []table
	forfeits := map[tableID][]events.PlayerID{}
	for _, name := range c.Players {
		player, t, err := c.find(s, name)
		if err != nil {
			return err
		}
		at := tableID{t.round.Round, t.number}
		if _, known := forfeits[at]; !known {
			tables, forfeits[at] = append(tables, t), t.forfeits()
		}
		if forfeits[at] = except(forfeits[at], []events.PlayerID{player}); !c.Undo {
			forfeits[at] = append(forfeits[at], player)
		}
	}
	for _, t := range tables {
		if err := d.forfeit(t, forfeits[tableID{t.round.Round, t.number}]); err != nil {
			return err
		}
	}
	return nil
}

// find returns the table that the command means for a player. It passes over
// those with a result only if told the round, since a slip would cost a game.
func (c Forfeit) find(s *season, name string) (player events.PlayerID, t table, err error) {
	if player, err = s.FindPlayer(name); err != nil {
		return player, t, err
	}
	name = s.PlayerName(player)
	for _, r := range slices.Backward(s.rounds) {
		t, seated := s.tableOf(r, player)
		switch gone := seated && slices.Contains(t.forfeits(), player); {
		case !seated || c.Round != 0 && r.Round != c.Round || c.Undo && !gone:
		case t.parts != nil || gone && !c.Undo:
			return player, t, s.errBegun(t)
		default:
			return player, t, nil
		}
	}
	if c.Undo {
		return player, t, fault.New(fault.Impossible, "%s has no forfeit to take back", name).TryCommand(`"skald round show" lists the tables.`).TryOnPage("The tables are under Games.")
	}
	return player, t, fault.New(fault.Impossible, "%s has no table to forfeit", name).TryCommand(`"skald round show" lists the tables.`).TryOnPage("The tables are under Games.")
}

// forfeit sets who has forfeited a table, and pays or takes back the difference.
func (d *decider) forfeit(t table, players []events.PlayerID) error {
	before := t.winners()
	if len(players) == 0 {
		players = nil
	}
	if err := d.emit(events.Forfeited{Round: t.round.Round, Table: t.number, Players: players}); err != nil {
		return err
	}
	after, purse := t.winners(), d.read.stageOf(t.round).Forfeit
	return cmp.Or(
		d.payOut(except(before, after), purse, -1, "A forfeit was taken back", t.round),
		d.payOut(except(after, before), purse, 1, "Victory by forfeit", t.round))
}

// payOut posts a purse for each of some players or, with a sign of -1, takes it back.
func (d *decider) payOut(players []events.PlayerID, purse *plan.Purse, sign int, reason events.Text, r *round.Round) error {
	var entries []events.Payload
	for _, player := range players {
		for _, reward := range purse.Rewards(reason) {
			reward.Amount *= sign
			entries = append(entries, events.LedgerPosted{Player: player, Kind: events.RewardEntry, Reward: reward, Round: r.Round})
		}
	}
	return d.emitAll(entries...)
}
