package cli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"skald/campaign"
	"skald/internal/app"
	"skald/internal/render/terminal"
)

func (c *cli) campaignCommand() *cobra.Command {
	return group("campaign", "Create and list campaigns", c.campaignCreate(), c.campaignList(), c.campaignExport(), c.campaignImport())
}

func (c *cli) campaignCreate() *cobra.Command {
	var command campaign.Create
	cmd := &cobra.Command{
		Use:     "create ID",
		Short:   "Begin a campaign of any scenarios, with games at any time",
		Example: `  skald campaign create winter --name "Winter League"`,
		Args:    takes(1, 1), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			c.config.Campaign = args[0]
			info, err := call(cmd, c, app.CreateCampaign, command)
			if err != nil {
				return err
			}
			return c.print(info, func(p *terminal.Page) {
				p.Line(fmt.Sprintf("Created the campaign %s.", info.Name))
				p.Next("skald --campaign "+string(info.ID)+" game new SCENARIO", "skald --campaign "+string(info.ID)+" game import FILE")
			})
		},
	}
	cmd.Flags().StringVar(&command.Name, "name", "", "its full `TITLE`")
	return cmd
}

func (c *cli) campaignList() *cobra.Command {
	return &cobra.Command{
		Use: "list", Short: "List the campaigns", Example: "  skald campaign list", Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			list, err := call(cmd, c, app.ListCampaigns, app.None{})
			if err != nil {
				return err
			}
			return c.print(list, func(p *terminal.Page) {
				if len(list) == 0 {
					p.Line(`There is no campaign yet. The first game starts one called "casual".`)
					p.Next("skald campaign create ID")
					return
				}
				var rows [][]string
				for _, info := range list {
					rows = append(rows, []string{string(info.ID), info.Name, strconv.Itoa(info.Games), strings.Join(info.Players, ", ")})
				}
				p.List([]string{"Campaign", "Name", "Games", "Players"}, rows)
			})
		},
	}
}
