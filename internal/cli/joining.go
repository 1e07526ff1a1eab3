package cli

import (
	"time"

	"github.com/spf13/cobra"

	"skald/internal/app"
	"skald/internal/render/terminal"
)

func (c *cli) waitingCommand() *cobra.Command {
	return &cobra.Command{
		Use: "waiting", Short: "List those who have asked to join", Example: "  skald invitation waiting", Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return show(cmd, c, app.ListJoinRequests, app.None{}, writeRequests)
		},
	}
}

func writeRequests(p *terminal.Page, waiting []app.JoinRequest) {
	if len(waiting) == 0 {
		p.Line("Nobody is waiting.")
		p.Next("skald invite --join")
		return
	}
	var rows [][]string
	for _, r := range waiting {
		rows = append(rows, []string{r.ID, r.Name, r.Faction, r.Asked.Local().Format(time.DateTime), r.Known})
	}
	p.List([]string{"Request", "Name", "Faction", "Asked", "Claims to be"}, rows)
	p.Next("skald invitation admit " + waiting[0].ID)
}

func (c *cli) admitCommand() *cobra.Command {
	var admission app.Admission
	cmd := &cobra.Command{
		Use: "admit ID|NAME", Short: "Let in someone who has asked to join", Example: "  skald invitation admit Pearl",
		Args: takes(1, 1), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			admission.ID = args[0]
			admitted, err := call(cmd, c, app.LetIn, admission)
			if err != nil {
				return err
			}
			return c.print(admitted, func(p *terminal.Page) { p.Line(admitted.Player + " is in.") })
		},
	}
	cmd.Flags().StringVar(&admission.Name, "name", "", "call them this instead")
	cmd.Flags().BoolVar(&admission.Known, "known", false, "they are the member whose name they gave")
	return cmd
}

func (c *cli) refuseCommand() *cobra.Command {
	return &cobra.Command{
		Use: "refuse ID|NAME", Short: "Turn away someone who has asked to join", Example: "  skald invitation refuse Pearl",
		Args: takes(1, 1), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			turned, err := call(cmd, c, app.TurnAway, app.OneRequest{ID: args[0]})
			if err != nil {
				return err
			}
			return c.print(turned, func(p *terminal.Page) { p.Line(turned.Name + " was turned away.") })
		},
	}
}
