package cli

import (
	"fmt"
	"slices"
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
	var in app.ResultsFile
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
			if err := c.upload(args[0], &in.Upload); err != nil {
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
			return c.print(imported, func(p *terminal.Page) {
				writeImported(p, imported, dryRun)
				if imported.Changed != nil && in.Changed == "" {
					p.Say("To correct as shown, add --changed correct. --changed add counts both, and --changed skip leaves those rows out.")
				}
			})
		},
	}
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "show what would be stored, and store nothing")
	cmd.Flags().StringVar(&in.Dates, "dates", "", "whether 03/04/2026 has the day or the month first: `dmy|mdy`")
	cmd.Flags().StringVar((*string)(&in.Changed), "changed", "", "what to do with a row that differs from an earlier one: `correct|add|skip`")
	expectFlag(cmd, &in.Expecting)
	sheetFlags(cmd, &in.Upload)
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
			if row.Corrected {
				result += " (corrected)"
			}
			rows = append(rows, []string{strconv.Itoa(row.Line), string(g.ID), round, g.Played, wording.Score(g), result})
		}
	}
	if rows != nil {
		p.List([]string{"Line", "Game", "Round", "Date", "Score", "Result"}, rows)
		p.Line("")
	}
	for _, note := range slices.Concat(imported.Walkovers, imported.Changed) {
		p.Say(fmt.Sprintf("Line %d: %s.", note.Line, note.Says))
	}
	if len(imported.Joined) > 0 {
		p.Say("New players: " + strings.Join(imported.Joined, ", ") + ".")
	}
	summary := "Stored %s."
	if dryRun {
		summary = "Nothing was stored. Without --dry-run, this stores %s."
	}
	corrections := wording.When(imported.Corrected > 0, " and "+terminal.Count(imported.Corrected, "correction"))
	p.Line(fmt.Sprintf(summary, terminal.Count(imported.Added, "game")+corrections))
	if imported.Skipped > 0 {
		p.Line(fmt.Sprintf("Skipped, as stored already: %s.", terminal.Count(imported.Skipped, "row")))
	}
}
