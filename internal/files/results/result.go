package results

import (
	"slices"
	"strings"
	"unicode"

	"skald/internal/command/sheets"
	"skald/internal/fault"
	"skald/internal/files/sheet"
	"skald/internal/rules/names"
)

// The words of the result column that Skald writes itself, beside the results.
const (
	bye         = "bye"
	forfeit     = "forfeit"
	double      = "double"
	friendly    = "friendly"
	rematch     = "rematch"
	unconfirmed = "unconfirmed"
)

type words []string

var (
	drawWords    = words{"draw", "drawn", "tie", "tied", "none", "d"}
	winWords     = words{"win", "wins", "won", "w", "winner", "victory", "beat", "beats", "defeats"}
	lossWords    = words{"loss", "lose", "loses", "lost", "l", "defeat", "concedes", "conceded", "resigned"}
	forfeitWords = words{forfeit, "forfeits", "forfeited", "forfeiture", "walkover", "wo", "ff", "noshow", "default"}
	byeWords     = words{bye, "byeweek", "byeround", "noopponent"}
	offWords     = words{"void", "voided", "cancelled", "canceled", "annulled"}
	laterWords   = words{
		"postponed", "pp", "ppd", "rescheduled", "rearranged", "delayed", "adjourned", "abandoned", "suspended", "unplayed",
		"pending", "scheduled", "upcoming", "tbd", "tba", "tbc", "mustering", "playing",
	}
	otherWords = words{friendly, rematch, double, "both", "decisive", "played", "final", "finished", "complete", "completed"}

	seatWords = [2]words{{"1", "a", "p1", "player1", "playera"}, {"2", "b", "p2", "player2", "playerb"}}

	// phrases makes one word of several.
	phrases = strings.NewReplacer(
		" not played ", " unplayed ", " not yet played ", " unplayed ", " to be played ", " unplayed ", " to play ", " unplayed ",
		" in progress ", " playing ", " called off ", " cancelled ", " no show ", " noshow ", " w o ", " wo ",
		" player 1 ", " p1 ", " player 2 ", " p2 ", " player a ", " p1 ", " player b ", " p2 ",
		" home win ", " p1 win ", " away win ", " p2 win ",
	)
)

func spaced(text string) string {
	parts := strings.FieldsFunc(names.Key(text), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.M) })
	return " " + strings.Join(parts, " ") + " "
}

func wordsOf(text string) words { return strings.Fields(phrases.Replace(spaced(text))) }

func (w words) has(some words) bool {
	return slices.ContainsFunc(w, func(word string) bool { return slices.Contains(some, word) })
}

func (w words) only(some words) bool {
	return len(w) > 0 && !slices.ContainsFunc(w, func(word string) bool { return !slices.Contains(some, word) })
}

// result is a cell of the result column. Its words leave the players' names out.
type result struct {
	text string
	words
	named int // the seat of the player whom it names first, or -1
}

func readResult(text string, players [2]string) result {
	line, order := spaced(text), []int{0, 1}
	if len(players[1]) > len(players[0]) { // one name may hold the other
		slices.Reverse(order)
	}
	for _, seat := range order {
		if name := spaced(players[seat]); name != "  " && !isBye(name) {
			line = strings.Replace(line, name, " "+seatWords[seat][2]+" ", 1)
		}
	}
	said := result{text: text, named: -1}
	all := wordsOf(line)
	switch strings.Join(all, " ") {
	case "1 0", "1", "a":
		return result{text: text, named: 0}
	case "0 1", "2", "b":
		return result{text: text, named: 1}
	}
	for _, word := range all {
		if seat := slices.Index([]string{"p1", "p2"}, strings.Replace(word, "player", "p", 1)); seat < 0 {
			said.words = append(said.words, word)
		} else if said.named < 0 {
			said.named = seat
		}
	}
	return said
}

