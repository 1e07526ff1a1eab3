package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"skald/internal/app"
	"skald/internal/command/members"
	"skald/internal/fault"
	"skald/internal/render/terminal"
	"skald/internal/view"
)

func (c *cli) playerCommand() *cobra.Command {
	return group("player", "Add, rename, drop and look at players",
		c.retryable(&cobra.Command{
			Use: "add NAME [faction=TEXT]…", Short: "Add players, or bring back one who dropped out",
			Example: `  skald player add Amber faction=Elves Jade "Old Guard"`, Args: takes(1, many), ValidArgsFunction: cobra.NoFileCompletions,
			RunE: func(cmd *cobra.Command, args []string) error {
				players, err := readPlayers(args)
				if err != nil {
					return err
				}
				return change(cmd, c, app.AddPlayers, players, c.writeDone)
			},
		}),
		c.retryable(c.aboutPlayer("set NAME faction=TEXT", "Say what a player plays from now on", `  skald player set Amber faction="High Elves"`, takes(2, 2),
			func(cmd *cobra.Command, args []string) error {
				faction, ok := cutFaction(args[1])
				if !ok {
					return fault.New(fault.Usage, "%s sets nothing", fault.Quote(args[1])).Try("Write it as: faction=TEXT")
				}
				return change(cmd, c, app.SetFaction, members.SetFaction{Player: args[0], Faction: faction}, c.writeDone)
			})),
		c.retryable(c.aboutPlayer("rename OLD NEW", "Change a player's name, in old games too", `  skald player rename Jade "Old Guard"`, takes(2, 2),
			func(cmd *cobra.Command, args []string) error {
				return change(cmd, c, app.RenamePlayer, members.RenamePlayer{Player: args[0], Name: args[1]}, c.writeDone)
			})),
		c.retryable(c.aboutPlayer("drop NAME", "Take a player out of later rounds; one with no result leaves the standings too",
			"  skald player drop Pearl", takes(1, 1),
			func(cmd *cobra.Command, args []string) error {
				return change(cmd, c, app.DropPlayer, members.DropPlayer{Player: args[0]}, c.writeDone)
			})),
		c.aboutPlayer("show NAME", "Show a player's next game, roster and items", "  skald player show Amber", takes(1, 1),
			func(cmd *cobra.Command, args []string) error {
				return show(cmd, c, app.ShowPlayer, app.OnePlayer{Player: args[0]}, func(p *terminal.Page, profile view.Profile) {
					p.Player(&profile)
					p.TaskHint(c.skald(), profile.Tasks)
				})
			}))
}

// readPlayers gives each faction to the name before it.
func readPlayers(words []string) (members.AddPlayers, error) {
	players := members.AddPlayers{Factions: map[string]string{}}
	var last string
	for _, word := range words {
		switch faction, isFaction := cutFaction(word); {
		case !isFaction:
			players.Names = append(players.Names, word)
			last = word
		case last == "":
			return players, fault.New(fault.Malformed, "%s does not follow a player's name", fault.Quote(word)).
				Try("Write it as: Amber faction=Elves")
		default:
			players.Factions[last], last = faction, ""
		}
	}
	return players, nil
}

func cutFaction(word string) (faction string, ok bool) {
	key, faction, isPair := strings.Cut(word, "=")
	return faction, isPair && strings.EqualFold(key, "faction")
}

func (c *cli) organiserCommand() *cobra.Command {
	return group("organiser", "Name further organisers",
		c.retryable(c.aboutPlayer("add NAME", "Give a player, or anyone else, an organiser's rights",
			"  skald organiser add Onyx\n  skald --as Onyx round close", takes(1, 1),
			func(cmd *cobra.Command, args []string) error {
				return change(cmd, c, app.AddOrganiser, members.AddOrganiser{Name: args[0]}, c.writeDone)
			})),
		c.retryable(c.aboutPlayer("remove NAME", "Take those rights away", "  skald organiser remove Onyx", takes(1, 1),
			func(cmd *cobra.Command, args []string) error {
				return change(cmd, c, app.RemoveOrganiser, members.RemoveOrganiser{Name: args[0]}, c.writeDone)
			})))
}

func (c *cli) teamCommand() *cobra.Command {
	return group("team", "Name the teams", c.retryable(&cobra.Command{
		Use: "set TEAM [NAME…]", Short: "Name all the players of a team; with none, the team is gone",
		Example: "  skald team set Sun Amber Pearl", Args: takes(1, many), ValidArgsFunction: c.suggest(playerNames),
		RunE: func(cmd *cobra.Command, args []string) error {
			return change(cmd, c, app.SetTeam, members.SetTeam{Team: args[0], Players: args[1:]}, c.writeDone)
		},
	}))
}

// aboutPlayer makes a command whose first argument is a player.
func (c *cli) aboutPlayer(use, short, example string, args cobra.PositionalArgs, run func(*cobra.Command, []string) error) *cobra.Command {
	return &cobra.Command{Use: use, Short: short, Example: example, Args: args, RunE: run, ValidArgsFunction: firstArgument(c.suggest(playerNames))}
}
