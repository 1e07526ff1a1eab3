package app

import (
	"slices"
	"time"

	"skald/campaign"
	"skald/events"
	"skald/internal/audit"
	"skald/internal/view"
	"skald/projections"
)

// ListReceipts gives out again the receipts of confirmations and rulings, game by game.
var ListReceipts = listing("list-receipts", "List receipts", "GET /campaigns/{campaign}/receipts", Player, (*App).listReceipts)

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

func (a *App) listReceipts(c *projections.Campaign, in WhichReceipts, page projections.Page) ([]Receipt, int, error) {
	player, err := playerOrAll(c, in.Player)
	if err != nil {
		return nil, 0, err
	}
	if in.Game != "" {
		game, err := c.Game(in.Game)
		if err != nil {
			return nil, 0, err
		}
		in.Game = game.Opened.Game
	}
	milestones, total, err := c.Milestones(player, in.Game, page)
	if err != nil {
		return nil, 0, err
	}
	key, err := a.engine.SigningKey()
	if err != nil {
		return nil, 0, err
	}
	list := make([]Receipt, len(milestones))
	for i, m := range milestones {
		list[i] = Receipt{m.Game, m.Head.Seq, m.At, audit.Sign(key, c.ID, m.Game, m.Head).String()}
	}
	return list, total, nil
}

// receiptFor signs for a stored decision that confirmed a game or ruled on one.
// The command stands even if that fails, so a failure is only a warning.
func (a *App) receiptFor(c *projections.Campaign, decision *campaign.Decision) string {
	if decision.GameID == "" || !slices.ContainsFunc(decision.Events, view.SettlesGame) {
		return ""
	}
	receipts, _, err := a.listReceipts(c, WhichReceipts{Game: decision.GameID}, projections.Page{})
	if err != nil {
		decision.Warnings = append(decision.Warnings, "There is no receipt yet: "+err.Error())
	}
	if len(receipts) == 0 {
		return ""
	}
	return receipts[len(receipts)-1].Receipt
}
