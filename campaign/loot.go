package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/game"
	"skald/internal/rules/names"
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
	Player string `json:"player"`
	Item   string `json:"item"`
}

// TradeItems swaps some of a player's items for one.
type TradeItems struct {
	Player string   `json:"player"`
	Items  []string `json:"items"`
	For    string   `json:"for"`
	Points int      `json:"points,omitempty" doc:"What the new item is worth."`
}

// LootRoll is a roll for an item.
type LootRoll struct {
	Player   string `json:"player"`
	Faces    []int  `json:"faces"`
	Tracker  bool   `json:"tracker"` // Skald rolled them
	Category string `json:"category"`
	Item     string `json:"item"`
}

// Item is something that a player has. A ruling that takes back one that is gone leaves a count below zero.
type Item struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

func (c RollLoot) decide(d *decider) error {
	o, err := d.owner(c.Player)
	if err != nil {
		return err
	}
	table := o.plan.Loot
	if table == nil {
		return fault.New(fault.Impossible, "this campaign has no Loot table").TryCommand(`Use "skald ledger spend" for whatever Loot buys here.`).TryOnPage("Use “Spend”, in the ledger, for whatever Loot buys here.")
	}
	roll := events.LootRolled{Player: o.id, Faces: c.Faces, Tracker: len(c.Faces) == 0}
	for roll.Tracker && len(roll.Faces) < table.Dice {
		roll.Faces = append(roll.Faces, d.request.Roll(table.Die))
	}
	if len(roll.Faces) != table.Dice || slices.Min(roll.Faces) < 1 || slices.Max(roll.Faces) > table.Die {
		return fault.New(fault.Impossible, "%dD%d cannot show %s", table.Dice, table.Die, faces(roll.Faces)).
			Try("Give the face of each die, or none to have Skald roll.")
	}
	total := 0
	for _, face := range roll.Faces {
		total += face
	}
	roll.Category = table.Category(total)
	if roll.Item, err = o.itemName(cmp.Or(c.Item, roll.Category)); err != nil {
		return err
	}
	reason := events.Literal(fmt.Sprintf("A Loot roll of %s: %s", faces(roll.Faces), roll.Category))
	if err := d.spend(o.id, game.Loot, table.Cost, reason); err != nil {
		return err
	}
	return d.emitAll(roll, o.itemEntry(roll.Item, 1, reason))
}

func faces(dice []int) string {
	return names.And(strings.Fields(strings.Trim(fmt.Sprint(dice), "[]")))
}

func (s *season) items(player events.PlayerID) []Item {
	items := []Item{}
	for _, entry := range s.entries {
		name, isItem := strings.CutPrefix(entry.Currency, game.Item)
		if !isItem || entry.Player != player {
			continue
		}
		i := slices.IndexFunc(items, func(item Item) bool { return item.Name == name })
		if i < 0 {
			i, items = len(items), append(items, Item{Name: name})
		}
		items[i].Count += entry.Amount
	}
	return slices.DeleteFunc(items, func(item Item) bool { return item.Count == 0 })
}

func (o owner) findItem(word string) (string, error) {
	var held []string
	for _, item := range o.items(o.id) {
		if item.Count > 0 {
			held = append(held, item.Name)
		}
	}
	return names.Find("item that "+o.PlayerName(o.id)+" holds", strings.TrimSpace(word), held)
}

// itemName checks a new item's name, and spells it as any other of its kind.
func (o owner) itemName(word string) (string, error) {
	if known, err := o.findItem(word); err == nil {
		return known, nil
	}
	word = strings.TrimSpace(word)
	return word, names.Check("an item's name", word, names.Longest)
}

func (o owner) itemEntry(name string, amount int, reason events.Text) events.LedgerPosted {
	kind := events.RewardEntry
	if amount < 0 {
		kind = events.SpendEntry
	}
	return events.LedgerPosted{Player: o.id, Kind: kind, Reward: events.Reward{Currency: game.Item + name, Amount: amount, Reason: reason}}
}

// exchange takes some items, each for one reason, and gives any new one for another.
func (d *decider) exchange(o owner, old []string, gone string, fresh, got string) error {
	var taken []string
	for _, word := range old {
		name, err := o.findItem(word)
		if err != nil {
			return err
		}
		if err := d.emit(o.itemEntry(name, -1, events.Literal(gone))); err != nil {
			return err
		}
		taken = append(taken, name)
	}
	if fresh == "" {
		return nil
	}
	return d.emit(o.itemEntry(fresh, 1, events.Literal(got+" "+names.And(taken))))
}

func (c UseItem) decide(d *decider) error {
	o, err := d.owner(c.Player)
	if err != nil {
		return err
	}
	return d.exchange(o, []string{c.Item}, "Used up", "", "")
}

func (c NameItem) decide(d *decider) error {
	o, err := d.owner(c.Player)
	if err != nil {
		return err
	}
	name, err := o.itemName(c.Name)
	if err != nil {
		return err
	}
	return d.exchange(o, []string{c.Item}, "Now called "+name, name, "Was called")
}

func (c TradeItems) decide(d *decider) error {
	o, err := d.owner(c.Player)
	if err != nil {
		return err
	}
	name, err := o.itemName(c.For)
	switch trade := o.plan.Trade; {
	case trade == nil:
		return fault.New(fault.Impossible, "this campaign has no trades").TryCommand(`"skald loot use" gives an item up.`).TryOnPage("“Use it up” gives an item up.")
	case err != nil:
		return err
	case len(c.Items) != trade.Items:
		return fault.New(fault.Impossible, "a trade takes %s, not %d", counted(trade.Items, "item"), len(c.Items)).Try("Name each of them.")
	case trade.Points > 0 && (c.Points < 1 || c.Points > trade.Points):
		return fault.New(fault.Impossible, "a trade brings an item of 1 to %d points, not %d", trade.Points, c.Points).TryCommand("Give its worth with --points.").TryOnPage("Give its worth under “Its points”.")
	case c.Points > 0:
		return d.exchange(o, c.Items, "Traded for "+name, name, fmt.Sprintf("Worth %s, traded for", counted(c.Points, "point")))
	}
	return d.exchange(o, c.Items, "Traded for "+name, name, "Traded for")
}

func lootRolls(a Archive, player events.PlayerID) ([]LootRoll, error) {
	past, err := a.Chronicle(lootTopic(player))
	rolls, name := []LootRoll{}, new(a.State()).PlayerName(player)
	for _, event := range past {
		if e, ok := event.Payload.(events.LootRolled); ok {
			rolls = append(rolls, LootRoll{name, e.Faces, e.Tracker, e.Category, e.Item})
		}
	}
	return rolls, err
}
