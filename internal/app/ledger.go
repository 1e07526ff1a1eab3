package app

import (
	"skald/campaign"
	"skald/events"
	"skald/internal/command/ledger"
	"skald/internal/state"
	"skald/internal/view"
	"skald/projections"
)

// LedgerOf chooses one player's entries, or everyone's.
type LedgerOf struct {
	Player string `json:"player,omitempty"`
	Team   string `json:"team,omitempty" doc:"Only what this team itself was paid."`
}

// ShowLedger lists entries, oldest first.
var ShowLedger = listing("show-ledger", "See the ledger", "GET /campaigns/{campaign}/ledger", Spectator,
	func(_ *App, c *projections.Campaign, in LedgerOf, page projections.Page) ([]view.Entry, int, error) {
		player, err := playerOrAll(c, in.Player)
		if err != nil {
			return nil, 0, err
		}
		return c.LedgerPage(player, in.Team, page)
	})

// The operations that post to the ledger by hand.
var (
	Award = ledgerCommand[ledger.Award]("award", "Make an award", "POST /campaigns/{campaign}/awards", Organiser)
	Spend = ledgerCommand[ledger.Spend]("spend", "Spend from a balance", "POST /campaigns/{campaign}/spending", Player)
)

// Posted is an entry that was made by hand, and the balance that it leaves. A retry has only a warning.
type Posted struct {
	Entry    *view.Entry `json:"entry"`
	Balance  int         `json:"balance"`
	Warnings []string    `json:"warnings,omitempty"`
}

func ledgerCommand[C campaign.Command](name, summary, route string, role Role) Op[C, Posted] {
	return commandThen(name, summary, route, role, func(c *projections.Campaign, _ C, decision campaign.Decision) (out Posted, err error) {
		s, err := c.Season()
		if err != nil {
			return out, err
		}
		out.Warnings = decision.Warnings
		for _, payload := range decision.Events {
			if entry, ok := payload.(events.LedgerPosted); ok && out.Entry == nil {
				out.Entry = new(view.EntryOf(&c.Campaign, entry))
				out.Balance = s.BalanceOf(state.HolderOf(&entry), entry.Currency)
			}
		}
		return out, err
	})
}
