package web

import (
	"slices"

	"skald/internal/app"
	"skald/internal/view"
	"skald/internal/web/table"
)

// How many games and rounds a page lists. A link leads to the older ones.
const gamesShown, roundsShown = 50, 6

// gamesPage is a stretch of the campaign's games, or of one player's. Every list has the latest first.
type gamesPage struct {
	frame
	Player         string
	Open, Over     []table.Game
	Rounds         []view.Round
	Older, Earlier further // games, and rounds
}

// further is the rest of a list: how long it is, and how many to skip to get there.
type further struct{ Count, Skip int }

func showGames(v *visit) error {
	p := gamesPage{frame: v.liveFrame("Games", gamesTab), Player: v.field("player")}
	skip, skipRounds := v.number("skip"), v.number("skip-rounds")
	if skip == 0 {
		p.Open = v.waitingGames(p.Player)
	}
	p.Over, p.Older.Count = v.settledGames(p.Player, skip, gamesShown)
	if p.Player == "" {
		p.Rounds, p.Earlier.Count = askLatest(v, app.ListRounds, app.None{}, skipRounds, roundsShown)
	}
	p.Older.Skip, p.Earlier.Skip = skip+gamesShown, skipRounds+roundsShown
	return v.show("games", p)
}

// waitingGames lists a player's open and disputed games, or with "" everyone's, the latest first.
func (v *visit) waitingGames(player string) []table.Game {
	games := slices.DeleteFunc(ask(v, app.ListWaitingGames, app.None{}), func(g view.Game) bool {
		return player != "" && !table.Seated(&g, player)
	})
	slices.Reverse(games)
	return v.listed(games)
}

// settledGames lists the others among a stretch of the latest games, and counts the games that are older.
func (v *visit) settledGames(player string, skip, most int) (_ []table.Game, older int) {
	var games []view.Game
	if player == "" {
		games, older = askLatest(v, app.ListGames, app.None{}, skip, most)
	} else {
		games, older = askLatest(v, app.ListPlayerGames, app.OnePlayer{Player: player}, skip, most)
	}
	waits := func(g view.Game) bool { return g.Status != view.Void && (g.Status != view.Finished || !g.Confirmed) }
	return v.listed(slices.DeleteFunc(games, waits)), older
}

func (v *visit) listed(games []view.Game) (rows []table.Game) {
	for _, g := range games {
		rows = append(rows, table.Game{Game: &g, Path: v.gamePath(g.ID)})
	}
	return rows
}
