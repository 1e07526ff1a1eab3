package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"skald/events"
	"skald/internal/app"
	"skald/internal/command/dispute"
	"skald/internal/render/terminal"
	"skald/internal/view"
)

func (c *cli) disputeCommand() *cobra.Command {
	return group("dispute", "Challenge a result, and correct it without erasing anything",
		c.disputeOpen(), c.disputeSay(), c.disputePropose(), c.disputeAccept(), c.disputeDecline(), c.disputeWithdraw(), c.disputeRule(),
		c.disputeList(), c.disputeShow())
}

// disputeStep carries out a step of a dispute, and prints the dispute.
func disputeStep[In any](cmd *cobra.Command, c *cli, op app.Op[In, app.Disputed], in In) error {
	answer, err := call(cmd, c, op, in)
	if err != nil {
		return err
	}
	defer c.warnAll(answer.Warnings)
	return c.print(answer, func(p *terminal.Page) {
		if answer.Dispute == nil {
			return
		}
		p.Dispute(answer.Dispute)
		if answer.KnockOn != nil {
			p.KnockOn(answer.KnockOn, false)
		}
		p.Receipt(answer.Receipt)
		p.DisputeHint(answer.Dispute)
	})
}

func (c *cli) byFlag(cmd *cobra.Command, by *string) {
	cmd.Flags().StringVar(by, "by", "", "the `PLAYER` whose word it is, where the organiser types it")
	completeFlag(cmd, "by", c.suggest(playerNames))
}

func (c *cli) disputeOpen() *cobra.Command {
	var in dispute.Open
	cmd := &cobra.Command{
		Use: "open GAME", Short: "Challenge a game, one of its actions, or the ruling on it",
		Long: `Challenges a game. It stays as it is, and its rewards stand, until the dispute is
withdrawn or settled.`,
		Example: `  skald dispute open g2 --by Jade --action 10 --reason "The banner had fallen"`,
		Args:    takes(1, 1), ValidArgsFunction: c.completeGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			in.Game = events.GameID(args[0])
			return disputeStep(cmd, c, app.OpenDispute, in)
		},
	}
	c.byFlag(cmd, &in.By)
	reasonFlag(cmd, &in.Reason)
	c.photoFlag(cmd, &in.WithPhoto)
	numberFlag(cmd, &in.Action, "action", "an action", "it is about action number `N`")
	return c.retryable(cmd)
}

func (c *cli) disputeSay() *cobra.Command {
	var in dispute.Say
	cmd := &cobra.Command{
		Use: "say GAME TEXT…", Short: "Put someone's account on record",
		Example: `  skald dispute say g2 --by Amber "It fell after the unit had left"`,
		Args:    takes(2, many), ValidArgsFunction: c.completeGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			in.Game, in.Text = events.GameID(args[0]), strings.Join(args[1:], " ")
			return disputeStep(cmd, c, app.MakeStatement, in)
		},
	}
	c.photoFlag(cmd, &in.WithPhoto)
	c.byFlag(cmd, &in.By)
	return c.retryable(cmd)
}

func (c *cli) disputeAccept() *cobra.Command {
	var in dispute.Accept
	cmd := &cobra.Command{
		Use: "accept GAME", Short: "Accept the other side's correction, which then stands",
		Example: "  skald --as Amber dispute accept g2",
		Args:    takes(1, 1), ValidArgsFunction: c.completeGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			in.Game = events.GameID(args[0])
			return disputeStep(cmd, c, app.AcceptCorrection, in)
		},
	}
	c.byFlag(cmd, &in.By)
	numberFlag(cmd, &in.Proposal, "proposal", "a proposal", "its number `N`, if there have been several")
	expectFlag(cmd, &in.Expecting)
	return c.retryable(cmd)
}

func (c *cli) disputeDecline() *cobra.Command {
	var in dispute.Decline
	cmd := &cobra.Command{
		Use: "decline GAME", Short: "Turn a correction down, or take your own back",
		Example: "  skald --as Amber dispute decline g2",
		Args:    takes(1, 1), ValidArgsFunction: c.completeGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			in.Game = events.GameID(args[0])
			return disputeStep(cmd, c, app.DeclineCorrection, in)
		},
	}
	c.byFlag(cmd, &in.By)
	numberFlag(cmd, &in.Proposal, "proposal", "a proposal", "its number `N`, if there have been several")
	cmd.Flags().StringVar(&in.Reason, "reason", "", "why, in a `TEXT` that stays on record")
	return c.retryable(cmd)
}

func (c *cli) disputeWithdraw() *cobra.Command {
	var in dispute.Withdraw
	cmd := &cobra.Command{
		Use: "withdraw GAME", Short: "Close your dispute, and leave the game as it is",
		Example: "  skald --as Jade dispute withdraw g2",
		Args:    takes(1, 1), ValidArgsFunction: c.completeGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			in.Game = events.GameID(args[0])
			return disputeStep(cmd, c, app.WithdrawDispute, in)
		},
	}
	c.byFlag(cmd, &in.By)
	cmd.Flags().StringVar(&in.Reason, "reason", "", "why, in a `TEXT` that stays on record")
	return c.retryable(cmd)
}

func (c *cli) disputeList() *cobra.Command {
	var in app.WhichDisputes
	cmd := &cobra.Command{
		Use: "list", Short: "List the open disputes", Example: "  skald dispute list --all",
		Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return show(cmd, c, app.ListDisputes, in, (*terminal.Page).Disputes)
		},
	}
	cmd.Flags().BoolVar(&in.All, "all", false, "closed ones too")
	return cmd
}

func (c *cli) disputeShow() *cobra.Command {
	return &cobra.Command{
		Use: "show GAME", Short: "Show a game's disputes, and what a proposal would lead to", Example: "  skald dispute show g2",
		Args: takes(1, 1), ValidArgsFunction: c.completeGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			disputes, err := call(cmd, c, app.ShowDisputes, app.OneGame{Game: events.GameID(args[0])})
			if err != nil {
				return err
			}
			return c.print(disputes, func(p *terminal.Page) {
				if len(disputes) == 0 {
					p.Line("This game has never been disputed.")
					return
				}
				for i := range disputes {
					if i > 0 {
						p.Line("")
					}
					p.Dispute(&disputes[i])
				}
				latest := &disputes[len(disputes)-1]
				c.showProposal(cmd, p, latest)
				p.DisputeHint(latest)
			})
		},
	}
}

// showProposal adds what the proposal that stands would lead to, for a caller who may see that.
func (c *cli) showProposal(cmd *cobra.Command, p *terminal.Page, d *view.Dispute) {
	if d.Standing() == nil {
		return
	}
	if preview, err := call(cmd, c, app.PreviewProposal, dispute.Propose{Game: d.Game}); err == nil {
		p.Line("")
		p.Line("If the proposal is accepted:")
		p.KnockOn(preview.KnockOn, false)
	}
}

func (c *cli) auditCommand() *cobra.Command {
	return &cobra.Command{
		Use: "audit GAME", Short: "Show who recorded what and when, each point's cause, and every change", Example: "  skald audit g2",
		Args: takes(1, 1), ValidArgsFunction: c.completeGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			audit, err := call(cmd, c, app.AuditGame, app.OneGame{Game: events.GameID(args[0])})
			if err != nil {
				return err
			}
			return c.print(audit, func(p *terminal.Page) { p.Audit(&audit) })
		},
	}
}
