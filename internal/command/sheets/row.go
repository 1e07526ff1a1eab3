package sheets

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/names"
	"skald/internal/season"
	"skald/internal/state"
)

const (
	anyGame      = "plain" // the scenario of a row that names none
	longestLabel = 200
)

// GuestMark follows the name of someone from outside, who does not join.
const GuestMark = " (guest)"

// Row is a game of two players, as a sheet has it. All but the players and their scores may be empty.
type Row struct {
	Line     int
	Kind     Kind
	Players  [2]string
	Scores   [2]int
	Counters [2]map[string]int // what the players gained beside their scores, Control Points too
	Date     string            // 2026-03-08
	Round    string            // its number, or a label such as "Final"
	Event    string
	Scenario string // its id or its name
	// Winner is one of the players. Without it, and unless the game is Drawn, the scores decide.
	Winner                    string
	Drawn, Decisive, Friendly bool
	Rematch                   bool // it is not the game of an earlier row, however like it
}

// Kind is what a row tells of.
type Kind int

// The kinds of row.
const (
	Played   Kind = iota
	Bye           // of the first player
	Forfeit       // by whoever is not the winner
	Unplayed      // a fixture to come
)

// entry is a row in the campaign's own terms. Its Scenario is an id, and its Round is only a label.
type entry struct {
	Row
	ids    [2]events.PlayerID
	round  int
	digest events.Hash
	game   *storedGame // that it tells of, or corrects
	report campaign.Row
}

func (e *entry) winner() events.PlayerID {
	if e.Winner == "" {
		return ""
	}
	return e.ids[slices.Index(e.Players[:], e.Winner)]
}

var numberedRound = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?i:r|rd|round|game|week)?[ .#]*0*([1-9][0-9]{0,5})$`)
})

// begin reads the rows. The whole field joins first, since it sets the rounds' number.
func (c Import) begin(d *campaign.Draft) (*importer, error) {
	s, err := d.Season()
	if err != nil {
		return nil, err
	}
	im := &importer{Import: c, Draft: d, staged: s.Staged(), walkovers: countWalkovers(s)}
	players, scenarios := newRoll(s, c.Rows), map[string]string{}
	if err := d.CheckRoomFor(len(players.newcomers)); err != nil {
		return nil, fault.At(err, c.File, 0)
	}
	for _, row := range c.Rows {
		e, err := im.read(row, scenarios)
		if err == nil && row.Kind != Unplayed {
			im.lastRound = max(im.lastRound, e.round)
			err = players.join(im, e)
		}
		if err != nil {
			return nil, fault.At(err, c.File, row.Line)
		}
		im.entries = append(im.entries, e)
	}
	if im.staged {
		// Within a round, the games that were played choose their tables first.
		slices.SortStableFunc(im.entries, func(a, b *entry) int {
			return slices.Compare([]int{a.round, int(a.Kind)}, []int{b.round, int(b.Kind)})
		})
	}
	for _, e := range im.entries {
		if e.Kind == Unplayed {
			e.ids = [2]events.PlayerID{players.find(e.Players[0]), players.find(e.Players[1])}
		}
	}
	return im, nil
}

// read remembers the scenarios that it has looked up.
func (im *importer) read(row Row, scenarios map[string]string) (e *entry, err error) {
	e = &entry{Row: row, report: campaign.Row{Line: row.Line}}
	if parts := numberedRound().FindStringSubmatch(row.Round); parts != nil {
		e.round, _ = strconv.Atoi(parts[1]) // the pattern lets only digits through
		e.Round = ""
	}
	if row.Kind == Unplayed {
		return e, nil
	}
	if e.round > state.LastRound {
		return nil, fault.New(fault.Malformed, "there can be no round %d", e.round).
			Try("Give one from 1 to %d, or a label.", state.LastRound)
	}
	for _, label := range []string{e.Round, e.Event} {
		if err := names.Check("a round or an event", label, longestLabel); label != "" && err != nil {
			return nil, err
		}
	}
	switch {
	case row.Kind != Played:
	case row.Scenario != "":
		if scenarios[row.Scenario] == "" {
			scenarios[row.Scenario], err = scenarioCalled(im.Draft, row.Scenario)
		}
		e.Scenario = scenarios[row.Scenario]
	case !im.staged || row.Friendly:
		e.Scenario = anyGame
	}
	e.digest = digestOf(e)
	return e, err
}

// scenarioCalled takes a scenario's id, the last part of it, or its name: "Locating the Crater".
func scenarioCalled(d *campaign.Draft, word string) (string, error) {
	bare := func(text string) string {
		return punctuation.ReplaceAllString(strings.TrimPrefix(names.Key(text), "the "), "")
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

var punctuation = regexp.MustCompile(`[^a-z0-9_]+`)
