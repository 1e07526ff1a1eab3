package cli

import (
	"bufio"
	"cmp"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"skald/events"
	"skald/internal/app"
	"skald/internal/fault"
	"skald/internal/files/sheet"
	"skald/internal/render/terminal"
	"skald/internal/view"
)

func (c *cli) gameList() *cobra.Command {
	var to destination
	return to.flags(&cobra.Command{
		Use: "list", Short: "List the games, oldest first", Example: "  skald game list", Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if to != (destination{}) {
				return download(cmd, c, app.DownloadTable, app.TableAs{Table: "results", Format: cmp.Or(to.chosen(), "csv")}, to)
			}
			return show(cmd, c, app.ListGames, app.None{}, (*terminal.Page).Games)
		},
	}, sheet.Formats...)
}

func (c *cli) gameShow() *cobra.Command {
	var in app.GameAt
	cmd := &cobra.Command{
		Use:   "show GAME",
		Short: "Show a game's board and score, now or at any moment",
		Example: `  skald game show g1
  skald game show g1 --at 3     # after round 3
  skald game show g1 --at 3.1   # after the first turn of round 3
  skald game show g1 --action 20`,
		Args:              takes(1, 1),
		ValidArgsFunction: c.completeGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			in.Game = events.GameID(args[0])
			game, err := call(cmd, c, app.ShowGame, in)
			if err != nil {
				return err
			}
			return c.print(game.Game, func(p *terminal.Page) {
				p.Game(&game.Game, nil)
				if in == (app.GameAt{Game: in.Game}) {
					p.GameHint(&game.Game, game.Alone)
				}
			})
		},
	}
	return withMoment(&in, cmd)
}

func withMoment(in *app.GameAt, cmd *cobra.Command) *cobra.Command {
	cmd.Flags().StringVar(&in.At, "at", "", "just after round `R`, or its turn R.T, ended; 0 is the start")
	numberFlag(cmd, &in.Action, "action", "an action", "just after action number `N`")
	cmd.MarkFlagsMutuallyExclusive("at", "action")
	return withRevision(&in.Revision, cmd)
}

func withRevision(revision *int, cmd *cobra.Command) *cobra.Command {
	numberFlag(cmd, revision, "revision", "a revision", "version `N` of a game that rulings have corrected; 1 is as first recorded")
	return cmd
}

func (c *cli) gameLog() *cobra.Command {
	var revision int
	return withRevision(&revision, &cobra.Command{
		Use: "log GAME", Short: "List a game's actions with their numbers, undone ones too", Example: "  skald game log g1",
		Args: takes(1, 1), ValidArgsFunction: c.completeGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			return show(cmd, c, app.ListActions, app.OneRevision{Game: events.GameID(args[0]), Revision: revision}, (*terminal.Page).Actions)
		},
	})
}

func (c *cli) gameReplay() *cobra.Command {
	var all bool
	var revision, from int
	cmd := &cobra.Command{
		Use: "replay GAME", Short: "Step through a game turn by turn",
		Example: `  skald game replay g1
  skald game replay g1 --from 5`,
		Args: takes(1, 1), ValidArgsFunction: c.completeGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			frames, err := call(cmd, c, app.ReplayGame, app.OneRevision{Game: events.GameID(args[0]), Revision: revision})
			frames = slices.DeleteFunc(frames, func(f view.Frame) bool { return f.Round < from })
			switch {
			case err != nil:
				return err
			case len(frames) == 0:
				return fault.New(fault.UnknownName, "the game has no round %d", from).Try("Leave --from out to see all of it.")
			case c.config.JSON:
				return c.print(frames, nil)
			}
			_, typing := terminalOf(c.In)
			_, watching := terminalOf(c.Out)
			return c.stepThrough(frames, typing && watching && !all)
		},
	}
	cmd.Flags().BoolVar(&all, "all", false, "print every turn without waiting for a key")
	numberFlag(cmd, &from, "from", "a round", "begin with round `R`")
	return withRevision(&revision, cmd)
}

func (c *cli) stepThrough(frames []view.Frame, pause bool) error {
	page, keys := c.page(), bufio.NewScanner(c.In)
	for i := 0; i < len(frames); {
		last := i == len(frames)-1
		page.Frame(&frames[i], i == 0, last)
		text := page.Take()
		if pause && !last {
			text += "\nEnter: next turn · b: back · q: stop "
		}
		if _, err := io.WriteString(c.Out, text); err != nil || last {
			return err
		}
		if pause && !keys.Scan() {
			return keys.Err()
		}
		switch strings.ToLower(strings.TrimSpace(keys.Text())) {
		case "q":
			return nil
		case "b":
			i = max(0, i-1)
		default:
			i++
		}
	}
	return nil
}

func (c *cli) gameExport() *cobra.Command {
	var revision int
	return withRevision(&revision, &cobra.Command{
		Use: "export GAME", Short: "Print a game's battle log as now in force", Example: "  skald game export g1 > race.log",
		Args: takes(1, 1), ValidArgsFunction: c.completeGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			log, err := call(cmd, c, app.ExportGame, app.OneRevision{Game: events.GameID(args[0]), Revision: revision})
			if err != nil {
				return err
			}
			return c.printText("log", log.Log)
		},
	})
}
