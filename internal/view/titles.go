package view

import (
	"skald/internal/rules/names"
	"skald/internal/season"
	"skald/internal/settle"
	"skald/internal/state"
)

// Title is a ranking beside the main one.
type Title struct {
	ID      string   `json:"id"`
	Name    string   `json:"name"`
	Says    string   `json:"says,omitempty"`
	For     string   `json:"for" enum:"player,team"`
	Leaders []string `json:"leaders"`
}

func titlesOf(s *season.Season) (titles []Title) {
	for id, title := range s.Plan.Titles.All() {
		shown := Title{ID: id, Name: title.Name, Says: title.Says, For: title.For, Leaders: []string{}}
		for _, row := range s.Leaders(id) {
			shown.Leaders = append(shown.Leaders, s.HolderName(row.HolderID))
		}
		titles = append(titles, shown)
	}
	return titles
}

// TitleStandings ranks those who are in the running for a title. A team's row has no player.
func TitleStandings(l *state.Loaded, id string, round int) ([]Standing, error) {
	s, q, err := queryAfter(l, round)
	if err != nil {
		return nil, err
	}
	if q.Title, err = names.Find("title", id, s.Plan.Titles.Names()); err != nil {
		return nil, err
	}
	return standingRows(s, q), nil
}

// TeamStanding is a row of the teams' standings.
type TeamStanding struct {
	Rank    int      `json:"rank"`
	Team    string   `json:"team"`
	Players []string `json:"players"`
	// Balances holds the team's own currencies and, in any other, what its players have.
	Balances  map[string]int `json:"balances"`
	Wins      int            `json:"wins"`
	Draws     int            `json:"draws"`
	Losses    int            `json:"losses"`
	TieBreaks []TieBreak     `json:"tie_breaks"`
}

// TeamStandings ranks the teams, after a round or with 0 as they stand.
func TeamStandings(l *state.Loaded, round int) ([]TeamStanding, error) {
	s, q, err := queryAfter(l, round)
	if err != nil {
		return nil, err
	}
	q.Teams = true
	ranked, rows := settle.Standings(s.Season, q), []TeamStanding{}
	shown := currenciesOf(s, ranked, s.Plan.TeamCurrencies()...)
	for _, row := range ranked {
		rows = append(rows, TeamStanding{
			Rank: row.Rank, Team: row.Team, Players: s.Names(row.Players), Balances: balancesOf(row, shown),
			Wins: row.Totals.Wins, Draws: row.Totals.Draws, Losses: row.Totals.Losses, TieBreaks: tieBreaksOf(row, &s.Plan.Teams),
		})
	}
	return rows, nil
}
