package clubtest

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"skald/campaign"
	"skald/events"
	"skald/internal/command/setup"
	"skald/internal/plan"
	"skald/internal/season"
	"skald/internal/seasonlog"
	"skald/internal/state"
)

// Messy is a season with wrong results, voids, late games and wrong rules, which are put right in any order.
type Messy struct {
	*seasonlog.Club
	t      *testing.T
	random *rand.Rand
	file   string

	opening []string      // the lines before any round
	rounds  []*messyRound // the first is for the games of no round
	games   []*fact       // by their numbers
	claims  []*fact
	relied  int // the games that a seeding or a branch has relied on, which stay as they are
}

// messyRound is what was truly played and claimed in a round.
type messyRound struct {
	pairing string
	facts   []*fact
	late    [][]string // the players of games that are yet to be reported
}

type fact struct {
	line    string
	players []string
	rest    string // the flags of a game's line
	undone  bool
	chosen  chosen // in the place of a line

	armies []string // what has been said of who fought, the latest last
	luck   int      // from which the dice of its units follow
}

// wrongRules make any file pay otherwise.
const wrongRules = "\nmost: {glory: {game: 1}, loot: {season: 1}}\n"

// PlayMessy plays a campaign from a seed.
func PlayMessy(t *testing.T, file string, seed uint64) *Messy {
	t.Helper()
	club, err := seasonlog.New(campaign.Log{Text: file + wrongRules})
	if err != nil {
		t.Fatal(err)
	}
	m := &Messy{Club: club, t: t, random: rand.New(rand.NewPCG(seed, 1)), file: file, rounds: []*messyRound{{}}}
	m.opening = []string{"player add Amber Jade Onyx Pearl", "team set Raiders Amber Jade", "team set Wardens Onyx Pearl"}
	if seed%2 == 1 && m.season().Staged() {
		m.opening = append(m.opening, "player add Beryl", "team set Raiders Amber Jade Beryl")
	}
	m.opening = append(m.opening, m.rosterLines("Amber", "Jade", "Onyx", "Pearl")...)
	for _, line := range m.opening {
		m.must(m.Club, line)
	}
	m.giveHomes()
	for m.season().Staged() && !m.Finished {
		m.playRound()
	}
	for !m.season().Staged() && len(m.games) < 12 {
		m.report(0, m.anyTwo())
		m.meddle()
	}
	for range 6 {
		m.meddle()
	}
	m.amend(file, new(0))
	m.endWithUnits(m.Club, m.games)
	return m
}

// Rightly records what was truly played, once and in order, by the right rules.
func (m *Messy) Rightly() *seasonlog.Club {
	m.t.Helper()
	club, err := seasonlog.New(campaign.Log{Text: m.withAnyStake()})
	if err != nil {
		m.t.Fatal(err)
	}
	for _, line := range m.opening {
		m.must(club, line)
	}
	var games []*fact
	for _, round := range m.rounds {
		if round.pairing != "" {
			m.must(club, round.pairing)
		}
		for _, f := range round.facts {
			m.repeat(club, f)
			if club.Games > len(games) {
				games = append(games, f)
				m.fieldRightly(club, f)
			}
		}
		if round.pairing != "" {
			m.must(club, "round close --carry")
		}
	}
	m.endWithUnits(club, games)
	return club
}

func (m *Messy) repeat(club *seasonlog.Club, f *fact) {
	m.t.Helper()
	if f.chosen != nil {
		if _, err := club.Do("", f.chosen); err != nil {
			m.t.Fatal(err)
		}
	} else if !f.undone {
		m.must(club, f.line+f.rest)
	}
}

func (m *Messy) must(club *seasonlog.Club, line string) {
	m.t.Helper()
	if err := club.Line(line); err != nil {
		m.t.Fatalf("%s: %v", line, err)
	}
}

func (m *Messy) season() *season.Season {
	s, err := season.Of(m.Loaded)
	if err != nil {
		m.t.Fatal(err)
	}
	return s
}

func (m *Messy) playRound() {
	if s := m.season(); s.Plan.Branches() || s.Plan.Stage(s.StagesToCome()[0]).Tables == plan.Knockout {
		m.putRight()
	}
	m.must(m.Club, "round pair")
	paired, round := m.season().Rounds.Open(), &messyRound{pairing: "round pair"}
	m.rounds = append(m.rounds, round)
	var tables [][]string
	for _, seats := range paired.Tables {
		tables = append(tables, m.Names(state.PlayersAt(seats)))
		round.pairing += " --table " + strings.Join(tables[len(tables)-1], ",")
	}
	for paired.Method == plan.Challenges && len(tables) < 6 {
		tables = append(tables, m.anyTwo())
	}
	for _, players := range tables {
		if m.random.IntN(4) == 0 {
			round.late = append(round.late, players)
		} else {
			m.report(paired.Round, players)
		}
		m.meddle()
	}
	m.must(m.Club, "round close --carry")
}

