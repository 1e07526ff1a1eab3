package cli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"skald/internal/app"
	"skald/internal/render/terminal"
	"skald/internal/render/wording"
)

func (c *cli) resultsCommand() *cobra.Command {
	return group("results", "Bring results in from a spreadsheet", c.resultsImport())
}

func (c *cli) resultsImport() *cobra.Command {
	var in app.Upload
	var dryRun bool
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Store a game for each row of a CSV, TSV or xlsx file, all or nothing",
		Long: `Stores a confirmed game for each row of a CSV, TSV or xlsx file, all or nothing.
Rows that are stored already are skipped, so it is safe to import a sheet again
after adding to it.

It needs the columns player1, player2, score1 and score2, and also reads date,
round, event, scenario, winner and result.`,
		Example: `  skald results import league.xlsx --dry-run
  skald results import league.csv --dates dmy --column player1=Home --column player2=Away`,
		Args: takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := c.upload(args[0], &in); err != nil {
				return err
			}
			op := app.ImportResults
			if dryRun {
				op = app.PreviewResults
			}
			imported, err := call(cmd, c, op, in)
			if err != nil {
				return err
			}
			defer c.warnAll(imported.Warnings)
			return c.print(imported, func(p *terminal.Page) { writeImported(p, imported, dryRun) })
		},
	}
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "show what would be stored, and store nothing")
	cmd.Flags().StringVar(&in.Dates, "dates", "", "whether 03/04/2026 has the day or the month first: `dmy|mdy`")
	sheetFlags(cmd, &in)
	return c.retryable(cmd)
}

func writeImported(p *terminal.Page, imported app.Imported, dryRun bool) {
	var rows [][]string
	for _, row := range imported.Rows {
		if g := &row.Game; !row.Skipped {
			round := g.RoundLabel
			if g.CampaignRound != 0 {
				round = strconv.Itoa(g.CampaignRound)
			}
			result := string(*g.Result)
			if g.Winner != nil {
				result += ": " + *g.Winner
			}
			if g.Friendly {
				result += ", friendly"
			}
			if g.Scenario != "plain" {
				result += ", in " + g.ScenarioName
			}
			rows = append(rows, []string{strconv.Itoa(row.Line), string(g.ID), round, g.Played, wording.Score(g), result})
		}
	}
	if rows != nil {
		p.List([]string{"Line", "Game", "Round", "Date", "Score", "Result"}, rows)
		p.Line("")
	}
	if len(imported.Joined) > 0 {
		p.Say("New players: " + strings.Join(imported.Joined, ", ") + ".")
	}
	summary := "Stored %s."
	if dryRun {
		summary = "Nothing was stored. Without --dry-run, this stores %s."
	}
	p.Line(fmt.Sprintf(summary, terminal.Count(imported.Added, "game")))
	if imported.Skipped > 0 {
		p.Line(fmt.Sprintf("Skipped, as stored already: %s.", terminal.Count(imported.Skipped, "row")))
	}
}
