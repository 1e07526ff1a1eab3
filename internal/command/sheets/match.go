package sheets

import (
	"fmt"
	"slices"

	"skald/campaign"
	"skald/events"
	"skald/internal/rules/board"
	"skald/internal/rules/names"
	"skald/internal/view"
)

// gameIndex finds the stored game, if any, that a row of results tells of.
type gameIndex struct {
	byImport map[events.Hash][]*indexedGame
	byScores map[scores][]*indexedGame
}

type indexedGame struct {
	view    view.Game
	matched bool // each game stands for one row, since equal rows each count
}

// scores is two players, by the keys of their names, with their points.
type scores struct {
	players [2]string
	points  [2]int
}

func scoresOf(players [2]string, points [2]int) scores {
	s := scores{[2]string{names.Key(players[0]), names.Key(players[1])}, points}
	if s.players[0] > s.players[1] {
		slices.Reverse(s.players[:])
		slices.Reverse(s.points[:])
	}
	return s
}

// digestOf is kept with the game, so that the row is known again after a ruling or a new name. It must never change.
func digestOf(r result) events.Hash {
	return board.Digest("", events.Literal(fmt.Sprintf("%q %d %q %d %q %q %q %q %t %t %t",
		[]string{names.Key(r.Players[0]), names.Key(r.Players[1])}, r.Scores, r.Date, r.round, names.Key(r.Round), names.Key(r.Event),
		r.Scenario, names.Key(r.Winner), r.Drawn, r.Decisive, r.Friendly)))
}

func indexGames(d *campaign.Draft) (gameIndex, error) {
	index := gameIndex{map[events.Hash][]*indexedGame{}, map[scores][]*indexedGame{}}
	games, err := d.Before.EachGame(d.Before.GameIDs())
	if err != nil {
		return index, err
	}
	for _, g := range games {
		known := &indexedGame{view: view.GameOf(g, d.Campaign)}
		index.byImport[g.Opened.Import] = append(index.byImport[g.Opened.Import], known)
		if p := known.view.Players; len(p) == 2 && known.view.Result != nil {
			key := scoresOf([2]string{p[0].Name, p[1].Name}, [2]int{p[0].VP, p[1].VP})
			index.byScores[key] = append(index.byScores[key], known)
		}
	}
	return index, nil
}

// match returns each row's game, or nil. Games that came from these very rows are
// matched first; then those recorded in any other way, as an exported sheet has them.
func (x gameIndex) match(rows []result) []*indexedGame {
	games := make([]*indexedGame, len(rows))
	claim := func(i int, among []*indexedGame, fits func(*view.Game) bool) {
		for _, g := range among {
			if games[i] == nil && !g.matched && fits(&g.view) {
				games[i], g.matched = g, true
			}
		}
	}
	for i := range rows {
		claim(i, x.byImport[rows[i].digest], func(*view.Game) bool { return true })
	}
	for i := range rows {
		claim(i, x.byScores[scoresOf(rows[i].Players, rows[i].Scores)], rows[i].tellsOf)
	}
	return games
}

// tellsOf compares all but the players and their scores.
func (r *result) tellsOf(g *view.Game) bool {
	same := func(a, b string) bool { return names.Key(a) == names.Key(b) }
	won := g.Winner != nil && slices.ContainsFunc(g.Players, func(p view.Player) bool {
		return same(p.Name, r.Winner) && (p.Name == *g.Winner || p.Team != nil && *p.Team == *g.Winner)
	})
	return r.Date == g.Played && r.round == g.CampaignRound && same(r.Round, g.RoundLabel) && same(r.Event, g.Event) &&
		(r.Scenario == "" || r.Scenario == g.Scenario) && r.Friendly == g.Friendly &&
		(r.Winner == "" || won) && (!r.Drawn || g.Winner == nil) && (!r.Decisive || *g.Result == events.Decisive)
}

// resembling returns a game with the row's players and scores that no row has claimed, or "".
func (x gameIndex) resembling(r *result) events.GameID {
	for _, g := range x.byScores[scoresOf(r.Players, r.Scores)] {
		if !g.matched {
			return g.view.ID
		}
	}
	return ""
}
