package campaign

import (
	"strings"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/game"
	"skald/internal/rules/names"
)

const (
	largestAmount = 1_000_000
	longestReason = 2_000
)

// Entry is a line of the ledger.
type Entry struct {
	Player   string           `json:"player"`
	Kind     events.EntryKind `json:"kind"`
	Currency string           `json:"currency"`
	Amount   int              `json:"amount"`
	Reason   string           `json:"reason"`
	Game     *events.GameID   `json:"game"`
}

// Entry shows a line of the ledger.
func (s *State) Entry(posted events.LedgerPosted) Entry {
	entry := Entry{
		Player: s.PlayerName(posted.Player), Kind: posted.Kind,
		Currency: posted.Currency, Amount: posted.Amount, Reason: posted.Reason.Spell(s.PlayerName),
	}
	if posted.Kind == events.ReversalEntry {
		entry.Reason = "Reversed by a ruling: " + entry.Reason
	}
	if posted.Game != "" {
		entry.Game = &posted.Game
	}
	return entry
}

// Posting is an entry that someone makes by hand.
type Posting struct {
	Player   string `json:"player"`
	Currency string `json:"currency"`
	Amount   int    `json:"amount"`
	Reason   string `json:"reason"`
}

// Award gives a player some of a currency or, with an amount below zero, takes it away.
type Award Posting

// Spend takes from a player's balance, and is refused beyond it.
type Spend Posting

func (c Award) decide(d *decider) error {
	if err := d.checkOrganiser("makes an award"); err != nil {
		return err
	}
	entry, err := Posting(c).read(d)
	if err != nil {
		return err
	}
	entry.Kind = events.AwardEntry
	return d.emit(entry)
}

func (c Spend) decide(d *decider) error {
	entry, err := Posting(c).read(d)
	switch {
	case err != nil:
		return err
	case entry.Amount < 0:
		return fault.New(fault.Malformed, "%d cannot be spent", entry.Amount).Try("Write a whole number from 1.")
	case entry.Currency == game.Glory:
		return fault.New(fault.Impossible, "Glory cannot be spent").TryCommand(`An organiser can take some away with "skald ledger deduct".`).TryOnPage("An organiser can take some away, by awarding a negative amount.")
	}
	return d.spend(entry.Player, entry.Currency, entry.Amount, entry.Reason)
}

func (p Posting) read(d *decider) (entry events.LedgerPosted, err error) {
	if entry.Player, err = d.findOwnPlayer(p.Player); err != nil {
		return entry, err
	}
	if entry.Currency, err = names.Find("currency", p.Currency, d.state.currencies()); err != nil {
		return entry, err
	}
	if p.Amount == 0 || p.Amount < -largestAmount || p.Amount > largestAmount {
		return entry, fault.New(fault.Malformed, "%d will not do for an amount", p.Amount).Try("Write a whole number from 1 to %d.", largestAmount)
	}
	reason, err := prose("a reason", p.Reason)
	entry.Amount, entry.Reason = p.Amount, events.Literal(reason)
	return entry, err
}

func (d *decider) spend(player events.PlayerID, currency string, amount int, reason events.Text) error {
	has, err := d.balance(player, currency)
	if err != nil {
		return err
	}
	if has < amount {
		return fault.New(fault.Impossible, "%s has %d %s, and cannot spend %d", d.Name(player), has, CurrencyName(currency), amount).
			TryCommand(`"skald ledger" shows what has been paid and spent.`).TryOnPage("The ledger shows what has been paid and spent.")
	}
	return d.emit(events.LedgerPosted{Player: player, Kind: events.SpendEntry, Reward: events.Reward{Currency: currency, Amount: -amount, Reason: reason}})
}

// balance counts what this command has posted so far, too.
func (d *decider) balance(player events.PlayerID, currency string) (int, error) {
	balance, err := d.archive.Balance(player, currency)
	for _, payload := range d.Events {
		if entry, ok := payload.(events.LedgerPosted); ok && entry.Player == player && entry.Currency == currency {
			balance += entry.Amount
		}
	}
	return balance, err
}

// CurrencyName returns what people call a currency: "Glory", or an item's name.
func CurrencyName(currency string) string {
	if item, isItem := strings.CutPrefix(currency, game.Item); isItem {
		return item
	}
	return strings.ToUpper(currency[:1]) + currency[1:]
}

// prose tidies what someone wrote into one paragraph that is safe to print.
func prose(noun, text string) (string, error) {
	text = strings.Join(strings.Fields(text), " ")
	return text, names.Check(noun, text, longestReason)
}
