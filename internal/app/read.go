package app

import (
	"context"

	"skald/internal/fault"
	"skald/internal/state"
	"skald/projections"
)

// read asks something of the caller's campaign.
func read[T any](ctx context.Context, a *App, caller Caller, ask func(*projections.Campaign) (T, error)) (answer T, err error) {
	id, err := a.chooseCampaign(caller.Campaign)
	if err != nil {
		return answer, err
	}
	c, err := a.engine.Campaign(ctx, id)
	if err != nil {
		return answer, err
	}
	err = c.Run(func() (err error) {
		answer, err = ask(c)
		return err
	})
	return answer, err
}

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

var errNoCampaign = fault.New(fault.UnknownName, "there is no campaign yet").
	TryCommand(`Begin one with "skald campaign create".`)

// readCreated is read, for what makes sense only once the campaign has begun.
func readCreated[T any](ctx context.Context, a *App, caller Caller, ask func(*state.Campaign) (T, error)) (T, error) {
	return read(ctx, a, caller, func(c *projections.Campaign) (none T, err error) {
		if c.Head().Seq == 0 {
			return none, errNoCampaign
		}
		return ask(&c.Campaign)
	})
}
