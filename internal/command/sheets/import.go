// Package sheets stores the rows of a sheet of results.
package sheets

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"skald/campaign"
	"skald/events"
	"skald/internal/command/play"
	"skald/internal/command/rounds"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/names"
	"skald/internal/season"
	"skald/internal/state"
)

const (
	anyGame      = "plain" // the scenario of a row that names none
	longestLabel = 200
)

// Import stores a confirmed game for each row of a sheet, all or none.
// Rows that are stored already are skipped, so a repeat is harmless.
type Import struct {
	File string // for errors to name
	Rows []Row
	campaign.Expecting
}

// Row is a game of two players, as a sheet has it. All but the players and their scores may be empty.
type Row struct {
	Line     int
	Players  [2]string
	Scores   [2]int
	Date     string // 2026-03-08
	Round    string // its number, or a label such as "Final"
	Event    string
	Scenario string // its id or its name
	// Winner is one of the players. Without it, and unless the game is Drawn, the scores decide.
	Winner                    string
	Drawn, Decisive, Friendly bool
}

// Decide implements [campaign.Command].
func (c Import) Decide(d *campaign.Draft) error {
	if !d.Actor().Organiser {
		return fault.New(fault.Forbidden, "only an organiser imports results").TryCommand("Leave --as out.")
	}
	stored, err := indexGames(d)
	if err != nil {
		return err
	}
	rows := make([]result, len(c.Rows))
	for i, row := range c.Rows {
		if rows[i], err = readResult(d, row); err != nil {
			return fault.At(err, c.File, row.Line)
		}
	}
	if play.HasStages(d) {
		slices.SortStableFunc(rows, func(a, b result) int { return a.round - b.round })
	}
	c.warnOfRepeats(d, rows)

	matches := stored.match(rows)
	// The whole field joins first, since it sets the rounds' number and byes.
	for i, known := range matches {
		if known == nil {
			if err := joinResult(d, &rows[i]); err != nil {
				return fault.At(err, c.File, rows[i].Line)
			}
		}
	}
	for i, known := range matches {
		row := &rows[i]
		if known != nil {
			d.Rows = append(d.Rows, campaign.Row{Line: row.Line, Skipped: true, Game: known.view.ID})
			continue
		}
		if like := stored.resembling(row); like != "" {
			d.Warn("%s:%d: game %s has the same players and scores. Check that this is not the same game twice.", c.File, row.Line, like)
		}
		if err := storeResult(d, row); err != nil {
			return fault.At(err, c.File, row.Line)
		}
		d.Rows = append(d.Rows, campaign.Row{Line: row.Line, Game: d.GameID})
	}
	d.Game, d.GameID = nil, ""
	if d.Events == nil || !play.HasStages(d) {
		return nil
	}
	err = rounds.CloseIfComplete(d)
	warnOfByes(d)
	return err
}

func warnOfByes(d *campaign.Draft) {
	for _, payload := range d.Events {
		if closed, ok := payload.(events.RoundClosed); ok && closed.Byes != nil {
			d.Warn("%s had no game in round %d, which counts as a bye.", d.Campaign.ListNames(closed.Byes), closed.Round)
		}
	}
}

func (c Import) warnOfRepeats(d *campaign.Draft, rows []result) {
	first := map[events.Hash]int{}
	for _, row := range rows {
		if line, repeated := first[row.digest]; repeated {
			d.Warn("%s:%d: the row is the same as line %d. Each counts as a game.", c.File, row.Line, line)
		} else {
			first[row.digest] = row.Line
		}
	}
}

// result is a row in the campaign's own terms. Its Scenario is an id, and its Round is only a label.
type result struct {
	Row
	ids    [2]events.PlayerID
	round  int
	digest events.Hash
}

var numberedRound = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?i:r|rd|round|game|week)?[ .#]*0*([1-9][0-9]{0,5})$`)
})

func readResult(d *campaign.Draft, row Row) (r result, err error) {
	r.Row = row
	if parts := numberedRound().FindStringSubmatch(row.Round); parts != nil {
		r.round, _ = strconv.Atoi(parts[1])
		r.Round = ""
	}
	for _, name := range row.Players {
		err = cmp.Or(err, names.CheckPlayer(name))
	}
	for _, label := range []string{r.Round, r.Event} {
		if label != "" {
			err = cmp.Or(err, names.Check("a round or an event", label, longestLabel))
		}
	}
	switch {
	case err != nil:
	case row.Scenario != "":
		r.Scenario, err = scenarioCalled(d, row.Scenario)
	case !play.HasStages(d) || row.Friendly:
		r.Scenario = anyGame
	}
	r.digest = digestOf(r)
	return r, err
}

