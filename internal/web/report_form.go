package web

import (
	"slices"
	"strings"

	"skald/campaign"
	"skald/internal/app"
	"skald/internal/command/play"
	"skald/internal/fault"
	"skald/internal/render/wording"
	"skald/internal/rules/battlelog"
	"skald/internal/view"
	"skald/internal/web/table"
)

// seating is what a form says of a game before its start.
type seating struct {
	scenario string
	players  []string
	lines    []string
	numbers  []string // of the players' seats in the form
}

func (v *visit) seating() (s seating) {
	s.scenario = v.field("scenario")
	s.lines = wording.Some(strings.Join(append([]string{"scenario", battlelog.Quote(s.scenario)}, v.form().Pairs()...), " "),
		wording.When(v.ticked("played"), "played "+v.field("played")))
	for _, number := range v.seatsInOrder() {
		name, standing := v.field("player"+number), ""
		if name == aGuest {
			name, standing = v.field("guest"+number), " guest"
		}
		if name != "" || standing != "" {
			s.players = append(s.players, name)
			s.lines = append(s.lines, "player "+battlelog.Quote(name)+standing+" "+v.seatWords(number))
			s.numbers = append(s.numbers, number)
		}
	}
	s.lines = append(s.lines, v.stakeLines()...)
	return s
}

// seatWords is what a form says of a player, but for their name.
func (v *visit) seatWords(number string) string {
	words := []string{table.Pair("role", v.field("role"+number)), table.Pair("team", v.field("team"+number))}
	for _, choice := range v.seatFields(choicePrefix, number) {
		words = append(words, table.Pair(battlelog.Quote(choice[0]), choice[1]))
	}
	return strings.Join(wording.Some(words...), " ")
}

func (v *visit) importGame(log campaign.Log, again bool) app.Answer {
	return ask(v, app.ImportGame, v.importOf(log, again))
}

func (v *visit) importOf(log campaign.Log, again bool) play.Import {
	return play.Import{Log: log, Repeat: v.repeat(again), Terms: play.Terms{Round: v.number("round"), Friendly: v.ticked("friendly")}}
}

// goToGame leads to the game that a command was about, or to one of its pages.
func (v *visit) goToGame(answer app.Answer, page ...string) error {
	return v.goTo(v.gamePath(deref(answer.Game).ID, page...), answer.Warnings...)
}

// unfinished finds a game that the same players have begun already, perhaps on the other's phone.
func (v *visit) unfinished(s seating) *view.Game {
	for _, g := range v.waitingGames("") {
		if (g.Status == view.Mustering || g.Status == view.Playing) && g.Scenario == s.scenario && g.Friendly == v.ticked("friendly") &&
			len(g.Players) == len(s.players) && !slices.ContainsFunc(s.players, func(name string) bool { return !table.Seated(g.Game, name) }) {
			return g.Game
		}
	}
	return nil
}

func beginGame(v *visit) error {
	s := v.seating()
	log, then := campaign.Log{Text: strings.Join(s.lines, "\n")}, wording.Some(wording.When(v.field("how") == bySheet, "sheet"))
	// A duplicate is either the opponent's tap of a moment ago, or an old game that began alike.
	for again := false; ; again = true {
		if g := v.unfinished(s); g != nil {
			return v.goTo(v.gamePath(g.ID, then...))
		}
		answer := v.importGame(log, again)
		if again || fault.CodeOf(v.err) != fault.Duplicate {
			return v.goToGame(answer, then...)
		}
		v.err = nil
	}
}

func report(v *visit) error {
	s := v.seating()
	if g := v.unfinished(s); g != nil && !v.ticked("again") {
		if v.field("into") == string(g.ID) {
			return v.endWith(g, s)
		}
		if played := v.field("played"); played == "" || g.Played == "" || played == g.Played {
			return errBegunAlready(g)
		}
	}
	lines := slices.Concat(s.lines, []string{"start"}, v.paperLines(s, nil))
	return v.goToGame(v.reportWithArmies(campaign.Log{Text: strings.Join(lines, "\n")}, s.players))
}
