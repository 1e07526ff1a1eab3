package roster

import (
	"slices"

	"skald/campaign"
	"skald/events"
	"skald/internal/command/play"
	"skald/internal/fault"
	"skald/internal/rules/names"
	"skald/internal/settle"
	"skald/internal/state"
)

// AfterGame reports a game of totals together with who fought in it. The opponent confirms both.
type AfterGame struct {
	play.Import
	Armies []Army `json:"armies"`
}

// Decide implements [campaign.Command].
func (c AfterGame) Decide(d *campaign.Draft) error {
	if err := c.Import.Decide(d); err != nil || c.Friendly || d.Game.Dispute != nil {
		return err
	}
	for _, army := range c.Armies {
		record := army.record
		if state.GameNumber(d.GameID) <= d.Before.Games {
			record = c.secondReport(army)
		}
		if err := record(d, d.GameID); err != nil {
			return err
		}
	}
	return nil
}

// secondReport holds an army to what the first report said of it. If that said nothing, a player speaks for their own.
func (c AfterGame) secondReport(army Army) func(*campaign.Draft, events.GameID) error {
	return func(d *campaign.Draft, game events.GameID) error {
		s, err := d.Season()
		if err != nil {
			return err
		}
		player, err := d.Campaign.FindPlayer(army.Player)
		result := s.Result(game)
		if err != nil || result.Seat(player) == nil || result.Seat(player).HasArmy() {
			return err
		}
		said := armyAsSaid(s.Season, result, player)
		if said.Units == nil {
			if by := d.Actor(); by.Organiser || by.Player == player {
				return army.record(d, game)
			}
			return nil
		}
		if mine, err := army.read(s.Owner(player), result, said); c.Agree != "" || err == nil && sameArmy(mine, said) {
			return nil
		}
		return fault.New(fault.Ambiguous, "game %s is reported already with these totals, but by that report %s", game, tell(d.Name(player), said)).
			Try("If that is wrong, open the game and dispute it.").
			Or(fault.Way{Label: "Theirs is right: confirm it", Field: "agree", Value: string(result.Digest)}).
			Or(play.SecondGame)
	}
}

func armyAsSaid(s *state.Season, result *state.Result, player events.PlayerID) events.UnitsFielded {
	return settle.Fielded(s, result)[slices.Index(result.Players(), player)]
}

func sameArmy(a, b events.UnitsFielded) bool {
	return sameSet(a.Units, b.Units) && sameSet(a.Fallen, b.Fallen)
}

func sameSet[T comparable](a, b []T) bool {
	return len(a) == len(b) && !slices.ContainsFunc(a, func(item T) bool { return !slices.Contains(b, item) })
}

func tell(player string, army events.UnitsFielded) string {
	lost := []string{}
	for _, fallen := range army.Fallen {
		lost = append(lost, fallen.Unit)
		if fallen.By != "" {
			lost[len(lost)-1] += " to " + fallen.By
		}
	}
	if len(lost) == 0 {
		lost = []string{"nobody"}
	}
	return player + " fielded " + names.And(army.Units) + ", and lost " + names.And(lost)
}
