package cli

import (
	"github.com/spf13/cobra"

	"skald/internal/app"
	"skald/internal/command/claims"
	"skald/internal/render/terminal"
)

func (c *cli) claimCommand() *cobra.Command {
	return group("claim", "Claim what was done between games, such as painting",
		c.claimMake(), c.claimList(),
		judging(c, app.ApproveClaim, "approve", "Let a claim pay"),
		judging(c, app.RejectClaim, "reject", "Turn a claim down, and take back what it paid"))
}

func (c *cli) claimMake() *cobra.Command {
	var in claims.Make
	cmd := c.aboutPlayer("make PLAYER CLAIM [N]", "Make a claim; an organiser's is approved at once",
		`  skald claim make Jade painted 2 --note "Spears and archers"`, takes(2, 3),
		func(cmd *cobra.Command, args []string) (err error) {
			in.Player, in.Claim = args[0], args[1]
			if len(args) == 3 {
				if in.Amount, err = wholeNumber("an amount", args[2]); err != nil {
					return err
				}
			}
			return change(cmd, c, app.MakeClaim, in, c.writeDone)
		})
	cmd.Flags().StringVar(&in.Note, "note", "", "what it was, in a `TEXT` for the organiser")
	c.photoFlag(cmd, &in.WithPhoto)
	return c.retryable(cmd)
}

func judging[In claims.Approve | claims.Reject](c *cli, op app.Op[In, app.Done], name, short string) *cobra.Command {
	var in claims.Judgement
	cmd := &cobra.Command{
		Use: name + " ID", Short: short, Example: "  skald claim " + name + " 3",
		Args: takes(1, 1), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if in.ID, err = wholeNumber("a claim", args[0]); err != nil {
				return err
			}
			return change(cmd, c, op, In(in), c.writeDone)
		},
	}
	cmd.Flags().StringVar(&in.Reason, "reason", "", "why, in a `TEXT` that the player sees")
	return c.retryable(cmd)
}

func (c *cli) claimList() *cobra.Command {
	return &cobra.Command{
		Use: "list", Short: "List the claims", Example: "  skald claim list", Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return show(cmd, c, app.ListClaims, app.None{}, (*terminal.Page).Claims)
		},
	}
}
