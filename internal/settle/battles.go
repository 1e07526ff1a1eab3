package settle

import (
	"slices"

	"skald/events"
	"skald/internal/rules/scoreboard"
	"skald/internal/state"
)

// restRule is the key of the entries by which a unit's rest runs out.
const restRule = "(rest)"

type seatKey struct {
	game   events.GameID
	player events.PlayerID
}

func (r *run) readFielded(e events.UnitsFielded) {
	back := func() {
		if i := state.GameNumber(e.Game) - 1; i < len(r.games) && r.games[i].step != nil {
			r.backTo(r.indexOf(r.games[i].step.position))
		}
	}
	back()
	scoreboard.Put(&r.events.Journal, r.fielded, seatKey{e.Game, e.Player}, e)
	r.events.OnUndo(back)
}

// armyOf says who fought for a seat: by the game's log or, if that lists nobody, by what was said afterwards.
func (r *run) armyOf(result *state.Result, seat state.Seat) events.UnitsFielded {
	if !seat.HasArmy() {
		return r.fielded[seatKey{result.Game, seat.Player}]
	}
	return events.UnitsFielded{Game: result.Game, Player: seat.Player, Units: slices.Concat(seat.Units, seat.Arrived), Fallen: seat.Fallen}
}

// armies is the units of rosters that fought in a game, seat by seat, and how each fared.
type armies struct {
	units   [][]*scoreboard.Holder
	battles map[*scoreboard.Holder]scoreboard.Battle
}

// armiesIn takes a unit that was split for destroyed only if all its parts were.
func (r *run) armiesIn(result *state.Result) armies {
	all := armies{units: make([][]*scoreboard.Holder, len(result.Seats))}
	for i, seat := range result.Seats {
		army := r.armyOf(result, seat)
		for _, id := range army.Units {
			unit := r.unitIn(result, seat.Player, id)
			if unit == nil {
				continue
			}
			if all.battles == nil {
				all.battles = map[*scoreboard.Holder]scoreboard.Battle{}
			}
			battle, split := all.battles[unit]
			if !split {
				battle = scoreboard.Battle{Game: result.Game, Round: result.Round, Status: unit.Status(), Destroyed: true}
				all.units[i] = append(all.units[i], unit)
			}
			battle.Destroyed = battle.Destroyed && slices.ContainsFunc(army.Fallen, func(f events.Fallen) bool { return f.Unit == id })
			all.battles[unit] = battle
		}
	}
	for _, seat := range result.Seats {
		for _, fallen := range r.armyOf(result, seat).Fallen {
			r.credit(all, result, seat.Player, fallen)
		}
	}
	return all
}

// credit tells a unit that fell, and the one that felled it, of each other. Either may be on no roster.
func (r *run) credit(all armies, result *state.Result, player events.PlayerID, fallen events.Fallen) {
	if fallen.By == "" {
		return
	}
	victimID, killerID := scoreboard.UnitID(player, fallen.Unit), scoreboard.UnitID(fallen.Enemy, fallen.By)
	victim, killer := r.unitIn(result, player, fallen.Unit), r.unitIn(result, fallen.Enemy, fallen.By)
	if killer != nil {
		killerID = killer.HolderID
	}
	if battle, fought := all.battles[victim]; fought {
		battle.FelledBy, victimID = killerID, victim.HolderID
		all.battles[victim] = battle
	}
	if battle, fought := all.battles[killer]; fought {
		battle.Felled = append(battle.Felled, victimID)
		all.battles[killer] = battle
	}
}

func (r *run) noteBattles(all armies) {
	for _, unit := range slices.Concat(all.units...) {
		scoreboard.Append(r.journal(), &unit.Battles, all.battles[unit])
	}
}

// pendingStep is for a game that does not count yet. It pays nothing, but its units have fought.
func (r *run) pendingStep(result *state.Result) *step {
	if !result.InSeason || result.Void || result.Outcome == "" && !slices.ContainsFunc(result.Seats, state.Seat.HasArmy) {
		return nil
	}
	s := r.resultStep(result)
	s.cause, s.players, s.play = cause{}, nil, func() { r.noteBattles(r.armiesIn(result)) }
	return s
}

// rest counts a game of their player's for the units that are resting.
func (r *run) rest(players []subject) {
	for _, player := range players {
		for _, unit := range r.board.UnitsOf(player.holder.Player) {
			if unit.Accounts[scoreboard.Resting].Balance > 0 {
				sat := events.Reward{Currency: scoreboard.Resting, Amount: -1, Reason: "Rested for a game"}
				r.pay(payment{subject: subject{holder: unit}, key: restRule, Reward: sat})
			}
		}
	}
}
