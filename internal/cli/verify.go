package cli

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"skald/events"
	"skald/internal/app"
	"skald/internal/audit"
	"skald/internal/fault"
	"skald/internal/render/terminal"
)

func (c *cli) verifyCommand() *cobra.Command {
	var given []string
	cmd := &cobra.Command{
		Use: "verify [FILE]", Short: "Check that the record, or an export of it, is intact",
		Long: `Walks each campaign's chain, compares the read models with a fresh fold, and
scores every game again. With a file it checks that export instead, and needs no
data directory. Only a receipt can show that a whole history was rewritten.`,
		Example: `  skald verify
  skald verify club.jsonl --receipt my-receipts.txt`,
		Args: takes(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			receipts, err := c.readReceipts(given)
			if err != nil {
				return err
			}
			report, err := c.verify(cmd, args, receipts)
			if err != nil {
				return err
			}
			if err := c.print(report, func(p *terminal.Page) { writeReport(p, report) }); err != nil || report.OK {
				return err
			}
			return failure(report.Problems, append(args, "")[0])
		},
	}
	cmd.Flags().StringArrayVar(&given, "receipt", nil, "check the history against a `RECEIPT`, or a file with some in it")
	return cmd
}

func (c *cli) readReceipts(given []string) (receipts app.Receipts, err error) {
	for _, text := range given {
		if !strings.Contains(text, audit.ReceiptMark) {
			if text, err = c.readText(text); err != nil {
				return receipts, err
			}
		}
		receipts.Receipts = append(receipts.Receipts, text)
	}
	return receipts, nil
}

func (c *cli) verify(cmd *cobra.Command, files []string, receipts app.Receipts) (*audit.Report, error) {
	switch {
	case len(files) > 0:
		export, err := c.readExport(files[0])
		if err != nil {
			return nil, err
		}
		return call(cmd, c, app.VerifyExport, app.ExportAndReceipts{ExportFile: export, Receipts: receipts})
	case cmd.Flags().Changed("campaign") || c.config.As != "":
		return call(cmd, c, app.VerifyCampaign, receipts)
	}
	report, err := call(cmd, c, app.Verify, receipts)
	if fault.CodeOf(err) == fault.Forbidden { // their invitation is to one campaign
		return call(cmd, c, app.VerifyCampaign, receipts)
	}
	return report, err
}

func writeReport(p *terminal.Page, r *audit.Report) {
	for _, id := range slices.Sorted(maps.Keys(r.Heads)) {
		p.Line(fmt.Sprintf("The chain of %s is whole, and ends at\n  %s", id, r.Heads[id]))
	}
	if r.Signer != "" {
		p.Line("The export is signed by key " + r.Signer + ".")
	}
	for _, receipt := range r.Receipts {
		if receipt.Holds {
			p.Line(fmt.Sprintf("Up to event %d it matches the receipt that key %s signed%s.", receipt.Event, receipt.Signer, afterGame(receipt.Game)))
		}
		for _, verdict := range receipt.RuledSince {
			p.Line(fmt.Sprintf("Game %s has since been %s by a ruling.", receipt.Game, verdict))
		}
	}
	for _, game := range r.Rescored {
		p.Line(fmt.Sprintf("\nGame %s of %s was scored by another version of Skald. This is not tampering.", game.Game, game.Campaign))
		p.Line("  On record:  " + game.Stored + "\n  This Skald: " + game.Now)
		p.Line(`It stands until someone disputes it, and the organiser rules with --rescore.`)
	}
	if r.Photos > 0 {
		p.Line(terminal.Count(r.Photos, "photo") + " checked by hash.")
	}
	if r.OK {
		p.Line(fmt.Sprintf("Intact: %s checked, and %s scored again.", terminal.Count(r.Events, "event"), terminal.Count(r.Games, "game")))
	}
}

func afterGame(game events.GameID) string {
	if game == "" {
		return ""
	}
	return " after game " + string(game)
}

const lostEvents = `"skald restore FILE" brings lost events back from a backup (a server keeps its own in the data directory, under backups)`

var cures = map[audit.Kind]string{
	audit.ReadModels: `Run "skald rebuild".`,
	audit.LostPhoto:  "Restore a backup that has it, or remove the photo.",
	audit.Newer:      "Use that version, or a later one.",
}

// failure tells of every problem, each on a line of its own.
func failure(problems []audit.Problem, file string) error {
	refusals := make([]error, len(problems))
	for i, problem := range problems {
		refusal := fault.New(fault.Damaged, "campaign %s: %s", problem.Campaign, problem.Text).Try("%s", cures[problem.Kind])
		refusals[i] = fault.At(refusal, file, problem.Line)
	}
	if file == "" && slices.ContainsFunc(problems, func(p audit.Problem) bool { return p.Kind == audit.Broken || p.Kind == audit.CutOff }) {
		refusals = append(refusals, errors.New(lostEvents))
	}
	return errors.Join(refusals...)
}

func (c *cli) receiptsCommand() *cobra.Command {
	var game string
	cmd := &cobra.Command{
		Use: "receipts [PLAYER]", Short: "Print the signed receipts of confirmed games, for players to keep",
		Example: "  skald receipts Jade > my-receipts.txt",
		Args:    takes(0, 1), ValidArgsFunction: firstArgument(c.suggest(playerNames)),
		RunE: func(cmd *cobra.Command, args []string) error {
			receipts, err := call(cmd, c, app.ListReceipts, app.WhichReceipts{Player: append(args, "")[0], Game: events.GameID(game)})
			if err != nil {
				return err
			}
			return c.print(receipts, func(p *terminal.Page) {
				if len(receipts) == 0 {
					p.Line("There is no receipt yet. A game gets one when it is confirmed.")
				}
				for _, receipt := range receipts {
					p.Line(receipt.Receipt)
				}
			})
		},
	}
	cmd.Flags().StringVar(&game, "game", "", "only those of the game with this `ID`")
	return cmd
}
