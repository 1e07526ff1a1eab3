package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"skald/internal/app"
	"skald/internal/command/roster"
	"skald/internal/render/terminal"
	"skald/internal/rules/battlelog"
)

func (c *cli) rosterCommand() *cobra.Command {
	return group("roster", "Keep each player's units from game to game",
		c.rosterRead(), c.rosterImport(), c.rosterShow(),
		c.rosterSet(), c.rosterRemove(), c.rosterUnit(), c.rosterRoll(),
		c.retryable(c.aboutPlayer("allow PLAYER POINTS", "Let a player's roster and armies pass their limits by so much",
			"  skald roster allow Amber 12", takes(2, 2),
			func(cmd *cobra.Command, args []string) error {
				points, err := battlelog.Whole("points", args[1], 0, battlelog.Largest)
				if err != nil {
					return err
				}
				return change(cmd, c, app.AllowPoints, roster.AllowPoints{Player: args[0], Points: points}, writeDid)
			})),
		c.retryable(c.aboutPlayer("upgrade PLAYER UNIT UPGRADE", "Give a unit an upgrade that is on offer",
			"  skald roster upgrade Amber saurus Stubborn", takes(3, many),
			func(cmd *cobra.Command, args []string) error {
				return change(cmd, c, app.UpgradeUnit, roster.UpgradeUnit{Player: args[0], Unit: args[1], Upgrade: strings.Join(args[2:], " ")}, writeDid)
			})),
		c.retryable(c.aboutPlayer("swear PLAYER UNIT ENEMY", "Note a character's sworn enemy",
			"  skald roster swear Amber oldblood Jade:warboss", takes(3, many),
			func(cmd *cobra.Command, args []string) error {
				return change(cmd, c, app.SwearEnemy, roster.SwearEnemy{Player: args[0], Unit: args[1], Enemy: strings.Join(args[2:], " ")}, writeDid)
			})))
}

func (c *cli) rosterSet() *cobra.Command {
	var in roster.SetUnit
	const example = "  skald roster set Amber saurus type=infantry models=24 cost=264\n  skald roster set Amber saurus --without standard"
	cmd := c.aboutPlayer("set PLAYER UNIT [key=value…] [flag…]", "Add a unit, or change one", example, takes(2, many),
		func(cmd *cobra.Command, args []string) error {
			in.Player, in.Line = args[0], strings.TrimPrefix(app.Line(append([]string{"unit"}, args[1:]...)), "unit ")
			return change(cmd, c, app.SetUnit, in, writeRoster)
		})
	cmd.Flags().StringArrayVar(&in.Without, "without", nil, "take `FLAG` off; may repeat")
	return c.retryable(cmd)
}

func writeRoster(p *terminal.Page, done app.PlayerDone) { p.Roster(&done.Profile) }
func writeDid(p *terminal.Page, done app.PlayerDone)    { p.Sentences(done.Did) }

func (c *cli) rosterShow() *cobra.Command {
	var lines bool
	cmd := c.aboutPlayer("show PLAYER", "Show a roster, with what each unit has been through",
		"  skald roster show Amber\n  skald roster show Amber --lines > lizardmen.txt", takes(1, 1),
		func(cmd *cobra.Command, args []string) error {
			profile, err := call(cmd, c, app.ShowPlayer, app.OnePlayer{Player: args[0]})
			switch {
			case err != nil:
				return err
			case lines && profile.Roster != nil:
				return c.printText("lines", profile.Roster.Lines)
			}
			return c.print(profile.Roster, func(p *terminal.Page) { p.Roster(&profile) })
		})
	cmd.Flags().BoolVar(&lines, "lines", false, "print its unit lines, to change and import again")
	return cmd
}
