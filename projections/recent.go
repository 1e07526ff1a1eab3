package projections

import (
	"maps"
	"sync"

	"skald/campaign"
	"skald/events"
	"skald/projections/internal/campaigns"
)

// mostRecentGames is more than a club plays at once.
const mostRecentGames = 128

// recent is what has been decoded of a campaign, which spares a server from
// reading a game again for each action.
type recent struct {
	row campaigns.Row

	mu    sync.Mutex
	games map[events.GameID]*campaign.Game // never changed: callers get forks
	rules map[events.Hash]*events.RulesPinned
}

func newRecent(row campaigns.Row) *recent {
	return &recent{row: row, games: map[events.GameID]*campaign.Game{}, rules: map[events.Hash]*events.RulesPinned{}}
}

// movedTo returns what is known once more events have been applied. The games that they changed are for the caller to keep.
func (r *recent) movedTo(row campaigns.Row) *recent {
	r.mu.Lock()
	defer r.mu.Unlock()
	return &recent{row: row, games: maps.Clone(r.games), rules: maps.Clone(r.rules)}
}

func (r *recent) game(id events.GameID) *campaign.Game {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.games[id]
}

func (r *recent) keepGame(id events.GameID, game *campaign.Game) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.games) >= mostRecentGames {
		clear(r.games)
	}
	r.games[id] = game.Fork(nil)
}

func (r *recent) pinned(hash events.Hash, load func() (*events.RulesPinned, error)) (_ *events.RulesPinned, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.rules[hash] == nil {
		var loaded *events.RulesPinned
		if loaded, err = load(); loaded == nil || err != nil {
			return nil, err
		}
		r.rules[hash] = loaded
	}
	return r.rules[hash], nil
}
