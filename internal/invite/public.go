package invite

import (
	"context"
	"strings"

	"skald/events"
	"skald/internal/engine"
	"skald/internal/state"
)

func publicKey(id events.CampaignID) string { return "public." + string(id) }

// MakesPublic reports whether a key of the shelf is one that opens a campaign to everyone.
func MakesPublic(key string) bool { return strings.HasPrefix(key, publicKey("")) }

// Public reports whether a campaign can be watched without an invitation.
func Public(ctx context.Context, e *engine.Engine, id events.CampaignID) (bool, error) {
	// Only the id of a real campaign is sure to make a key.
	if e.Head(id).Seq == 0 {
		return false, nil
	}
	value, err := e.Store().Shelf().Get(ctx, publicKey(id))
	if value == nil || err != nil {
		return false, err
	}
	c, err := e.Views().Campaign(ctx, id)
	if err != nil {
		return false, err
	}
	// Format 1 stored no origin.
	return string(value) == string(c.Origin.Hash) || string(value) == "true", nil
}

// SetPublic makes a campaign public or private. Another that gets its id begins private.
func SetPublic(ctx context.Context, e *engine.Engine, c *state.Campaign, public bool) error {
	if public {
		return grant(ctx, e, publicKey(c.ID), []byte(c.Origin.Hash))
	}
	return Withdraw(ctx, e, publicKey(c.ID))
}
