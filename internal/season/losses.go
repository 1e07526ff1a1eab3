package season

import (
	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/scoreboard"
	"skald/internal/state"
)

// Loss is something spendable that a command takes back from its holder.
type Loss struct {
	Holder   scoreboard.HolderID
	Currency string
	// Debt is how much further below zero that takes the balance, and Balance where it leaves it. No waiver is counted.
	Debt, Balance int
}

// Losses lists what some events take back, net of what they pay.
func Losses(before *state.Loaded, payloads []events.Payload) (losses []Loss, err error) {
	p, err := plan.Pinned(before.File)
	if err != nil {
		return nil, err
	}
	changes := map[Loss]int{}
	var accounts []Loss
	for _, payload := range payloads {
		e, posted := payload.(events.LedgerPosted)
		if !posted || e.Kind == events.WaiverEntry && e.Amount > 0 || !p.Spendable(e.Currency) {
			continue
		}
		account := Loss{Holder: state.HolderOf(&e), Currency: e.Currency}
		if _, known := changes[account]; !known {
			accounts = append(accounts, account)
		}
		changes[account] += e.Amount
	}
	for _, loss := range accounts {
		change := changes[loss]
		if change >= 0 {
			continue
		}
		s, err := before.Season()
		if err != nil {
			return nil, err
		}
		had := s.BalanceOf(loss.Holder, loss.Currency)
		loss.Balance = had + change
		loss.Debt = max(0, min(had, 0)-loss.Balance)
		losses = append(losses, loss)
	}
	return losses, nil
}