// putRight comes before a pairing that follows from the results, since that stays whatever is ruled later.
func (m *Messy) putRight() {
	m.amend(m.file, new(0))
	for _, round := range m.rounds {
		round.late = nil
	}
	for _, t := range m.season().OpenTables() {
		m.report(t.Round.Round, m.Names(state.PlayersAt(t.Seats)))
	}
	m.relied = len(m.games)
}

// challenge has one declined, if the rules let it be issued.
func (m *Messy) challenge() {
	s, pair := m.season(), m.anyTwo()
	if m.Line("challenge issue "+strings.Join(pair, " ")) != nil {
		return
	}
	answer := fmt.Sprint("challenge decline ", len(s.Challenges())+1)
	m.must(m.Club, answer)
	m.rounds[0].facts = append(m.rounds[0].facts, &fact{line: "challenge issue " + strings.Join(pair, " ")}, &fact{line: answer})
}

func (m *Messy) anyTwo() []string {
	players := m.Names(m.ActivePlayers())
	m.random.Shuffle(len(players), func(i, j int) { players[i], players[j] = players[j], players[i] })
	return players[:2]
}

// try follows a line with a random result, in the first form that the scenario takes, and returns that form.
func (m *Messy) try(line string, players []string) (totals string, taken bool) {
	winner := players[m.random.IntN(len(players))]
	var level, won []string
	for _, player := range players {
		level = append(level, player+"=1")
		won = append(won, fmt.Sprint(player, "=", map[bool]int{true: 2 + m.random.IntN(2)*10}[player == winner]))
	}
	victory := strings.Join(won, " ")
	forms := []string{victory + " winner=" + winner + " decisive", victory + " winner=" + winner, victory, strings.Join(level, " ")}
	for _, form := range forms[m.random.IntN(len(forms)):] {
		if m.Line(fmt.Sprintf(line, form)) == nil {
			return form, true
		}
	}
	return "", false
}

// report passes over a game that the rules refuse.
func (m *Messy) report(round int, players []string) {
	game := &fact{players: players, rest: m.stake(players), luck: len(m.games)}
	if round != 0 {
		game.rest += fmt.Sprint(" --round ", round)
	}
	for _, claim := range m.season().Plan.ClaimsMade(plan.InGame) {
		game.rest += fmt.Sprintf(" --claim %s:%s", players[m.random.IntN(len(players))], claim)
	}
	if totals, taken := m.try("round result %s"+game.rest, players); taken {
		game.line = "round result " + totals
		m.games = append(m.games, game)
		m.rounds[round].facts = append(m.rounds[round].facts, game)
	}
}

// meddle does one thing that calls for settling again, or none.
func (m *Messy) meddle() {
	m.meddleWithUnits()
	m.buy()
	round := m.random.IntN(len(m.rounds))
	switch choice := m.random.IntN(8); {
	case choice < 3 && len(m.games) > 0:
		m.rule(m.random.IntN(len(m.games)), choice == 0)
	case choice < 5 && len(m.rounds[round].late) > 0:
		players := m.rounds[round].late[0]
		m.rounds[round].late = m.rounds[round].late[1:]
		m.report(round, players)
	case choice > 5 && m.season().Plan.Map.Given():
		m.moveLand()
	case choice == 5:
		m.amend(m.file+strings.Repeat(wrongRules, m.random.IntN(2)), &round)
	case choice == 6 && !m.season().Staged():
		m.challenge()
	default:
		m.claim()
	}
}

func (m *Messy) rule(index int, void bool) {
	game, id := m.games[index], events.GameID(fmt.Sprint("g", index+1))
	if index < m.relied {
		return
	}
	if void {
		game.undone = m.Line("game void "+string(id)) == nil || game.undone
	} else if totals, taken := m.try("game correct "+string(id)+" %s", game.players); taken {
		game.line, game.undone = "round result "+totals, false
	}
}

func (m *Messy) amend(text string, fromRound *int) {
	if _, err := m.Do("", setup.Amend{File: campaign.Log{Text: text}, Reason: "As it should be", FromRound: fromRound}); err != nil {
		m.t.Fatal(err)
	}
}

func (m *Messy) claim() {
	kinds, round := m.season().Plan.ClaimsMade(plan.BetweenGames), m.rounds[len(m.rounds)-1]
	if i := m.random.IntN(2*len(m.claims) + 1); i < len(m.claims) && !m.claims[i].undone {
		m.must(m.Club, fmt.Sprint("claim reject ", i+1))
		m.claims[i].undone = true
	} else if len(kinds) > 0 && !m.Finished {
		claim := &fact{line: fmt.Sprintf("claim make %s %s %d", m.anyTwo()[0], kinds[0], 1+m.random.IntN(3))}
		m.must(m.Club, claim.line)
		m.claims = append(m.claims, claim)
		round.facts = append(round.facts, claim)
	}
}
