package cli

import (
	"github.com/spf13/cobra"

	"skald/internal/app"
	"skald/internal/fault"
	"skald/internal/render/terminal"
)

func (c *cli) scenarioCommand() *cobra.Command {
	return group("scenario", "Look at the scenarios, and add your own",
		c.scenarioList(), c.scenarioShow(), c.scenarioDraw(), c.scenarioCheck(), c.scenarioAdd(), c.scenarioSchema())
}

// askAboutScenarios asks the campaign or, where there is no telling which is meant, about what comes with Skald.
func askAboutScenarios[In, Out any](cmd *cobra.Command, c *cli, ofCampaign, builtIn app.Op[In, Out], in In) (Out, error) {
	out, err := call(cmd, c, ofCampaign, in)
	if fault.CodeOf(err) == fault.Ambiguous {
		return call(cmd, c, builtIn, in)
	}
	return out, err
}

func (c *cli) scenarioList() *cobra.Command {
	return &cobra.Command{
		Use: "list", Short: "List the scenarios", Example: "  skald scenario list", Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			list, err := askAboutScenarios(cmd, c, app.ListCampaignScenarios, app.ListScenarios, app.None{})
			if err != nil {
				return err
			}
			return c.print(list, func(p *terminal.Page) {
				var rows [][]string
				for _, s := range list {
					rows = append(rows, []string{s.ID, s.Name})
				}
				p.List([]string{"Scenario", "Name"}, rows)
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
  skald scenario show antares/crystals victory=frenzy clusters=3
  skald scenario show tornscape/domination --source > mine.yaml`,
		Args: takes(1, many), ValidArgsFunction: c.completeScenario,
		RunE: func(cmd *cobra.Command, args []string) error {
			s, err := askAboutScenarios(cmd, c, app.ShowCampaignScenario, app.ShowScenario, app.OneScenario{ID: args[0], Options: args[1:]})
			if err != nil {
				return err
			}
			if source {
				return c.printText("source", s.Source)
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

func (c *cli) scenarioDraw() *cobra.Command {
	return &cobra.Command{
		Use: "draw SYSTEM", Short: "Pick one of a game system's scenarios at random", Example: "  skald scenario draw tornscape",
		Args: takes(1, 1), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			drawn, err := askAboutScenarios(cmd, c, app.DrawCampaignScenario, app.DrawScenario, app.OneSystem{System: args[0]})
			if err != nil {
				return err
			}
			return c.print(drawn, func(p *terminal.Page) {
				p.Line(drawn.Name + " · " + drawn.ID)
				p.Next("skald scenario show "+drawn.ID, "skald game new "+drawn.ID)
			})
		},
	}
}
