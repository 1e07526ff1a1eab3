package cli

import (
	"github.com/spf13/cobra"

	"skald/events"
	"skald/internal/app"
	"skald/internal/command/ledger"
	"skald/internal/render/terminal"
	"skald/internal/rules/battlelog"
)

func (c *cli) lootCommand() *cobra.Command {
	return group("loot", "Roll for items, and name, use or trade them",
		c.lootRoll(), c.lootTrade(),
		c.retryable(c.aboutPlayer("name PLAYER ITEM NAME", "Give an item its name", `  skald loot name Amber weapon "Obsidian Blade"`, takes(3, 3),
			func(cmd *cobra.Command, args []string) error {
				return change(cmd, c, app.NameItem, ledger.NameItem{Player: args[0], Item: args[1], Name: args[2]}, writeHoldings)
			})),
		c.lootUse())
}

func (c *cli) lootUse() *cobra.Command {
	var game string
	cmd := c.aboutPlayer("use PLAYER ITEM", "Use an item up", `  skald loot use Amber "Healing Draught" --game g4`, takes(2, 2),
		func(cmd *cobra.Command, args []string) error {
			return change(cmd, c, app.UseItem, ledger.UseItem{Player: args[0], Item: args[1], Game: events.GameID(game)}, writeHoldings)
		})
	cmd.Flags().StringVar(&game, "game", "", "the `GAME` in which it is used, whose report then tells of it")
	return c.retryable(cmd)
}

func writeHoldings(p *terminal.Page, done app.PlayerDone) {
	if n := len(done.Did); n > 0 {
		p.Sentences(done.Did[n-1:])
	}
	p.Holdings(&done.Profile)
}

func (c *cli) lootRoll() *cobra.Command {
	var in ledger.RollLoot
	cmd := c.aboutPlayer("roll PLAYER [FACE FACE]", "Spend Loot on a roll for an item; with no faces, Skald rolls",
		"  skald loot roll Amber\n"+`  skald loot roll Amber 2 3 --item "Obsidian Blade"`, takes(1, many),
		func(cmd *cobra.Command, args []string) error {
			in.Player = args[0]
			for _, word := range args[1:] {
				face, err := battlelog.Count("a face", word)
				if err != nil {
					return err
				}
				in.Faces = append(in.Faces, face)
			}
			return change(cmd, c, app.RollLoot, in, func(p *terminal.Page, rolled app.Rolled) { writeHoldings(p, rolled.PlayerDone) })
		})
	cmd.Flags().StringVar(&in.Item, "item", "", "the item's `NAME`; without it, it goes by its category")
	return c.retryable(cmd)
}

func (c *cli) lootTrade() *cobra.Command {
	var in ledger.TradeItems
	cmd := c.aboutPlayer("trade PLAYER ITEM… --for NAME", "Trade items for another",
		`  skald loot trade Amber insignia armour --for "Glyph Necklace" --points 30`, takes(2, many),
		func(cmd *cobra.Command, args []string) error {
			in.Player, in.Items = args[0], args[1:]
			return change(cmd, c, app.TradeItems, in, writeHoldings)
		})
	cmd.Flags().StringVar(&in.For, "for", "", "the new item's `NAME`")
	cmd.Flags().IntVar(&in.Points, "points", 0, "what it is worth")
	cmd.MarkFlagsOneRequired("for")
	return c.retryable(cmd)
}
