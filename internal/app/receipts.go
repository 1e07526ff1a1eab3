package app

import (
	"context"
	"slices"
	"time"

	"skald/campaign"
	"skald/events"
	"skald/internal/audit"
	"skald/internal/view"
	"skald/projections"
)

// ListReceipts gives out again the receipts of confirmations and rulings, game by game.
var ListReceipts = define("list-receipts", "List receipts", "GET /campaigns/{campaign}/receipts", Player, Views,
	func(ctx context.Context, a *App, caller Caller, in WhichReceipts) ([]Receipt, error) {
		return read(ctx, a, caller, func(c *projections.Campaign) ([]Receipt, error) { return a.listReceipts(c, in) })
	})

// WhichReceipts narrows the receipts to those of a player's games, or of one game.
type WhichReceipts struct {
	Player string        `json:"player,omitempty"`
	Game   events.GameID `json:"game,omitempty"`
}

// Receipt is what a game's players keep, to check the history against.
type Receipt struct {
	Game    events.GameID `json:"game"`
	Event   uint64        `json:"event"`
	At      time.Time     `json:"at"`
	Receipt string        `json:"receipt"`
}

func (a *App) listReceipts(c *projections.Campaign, in WhichReceipts) (list []Receipt, err error) {
	var player events.PlayerID
	if in.Player != "" {
		if player, err = c.FindPlayer(in.Player); err != nil {
			return nil, err
		}
	}
	games := []events.GameID{in.Game}
	if in.Game == "" {
		games = c.GameIDs()
	}
	if err := c.NeedRecords(games); err != nil {
		return nil, err
	}
	key, err := a.engine.SigningKey()
	if err != nil {
		return nil, err
	}
	list = []Receipt{}
	for _, game := range games {
		milestones, err := view.Milestones(c.Loaded, game, player)
		if err != nil {
			return nil, err
		}
		for _, event := range milestones {
			list = append(list, Receipt{event.Game(), event.Seq, event.At, audit.Sign(key, event.Campaign, event.Game(), event.Head()).String()})
		}
	}
	return list, nil
}

// receiptFor signs for a stored decision that confirmed a game or ruled on one.
// The command stands even if that fails, so a failure is only a warning.
func (a *App) receiptFor(c *projections.Campaign, decision *campaign.Decision) string {
	if decision.GameID == "" || !slices.ContainsFunc(decision.Events, view.SettlesGame) {
		return ""
	}
	receipts, err := a.listReceipts(c, WhichReceipts{Game: decision.GameID})
	if err != nil {
		decision.Warnings = append(decision.Warnings, "There is no receipt yet: "+err.Error())
	}
	if len(receipts) == 0 {
		return ""
	}
	return receipts[len(receipts)-1].Receipt
}
