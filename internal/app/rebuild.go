package app

import (
	"context"

	"skald/internal/engine"
)

// Rebuild builds the read models again from the events.
var Rebuild = define("rebuild", "Rebuild the read models", "POST /rebuild", Organiser, Writing,
	func(ctx context.Context, a *App, _ Caller, _ None) (engine.Rebuilt, error) {
		return a.engine.Rebuild(ctx)
	})
