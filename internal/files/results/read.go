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

// Read returns a sheet's rows, and warnings about those that count for nothing.
func Read(file files.File, options sheet.Options) (rows []sheets.Row, warnings []string, err error) {
	table, err := sheet.Read(file, slices.Concat(fields, counterFields), options)
	if err != nil {
		return nil, nil, err
	}
	r := reader{Table: table, unknown: map[string]bool{}, namesWinners: namesWinners(table.Rows)}
	r.ownView = slices.ContainsFunc(table.Rows, func(row sheet.Row) bool { return wordsOf(row.Text("result")).only(lossWords) })
	var dated []sheet.Row
	var at []int // where each of those is in rows
	for _, cells := range table.Rows {
		row, err := r.readRow(cells)
		if err != nil {
			return nil, nil, cells.Refuse(err)
		}
		// A game to come may have a date such as "to be arranged".
		if row.Kind == sheets.Played || row.Kind == sheets.Forfeit {
			dated = append(dated, cells)
			at = append(at, len(rows))
		}
		if row.Players[0] != "" {
			rows = append(rows, row)
		}
	}
	days, err := table.Dates(dated, "date")
	if err != nil {
		return nil, nil, err
	}
	for i, day := range days {
		rows[at[i]].Date = day
	}
	if len(table.Rows) == 0 {
		table.Warn(0, "The sheet has a header, and no rows below it.")
	}
	return r.setFixturesAside(rows), table.Warnings, nil
}

type reader struct {
	*sheet.Table
	unknown map[string]bool // the results that have been warned of
	// ownView is set where some result is just "loss": then "win" is said of the first player too.
	ownView bool
	// namesWinners is set where some result is just a player's name: then one that is not known is a slip for another.
	namesWinners bool
}

func namesWinners(rows []sheet.Row) bool {
	players := map[string]bool{}
	for _, row := range rows {
		players[names.Key(row.Text("player1"))], players[names.Key(row.Text("player2"))] = true, true
	}
	return slices.ContainsFunc(rows, func(row sheet.Row) bool {
		result := row.Text("result")
		return result != "" && !isBye(result) && players[names.Key(result)]
	})
}

// readRow gives a row without players for one that tells of nothing.
func (r reader) readRow(cells sheet.Row) (sheets.Row, error) {
	row := sheets.Row{Line: cells.Line, Round: cells.Text("round"), Event: cells.Text("event"), Scenario: cells.Text("scenario")}
	if number, err := cells.Whole("round", 1); err == nil {
		row.Round = strconv.Itoa(number)
	}
	row.Players = [2]string{cells.Text("player1"), cells.Text("player2")}
	said := readResult(cells.Text("result"), row.Players)
	if why := whyUnplayed(cells, said); why != "" {
		r.Warn(row.Line, "skipped, since %s.", why)
		row.Kind = sheets.Unplayed
		if row.Players[1] == "" || isBye(row.Players[0]) || isBye(row.Players[1]) || said.has(offWords) {
			row.Players = [2]string{}
		}
		return row, nil
	}
	if player := byeOf(row.Players, said); player != "" {
		row.Kind, row.Players = sheets.Bye, [2]string{player}
		return row, nil
	}
	if said.has(forfeitWords) {
		row.Kind = sheets.Forfeit
	}
	if err := readScores(&row, cells); err != nil {
		return row, err
	}
	if err := readWinner(&row, cells.Text("winner")); err != nil {
		return row, err
	}
	return row, r.applyResult(&row, said)
}

func isBye(name string) bool { return slices.Contains(byeWords, sheet.Key(name)) }

// byeOf returns who has a bye in a row, or "".
func byeOf(players [2]string, said result) string {
	for seat, other := range [2]int{1, 0} {
		if !isBye(players[seat]) && (isBye(players[other]) || sheet.Key(players[other]) == "" && said.has(words{bye})) {
			return players[seat]
		}
	}
	return ""
}

func whyUnplayed(cells sheet.Row, said result) string {
	players := [2]string{cells.Text("player1"), cells.Text("player2")}
	scores := slices.Concat(wordsOf(cells.Text("score1")), wordsOf(cells.Text("score2")))
	switch {
	case cells.IsTotal() && (players[0] == "" || players[1] == ""):
		return "it holds totals"
	case said.has(words{unconfirmed}):
		return "the game is not confirmed"
	case said.has(offWords) || said.has(laterWords):
		return "its result is " + fault.Quote(said.text)
	case wordsOf(cells.Text("winner")).only(laterWords) && !slices.Contains(players[:], cells.Text("winner")), scores.only(laterWords):
		return "the game is still to be played"
	case byeOf(players, said) != "" || said.has(forfeitWords):
		return ""
	case len(scores) == 0 && strings.Contains(players[0]+players[1], " & "):
		return "it has no scores: a row cannot hold those of more than two players"
	case len(scores) == 0:
		return "it has no scores"
	case isBye(players[0]) || isBye(players[1]):
		return "its bye is nobody's"
	}
	return ""
}

func readScores(row *sheets.Row, cells sheet.Row) (err error) {
	for i, seat := range []string{"1", "2"} {
		switch {
		case row.Players[i] == "":
			return fault.New(fault.Malformed, "player%s is missing", seat).Try(`Give the name, or "bye", or take the row out.`)
		case row.Kind == sheets.Forfeit && sheet.Key(cells.Text("score"+seat)) == "":
			continue
		case cells.Text("score"+seat) == "":
			return fault.New(fault.Malformed, "score%s is empty", seat).
				Try("Write 0 for no points, or leave both scores empty for a game that is not played yet.")
		}
		if row.Scores[i], err = cells.Whole("score"+seat, 0); err != nil {
			return err
		}
		if row.Counters[i], err = readCounters(cells.Text(counterFields[i].Name)); err != nil {
			return err
		}
	}
	if names.Key(row.Players[0]) == names.Key(row.Players[1]) {
		return fault.New(fault.Impossible, "%s plays against themselves", fault.Quote(row.Players[0])).
			Try("Correct one of the names.")
	}
	return nil
}