// scenarioCalled takes a scenario's id, the last part of it, or its name: "Locating the Crater".
func scenarioCalled(d *campaign.Draft, word string) (string, error) {
	bare := func(text string) string {
		return state.NotInID.ReplaceAllString(strings.TrimPrefix(names.Key(text), "the "), "")
	}
	ids := season.ScenarioIDs(d.Campaign)
	if slices.Contains(ids, names.Key(word)) {
		return names.Key(word), nil
	}
	found := slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return bare(id[strings.LastIndex(id, "/")+1:]) != bare(word) })
	for i := 0; i < len(ids) && len(found) == 0; i++ {
		if pinned, err := season.FindScenario(d.After, ids[i]); err == nil {
			if book, err := season.OpenBook(pinned); err == nil && bare(word) != "" && bare(book.Defaults.Name) == bare(word) {
				found = append(found, ids[i])
			}
		}
	}
	switch len(found) {
	case 0:
		return "", names.Unknown("scenario", word, ids).
			TryCommand("To import plain results instead, leave the column out: --column scenario=none.").
			TryOnPage("To import plain results instead, write scenario=none in the columns under “How to read it”.")
	case 1:
		return found[0], nil
	}
	return "", fault.New(fault.Ambiguous, "several scenarios are called %s", fault.Quote(word)).
		Try("Write one of: %s.", strings.Join(found, ", "))
}

func joinResult(d *campaign.Draft, r *result) error {
	err := d.EnsureCreated()
	for i := 0; i < len(r.Players) && err == nil; i++ {
		r.ids[i], err = d.JoinInPassing(r.Players[i])
	}
	return err
}

func storeResult(d *campaign.Draft, r *result) error {
	if play.HasStages(d) && !r.Friendly {
		if err := seatResult(d, r); err != nil {
			return err
		}
	}
	log, err := logOf(d, r)
	if err != nil {
		return err
	}
	d.Game, d.Again = nil, true
	opening := len(d.Events)
	if _, err := play.OpenGame(d, campaign.Log{Text: log}, play.Terms{Round: r.round, Friendly: r.Friendly}); err != nil {
		return err
	}
	for i := opening; i < len(d.Events); i++ {
		if opened, ok := d.Events[i].(events.GameOpened); ok {
			opened.Import, opened.Event, opened.RoundLabel = r.digest, r.Event, r.Round
			d.Events[i] = opened
		}
	}
	d.Game.Opened.Import, d.Game.Opened.Event, d.Game.Opened.RoundLabel = r.digest, r.Event, r.Round
	return play.ConfirmAndPay(d)
}

// seatResult gives the players a table in the row's round, and the row that round's scenario.
func seatResult(d *campaign.Draft, r *result) error {
	if r.round == 0 {
		return fault.New(fault.Malformed, "the row has no round's number, and this campaign is played in rounds").
			Try("Give it one, in a column headed round.")
	}
	scenarios, err := rounds.TableFor(d, r.round, r.ids[:]...)
	switch {
	case err != nil || r.Scenario != "":
		return err
	case len(scenarios) > 1:
		return fault.New(fault.Ambiguous, "round %d has several scenarios: %s", r.round, strings.Join(scenarios, ", ")).
			Try("Say which, in a column headed scenario.")
	}
	r.Scenario = append(scenarios, anyGame)[0]
	return nil
}

func hasRole(d *campaign.Draft, r *result, player events.PlayerID) bool {
	s, err := d.Season()
	if err != nil || r.Friendly || s.Rounds.Number(r.round) == nil {
		return false
	}
	t, _ := s.TableOf(s.Rounds.Number(r.round), player)
	return slices.ContainsFunc(t.Seats, func(seat events.Seated) bool { return seat.Player == player && seat.Role != "" })
}

// logOf writes a row as a battle log. Where the scenario has roles, and no table has given them out, they go in the players' order.
func logOf(d *campaign.Draft, r *result) (string, error) {
	pinned, err := season.FindScenario(d.After, r.Scenario)
	if err != nil {
		return "", err
	}
	book, err := season.OpenBook(pinned)
	if err != nil {
		return "", err
	}
	lines, totals := []string{"scenario " + r.Scenario}, "result"
	if r.Date != "" {
		lines = append(lines, "played "+battlelog.Quote(r.Date))
	}
	for i, name := range r.Players {
		line := "player " + battlelog.Quote(name)
		if roles := book.Defaults.Seats.Roles; len(roles) > i && !hasRole(d, r, r.ids[i]) {
			line += " role=" + roles[i]
		}
		lines, totals = append(lines, line), fmt.Sprintf("%s %s=%d", totals, battlelog.Quote(name), r.Scores[i])
	}
	switch {
	case r.Winner != "":
		totals += " winner=" + battlelog.Quote(r.Winner)
	case r.Drawn:
		totals += " winner=none"
	}
	if r.Decisive {
		totals += " decisive"
	}
	return strings.Join(append(lines, "start", totals), "\n"), nil
}
