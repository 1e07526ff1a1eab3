package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"skald/campaign"
	"skald/internal/app"
	"skald/internal/command/rounds"
	"skald/internal/fault"
	"skald/internal/render/terminal"
	"skald/internal/rules/names"
	"skald/internal/view"
)

func (c *cli) campaignCommand() *cobra.Command {
	return group("campaign", "Create, follow and finish campaigns",
		c.campaignCreate(), c.campaignList(), c.campaignShow(), c.campaignFeed(), c.campaignFinish(),
		c.campaignSchedule(), c.campaignCalendar(),
		c.campaignReopen(), c.campaignRename(), c.campaignPutAway(), c.campaignBringBack(),
		c.campaignAmend(), c.campaignVersions(),
		c.campaignFile(), c.campaignCheck(), c.campaignSchema(), c.campaignExport(), c.campaignImport())
}

func (c *cli) campaignCreate() *cobra.Command {
	var in app.NewCampaign
	cmd := &cobra.Command{
		Use:   "create ID",
		Short: "Begin a campaign",
		Long: `Begins a campaign from a file: one that comes with Skald ("skald campaign file" lists
them), or your own. Without one it has any scenarios and games at any time, with
rounds for those who want them.`,
		Example: `  skald campaign create club --from jewel-of-lustria
  skald campaign create spring --from our-league.yaml --players-from club
  skald campaign create winter --name "Winter League"`,
		Args: takes(1, 1), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if in.File, err = c.ownPlan(in.From); err != nil {
				return err
			}
			c.config.Campaign = args[0]
			if in.File != nil {
				in.From = ""
			}
			return change(cmd, c, app.CreateCampaign, in, func(p *terminal.Page, o app.Surveyed) {
				p.Line(fmt.Sprintf("Created the campaign %s.", o.Name))
				if len(o.Players) > 0 {
					p.Sentences([]string{"Its players: " + strings.Join(o.Players, ", ") + "."})
				}
				p.Stages(o.Stages)
				p.TaskHint(c.skald(), o.Tasks)
			})
		},
	}
	cmd.Flags().StringVar(&in.Name, "name", "", "its full `TITLE`")
	cmd.Flags().StringVar(&in.From, "from", "", "a campaign file that comes with Skald, or a `FILE` of your own")
	cmd.Flags().StringVar(&in.PlayersFrom, "players-from", "", "begin with the players and organisers of the campaign with this `ID`")
	completeFlag(cmd, "from", cobra.FixedCompletions(view.PlanIDs(), cobra.ShellCompDirectiveDefault))
	completeFlag(cmd, "players-from", c.suggest(campaignIDs))
	return cmd
}

// ownPlan reads the file that a word names, unless the word is one of Skald's own.
func (c *cli) ownPlan(word string) (*campaign.Log, error) {
	if word == "" || slices.Contains(view.PlanIDs(), names.Key(word)) {
		return nil, nil
	}
	text, err := c.readText(word)
	if fault.CodeOf(err) == fault.UnknownName && !strings.ContainsAny(word, `./\`) {
		err = names.Unknown("campaign file", word, view.PlanIDs())
	}
	return &campaign.Log{File: word, Text: text}, err
}

func (c *cli) campaignList() *cobra.Command {
	return &cobra.Command{
		Use: "list", Short: "List the campaigns", Example: "  skald campaign list", Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return show(cmd, c, app.ListCampaigns, app.None{}, func(p *terminal.Page, list []app.CampaignInfo) {
				if len(list) == 0 {
					p.Line(`There is no campaign yet. The first game starts one called "casual".`)
					p.Next("skald campaign create ID")
					return
				}
				var rows [][]string
				for _, info := range list {
					if info.PutAway {
						info.Name += " (put away)"
					} else if info.Finished {
						info.Name += " (finished)"
					}
					rows = append(rows, []string{string(info.ID), info.Name, strconv.Itoa(info.Games), strings.Join(info.Players, ", ")})
				}
				p.List([]string{"Campaign", "Name", "Games", "Players"}, rows)
			})
		},
	}
}

func (c *cli) campaignShow() *cobra.Command {
	return &cobra.Command{
		Use: "show", Short: "Show what to do next, and who is holding things up", Example: "  skald campaign show", Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return show(cmd, c, app.ShowCampaign, app.None{}, c.writeCampaign)
		},
	}
}

func (c *cli) writeCampaign(p *terminal.Page, o view.Overview) {
	p.Campaign(&o)
	p.Tasks(o.Tasks)
	p.TaskHint(c.skald(), o.Tasks)
}

func (c *cli) campaignFeed() *cobra.Command {
	var in app.FeedPage
	cmd := &cobra.Command{
		Use: "feed", Short: "Tell what has happened lately", Example: "  skald campaign feed --most 100", Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return show(cmd, c, app.ShowFeed, in, (*terminal.Page).Feed)
		},
	}
	cmd.Flags().IntVar(&in.Most, "most", 30, "how many things to tell")
	return cmd
}

func (c *cli) campaignFinish() *cobra.Command {
	return c.retryable(&cobra.Command{
		Use: "finish", Short: "End the season as it stands",
		Long: `Ends the season, and names the top of the standings its winner. An open round is
closed first. Closing the last round of a campaign's file finishes it by itself.`,
		Example: "  skald campaign finish", Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return change(cmd, c, app.FinishCampaign, rounds.Finish{}, func(p *terminal.Page, o app.Surveyed) { c.writeCampaign(p, o.Overview) })
		},
	})
}

func (c *cli) campaignFile() *cobra.Command {
	var current bool
	var version int
	cmd := &cobra.Command{
		Use: "file [ID]", Short: "List the campaign files that come with Skald, or print one to copy",
		Example: `  skald campaign file
  skald campaign file tornscape-league > our-league.yaml
  skald campaign file --current`,
		Args: takes(0, 1), ValidArgs: view.PlanIDs(),
		RunE: func(cmd *cobra.Command, args []string) error {
			own := current || version != 0
			switch {
			case own && len(args) == 1:
				return fault.New(fault.Usage, "that names two files").Try("Leave out the id, or the flag.")
			case own:
				return c.printVersion(cmd, version)
			case len(args) == 1:
				info, err := view.ShippedPlan(args[0])
				if err != nil {
					return err
				}
				return c.printText("source", info.Source)
			}
			return show(cmd, c, app.ListPlans, app.None{}, func(p *terminal.Page, plans []view.PlanInfo) {
				var rows [][]string
				for _, info := range plans {
					rows = append(rows, []string{info.ID, info.Summary})
				}
				p.List([]string{"File", "About"}, rows)
				p.Next("skald campaign create ID --from FILE", "skald campaign file FILE > our-league.yaml")
			})
		},
	}
	cmd.Flags().BoolVar(&current, "current", false, "print the campaign's own file, as it is in force")
	numberFlag(cmd, &version, "version", "a version", "print version `N` of the campaign's own file")
	cmd.MarkFlagsMutuallyExclusive("current", "version")
	return cmd
}
