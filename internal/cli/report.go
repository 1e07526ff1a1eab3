package cli

import (
	"cmp"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"skald/events"
	"skald/internal/app"
	"skald/internal/render/report"
)

func (c *cli) gameReport() *cobra.Command {
	var to destination
	cmd := &cobra.Command{
		Use:   "report GAME",
		Short: "Write a battle report, as one HTML file, as Markdown or as a GIF",
		Long: `Writes the armies, the turns with their notes, and the score with its causes.
The HTML file has each turn's picture and photos too, and works offline. The GIF is
the replay, for a chat.`,
		Example: `  skald game report g1 --output battle.html
  skald game report g1 --format md
  skald game report g1 --output replay.gif`,
		Args: takes(1, 1), ValidArgsFunction: c.completeGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			return download(cmd, c, app.DownloadReport, app.ReportAs{Game: events.GameID(args[0]), Format: cmp.Or(to.chosen(), "md")}, to)
		},
	}
	return to.flags(cmd, "html", "md", "gif")
}

func (c *cli) gameBoard() *cobra.Command {
	var to destination
	var in app.GameAt
	cmd := &cobra.Command{
		Use:   "board GAME",
		Short: "Draw the board as SVG, now or at any moment",
		Example: `  skald game board g1 --output board.svg
  skald game board g1 --at 3.1 --output turn.svg`,
		Args: takes(1, 1), ValidArgsFunction: c.completeGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			in.Game = events.GameID(args[0])
			return download(cmd, c, app.DownloadBoard, in, to)
		},
	}
	return withMoment(&in, to.flags(cmd))
}

func (c *cli) siteCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "site FOLDER",
		Short: "Write the campaign as a static site, to host anywhere",
		Long: `Writes the standings, the rounds, the ledger, a page for each player and a
report of each game. Run it again to bring the folder up to date. A name that
ends in .zip gets the same site as one file.`,
		Example: "  skald site public",
		Args:    takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			file, err := call(cmd, c, app.DownloadSite, app.None{})
			if err != nil {
				return err
			}
			if args[0] == standardInput {
				return file.Data.CopyTo(c.Out)
			}
			if strings.EqualFold(filepath.Ext(args[0]), ".zip") {
				if err := writeFile(args[0], 0o666, file.Name, file.Data); err != nil {
					return err
				}
				return c.printWritten(args[0])
			}
			if err := report.Unpack(file.Data, args[0]); err != nil {
				return err
			}
			return c.printWritten(filepath.Join(args[0], "index.html"))
		},
	}
}
