package state

import (
	"errors"
	"slices"
	"strings"

	"skald/events"
	"skald/internal/fault"
)

// ErrNotLoaded stops work that asked for something which has not been loaded.
// Whoever runs that work loads what is [Loaded.Wanted], and runs it again.
var ErrNotLoaded = errors.New("not loaded")

// Loaded is a campaign, with as much of its season, games and rules as has been
// read from storage. It does no I/O itself. It serves one request, and one goroutine.
type Loaded struct {
	Campaign

	// Interrupted ends long work early, by returning an error once nobody waits for it.
	Interrupted func() error

	stored *Parts
	seen   *[]events.GameID
	wanted *Wanted

	later    []events.Event // folded since it was stored
	games    map[events.GameID]*Game
	season   *Season // nil until it is asked for
	own      bool    // season is a copy, which may be changed
	forked   bool
	unfolded int // where the season has come to in later
	revision int // in which to show games; 0 for the one in force
}

// Parts is what can be loaded of a campaign. Nothing in it is ever changed, so it can be shared.
type Parts struct {
	Season  *Season
	Games   map[events.GameID]*Game
	Records map[events.GameID][]events.Event // every event of a game
	Rules   map[events.Hash]events.RulesPinned
}

// Wanted names the parts that were asked for, and not there.
type Wanted struct {
	Season  bool
	Games   []events.GameID
	Records []events.GameID
	Rules   []events.Hash
}

// Any reports whether anything is wanted.
func (w Wanted) Any() bool { return w.Season || len(w.Games)+len(w.Records)+len(w.Rules) > 0 }

// Load begins with a campaign and the parts of it that are at hand.
func Load(c Campaign, parts Parts) *Loaded {
	if c.Seq == 0 {
		parts.Season = &Season{}
	}
	return &Loaded{
		Campaign: c, Interrupted: func() error { return nil },
		stored: &parts, seen: new([]events.GameID), wanted: &Wanted{}, games: map[events.GameID]*Game{},
	}
}

// Wanted returns what l and its forks have lacked. If there is any, their answers are not to be used.
func (l *Loaded) Wanted() Wanted { return *l.wanted }

// Seen lists the stored games that l and its forks have looked at.
func (l *Loaded) Seen() []events.GameID { return *l.seen }

// Fork returns a copy, which events can be folded into while l stays as it is.
func (l *Loaded) Fork() *Loaded {
	fork := *l
	fork.later, fork.games, fork.own, l.own = slices.Clip(l.later), map[events.GameID]*Game{}, false, false
	fork.forked = true
	for id, g := range l.games {
		fork.games[id] = g.Fork(fork.recordOf(id))
	}
	return &fork
}

// AtRevision returns a copy whose games are as they stood in an earlier revision. 0 means the one in force.
func (l *Loaded) AtRevision(revision int) *Loaded {
	earlier := l.Fork()
	earlier.revision = revision
	return earlier
}

// Fold applies the campaign's next event.
func (l *Loaded) Fold(event events.Event) error {
	if err := l.Interrupted(); err != nil {
		return err
	}
	if opened, ok := event.Payload.(events.GameOpened); ok {
		l.games[opened.Game] = new(Game).Fork(l.recordOf(opened.Game))
	}
	if id := event.Game(); id != "" {
		g, err := l.gameInForce(id)
		if err != nil {
			return err
		}
		if err := g.Fold(event); err != nil {
			return err
		}
	}
	l.Campaign.Fold(event)
	l.later = append(l.later, event)
	return nil
}

// Season returns all that has happened between games, and each game's result. The caller must not change it.
func (l *Loaded) Season() (*Season, error) {
	if l.season == nil {
		l.season = l.stored.Season
	}
	if l.season == nil {
		l.wanted.Season = true
		return nil, ErrNotLoaded
	}
	// A fork copies the season at once, so that the rounds which it hands out show what it folds later.
	if !l.own && (l.forked || l.unfolded < len(l.later)) {
		l.season, l.own = l.season.Clone(), true
	}
	fresh := l.later[l.unfolded:]
	for i, event := range fresh {
		// A game is folded already, so a run of its events gives one result.
		if id := event.Game(); id != "" && (i == 0 || fresh[i-1].Game() != id) {
			l.season.Note(l.games[id].Result())
		}
		l.season.Fold(event)
	}
	l.unfolded = len(l.later)
	return l.season, nil
}

