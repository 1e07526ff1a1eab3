package cli

import (
	"github.com/spf13/cobra"

	"skald/internal/app"
	"skald/internal/command/lands"
	"skald/internal/plan"
	"skald/internal/render/terminal"
)

func (c *cli) mapCommand() *cobra.Command {
	return group("map", "See the lands of a map campaign, and hand them over", c.mapShow(), c.mapGive(), c.mapDraw(), c.mapGenerate())
}

// mapAtFlag adds --round. Its answer can be had once the flags have been read.
func mapAtFlag(cmd *cobra.Command) func() app.MapAt {
	round := cmd.Flags().Int("round", 0, "as round `N` left it; 0 is the start")
	return func() app.MapAt {
		if !cmd.Flags().Changed("round") {
			return app.MapAt{}
		}
		return app.MapAt{Round: round}
	}
}

func (c *cli) mapShow() *cobra.Command {
	cmd := &cobra.Command{
		Use: "show", Short: "List the lands, with their owners, incomes and neighbours",
		Example: "  skald map show\n  skald map show --round 2", Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
	}
	at := mapAtFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return show(cmd, c, app.ListLands, at(), (*terminal.Page).Lands)
	}
	return cmd
}

func (c *cli) mapGive() *cobra.Command {
	return c.retryable(&cobra.Command{
		Use: "give LAND PLAYER", Short: "Hand a land to a player or a team, or with none to nobody",
		Example: "  skald map give saltmarsh Amber\n  skald map give barrows none",
		Args:    takes(2, 2), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			return change(cmd, c, app.GiveLand, lands.Give{Land: args[0], Player: args[1]}, c.writeDone)
		},
	})
}

func (c *cli) mapDraw() *cobra.Command {
	var to destination
	cmd := &cobra.Command{
		Use: "draw", Short: "Draw the map as a PNG for the chat, or as SVG",
		Example: "  skald map draw --output map.png", Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
	}
	at := mapAtFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return download(cmd, c, app.DownloadMap, app.MapAs{MapAt: at(), Format: to.chosen()}, to)
	}
	return to.flags(cmd, "png", "svg")
}

func (c *cli) mapGenerate() *cobra.Command {
	return &cobra.Command{
		Use: "generate PLAYERS", Short: "Write a fair hex map for so many players, to paste into a campaign's file",
		Long: `Writes the map key of a campaign's file. Each player has a home amid six lands
of the same incomes, and the homes stand in a ring, so nobody is in the middle.
To use it in border-war, put it in the place of that file's homes, grid and lands.`,
		Example: "  skald map generate 5", Args: takes(1, 1), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(_ *cobra.Command, args []string) error {
			players, err := wholeNumber("a number of players", args[0])
			if err != nil {
				return err
			}
			text, err := plan.FairMap(players)
			if err != nil {
				return err
			}
			return c.printText("text", text)
		},
	}
}
