package rounds

import (
	"cmp"
	"slices"
	"strings"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/season"
	"skald/internal/state"
)

// seatKnockout fills the round's bracket, and makes its tables. Whoever faces an empty place has a bye.
func (w *draw) seatKnockout(present []events.PlayerID, asked [][]string) error {
	before := w.Rounds.OfStage(w.Stage)
	if len(before) == 0 {
		w.seed(present)
	} else if err := w.advance(before[len(before)-1], present); err != nil {
		return err
	}
	for match := range slices.Chunk(w.Bracket, 2) {
		players := state.Except(match, []events.PlayerID{""})
		if len(players) == 2 {
			w.RoundPaired.Tables = append(w.RoundPaired.Tables, state.TableOfPlayers(players...))
		} else {
			w.Byes = append(w.Byes, players...)
		}
	}
	if w.stage.ThirdPlace && len(w.Bracket) == 2 && len(before) > 0 {
		w.seatBeaten(before[len(before)-1], present)
	}
	for _, words := range asked {
		players, _ := w.FindActive(words) // they have been found before
		hasThem := func(t events.Table) bool { return len(state.Except(players, state.PlayersAt(t))) == 0 }
		if !slices.ContainsFunc(w.RoundPaired.Tables, hasThem) {
			return errBracket()
		}
	}
	return nil
}

// seatBeaten gives a table to those who lost the semi-finals, if both are there to play.
func (w *draw) seatBeaten(semiFinals *state.Round, present []events.PlayerID) {
	isAbsent := func(player events.PlayerID) bool { return !slices.Contains(present, player) }
	if beaten := slices.DeleteFunc(state.Except(semiFinals.Bracket, w.Bracket), isAbsent); len(beaten) == 2 {
		w.RoundPaired.Tables = append(w.RoundPaired.Tables, state.TableOfPlayers(beaten...))
	}
}

func (w *draw) seed(present []events.PlayerID) {
	// Shuffled first, so that a tie is not broken by who joined first.
	shuffle(w.random, present)
	w.Seeds = w.Ranked(present)[:min(len(present), cmp.Or(w.stage.Top, len(present)))]
	order := season.SeedOrder(w.stage.Length(len(w.Seeds)))
	w.Bracket = make([]events.PlayerID, len(order))
	for place, seed := range order {
		if seed < len(w.Seeds) {
			w.Bracket[place] = w.Seeds[seed]
		}
	}
}

func (w *draw) advance(before *state.Round, present []events.PlayerID) error {
	if missing := w.Outstanding(before); missing != nil {
		return fault.New(fault.Impossible, "the knockout cannot go on without %s", strings.Join(missing, "; ")).
			Try("Record or confirm that result, or a forfeit.")
	}
	w.Seeds, w.Bracket = before.Seeds, w.Through(before)
	for place, player := range w.Bracket {
		if !slices.Contains(present, player) {
			w.Bracket[place] = ""
		}
	}
	return nil
}

func errBracket() error {
	return fault.New(fault.Impossible, "a knockout's tables follow from its bracket").
		Try("Once it is paired, two players can be swapped. Whoever cannot play is left out, or forfeits.")
}
