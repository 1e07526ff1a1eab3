package ledger

import (
	"fmt"
	"strings"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/rules/board"
	"skald/internal/rules/game"
	"skald/internal/rules/names"
	"skald/internal/season"
)

// RollLoot spends Loot on a roll for an item.
type RollLoot struct {
	Player string `json:"player"`
	Faces  []int  `json:"faces,omitempty" doc:"The dice as they fell. Without them, Skald rolls."`
	Item   string `json:"item,omitempty" doc:"What the player calls it. Without a name it goes by its category."`
}

// NameItem gives one of a player's items another name.
type NameItem struct {
	Player string `json:"player"`
	Item   string `json:"item"`
	Name   string `json:"name"`
}

// UseItem uses one of a player's items up.
type UseItem struct {
	Player string        `json:"player"`
	Item   string        `json:"item"`
	Game   events.GameID `json:"game,omitempty" doc:"The game in which it is used, if any."`
}

// TradeItems swaps some of a player's items for one.
type TradeItems struct {
	Player string   `json:"player"`
	Items  []string `json:"items"`
	For    string   `json:"for"`
	Points int      `json:"points,omitempty" doc:"What the new item is worth."`
}

// Decide implements [campaign.Command].
func (c RollLoot) Decide(d *campaign.Draft) error {
	o, err := d.Owner(c.Player)
	if err != nil {
		return err
	}
	if o.Plan.Offers.Get(plan.LootID) == nil {
		return fault.New(fault.Impossible, "this campaign has no Loot table").
			TryCommand(`Use "skald ledger spend" for whatever Loot buys here.`).
			TryOnPage("Use “Spend”, in the ledger, for whatever Loot buys here.")
	}
	return TakeOffer{Player: c.Player, Offer: plan.LootID, Faces: c.Faces, Item: c.Item}.Decide(d)
}

func findItem(o season.Owner, word string) (string, error) {
	var held []string
	for _, item := range o.Items(o.PlayerID) {
		if item.Count > 0 {
			held = append(held, item.Name)
		}
	}
	return names.Find("item that "+o.PlayerName(o.PlayerID)+" holds", strings.TrimSpace(word), held)
}

// itemName checks a new item's name, and spells it as any other of its kind.
func itemName(o season.Owner, word string) (string, error) {
	if known, err := findItem(o, word); err == nil {
		return known, nil
	}
	word = strings.TrimSpace(word)
	return word, names.Check("an item's name", word, names.Longest)
}

func itemEntry(o season.Owner, name string, amount int, reason events.Text) events.LedgerPosted {
	kind := events.RewardEntry
	if amount < 0 {
		kind = events.SpendEntry
	}
	return events.LedgerPosted{Player: o.PlayerID, Kind: kind, Reward: events.Reward{Currency: game.Item + name, Amount: amount, Reason: reason}}
}

// exchange takes some items, each for one reason, and gives any new one for another.
func exchange(d *campaign.Draft, o season.Owner, old []string, gone string, fresh, got string) error {
	var taken []string
	for _, word := range old {
		name, err := findItem(o, word)
		if had, unknown := names.Find("item", strings.TrimSpace(word), taken); err != nil && unknown == nil {
			return fault.New(fault.Impossible, "%s has too few of %s to give it up again", d.Name(o.PlayerID), had).
				Try("Choose another item beside it.")
		}
		if err != nil {
			return err
		}
		if err := d.Emit(itemEntry(o, name, -1, events.Literal(gone))); err != nil {
			return err
		}
		taken = append(taken, name)
	}
	if fresh == "" {
		return nil
	}
	return d.Emit(itemEntry(o, fresh, 1, events.Literal(got+" "+names.And(taken))))
}

// Decide implements [campaign.Command].
func (c UseItem) Decide(d *campaign.Draft) error {
	o, err := d.Owner(c.Player)
	if err != nil {
		return err
	}
	if c.Game == "" {
		return exchange(d, o, []string{c.Item}, "Used up", "", "")
	}
	g, err := d.After.Game(c.Game)
	if err != nil {
		return err
	}
	if !g.HasPlayer(o.PlayerID) || g.Void || g.Opened.Friendly {
		return fault.New(fault.Impossible, "%s carries no items in game %s", d.Name(o.PlayerID), g.Opened.Game).
			Try("Items are for a player's own games, unless they are friendly or void.")
	}
	name, err := findItem(o, c.Item)
	if err != nil {
		return err
	}
	used := itemEntry(o, name, -1, events.Literal("Used "+momentOf(&g.History.Board)))
	used.Game = g.Opened.Game
	return d.Emit(used)
}

func momentOf(b *board.Board) string {
	switch {
	case b.StartedAt == 0:
		return "before the battle"
	case b.Outcome != nil:
		return "in the battle"
	}
	return fmt.Sprintf("in battle round %d", b.Turn.Round)
}

// Decide implements [campaign.Command].
func (c NameItem) Decide(d *campaign.Draft) error {
	o, err := d.Owner(c.Player)
	if err != nil {
		return err
	}
	name, err := itemName(o, c.Name)
	if err != nil {
		return err
	}
	return exchange(d, o, []string{c.Item}, "Now called "+name, name, "Was called")
}

// Decide implements [campaign.Command].
func (c TradeItems) Decide(d *campaign.Draft) error {
	o, err := d.Owner(c.Player)
	if err != nil {
		return err
	}
	if o.Plan.Offers.Get(plan.TradeID) == nil {
		return fault.New(fault.Impossible, "this campaign has no trades").
			TryCommand(`"skald loot use" gives an item up.`).
			TryOnPage("“Use it up” gives an item up.")
	}
	return TakeOffer{Player: c.Player, Offer: plan.TradeID, Items: c.Items, Item: c.For, Points: c.Points}.Decide(d)
}

func (c TakeOffer) trade(d *campaign.Draft, o season.Owner, offer *plan.Offer, name string) error {
	switch {
	case len(c.Items) != offer.Trades:
		return fault.New(fault.Impossible, "a trade takes %s, not %d", names.Counted(offer.Trades, "item"), len(c.Items)).
			Try("Name each of them.")
	case offer.Worth > 0 && (c.Points < 1 || c.Points > offer.Worth):
		return fault.New(fault.Impossible, "a trade brings an item of 1 to %d points, not %d", offer.Worth, c.Points).
			TryCommand("Give its worth with --points.").
			TryOnPage("Give its worth under “Its points”.")
	case c.Points < 0 || c.Points > largestAmount:
		return fault.New(fault.Malformed, "%d will not do for an item's points", c.Points).
			Try("Write a whole number up to %d.", largestAmount)
	case c.Points > 0:
		return exchange(d, o, c.Items, "Traded for "+name, name, fmt.Sprintf("Worth %s, traded for", names.Counted(c.Points, "point")))
	}
	return exchange(d, o, c.Items, "Traded for "+name, name, "Traded for")
}
