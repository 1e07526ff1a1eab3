package settle

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/scoreboard"
	"skald/internal/state"
)

// gameStep is a result as it was last read, and its step if it counts.
type gameStep struct {
	result *state.Result
	step   *step
}

func (r *run) readResults(results []*state.Result) {
	for len(r.games) < len(results) {
		r.games = append(r.games, gameStep{})
	}
	for i, known := range r.games {
		var fresh gameStep
		if i < len(results) {
			fresh.result = results[i]
		}
		// A result that has been stored comes back as a copy, which is no reason to play all that follows it again.
		if fresh.result == known.result || reflect.DeepEqual(fresh.result, known.result) {
			r.games[i].result = fresh.result
			continue
		}
		if fresh.result != nil && fresh.result.Counts {
			fresh.step = r.resultStep(fresh.result)
		} else if fresh.result != nil {
			fresh.step = r.pendingStep(fresh.result)
		}
		r.replace(known.step, fresh.step)
		r.games[i] = fresh
	}
}

// resultStep makes the step of a game, be it finished or only about to start.
func (r *run) resultStep(result *state.Result) *step {
	day := cmp.Or(result.Played, result.RecordedOn)
	s := &step{position: position{result.Round, during, day, result.Recorded}, round: result.Round, players: result.Players()}
	if result.Round == 0 {
		s.position = r.positionOf(result.Recorded, day)
	}
	s.cause, s.settled = cause{game: result.Game}, cmp.Or(result.Confirmed, now)
	s.play = func() { r.game(result) }
	return s
}

// now is later than every event.
const now = ^uint64(0)

func (r *run) game(result *state.Result) {
	game := r.gameOf(result)
	armies := r.armiesIn(result)
	for i, part := range game.Parts {
		part.Units, part.Battles = armies.units[i], armies.battles
	}
	r.conclude(game, func(parts cast) {
		r.rest(parts.players)
		isShort := func(rule *plan.Rule) bool { return rule.Outcome != "" }
		r.apply(plan.AtGame, parts, isShort)
		for i, part := range game.Parts {
			r.payAsScenario(part, result.Seats[i].Rewards)
		}
		r.apply(plan.AtGame, parts, func(rule *plan.Rule) bool { return !isShort(rule) })
	})
	r.noteBattles(armies)
	r.sortBySeat(result)
}

func (r *run) gameOf(result *state.Result) *scoreboard.Game {
	game := &scoreboard.Game{Time: r.board.Now, ID: result.Game, Scenario: result.Scenario, Decisive: result.Outcome == events.Decisive}
	game.Stake = r.version.Map.Land(result.Stake)
	sides := state.SidesAt(result.Seating())
	for _, seat := range result.Seats {
		part := r.seat(game, seat.Player, sides)
		part.Role, part.Won, part.Drew, part.Conceded = seat.Role, seat.Won, seat.Drew, seat.Conceded
		part.VP, part.CP, part.Points, part.Counters = seat.VP, seat.CP, seat.Points, r.withinClaims(seat.Counters)
	}
	place(game.Parts)
	r.takeChallenge(game)
	return game
}

// seat gives a player a part in a game, with the team that they had when it was recorded or its round closed.
func (r *run) seat(game *scoreboard.Game, player events.PlayerID, sides []events.Side) *scoreboard.Part {
	then := r.step.Seq
	if closed := r.rounds[r.step.round].close; closed != nil {
		then = min(then, closed.Seq)
	}
	part := &scoreboard.Part{Game: game, Holder: r.board.Player(player), Team: r.board.Team(r.teams.at(player, then))}
	part.Faction = r.factions.at(player, r.step.Seq)
	part.Side = slices.IndexFunc(sides, func(side events.Side) bool { return slices.Contains(side.Players, player) })
	game.Parts = append(game.Parts, part)
	return part
}

// withinClaims holds each claim to the most that counts in a game.
func (r *run) withinClaims(counters map[string]int) map[string]int {
	for name, claim := range r.version.Claims.All() {
		if claim.Most > 0 && counters[name] > claim.Most {
			counters = maps.Clone(counters)
			counters[name] = claim.Most
		}
	}
	return counters
}

// sortBySeat lists a game's entries player by player, and the teams' last.
func (r *run) sortBySeat(result *state.Result) {
	seatOf := func(e events.LedgerPosted) uint { return uint(slices.Index(r.step.players, e.Player)) } //nolint:gosec // -1 sorts last
	slices.SortStableFunc(r.due[string(result.Game)], func(a, b events.LedgerPosted) int { return cmp.Compare(seatOf(a), seatOf(b)) })
}

// forfeit gives those who are gone a loss, and a win to a side that is left alone at the table.
func (r *run) forfeit(table events.Table, gone []events.PlayerID, stake *scoreboard.Land) {
	stayed := slices.DeleteFunc(slices.Clone(table), func(seat events.Seated) bool { return slices.Contains(gone, seat.Player) })
	walkover, sides := len(state.SidesAt(stayed)) == 1, state.SidesAt(table)
	game := &scoreboard.Game{Time: r.board.Now, Kind: scoreboard.Forfeit, Stake: stake}
	for _, seat := range table {
		if lost := slices.Contains(gone, seat.Player); lost || walkover {
			part := r.seat(game, seat.Player, sides)
			part.Won, part.Conceded = !lost, lost
		}
	}
	place(game.Parts)
	r.conclude(game, func(parts cast) { r.applyAll(plan.AtForfeit, parts) })
}

func (r *run) bye(player *scoreboard.Holder) {
	game := &scoreboard.Game{Time: r.board.Now, Kind: scoreboard.Bye}
	r.seat(game, player.Player, nil)
	r.conclude(game, func(parts cast) { r.applyAll(plan.AtBye, parts) })
}
