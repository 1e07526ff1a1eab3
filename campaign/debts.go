package campaign

import (
	"slices"

	"skald/events"
	"skald/internal/rules/game"
)

// Debt is how far below zero a ruling takes a balance, before any waiver.
type Debt struct {
	Player   string `json:"player"`
	Currency string `json:"currency"`
	Amount   int    `json:"amount"`
	Waived   bool   `json:"waived"`
}

// loss is something spendable that a ruling takes back from a player.
type loss struct {
	player   events.PlayerID
	currency string
	debt     int // that it leaves, and no older one
}

// losses lists what the ruling in this decision takes back, net of what it pays.
func (d *decider) losses() (losses []loss, err error) {
	changes := map[loss]int{}
	var accounts []loss
	for _, payload := range d.Events {
		if e, ok := payload.(events.LedgerPosted); ok && e.Kind != events.WaiverEntry && e.Currency != game.Glory {
			account := loss{player: e.Player, currency: e.Currency}
			if changes[account] += e.Amount; !slices.Contains(accounts, account) {
				accounts = append(accounts, account)
			}
		}
	}
	for _, account := range accounts {
		before, err := d.archive.Balance(account.player, account.currency)
		if err != nil {
			return nil, err
		}
		if change := changes[account]; change < 0 {
			account.debt = max(0, min(before, 0)-(before+change))
			losses = append(losses, account)
		}
	}
	return losses, nil
}

func (d *decider) waiveDebts() error {
	losses, err := d.losses()
	for i := 0; i < len(losses) && err == nil; i++ {
		if l := losses[i]; l.debt > 0 {
			waiver := events.Reward{Currency: l.currency, Amount: l.debt, Reason: "Debt waived by a ruling"}
			err = d.emit(events.LedgerPosted{Player: l.player, Kind: events.WaiverEntry, Reward: waiver, Game: d.Game})
		}
	}
	return err
}

// spentSince lists what a player has parted with, of what they now lose, since the game paid it.
func (d *decider) spentSince(l loss) (spent []Entry, err error) {
	entries, err := d.archive.Posted(l.player)
	paid := false
	for _, e := range entries {
		if e.Currency != l.currency {
			continue
		}
		if paid = paid || e.Game == d.Game; paid && e.Amount < 0 && e.Game == "" && e.Kind != events.AwardEntry {
			spent = append(spent, d.state.Entry(e))
		}
	}
	return spent, err
}
