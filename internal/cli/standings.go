package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"skald/internal/app"
	"skald/internal/files/results"
	"skald/internal/files/sheet"
	"skald/internal/render/terminal"
	"skald/internal/view"
)

func (c *cli) standingsCommand() *cobra.Command {
	var round int
	var date, played, title string
	var why, teams bool
	var to destination
	cmd := &cobra.Command{
		Use:   "standings",
		Short: "Rank the players",
		Long: `Ranks the players by Glory, then wins, then draws, unless the campaign's file says
otherwise. Players whom nothing separates share a rank. Friendly, void and
unconfirmed games count for nothing.`,
		Example: `  skald standings
  skald standings --why
  skald standings --round 3
  skald standings --title painter
  skald standings --teams
  skald standings --date 2026-03-08
  skald standings --output standings.xlsx`,
		Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			var table app.Standings
			switch {
			case teams:
				return show(cmd, c, app.TeamStandings, app.AfterRound{Round: round}, (*terminal.Page).TeamStandings)
			case title != "":
				table.Campaign = title
				table.Rows, err = call(cmd, c, app.TitleStandings, app.OneTitle{Title: title, AfterRound: app.AfterRound{Round: round}})
			case round != 0:
				table.Campaign = fmt.Sprintf("after round %d", round)
				table.Rows, err = call(cmd, c, app.StandingsAfter, app.OneRound{Round: round})
			case played != "":
				table.Campaign = "as played by " + played
				table.Rows, err = call(cmd, c, app.StandingsPlayedBy, app.Day{Date: played})
			case date != "":
				table.Campaign = "on " + date
				table.Rows, err = call(cmd, c, app.StandingsOn, app.Day{Date: date})
			default:
				table, err = call(cmd, c, app.ShowStandings, app.None{})
			}
			if err != nil {
				return err
			}
			return c.printTable(to, results.Standings(table.Rows), withPending(table), func(p *terminal.Page) {
				p.Standings(table.Campaign, table.Rows, why)
				p.Uncounted(table.Open, table.Pending)
			})
		},
	}
	roundFlag(cmd, &round, "as after round `N`, with its late games and rulings")
	cmd.Flags().StringVar(&date, "date", "", "as recorded at the end of a `DAY`, such as 2026-03-08")
	cmd.Flags().StringVar(&played, "played", "", "by the games played up to a `DAY`, whenever they were recorded")
	cmd.Flags().BoolVar(&why, "why", false, "say for every player what puts them above the next")
	cmd.Flags().StringVar(&title, "title", "", "the ranking for the title with this `ID`")
	cmd.Flags().BoolVar(&teams, "teams", false, "rank the teams")
	to.flags(cmd, sheet.Formats...)
	cmd.MarkFlagsMutuallyExclusive("round", "date", "played")
	cmd.MarkFlagsMutuallyExclusive("title", "teams", "date", "played")
	cmd.MarkFlagsMutuallyExclusive("teams", "output")
	cmd.MarkFlagsMutuallyExclusive("teams", "format")
	return cmd
}

// standing is a row as --json prints it. Scripts expect a list of rows, so what waits goes with each of its players.
type standing struct {
	view.Standing
	Pending []view.Pending `json:"pending"`
}

func withPending(table app.Standings) []standing {
	waiting := map[string][]view.Pending{}
	for _, result := range table.Pending {
		for _, total := range result.Outcome.Totals {
			waiting[total.Player] = append(waiting[total.Player], result)
		}
	}
	rows := make([]standing, len(table.Rows))
	for i, row := range table.Rows {
		rows[i] = standing{row, append([]view.Pending{}, waiting[row.Player]...)}
	}
	return rows
}
