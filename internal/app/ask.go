package app

import (
	"context"

	"skald/projections"
)

// readPure is read for a question that uses nothing but the campaign. A long one holds no writer up.
func readPure[T any](ctx context.Context, a *App, caller Caller, ask func(*projections.Campaign) (T, error)) (answer T, err error) {
	id, err := a.chooseCampaign(caller.Campaign)
	if err != nil {
		return answer, err
	}
	err = a.engine.Ask(ctx, id, func(c *projections.Campaign) (err error) {
		answer, err = ask(c)
		return err
	})
	return answer, err
}
