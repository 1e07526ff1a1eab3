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
)

// passPrefix and a code's hash make the key of its pass on the store's shelf.
const passPrefix = "pass."

// Pass is what a code lets its holder do. The code itself is stored nowhere.
type Pass struct {
	Role     string            `json:"role"`
	Campaign events.CampaignID `json:"campaign,omitempty"` // empty for the keeper's
	Player   events.PlayerID   `json:"player,omitempty"`
	Issued   time.Time         `json:"issued"`
}

// Key returns the key of a code's pass. A code is random and long, so a quick hash without salt is enough.
func Key(code string) string {
	sum := sha256.Sum256([]byte(CleanCode(code)))
	return passPrefix + hex.EncodeToString(sum[:])
}

// ID is what people know a pass by.
func ID(key string) string { return strings.TrimPrefix(key, passPrefix)[:8] }

// IsPass reports whether a key of the shelf is that of a pass.
func IsPass(key string) bool { return strings.HasPrefix(key, passPrefix) }

// Issue stores a pass.
func Issue(ctx context.Context, e *engine.Engine, key string, p Pass) error {
	stored, err := json.Marshal(p)
	if err != nil {
		return err
	}
	return grant(ctx, e, key, stored)
}

// Find returns the pass under a key, and refuses one that is unknown.
func Find(ctx context.Context, e *engine.Engine, key string) (Pass, error) {
	stored, err := e.Store().Shelf().Get(ctx, key)
	if err != nil {
		return Pass{}, err
	}
	if stored == nil {
		return Pass{}, fault.New(fault.Stranger, "that invitation is unknown, or has been revoked").Try("Ask the organiser for a new link.")
	}
	return decodePass(stored)
}

// All returns every pass, by key.
func All(ctx context.Context, e *engine.Engine) (map[string]Pass, error) {
	shelved, err := e.Store().Shelf().All(ctx, passPrefix)
	all := map[string]Pass{}
	for key, stored := range shelved {
		if all[key], err = decodePass(stored); err != nil {
			return nil, err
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
