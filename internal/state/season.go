package state

import (
	"iter"
	"maps"
	"slices"
	"sort"

	"skald/events"
	"skald/internal/rules/datafile"
)

// Season is all that has happened between a campaign's games, and each game's result.
type Season struct {
	Rounds    Rounds
	Results   []*Result // of every game, the oldest first
	Ledger    []*Entry
	Walkovers []events.Walkover // outside the rounds
	// Events are those that are of no game and no ledger entry, in order.
	Events []*events.Event
	Photos Photos

	memo     *Memo
	answers  *datafile.Cache[question, any] // once it is frozen
	rosters  map[events.PlayerID]*Roster
	balances map[account]int
	byRound  map[int][]events.GameID
	byTable  map[tableID][]events.GameID
	byPlayer map[events.PlayerID][]events.GameID
}

type tableID struct{ round, table int }

// Clone returns a copy that can be folded further. Whatever the two share is replaced, and never changed.
func (s *Season) Clone() *Season {
	return &Season{
		Rounds: s.Rounds.clone(), Results: slices.Clone(s.Results), Ledger: slices.Clip(s.Ledger), Events: slices.Clip(s.Events),
		Walkovers: slices.Clip(s.Walkovers), Photos: slices.Clip(s.Photos), memo: s.memo,
		rosters: maps.Clone(s.rosters), balances: maps.Clone(s.balances),
		byRound: clipped(s.byRound), byTable: maps.Clone(s.byTable), byPlayer: clipped(s.byPlayer),
	}
}

// clipped copies an index, so that its lists can be appended to.
func clipped[K comparable](index map[K][]events.GameID) map[K][]events.GameID {
	index = maps.Clone(index)
	for key, ids := range index {
		index[key] = slices.Clip(ids)
	}
	return index
}

// Fold applies an event. What one of a game does to its result comes by [Season.Note].
func (s *Season) Fold(event events.Event) {
	if entry, ok := event.Payload.(events.LedgerPosted); ok {
		s.post(event, entry)
		return
	}
	s.Photos.Fold(event)
	if !BetweenGames(event) {
		return
	}
	if s.memo == nil {
		s.memo = &Memo{}
	}
	s.Events = append(s.Events, &event)
	if w, ok := event.Payload.(events.Walkover); ok {
		s.Walkovers = append(s.Walkovers, w)
	}
	s.Rounds.fold(event.Payload)
	s.foldRoster(event.Payload)
}

// BetweenGames reports whether an event belongs in [Season.Events].
func BetweenGames(event events.Event) bool {
	switch event.Payload.(type) {
	case events.LedgerPosted, events.RulesPinned:
		return false
	}
	return event.Game() == ""
}

// Note takes in a game's result, in the place of any earlier one.
func (s *Season) Note(result *Result) {
	i := GameNumber(result.Game) - 1
	for len(s.Results) <= i {
		s.Results = append(s.Results, &Result{})
	}
	before := s.Results[i]
	s.Results[i] = result
	if before.InSeason && result.InSeason && before.tableID() == result.tableID() && slices.Equal(before.Players(), result.Players()) {
		return
	}
	s.index(before, func(ids []events.GameID) []events.GameID { return without(ids, result.Game) })
	s.index(result, func(ids []events.GameID) []events.GameID {
		if len(ids) > 0 && ByAge(ids[len(ids)-1], result.Game) < 0 {
			return append(ids, result.Game) // a copy for each new game would make a long season slow to load
		}
		return with(ids, result.Game)
	})
}

func (s *Season) index(result *Result, change func([]events.GameID) []events.GameID) {
	if !result.InSeason {
		return
	}
	put(&s.byRound, result.Round, change(s.byRound[result.Round]))
	if result.Table != 0 {
		put(&s.byTable, result.tableID(), slices.Clip(change(s.byTable[result.tableID()])))
	}
	for _, player := range result.Players() {
		put(&s.byPlayer, player, change(s.byPlayer[player]))
	}
}

// Result returns the result of a game that there is.
func (s *Season) Result(id events.GameID) *Result { return s.Results[GameNumber(id)-1] }

// ResultsIn lists the season's games of a round, void ones too, oldest first.
func (s *Season) ResultsIn(round int) []*Result { return s.resultsOf(s.byRound[round]) }

// ResultsAt lists the games that have been begun at a table, void ones too, oldest first.
func (s *Season) ResultsAt(round, table int) []*Result {
	return s.resultsOf(s.byTable[tableID{round, table}])
}

// ResultsOf lists a player's games of the season, void ones too, oldest first.
func (s *Season) ResultsOf(player events.PlayerID) []*Result { return s.resultsOf(s.byPlayer[player]) }

// ResultAt returns the game at a table that is not void, or nil.
func (s *Season) ResultAt(round, table int) *Result {
	for _, id := range slices.Backward(s.byTable[tableID{round, table}]) {
		if result := s.Result(id); !result.Void {
			return result
		}
	}
	return nil
}

// ResultsSince is [Season.ResultsOf] from an event on, one at a time.
func (s *Season) ResultsSince(player events.PlayerID, seq uint64) iter.Seq[*Result] {
	return func(yield func(*Result) bool) {
		ids := s.byPlayer[player]
		first := sort.Search(len(ids), func(i int) bool { return s.Result(ids[i]).Recorded >= seq })
		for _, id := range ids[first:] {
			if !yield(s.Result(id)) {
				return
			}
		}
	}
}

func (s *Season) resultsOf(ids []events.GameID) (results []*Result) {
	for _, id := range ids {
		results = append(results, s.Result(id))
	}
	return results
}

func put[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}
