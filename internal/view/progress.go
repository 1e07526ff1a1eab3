package view

import (
	"fmt"
	"slices"

	"skald/internal/rules/game"
	"skald/internal/season"
	"skald/internal/settle"
	"skald/internal/state"
)

// Progress is each player's Glory over time, for a chart.
type Progress struct {
	// Currency is Glory, unless the campaign has none and is ranked by another.
	Currency string        `json:"currency"`
	Steps    []string      `json:"steps"` // "Start", then each round or, without rounds, games
	Series   []GlorySeries `json:"series"`
}

// GlorySeries is a player's Glory after each step.
type GlorySeries struct {
	Player string `json:"player"`
	Glory  []int  `json:"glory"`
}

// GloryOverTime lists the players as they are ranked now.
func GloryOverTime(l *state.Loaded) (Progress, error) {
	s, err := season.Of(l)
	if err != nil {
		return Progress{}, err
	}
	currency, used := game.Glory, s.Plan.UsedCurrencies()
	if !slices.Contains(used, currency) {
		currency = s.Plan.Rank[0].ID
	}
	if !slices.Contains(used, currency) {
		return Progress{Currency: game.Glory, Steps: []string{}, Series: []GlorySeries{}}, nil
	}
	entries := slices.DeleteFunc(slices.Clone(s.Ledger), func(e *state.Entry) bool {
		return e.Currency != currency || e.Player == "" || e.Unit != ""
	})
	steps, stepOf := chartSteps(s, entries)
	gained := map[string][]int{}
	for _, player := range s.Players {
		gained[player.Name] = make([]int, len(steps))
	}
	for i, entry := range entries {
		gained[s.PlayerName(entry.Player)][stepOf[i]] += entry.Amount
	}
	progress := Progress{Currency: currency, Steps: steps, Series: []GlorySeries{}}
	for _, row := range standingRows(s, settle.Query{}) {
		glory := gained[row.Player]
		for i := 1; i < len(glory); i++ {
			glory[i] += glory[i-1]
		}
		progress.Series = append(progress.Series, GlorySeries{row.Player, glory})
	}
	return progress, nil
}

// chartSteps names the steps of a chart, and gives that of each entry. Many games share a step.
func chartSteps(s *season.Season, entries []*state.Entry) (steps []string, stepOf []int) {
	const mostSteps = 40
	steps = []string{"Start"}
	for _, r := range s.Rounds {
		steps = append(steps, fmt.Sprintf("Round %d", r.Round))
	}
	stride, games := 1+len(s.Results)/mostSteps, 0
	for i, entry := range entries {
		if len(s.Rounds) > 0 {
			stepOf = append(stepOf, min(s.RoundOf(&entry.LedgerPosted), len(s.Rounds)))
			continue
		}
		if entry.Game != "" && (i == 0 || entry.Game != entries[i-1].Game) {
			games++
			if (games-1)%stride == 0 {
				steps = append(steps, "")
			}
			steps[len(steps)-1] = string(entry.Game)
		}
		stepOf = append(stepOf, len(steps)-1)
	}
	return steps, stepOf
}
