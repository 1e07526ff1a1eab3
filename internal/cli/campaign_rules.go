package cli

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"skald/campaign/catalog"
	"skald/internal/app"
	"skald/internal/command/setup"
	"skald/internal/fault"
	"skald/internal/render/terminal"
	"skald/internal/view"
)

func (c *cli) campaignAmend() *cobra.Command {
	var in setup.Amend
	var dryRun bool
	cmd := &cobra.Command{
		Use: "amend FILE", Short: "Change the rules",
		Long: `Gives the campaign a new file. It applies to whatever is confirmed or closed from
now on, and with --from-round to the past as well. Rounds that have been paired
stay. Players see what changed, and why.`,
		Example: `  skald campaign file --current > rules.yaml
  skald campaign amend rules.yaml --reason "Two more rounds"
  skald campaign amend rules.yaml --reason "Draws pay 2" --from-round 0 --dry-run`,
		Args: takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			in.File.File = args[0]
			if in.File.Text, err = c.readText(args[0]); err != nil {
				return err
			}
			op := app.AmendCampaign
			if dryRun {
				op = app.PreviewAmendment
			}
			return change(cmd, c, op, in, func(p *terminal.Page, out app.Amended) {
				if out.Amendment != nil {
					p.Amendment(out.Amendment, dryRun)
				}
			})
		},
	}
	reasonFlag(cmd, &in.Reason)
	cmd.Flags().Func("from-round", "settle round `N` and the later ones again; 0 is everything", func(word string) error {
		round, err := strconv.Atoi(word)
		in.FromRound = &round
		if err != nil {
			return fault.New(fault.Usage, "%s is not a round", fault.Quote(word)).Try("Write a whole number from 0.")
		}
		return nil
	})
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "show all that would change, and store nothing")
	expectFlag(cmd, &in.Expecting)
	return c.retryable(cmd)
}

func (c *cli) campaignVersions() *cobra.Command {
	return &cobra.Command{
		Use: "versions", Short: "Tell how the rules have changed, when and why",
		Example: "  skald campaign versions\n  skald campaign file --version 1", Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return show(cmd, c, app.ListVersions, app.None{}, (*terminal.Page).Versions)
		},
	}
}

// printVersion prints a text of the campaign's own file, or with 0 the one in force.
func (c *cli) printVersion(cmd *cobra.Command, number int) error {
	version, err := call(cmd, c, app.ShowVersion, app.OneVersion{Version: number})
	if err != nil {
		return err
	}
	return c.printText("source", cmp.Or(version.Source, catalog.Casual))
}

func (c *cli) campaignReopen() *cobra.Command {
	return c.retryable(&cobra.Command{
		Use: "reopen", Short: "Take back the finish, so that an amendment can add rounds",
		Example: "  skald campaign reopen", Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return change(cmd, c, app.ReopenCampaign, setup.Reopen{}, c.writeDone)
		},
	})
}

func (c *cli) campaignRename() *cobra.Command {
	return c.retryable(&cobra.Command{
		Use: "rename NAME", Short: "Give the campaign a new name; its id stays",
		Example: `  skald campaign rename "Winter League"`, Args: takes(1, 1), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			return change(cmd, c, app.RenameCampaign, setup.Rename{Name: args[0]}, c.writeDone)
		},
	})
}

func (c *cli) campaignCheck() *cobra.Command {
	return &cobra.Command{
		Use: "check FILE", Short: "Find every fault in a campaign file, and play its example seasons",
		Long: `Checks a campaign file, and stores nothing. For league.yaml it also plays each
.season file in a folder called league beside it. Those hold commands as you would
type them, and what should come of them:

  player add Amber Jade
  round pair
  round result Amber=2 Jade=1 --claim Jade:new-leader
  expect Amber glory=3 rank=1`,
		Example: "  skald campaign check our-league.yaml", Args: takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			draft := app.PlanDraft{}
			draft.File = args[0]
			if draft.Text, err = c.readText(args[0]); err != nil {
				return err
			}
			if draft.Examples, err = c.readExamples(args[0], ".season"); err != nil {
				return err
			}
			return show(cmd, c, app.CheckPlan, draft, func(p *terminal.Page, info view.PlanInfo) {
				p.Line(info.Name + " has no faults.")
				if len(info.Examples) > 0 {
					p.Sentences([]string{"These seasons go as they expect: " + strings.Join(info.Examples, ", ") + "."})
				}
				if len(info.Missing) > 0 {
					p.Sentences([]string{`Before their rounds, use "skald scenario add" for: ` + strings.Join(info.Missing, ", ") + "."})
				}
				p.Stages(info.Stages)
			})
		},
	}
}

func (c *cli) campaignSchema() *cobra.Command {
	return &cobra.Command{
		Use: "schema", Short: "Print the JSON Schema of campaign files, which explains every key",
		Example: "  skald campaign schema > campaign.schema.json", Args: takes(0, 0),
		RunE: func(*cobra.Command, []string) error {
			c.config.JSON = true
			return c.print(app.PlanSchema(), nil)
		},
	}
}
