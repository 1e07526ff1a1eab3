package invite

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"skald/events"
	"skald/internal/engine"
	"skald/internal/fault"
	"skald/internal/state"
)

// passPrefix and a code's hash make the key of its pass on the store's shelf.
const passPrefix = "pass."

// Pass is what a code lets its holder do. The code itself is stored nowhere.
type Pass struct {
	Role     string            `json:"role"`
	Campaign events.CampaignID `json:"campaign,omitempty"` // empty for the keeper's
	Player   events.PlayerID   `json:"player,omitempty"`
	Issued   time.Time         `json:"issued"`
	// Origin is that of its player, or else of its campaign, so that it does not pass to whoever gets the same id after a restore.
	Origin  events.Hash `json:"origin,omitempty"`
	Request Request     `json:"request,omitzero"`
}

// NewPass makes a pass to a campaign, for one of its players or with "" for nobody in particular.
func NewPass(role string, c *state.Campaign, player events.PlayerID, now time.Time) Pass {
	p := Pass{Role: role, Campaign: c.ID, Player: player, Issued: now.UTC().Truncate(time.Millisecond)}
	p.Origin = p.originIn(c).Hash
	return p
}

func (p Pass) originIn(c *state.Campaign) state.Origin {
	if p.Player != "" {
		return c.Player(p.Player).Origin
	}
	return c.Origin
}

// isFor reports whether the pass was made for this very campaign and player. An older one, with no origin, goes by the clock.
func (p Pass) isFor(c *state.Campaign) bool {
	origin := p.originIn(c)
	if p.Campaign != c.ID || origin.Hash == "" {
		return false
	}
	return p.Origin == origin.Hash || p.Origin == "" && !p.Issued.Before(origin.At)
}

// Opens reports whether the pass lets its holder see anything.
func (p Pass) Opens() bool { return p.Role != Newcomer && p.Role != Waiting }

// Key returns the key of a code's pass. A code is random and long, so a quick hash without salt is enough.
func Key(code string) string {
	sum := sha256.Sum256([]byte(CleanCode(code)))
	return passPrefix + hex.EncodeToString(sum[:])
}

// ID is what people know a pass by.
func ID(key string) string { return strings.TrimPrefix(key, passPrefix)[:8] }

// Issue stores a pass.
func Issue(ctx context.Context, e *engine.Engine, key string, p Pass) error {
	stored, err := json.Marshal(p)
	if err != nil {
		return err
	}
	return grant(ctx, e, key, stored)
}

// ErrUnknown refuses a code that opens nothing.
var ErrUnknown = fault.New(fault.Stranger, "that invitation is unknown, or has been revoked").
	Try("Ask the organiser for a new link.")

// Find returns the pass under a key, and its campaign if it has one.
func Find(ctx context.Context, e *engine.Engine, key string) (Pass, *state.Campaign, error) {
	stored, err := e.Store().Shelf().Get(ctx, key)
	if err != nil {
		return Pass{}, nil, err
	}
	if stored == nil {
		return Pass{}, nil, ErrUnknown
	}
	p, err := decodePass(stored)
	if err != nil || p.Campaign == "" {
		return p, nil, err
	}
	c, err := e.Views().Campaign(ctx, p.Campaign)
	if err != nil {
		return Pass{}, nil, err
	}
	if !p.isFor(&c.Campaign) {
		return Pass{}, nil, ErrUnknown
	}
	return p, &c.Campaign, nil
}

// All returns a campaign's passes and the keeper's, by key.
func All(ctx context.Context, e *engine.Engine, c *state.Campaign) (map[string]Pass, error) {
	shelved, err := e.Store().Shelf().All(ctx, passPrefix)
	all := map[string]Pass{}
	for key, stored := range shelved {
		p, err := decodePass(stored)
		if err != nil {
			return nil, err
		}
		if p.Campaign == "" || p.isFor(c) {
			all[key] = p
		}
	}
	return all, err
}

// CampaignOf returns the campaign that an entry of the shelf belongs to, if any.
func CampaignOf(key string, value []byte) events.CampaignID {
	if id, ok := strings.CutPrefix(key, publicKey("")); ok {
		return events.CampaignID(id)
	}
	p, _ := decodePass(value) // anything else is the whole directory's
	return p.Campaign
}

func decodePass(stored []byte) (p Pass, err error) {
	if err := json.Unmarshal(stored, &p); err != nil {
		return Pass{}, fmt.Errorf("read an invitation: %w", err)
	}
	return p, nil
}
