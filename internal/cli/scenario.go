package cli

import (
	"github.com/spf13/cobra"

	"skald/internal/app"
	"skald/internal/render/terminal"
)

func (c *cli) scenarioCommand() *cobra.Command {
	return group("scenario", "Look at the scenarios", c.scenarioList(), c.scenarioShow())
}

func (c *cli) scenarioList() *cobra.Command {
	return &cobra.Command{
		Use: "list", Short: "List the scenarios", Example: "  skald scenario list", Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			list, err := call(cmd, c, app.ListScenarios, app.None{})
			if err != nil {
				return err
			}
			return c.print(list, func(p *terminal.Page) {
				var rows [][]string
				for _, s := range list {
					rows = append(rows, []string{s.ID, s.Name, s.SystemName})
				}
				p.List([]string{"Scenario", "Name", "Game"}, rows)
				p.Next("skald scenario show ID")
			})
		},
	}
}

func (c *cli) scenarioShow() *cobra.Command {
	var source bool
	cmd := &cobra.Command{
		Use:   "show ID [option=value…]",
		Short: "Show a scenario's set-up, map, scoring, tables and lines",
		Example: `  skald scenario show lustria/locating-the-crater
  skald scenario show lustria/locating-the-crater layout=temple-observatory`,
		Args: takes(1, many), ValidArgsFunction: c.completeScenario,
		RunE: func(cmd *cobra.Command, args []string) error {
			in := app.OneScenario{ID: args[0], Options: args[1:]}
			if source {
				text, err := call(cmd, c, app.ShowScenarioSource, in)
				if err != nil {
					return err
				}
				return c.printText("source", text.Source)
			}
			s, err := call(cmd, c, app.ShowScenario, in)
			if err != nil {
				return err
			}
			return c.print(s, func(p *terminal.Page) {
				p.Scenario(s.Name, s.ID, &s.Sheet, s.Map)
				p.Next("skald game new " + s.ID)
			})
		},
	}
	cmd.Flags().BoolVar(&source, "source", false, "print the scenario's file instead")
	return cmd
}
