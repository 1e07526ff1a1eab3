package sheets

import (
	"fmt"
	"slices"
	"strings"

	"skald/campaign"
	"skald/events"
	"skald/internal/command/dispute"
	"skald/internal/command/play"
	"skald/internal/command/rounds"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/rules/battlelog"
	"skald/internal/season"
	"skald/internal/state"
)

func (im *importer) addGame(e *entry) error {
	if im.staged && !e.Friendly {
		if err := im.seat(e); err != nil {
			return err
		}
	}
	log, err := im.logOf(e)
	if err != nil {
		return err
	}
	im.Game, im.Again = nil, true
	opening := len(im.Events)
	if _, err := play.OpenGame(im.Draft, log, play.Terms{Round: e.round, Friendly: e.Friendly}); err != nil {
		return err
	}
	opened := &im.Game.Opened
	opened.Import, opened.Event, opened.RoundLabel = e.digest, e.Event, e.Round
	for i := opening; i < len(im.Events); i++ {
		if _, ok := im.Events[i].(events.GameOpened); ok {
			im.Events[i] = *opened
		}
	}
	e.report.Game = im.GameID
	return play.EmitConfirmation(im.Draft)
}

// correctGame makes a ruling, so that the game's audit shows what the sheet changed.
func (im *importer) correctGame(e *entry) error {
	if e.Scenario == "" || e.Scenario == anyGame {
		e.Scenario = e.game.Scenario
	}
	if e.Date == "" {
		e.Date = e.game.Played
	}
	log, err := im.logOf(e)
	if err != nil {
		return err
	}
	reason := fmt.Sprintf("Corrected by line %d of a sheet of results.", e.Line)
	ruling := dispute.Rule{Game: e.game.Game, Verdict: events.Voided, Reason: reason, AtOnce: true}
	if e.keepsPlayers() {
		ruling.Verdict, ruling.Log = events.Corrected, &log
		return ruling.Decide(im.Draft)
	}
	// A correction keeps its players, so a mended name takes a new game.
	if err := ruling.Decide(im.Draft); err != nil {
		return err
	}
	return im.addGame(e)
}

func errNoRound() error {
	return fault.New(fault.Malformed, "the row has no round's number, and this campaign is played in rounds").
		Try("Give it one, in a column headed round.")
}

// seat gives the players a table in the row's round, and the row that round's scenario.
func (im *importer) seat(e *entry) error {
	if e.round == 0 {
		return errNoRound()
	}
	r, err := rounds.TableFor(im.Draft, e.round, e.ids[:]...)
	switch {
	case err != nil:
		return err
	case r.Method != plan.Challenges && slices.ContainsFunc(e.ids[:], events.PlayerID.IsGuest):
		return fault.New(fault.Impossible, "a guest has no table in round %d", e.round).Try(`Give the row the result "friendly".`)
	case e.Scenario != "":
	case len(r.Scenarios) > 1:
		return fault.New(fault.Ambiguous, "round %d has several scenarios: %s", e.round, strings.Join(r.Scenarios, ", ")).
			Try("Say which, in a column headed scenario.")
	case len(r.Scenarios) == 1:
		e.Scenario = r.Scenarios[0]
	default:
		e.Scenario = anyGame
	}
	return nil
}

// keepTable seats a postponed game in a round that has begun, which then waits for it.
func (im *importer) keepTable(e *entry) error {
	if !im.staged || e.round == 0 || e.round > im.lastRound || e.ids[0] == e.ids[1] {
		return nil
	}
	s, err := im.Season()
	if err != nil {
		return err
	}
	r := s.Rounds.Number(e.round)
	for _, player := range e.ids {
		if player == "" || s.Player(player).Dropped || r != nil && (r.TableOf(player) != 0 || slices.Contains(r.Byes, player)) {
			return nil
		}
	}
	_, err = rounds.TableFor(im.Draft, e.round, e.ids[:]...)
	return err
}

func (im *importer) hasRole(e *entry, player events.PlayerID) bool {
	s, err := im.Season()
	if err != nil || e.Friendly || s.Rounds.Number(e.round) == nil {
		return false
	}
	t, _ := s.TableOf(s.Rounds.Number(e.round), player)
	return slices.ContainsFunc(t.Seats, func(seat events.Seated) bool { return seat.Player == player && seat.Role != "" })
}

// logOf writes a row as a battle log. Roles that no table has given out go in the players' order.
func (im *importer) logOf(e *entry) (campaign.Log, error) {
	book, err := season.FindBook(im.After, e.Scenario)
	if err != nil {
		return campaign.Log{}, err
	}
	lines, totals := []string{"scenario " + e.Scenario}, "result"
	if e.Date != "" {
		lines = append(lines, "played "+battlelog.Quote(e.Date))
	}
	for i, player := range e.ids {
		name := battlelog.Quote(im.Name(player))
		line := "player " + name
		if player.IsGuest() {
			line += " guest"
		}
		if roles := book.Defaults.Seats.Roles; len(roles) > i && !im.hasRole(e, player) {
			line += " role=" + roles[i]
		}
		lines = append(lines, line)
		totals = fmt.Sprintf("%s %s=%d", totals, name, e.Scores[i])
		if e.Counters[0][Control]+e.Counters[1][Control] > 0 {
			totals += fmt.Sprintf(" %s:%s=%d", name, Control, e.Counters[i][Control])
		}
	}
	switch {
	case e.Winner != "":
		totals += " winner=" + battlelog.Quote(im.Name(e.winner()))
	case e.Drawn:
		totals += " winner=none"
	}
	if e.Decisive {
		totals += " decisive"
	}
	gains, err := im.gainsOf(e, book.Defaults)
	return campaign.Log{Text: strings.Join(slices.Concat(lines, e.startOf(), gains, []string{totals}), "\n")}, err
}

// startOf writes the start. A game that the row corrects keeps its stake, for which a sheet has no column.
func (e *entry) startOf() []string {
	if e.keepsPlayers() && e.game.Stake != "" {
		return []string{"stake " + battlelog.Quote(e.game.Stake), "start"}
	}
	return []string{"start"}
}

// keepsPlayers reports whether the row corrects a game of the same players.
func (e *entry) keepsPlayers() bool {
	return e.game != nil && len(state.Except(e.ids[:], e.game.Players())) == 0
}
