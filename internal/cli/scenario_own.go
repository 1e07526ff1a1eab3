package cli

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"skald/campaign"
	"skald/internal/app"
	"skald/internal/command/setup"
	"skald/internal/render/terminal"
)

func (c *cli) scenarioCheck() *cobra.Command {
	return &cobra.Command{
		Use:   "check FILE",
		Short: "Find every fault in a scenario file, and play its examples",
		Long: `Checks a scenario file, and stores nothing. For hill.yaml it also plays each
.log file in a folder called hill beside it, and holds the game to its comments:

  # expect winner=Amber result=victory round=5
  # expect Amber vp=7 glory=1
  # refuse move scouts hill`,
		Example: "  skald scenario check hill.yaml",
		Args:    takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			draft := app.ScenarioDraft{File: args[0]}
			if draft.Text, err = c.readText(args[0]); err != nil {
				return err
			}
			if draft.Examples, err = c.readExamples(args[0], ".log"); err != nil {
				return err
			}
			checked, err := call(cmd, c, app.CheckScenario, draft)
			if err != nil {
				return err
			}
			return c.print(checked, func(p *terminal.Page) {
				p.ScenarioChecked(checked.ID, checked.Examples, checked.Unreached)
				p.Next("skald scenario add " + args[0])
			})
		},
	}
}

// readExamples reads those with an extension in the folder that is named after a file.
func (c *cli) readExamples(file, extension string) (logs []campaign.Log, err error) {
	folder := strings.TrimSuffix(file, filepath.Ext(file))
	if info, _ := os.Stat(folder); info == nil || !info.IsDir() {
		return nil, nil
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		log := campaign.Log{File: filepath.Join(folder, entry.Name())}
		if !strings.EqualFold(filepath.Ext(log.File), extension) {
			continue
		}
		if log.Text, err = c.readText(log.File); err != nil {
			return nil, err
		}
		logs = append(logs, log)
	}
	return logs, nil
}

func (c *cli) scenarioAdd() *cobra.Command {
	return c.retryable(&cobra.Command{
		Use:   "add FILE",
		Short: "Add your own scenario to the campaign",
		Long: `Adds a scenario file to the campaign, in place of any with the same id. Games
that have begun keep the rules that they began with.`,
		Example: "  skald scenario add hill.yaml",
		Args:    takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			command := setup.AddScenario{File: args[0]}
			if command.Text, err = c.readText(args[0]); err != nil {
				return err
			}
			added, err := call(cmd, c, app.AddScenario, command)
			if err != nil {
				return err
			}
			c.warnAll(added.Warnings)
			return c.print(added, func(p *terminal.Page) {
				p.Line(added.Name + " is now one of the campaign's scenarios.")
				p.Next("skald scenario show "+added.ID, "skald game new "+added.ID)
			})
		},
	})
}

func (c *cli) scenarioSchema() *cobra.Command {
	return &cobra.Command{
		Use: "schema", Short: "Print the JSON Schema of scenario files, for an editor",
		Example: "  skald scenario schema > scenario.schema.json", Args: takes(0, 0),
		RunE: func(*cobra.Command, []string) error {
			c.config.JSON = true
			return c.print(app.ScenarioSchema(), nil)
		},
	}
}
