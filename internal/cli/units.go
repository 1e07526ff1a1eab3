package cli

import (
	"github.com/spf13/cobra"

	"skald/events"
	"skald/internal/app"
	"skald/internal/command/ledger"
	"skald/internal/command/roster"
	"skald/internal/render/terminal"
)

func (c *cli) offerCommand() *cobra.Command {
	list := c.aboutPlayer("list PLAYER", "List what a player can buy now", "  skald offer list Amber", takes(1, 1),
		func(cmd *cobra.Command, args []string) error {
			return show(cmd, c, app.ListWares, app.OnePlayer{Player: args[0]}, (*terminal.Page).Wares)
		})
	return group("offer", "Buy what the campaign offers", list, c.offerTake())
}

func (c *cli) offerTake() *cobra.Command {
	var item string
	var items []string
	var points int
	const example = "  skald offer take Amber advance captain 3\n  skald offer take Amber recruit ogre cost=40 wounds=3"
	cmd := c.aboutPlayer("take PLAYER OFFER [UNIT|LAND] [FACE…]", "Buy something; with no faces, Skald rolls any dice", example, takes(2, many),
		func(cmd *cobra.Command, args []string) error {
			in := ledger.OfferOfWords(args)
			in.Item, in.Items, in.Points = item, items, points
			return change(cmd, c, app.TakeOffer, in, writeDid)
		})
	cmd.Flags().StringVar(&item, "item", "", "the `NAME` of the item that it gives")
	cmd.Flags().StringArrayVar(&items, "give", nil, "an `ITEM` to give up in a trade; may repeat")
	cmd.Flags().IntVar(&points, "points", 0, "what the item from a trade is worth")
	return c.retryable(cmd)
}

func (c *cli) rosterRoll() *cobra.Command {
	return c.retryable(c.aboutPlayer("roll PLAYER [UNIT] TABLE [FACE…]", "Make the oldest such roll that is owed; with no faces, Skald rolls",
		"  skald roster roll Jade boss injury 2 4", takes(2, many),
		func(cmd *cobra.Command, args []string) error {
			return change(cmd, c, app.RollOwed, ledger.RollOfWords(args), writeDid)
		}))
}

func (c *cli) rosterRemove() *cobra.Command {
	return c.retryable(c.aboutPlayer("remove PLAYER UNIT", "Dismiss a unit; its history stays", "  skald roster remove Jade dogs", takes(2, 2),
		func(cmd *cobra.Command, args []string) error {
			return change(cmd, c, app.RemoveUnit, roster.Remove{Player: args[0], Unit: args[1]}, writeRoster)
		}))
}

func (c *cli) rosterUnit() *cobra.Command {
	return c.aboutPlayer("unit PLAYER UNIT", "Tell a unit's story, game by game", "  skald roster unit Jade boss", takes(2, 2),
		func(cmd *cobra.Command, args []string) error {
			return show(cmd, c, app.ShowUnit, app.OneUnit{Player: args[0], Unit: args[1]}, (*terminal.Page).UnitStory)
		})
}

func (c *cli) gameFielded() *cobra.Command {
	var fell []string
	cmd := &cobra.Command{
		Use:     "fielded GAME PLAYER UNIT…",
		Short:   "Say afterwards who fought in a game of totals",
		Example: "  skald game fielded g1 Amber captain archers\n  skald game fielded g1 Jade all --fell boss=captain --fell dogs",
		Args:    takes(3, many), ValidArgsFunction: c.completeGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			army := roster.Army{Player: args[1], Units: args[2:], Fell: roster.Falls(fell)}
			return change(cmd, c, app.FieldUnits, roster.Field{Game: events.GameID(args[0]), Army: army}, writeDid)
		},
	}
	cmd.Flags().StringArrayVar(&fell, "fell", nil, "a `UNIT` that was destroyed, or UNIT=ENEMY with who felled it; may repeat")
	return c.retryable(cmd)
}
