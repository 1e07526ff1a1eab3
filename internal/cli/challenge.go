package cli

import (
	"github.com/spf13/cobra"

	"skald/internal/app"
	"skald/internal/command/challenges"
	"skald/internal/render/terminal"
)

func (c *cli) challengeCommand() *cobra.Command {
	return group("challenge", "Ask another player for a game",
		c.challengeIssue(), c.challengeList(),
		answering(c, app.AcceptChallenge, "accept", "Agree to play"),
		answering(c, app.DeclineChallenge, "decline", "Refuse to play, which the rules may count as a forfeit"),
		answering(c, app.WithdrawChallenge, "withdraw", "Take a challenge back; an organiser can even after a decline or a lapse"),
		answering(c, app.LapseChallenge, "lapse", "End one that was not played in time, which the rules may count as a forfeit"))
}

func (c *cli) challengeIssue() *cobra.Command {
	var in challenges.Issue
	cmd := &cobra.Command{
		Use: "issue NAME OPPONENT", Short: "Challenge an opponent; the next game of the two takes it",
		Example: "  skald challenge issue Pearl Jade", Args: takes(2, 2), ValidArgsFunction: c.suggest(playerNames),
		RunE: func(cmd *cobra.Command, args []string) error {
			in.Player, in.Opponent = args[0], args[1]
			return change(cmd, c, app.IssueChallenge, in, c.writeDone)
		},
	}
	cmd.Flags().StringVar(&in.Stake, "stake", "", "the `LAND` that the game is for")
	return c.retryable(cmd)
}

func answering[In ~struct {
	ID int `json:"id"`
}](c *cli, op app.Op[In, app.Done], name, short string) *cobra.Command {
	return c.retryable(&cobra.Command{
		Use: name + " N", Short: short, Example: "  skald challenge " + name + " 3",
		Args: takes(1, 1), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			id, err := wholeNumber("a challenge", args[0])
			if err != nil {
				return err
			}
			return change(cmd, c, op, In{ID: id}, c.writeDone)
		},
	})
}

func (c *cli) challengeList() *cobra.Command {
	return &cobra.Command{
		Use: "list", Short: "List the challenges", Example: "  skald challenge list", Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return show(cmd, c, app.ListChallenges, app.None{}, (*terminal.Page).Challenges)
		},
	}
}
