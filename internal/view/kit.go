package view

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"skald/events"
	"skald/internal/rules/game"
	"skald/internal/season"
	"skald/internal/state"
)

// Kit is the items that one player takes into a game.
type Kit struct {
	Player string    `json:"player"`
	Items  []KitItem `json:"items"`
}

// KitItem is all that a player, or a unit of theirs, carries of one name.
type KitItem struct {
	Name string   `json:"name"`
	Unit string   `json:"unit,omitempty"`
	Left int      `json:"left"`
	Used []string `json:"used,omitempty" doc:"When each was used in this game."`
}

// Kits lists what the players of a game carry: what they hold now or, once it is confirmed, what they held then.
func Kits(l *state.Loaded, id events.GameID) ([]Kit, error) {
	g, err := l.Game(id)
	if err != nil || g.Opened.Friendly {
		return []Kit{}, err
	}
	s, err := season.Of(l)
	if err != nil {
		return nil, err
	}
	kits := []Kit{}
	for _, player := range g.History.Board.Players() {
		if items := carried(s.Owner(player), g); len(items) > 0 {
			kits = append(kits, Kit{s.PlayerName(player), items})
		}
	}
	return kits, nil
}

func carried(o season.Owner, g *state.Game) (items []KitItem) {
	until := cmp.Or(g.FirstConfirmed, math.MaxUint64)
	for _, entry := range itemEntries(o) {
		name := strings.TrimPrefix(entry.Currency, game.Item)
		usedHere := entry.Game == g.Opened.Game && entry.Kind == events.SpendEntry
		if entry.Seq > until && !usedHere {
			continue
		}
		unit := targetName(o, entry.Unit, "")
		i := slices.IndexFunc(items, func(item KitItem) bool { return item.Name == name && item.Unit == unit })
		if i < 0 {
			i, items = len(items), append(items, KitItem{Name: name, Unit: unit})
		}
		if items[i].Left += entry.Amount; usedHere {
			items[i].Used = append(items[i].Used, string(entry.Reason))
		}
	}
	return slices.DeleteFunc(items, func(item KitItem) bool { return item.Left <= 0 && item.Used == nil })
}

func itemEntries(o season.Owner) []*state.Entry {
	return state.Remember(o.Season.Season, "item entries", string(o.PlayerID), func() (entries []*state.Entry) {
		for _, entry := range o.Ledger {
			if entry.Player == o.PlayerID && strings.HasPrefix(entry.Currency, game.Item) {
				entries = append(entries, entry)
			}
		}
		return entries
	})
}
