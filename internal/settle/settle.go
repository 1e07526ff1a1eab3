// Package settle works out all that a campaign's rules pay and decide, from the
// results now in force and from what people chose.
//
// A season is a list of steps in their order of play: joinings, games, claims,
// the closes of rounds. Folding them over a scoreboard gives the entries that are
// due, each known by its rule, its holder and its cause. Every answer is a pure
// function of the season. The fold is kept between calls, and a change takes it
// back only as far as the first step that it touches.
package settle

import (
	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/scoreboard"
	"skald/internal/state"
)

// run is a season as far as it has been read and folded.
type run struct {
	facts
	fold

	steps  []*step
	events follower[events.Event]
	ledger follower[state.Entry]
	games  []gameStep // by the game's number

	// unsettled holds the causes whose entries may differ from what is due.
	unsettled map[string]bool
}

// facts are what the events say, whatever the order of play. They change only through a follower's journal.
type facts struct {
	versions plan.Versions
	// unreadable is why some version cannot be read. Nothing is posted while there is one.
	unreadable error
	joinings   []*step
	rounds     map[int]round
	periods    []period
	teams      history
	factions   history
	claims     map[int]claim
	challenges challenges
	finish     *step
	dice       map[diceKey][]int

	rosters   map[events.PlayerID][]roster
	recruited map[scoreboard.HolderID]uint64 // by which event
	fielded   map[seatKey]events.UnitsFielded
	faces     map[RollID][]int
	bought    map[boughtKey]int

	posted  map[string][]*events.LedgerPosted // by cause
	waivers []*waiver
}

func newRun() *run {
	return &run{facts: newFacts(), fold: newFold(), unsettled: map[string]bool{}}
}

func newFacts() facts {
	return facts{
		rounds:     map[int]round{},
		teams:      history{},
		factions:   history{},
		claims:     map[int]claim{},
		challenges: challenges{map[int]challenge{}, map[events.PlayerID][]int{}},
		dice:       map[diceKey][]int{},
		rosters:    map[events.PlayerID][]roster{},
		recruited:  map[scoreboard.HolderID]uint64{},
		fielded:    map[seatKey]events.UnitsFielded{},
		faces:      map[RollID][]int{},
		bought:     map[boughtKey]int{},
		posted:     map[string][]*events.LedgerPosted{},
	}
}

// ask brings the season's run up to date, and puts a question to it.
func ask[T any](season *state.Season, question func(*run) T) T {
	memo := season.Memo()
	memo.Lock()
	defer memo.Unlock()
	r, kept := memo.Value.(*run)
	if !kept {
		r = newRun()
	}
	memo.Value = nil // one that stops half way is not to be trusted
	r.read(season)
	answer := question(r)
	memo.Value = r
	return answer
}

// Versions lists the texts that the campaign's file has had.
func Versions(season *state.Season) plan.Versions {
	return ask(season, func(r *run) plan.Versions { return append(plan.Versions{}, r.versions...) })
}