// winner returns the seat that the result gives the game to, or -1.
func (said result) winner(row *sheets.Row, ownView bool) int {
	switch {
	case said.has(drawWords):
		return -1
	case said.named < 0 && said.only(lossWords):
		return 1
	case said.named < 0 && ownView && said.only(winWords):
		return 0
	case said.named < 0 || said.has(winWords):
		return said.named
	case said.has(words{forfeit, "walkover", "wo"}) && (row.Winner != "" || row.Scores[0] != row.Scores[1]):
		return -1 // "Amber, forfeit" is said of either
	case said.has(lossWords) || said.has(forfeitWords) && !said.has(words{"walkover", "wo"}):
		return 1 - said.named
	}
	return said.named
}

func readWinner(row *sheets.Row, winner string) error {
	called := func(name string) int {
		return slices.IndexFunc(row.Players[:], func(player string) bool { return names.Key(player) == names.Key(name) })
	}
	seat := called(winner)
	if seat < 0 {
		seat = called(winner + sheets.GuestMark)
	}
	key := sheet.Key(winner)
	if seat < 0 {
		seat = slices.IndexFunc(seatWords[:], words{key}.has)
	}
	switch {
	case seat >= 0:
		row.Winner = row.Players[seat]
	case slices.Contains(drawWords, key):
		row.Drawn = true
	case key != "":
		return errNeither(row, "winner", winner)
	}
	return nil
}

func errNeither(row *sheets.Row, field, text string) error {
	return fault.New(fault.UnknownName, "the %s, %s, is neither %s nor %s",
		field, fault.Quote(text), fault.Quote(row.Players[0]), fault.Quote(row.Players[1])).
		Try(`Write one of them or "draw", or leave it to the scores.`)
}

func (r reader) applyResult(row *sheets.Row, said result) error {
	row.Friendly, row.Rematch = said.has(words{friendly}), said.has(words{rematch})
	row.Decisive = said.has(words{"decisive"}) && !said.has(words{"not", "non"})
	row.Drawn = row.Drawn || said.has(drawWords)
	known := slices.Concat(drawWords, winWords, lossWords, forfeitWords, otherWords)
	if seat := said.winner(row, r.ownView); seat >= 0 {
		if row.Winner == row.Players[1-seat] {
			return fault.New(fault.Impossible, "the row's winner is %s, and its result is %s", fault.Quote(row.Winner), fault.Quote(said.text)).
				Try("Correct one of them.")
		}
		row.Winner = row.Players[seat]
	} else if said.has(words{"wins", "won"}) && !said.only(known) && row.Winner == "" && row.Kind == sheets.Played {
		return errNeither(row, "result's winner", said.text)
	}
	if row.Drawn && (row.Winner != "" || row.Decisive) {
		return fault.New(fault.Impossible, "the row calls the game both a draw and a win").Try("Correct its winner or its result.")
	}
	if len(said.words) > 0 && said.named < 0 && !said.has(known) {
		return r.applyUnknown(row, said.text)
	}
	if row.Kind == sheets.Forfeit {
		return settleForfeit(row, said)
	}
	return nil
}

// applyUnknown leaves a row to its scores, unless its result is more likely to be what tells.
func (r reader) applyUnknown(row *sheets.Row, result string) error {
	switch {
	case nilAll(*row):
		row.Kind = sheets.Unplayed
		r.Warn(row.Line, `skipped, since it is 0 and 0 with the result %s. If it was played, write "draw".`, fault.Quote(result))
	case r.namesWinners && row.Winner == "":
		return errNeither(row, "result's winner", result)
	case !r.unknown[result]:
		r.unknown[result] = true
		r.Warn(row.Line, `the result %s means nothing to Skald, so the scores decide.`, fault.Quote(result))
	}
	return nil
}

// settleForfeit leaves the winner empty only where both forfeit.
func settleForfeit(row *sheets.Row, said result) error {
	switch {
	case row.Winner != "" || row.Drawn || said.has(words{double, "both"}):
	case row.Scores[0] > row.Scores[1]:
		row.Winner = row.Players[0]
	case row.Scores[0] < row.Scores[1]:
		row.Winner = row.Players[1]
	default:
		return fault.New(fault.Ambiguous, "the row does not say who forfeited").
			Try(`Write the result as %s, or as "double forfeit".`, fault.Quote(row.Players[1]+" forfeits"))
	}
	return nil
}
