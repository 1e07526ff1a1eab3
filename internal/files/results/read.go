// Package results turns a sheet of results into rows for a campaign, and a
// campaign's standings, ledger and games into sheets.
package results

import (
	"slices"
	"strconv"
	"strings"

	"skald/internal/command/sheets"
	"skald/internal/fault"
	"skald/internal/files"
	"skald/internal/files/sheet"
	"skald/internal/rules/names"
)

var fields = []sheet.Field{
	{Name: "player1", Spellings: []string{"player1 name", "player a", "p1", "player1_id", "player a id", "player one"}, Required: true},
	{Name: "player2", Spellings: []string{"player2 name", "player b", "p2", "player2_id", "player b id", "player two"}, Required: true},
	{Name: "score1", Spellings: scoreSpellings("1", "a"), Required: true},
	{Name: "score2", Spellings: scoreSpellings("2", "b"), Required: true},
	{Name: "date", Spellings: []string{"played", "date played"}},
	{Name: "round", Spellings: []string{"gameNumber"}},
	{Name: "event", Spellings: []string{"eventName", "tournament"}},
	{Name: "scenario", Spellings: []string{"mission"}},
	{Name: "winner"},
	{Name: "result"},
}

func scoreSpellings(digit, letter string) (spellings []string) {
	for _, noun := range []string{"score", "vp", "points"} {
		spellings = append(spellings, noun+digit, noun+letter, "player"+digit+noun, "player"+letter+noun, "p"+digit+noun)
	}
	return spellings[1:]
}

// Read returns a sheet's games, and warnings about the rows that it passed over.
func Read(file files.File, options sheet.Options) (games []sheets.Row, warnings []string, err error) {
	table, err := sheet.Read(file, fields, options)
	if err != nil {
		return nil, nil, err
	}
	r := reader{Table: table, unknown: map[string]bool{}}
	var played []sheet.Row
	for _, row := range table.Rows {
		if why := whySkipped(row); why != "" {
			table.Warn(row.Line, "skipped, since %s.", why)
			continue
		}
		game, err := r.readGame(row)
		if err != nil {
			return nil, nil, row.Refuse(err)
		}
		games, played = append(games, game), append(played, row)
	}
	days, err := table.Dates(played, "date")
	if err != nil {
		return nil, nil, err
	}
	for i, day := range days {
		games[i].Date = day
	}
	if len(table.Rows) == 0 {
		table.Warn(0, "The sheet has a header, and no rows below it.")
	}
	return games, table.Warnings, nil
}

func whySkipped(row sheet.Row) string {
	first, second := row.Text("player1"), row.Text("player2")
	switch result := words(row.Text("result")); {
	case sheet.Key(first) == "bye" || sheet.Key(second) == "bye":
		return "it is a bye"
	case row.Text("score1") == "" && row.Text("score2") == "":
		return "it has no scores"
	case row.IsTotal() && (first == "" || second == ""):
		return "it holds totals"
	case slices.Contains(result, void):
		return "the game is void"
	case slices.Contains(result, unconfirmed):
		return "the game is not confirmed"
	}
	return ""
}

// Words of the result column, beside the results themselves.
const (
	friendly    = "friendly"
	unconfirmed = "unconfirmed"
	void        = "void"
)

var drawWords = []string{"draw", "drawn", "tie", "tied", "none"}

type reader struct {
	*sheet.Table
	unknown map[string]bool // the results that have been warned of
}

func (r reader) readGame(row sheet.Row) (game sheets.Row, err error) {
	game = sheets.Row{Line: row.Line, Round: row.Text("round"), Event: row.Text("event"), Scenario: row.Text("scenario")}
	if number, err := row.Whole("round", 1); err == nil {
		game.Round = strconv.Itoa(number)
	}
	for i, seat := range []string{"1", "2"} {
		if game.Players[i] = row.Text("player" + seat); game.Players[i] == "" {
			return game, fault.New(fault.Malformed, "player%s is missing", seat).Try(`Give the name, or "bye", or take the row out.`)
		}
		if row.Text("score"+seat) == "" {
			return game, fault.New(fault.Malformed, "score%s is empty", seat).Try("Write 0 for no points, or leave both scores empty for a game that is not played yet.")
		}
		if game.Scores[i], err = row.Whole("score"+seat, 0); err != nil {
			return game, err
		}
	}
	if names.Key(game.Players[0]) == names.Key(game.Players[1]) {
		return game, fault.New(fault.Impossible, "%s plays against themselves", fault.Quote(game.Players[0])).Try("Correct one of the names.")
	}
	if err := readWinner(&game, row.Text("winner")); err != nil {
		return game, err
	}
	return game, r.readResult(&game, row)
}

func readWinner(game *sheets.Row, winner string) error {
	seat := slices.IndexFunc(game.Players[:], func(player string) bool { return names.Key(player) == names.Key(winner) })
	switch key := sheet.Key(winner); {
	case seat >= 0:
		game.Winner = game.Players[seat]
	case slices.Contains([]string{"1", "a", "p1", "player1", "playera"}, key):
		game.Winner = game.Players[0]
	case slices.Contains([]string{"2", "b", "p2", "player2", "playerb"}, key):
		game.Winner = game.Players[1]
	case slices.Contains(drawWords, key):
		game.Drawn = true
	case key != "":
		return fault.New(fault.UnknownName, "the winner, %s, is neither %s nor %s", fault.Quote(winner), fault.Quote(game.Players[0]), fault.Quote(game.Players[1])).
			Try(`Write one of them or "draw", or leave it to the scores.`)
	}
	return nil
}

func (r reader) readResult(game *sheets.Row, row sheet.Row) error {
	said := words(row.Text("result"))
	has := func(some ...string) bool {
		return slices.ContainsFunc(said, func(word string) bool { return slices.Contains(some, word) })
	}
	game.Friendly, game.Decisive = has(friendly), has("decisive") && !has("not", "non")
	game.Drawn = game.Drawn || has(drawWords...)
	if game.Drawn && (game.Winner != "" || game.Decisive) {
		return fault.New(fault.Impossible, "the row calls the game both a draw and a win").Try("Correct its winner or its result.")
	}
	known := said == nil || has(drawWords...) || has(friendly, "decisive", "victory", "win", "won", "wins", "loss", "lost", "defeat")
	if text := row.Text("result"); !known && !r.unknown[text] {
		r.unknown[text] = true
		r.Warn(row.Line, `the result %s means nothing to Skald, so the scores decide. It knows "decisive", "victory" and "draw".`, fault.Quote(text))
	}
	return nil
}

func words(text string) (keys []string) {
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, "-", " ")) {
		keys = append(keys, sheet.Key(word))
	}
	return keys
}
