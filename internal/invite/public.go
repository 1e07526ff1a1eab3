package invite

import (
	"context"

	"skald/events"
	"skald/internal/engine"
)

func publicKey(id events.CampaignID) string { return "public." + string(id) }

// Public reports whether a campaign can be watched without an invitation.
func Public(ctx context.Context, e *engine.Engine, id events.CampaignID) (bool, error) {
	// Only the id of a real campaign is sure to make a key.
	if e.Head(id).Seq == 0 {
		return false, nil
	}
	value, err := e.Store().Shelf().Get(ctx, publicKey(id))
	return value != nil, err
}

// SetPublic makes a campaign public or private.
func SetPublic(ctx context.Context, e *engine.Engine, id events.CampaignID, public bool) error {
	if public {
		return grant(ctx, e, publicKey(id), []byte("true"))
	}
	return Withdraw(ctx, e, publicKey(id))
}
