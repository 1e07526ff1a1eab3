package settle

import (
	"slices"
	"strings"

	"skald/events"
	"skald/internal/rules/game"
	"skald/internal/rules/scoreboard"
	"skald/internal/state"
)

// Unit is what has become of a unit of a roster.
type Unit struct {
	Status   string
	Balances map[string]int
	// Traits and Items are in the order in which they came, each as often as the unit has it.
	Traits, Items []string
	Conditions    []string
	Battles       []scoreboard.Battle
}

// Units are a player's units, past and present.
type Units map[string]Unit

// Of returns a unit by its id, in any letter case.
func (all Units) Of(id string) Unit {
	unit, known := all[scoreboard.UnitID("", id).Unit]
	if !known {
		unit.Status = scoreboard.Ready
	}
	return unit
}

// UnitsOf describes a player's units now, with the conditions that they would take into a round.
func UnitsOf(season *state.Season, player events.PlayerID, round int) Units {
	return ask(season, func(r *run) (units Units) {
		r.suppose(len(r.steps), func() {
			present := r.present()
			present.round = round
			r.enter(present)
			units = r.unitsOf(player)
		})
		return units
	})
}

// UnitsBefore describes them at a game's own place in the season.
func UnitsBefore(season *state.Season, player events.PlayerID, game *state.Result) Units {
	return ask(season, func(r *run) (units Units) {
		s := r.unplayedStep(game)
		s.players, s.play = nil, func() { units = r.unitsOf(player) }
		r.suppose(r.indexOf(s.position), func() { r.play(s) })
		return units
	})
}

// Fielded gives what has been said afterwards of each army of a game, seat by seat. One that the log lists has nothing.
func Fielded(season *state.Season, result *state.Result) []events.UnitsFielded {
	return ask(season, func(r *run) []events.UnitsFielded {
		armies := make([]events.UnitsFielded, len(result.Seats))
		for i, seat := range result.Seats {
			if !seat.HasArmy() {
				armies[i] = r.fielded[seatKey{result.Game, seat.Player}]
			}
		}
		return armies
	})
}

// Unfielded lists a player's finished games of which nobody has said who fought for them.
func Unfielded(season *state.Season, player events.PlayerID) []events.GameID {
	return ask(season, func(r *run) (games []events.GameID) {
		for _, result := range season.ResultsOf(player) {
			if result.Outcome != "" && !result.Void && r.armyOf(result, *result.Seat(player)).Player == "" {
				games = append(games, result.Game)
			}
		}
		return games
	})
}

// Served reports whether a unit can have had a part in a game: it was on the roster then, or was entered late.
func Served(season *state.Season, result *state.Result, player events.PlayerID, id string) bool {
	return ask(season, func(r *run) (served bool) {
		r.suppose(len(r.marks), func() {
			unit := r.unitIn(result, player, id)
			served = unit != nil && unit.HolderID == scoreboard.UnitID(player, id)
		})
		return served
	})
}

func (r *run) unitsOf(player events.PlayerID) Units {
	units := Units{}
	for _, h := range r.board.UnitsOf(player) {
		unit := Unit{Status: h.Status(), Balances: map[string]int{}, Battles: slices.Clone(h.Battles)}
		for _, currency := range r.version.Units.Currencies {
			unit.Balances[currency] = h.Accounts[currency].Balance
		}
		unit.Traits, unit.Items = thingsOf(h, scoreboard.Trait), thingsOf(h, game.Item)
		for name, condition := range r.version.Units.Conditions.All() {
			if env := r.env(subject{holder: h}); condition.Of.Has(h.Sheet) && env.Test(&condition.When) && env.Err() == nil {
				unit.Conditions = append(unit.Conditions, name)
			}
		}
		units[h.Unit] = unit
	}
	return units
}

// mostOfAThing keeps a formula that pays a million of a trait from filling every page.
const mostOfAThing = 20

func thingsOf(unit *scoreboard.Holder, prefix string) (things []string) {
	for _, currency := range unit.Had {
		if name, is := strings.CutPrefix(currency, prefix); is {
			count := min(max(0, unit.Accounts[currency].Balance), mostOfAThing)
			things = append(things, slices.Repeat([]string{name}, count)...)
		}
	}
	return things
}

// accountHolder returns whose balance a currency is: a unit's gold is its player's.
func (r *run) accountHolder(h *scoreboard.Holder, currency string) *scoreboard.Holder {
	if h.Unit != "" && r.version.IsOwnersCurrency(currency) {
		return r.board.Player(h.Player)
	}
	return h
}

// fitUnit sends a unit's pay to whoever keeps that currency, and takes from a unit no trait or status that it lacks.
func (r *run) fitUnit(p payment) payment {
	unit := p.holder
	p.holder = r.accountHolder(unit, p.Currency)
	if p.holder != unit {
		p.item = unit.Unit + "/" + p.item
	} else if unit.Unit != "" && !slices.Contains(r.version.Units.Currencies, p.Currency) {
		p.Amount = max(p.Amount, -max(0, unit.Accounts[p.Currency].Balance))
	}
	return p
}
