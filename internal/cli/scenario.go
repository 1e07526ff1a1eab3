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
		RunE: func(*cobra.Command, []string) error {
			list, err := app.Scenarios()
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
		RunE: func(_ *cobra.Command, args []string) error {
			if source {
				text, err := app.ScenarioSource(args[0])
				if err != nil {
					return err
				}
				return c.printText("source", text)
			}
			s, err := app.ShowScenario(args[0], args[1:])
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
