package play

import (
	"slices"
	"strconv"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/rules/names"
	"skald/internal/season"
	"skald/internal/state"
)

// candidate is a game that looks for its round.
type candidate struct {
	*state.Game
	scenario string
	players  []events.PlayerID // so far
	whole    bool              // no more will come
	// byOrganiser lets it into a round that is over.
	byOrganiser bool
}

func candidateOf(d *campaign.Draft, scenario string, players []events.PlayerID, whole bool) candidate {
	opener := d.Game.OpenedBy
	return candidate{d.Game, scenario, players, whole, d.Actor().Organiser || opener == "" || d.Campaign.Player(opener).Organiser}
}

// roundsFor lists the rounds to try, the latest first. Of the rounds of challenges,
// those are the ones whose days hold the day played, or else the latest.
func roundsFor(s *season.Season, asked int, played string) (rounds state.Rounds) {
	if asked != 0 {
		return slices.DeleteFunc(state.Rounds{s.Rounds.Number(asked)}, func(r *state.Round) bool { return r == nil })
	}
	holdsDay := func(r *state.Round) bool {
		return r.Method == plan.Challenges && s.Calendar.DaysOf(r.Round).Hold(played)
	}
	byDay := played != "" && slices.ContainsFunc(s.Rounds, holdsDay)
	for _, r := range slices.Backward(s.Rounds) {
		if r.Method != plan.Challenges || holdsDay(r) || !byDay && r.Round == s.Round {
			rounds = append(rounds, r)
		}
	}
	return rounds
}

// mayBeLate reports whether a closed round of challenges takes the game. Until it starts, its day may yet be given.
func (c candidate) mayBeLate(s *season.Season, r *state.Round) bool {
	days, played := s.Calendar.DaysOf(r.Round), c.History.Board.Played
	named := c.Opened.Round != 0 || days.Hold(played) || days.From != "" && played == "" && !c.whole
	return named && (r.Carried || c.byOrganiser)
}

// choose settles on one of the fixtures that a game fits, of which the latest comes first.
func (c candidate) choose(s *season.Season, fits []fixture) (fixture, error) {
	waitsForMore := func(f fixture) bool { return len(c.players) < max(2, len(f.table.Expected())) }
	if len(fits) == 1 || !c.whole && slices.ContainsFunc(fits, waitsForMore) {
		return fits[0], nil
	}
	// It is not meant for a round that was paired after it began.
	since := 0
	for _, event := range slices.Backward(s.Events) {
		if event.Seq < c.Recorded {
			break
		}
		if paired, ok := event.Payload.(events.RoundPaired); ok {
			since = paired.Round
		}
	}
	for len(fits) > 1 && since != 0 && fits[0].round.Round >= since {
		fits = fits[1:]
	}
	var rounds state.Rounds
	for _, f := range fits {
		rounds = append(rounds, f.round)
	}
	if len(rounds) > 1 {
		return fits[0], errWhichRound(s, rounds)
	}
	return fits[0], nil
}

func errWhichRound(s *season.Season, latestFirst state.Rounds) error {
	var numbers []string
	for _, r := range slices.Backward(latestFirst) {
		numbers = append(numbers, strconv.Itoa(r.Round))
	}
	refusal := fault.New(fault.Ambiguous, "this game could be for round %s", names.Or(numbers)).
		TryCommand("Say which with --round.").
		TryOnPage("Which is it?")
	for i, r := range slices.Backward(latestFirst) {
		number := numbers[len(numbers)-1-i]
		label := "Round " + number
		if name := s.StageOf(r).Name; name != "" {
			label += ": " + name
		}
		refusal = refusal.Or(fault.Way{Label: label, Field: "round", Value: number})
	}
	return refusal
}

// checkDay refuses a game that is dated after tomorrow, which is as far ahead as a player's own clock can be.
func checkDay(d *campaign.Draft) error {
	played := d.Game.History.Board.Played
	if played <= state.DayOf(d.Request.At.AddDate(0, 0, 1)) {
		return nil
	}
	if state.GameNumber(d.GameID) <= d.Before.Games {
		if before, err := d.Before.Game(d.GameID); err != nil || before.History.Board.Played == played {
			return err // a day that is stored already holds nothing up
		}
	}
	return fault.New(fault.Impossible, "%s has not come yet", state.SayDay(played)).
		Try("Give the day on which the game was played.")
}