// Game finds a game by its id, in any letter case. Only [Loaded.Fold] changes it.
func (l *Loaded) Game(id events.GameID) (*Game, error) {
	id = events.GameID(strings.ToLower(string(id)))
	g, err := l.gameInForce(id)
	if err != nil || l.revision == 0 || l.revision == g.Revision {
		return g, err
	}
	if l.revision < 0 || l.revision > g.Revision {
		return nil, fault.New(fault.UnknownName, "game %s has no revision %d", id, l.revision).
			Try("The latest is %d: each ruling that corrects a game begins another.", g.Revision)
	}
	old, err := foldRevision(g.Record, l.revision)
	old.LatestRevision = g.Revision
	return old, err
}

// WholeGame is [Loaded.Game] with a history that reaches back to the first action.
func (l *Loaded) WholeGame(id events.GameID) (*Game, error) {
	g, err := l.Game(id)
	if err != nil {
		return nil, err
	}
	return g, g.History.Recall()
}

// EachGame finds several games, and wants all those that it lacks at once.
func (l *Loaded) EachGame(ids []events.GameID) (games []*Game, err error) {
	for _, id := range ids {
		g, failed := l.Game(id)
		games = append(games, g)
		if failed != nil {
			err = failed
		}
	}
	return games, err
}

// NeedRecords wants some games with all their events at once, before work that goes through them one by one.
func (l *Loaded) NeedRecords(ids []events.GameID) error {
	games, err := l.EachGame(ids)
	if err != nil {
		return err
	}
	for _, g := range games {
		if _, failed := g.Record(); failed != nil {
			err = failed
		}
	}
	return err
}

func (l *Loaded) gameInForce(id events.GameID) (*Game, error) {
	switch number := GameNumber(id); {
	case l.games[id] != nil:
	case number < 1 || number > l.Games:
		return nil, l.errNoGame(id)
	case l.stored.Games[id] == nil:
		l.wanted.Games = append(l.wanted.Games, id)
		return nil, ErrNotLoaded
	default:
		*l.seen = append(*l.seen, id)
		l.games[id] = l.stored.Games[id].Fork(l.recordOf(id))
	}
	return l.games[id], nil
}

func (l *Loaded) recordOf(id events.GameID) func() ([]events.Event, error) {
	return func() ([]events.Event, error) {
		record, loaded := l.stored.Records[id]
		if !loaded && l.stored.Games[id] != nil {
			l.wanted.Records = append(l.wanted.Records, id)
			return nil, ErrNotLoaded
		}
		record = slices.Clip(record)
		for _, event := range l.later {
			if event.Game() == id {
				record = append(record, event)
			}
		}
		return record, nil
	}
}

// Rules returns a scenario's texts, as the campaign has pinned them.
func (l *Loaded) Rules(hash events.Hash) (events.RulesPinned, error) {
	if pinned, loaded := l.stored.Rules[hash]; loaded {
		return pinned, nil
	}
	if !slices.Contains(l.Pinned, hash) {
		return events.RulesPinned{}, fault.New(fault.Damaged, "a scenario's pinned rules are missing").
			TryCommand(`Run "skald rebuild".`).
			TryOnPage("Tell whoever runs Skald: it needs a rebuild.")
	}
	for _, event := range l.later {
		if pinned, ok := event.Payload.(events.RulesPinned); ok && pinned.Hash() == hash {
			return pinned, nil
		}
	}
	l.wanted.Rules = append(l.wanted.Rules, hash)
	return events.RulesPinned{}, ErrNotLoaded
}
