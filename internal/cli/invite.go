package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"skald/internal/app"
	"skald/internal/fault"
	"skald/internal/render/terminal"
)

func (c *cli) inviteCommand() *cobra.Command {
	var all, spectators, organiser, join bool
	cmd := &cobra.Command{
		Use:   "invite [PLAYER]",
		Short: "Make a link and a QR code that let someone in",
		Long: `Makes an invitation: a link, its QR code, and the code at its end, which is also
a token for the API. Skald keeps only a hash, so it is shown this once. Earlier
invitations stay good until they are revoked.`,
		Example: `  skald invite Amber
  skald invite --all
  skald invite --join
  skald invite --spectators`,
		Args: takes(0, 1), ValidArgsFunction: firstArgument(c.suggest(playerNames)),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			made := make([]app.Invitation, 1)
			switch {
			case (len(args) == 1) == (all || spectators || organiser || join):
				return fault.New(fault.Usage, "say whom to invite").
					Try("Give either a player's name, --all, --join, --spectators or --organiser.")
			case all:
				made, err = call(cmd, c, app.InviteAll, app.None{})
			case organiser:
				made[0], err = call(cmd, c, app.InviteKeeper, app.None{})
			case join:
				made[0], err = call(cmd, c, app.Invite, app.Guest{Role: app.Newcomer})
			case spectators:
				made[0], err = call(cmd, c, app.Invite, app.Guest{Role: app.Spectator})
			default:
				made[0], err = call(cmd, c, app.Invite, app.Guest{Player: args[0]})
			}
			if err != nil {
				return err
			}
			return c.print(made, func(p *terminal.Page) { writeInvitations(p, made) })
		},
	}
	cmd.Flags().BoolVar(&all, "all", false, "one for each player")
	cmd.Flags().BoolVar(&join, "join", false, "one for the whole club, by which anyone can ask to join")
	cmd.Flags().BoolVar(&spectators, "spectators", false, "one that can look, and record nothing")
	cmd.Flags().BoolVar(&organiser, "organiser", false, "one with all your own rights, in every campaign")
	cmd.MarkFlagsMutuallyExclusive("all", "join", "spectators", "organiser")
	return cmd
}

func writeInvitations(p *terminal.Page, made []app.Invitation) {
	if len(made) == 0 {
		p.Line("The campaign has no players yet.")
		p.Next("skald player add NAME…")
		return
	}
	for _, invitation := range made {
		p.Line(fmt.Sprintf("For %s: %s", invitation.Whom(), invitation.Link))
		p.QR(invitation.Link)
		p.Line("")
	}
	if made[0].Role == app.Newcomer {
		p.Say("Whoever opens it gives a name, and sees nothing until you let them in. " + made[0].Note)
		p.Next("skald invitation waiting")
		return
	}
	p.Say("Whoever has a link can use it, so give each only to its owner. " + made[0].Note)
}

func (c *cli) invitationCommand() *cobra.Command {
	return group("invitation", "List and revoke invitations, and let newcomers in", c.waitingCommand(), c.admitCommand(), c.refuseCommand(), &cobra.Command{
		Use: "list", Short: "List the invitations that hold", Example: "  skald invitation list", Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			list, err := call(cmd, c, app.ListInvitations, app.None{})
			if err != nil {
				return err
			}
			return c.print(list, func(p *terminal.Page) {
				if len(list) == 0 {
					p.Line("Nobody has been invited.")
					p.Next("skald invite --all")
					return
				}
				var rows [][]string
				for _, invitation := range list {
					rows = append(rows, []string{invitation.ID, invitation.Whom(), terminal.Time(invitation.Issued)})
				}
				p.List([]string{"Invitation", "For", "Made"}, rows)
			})
		},
	}, &cobra.Command{
		Use: "revoke ID|PLAYER", Short: "Revoke an invitation, or all of a player's", Example: "  skald invitation revoke Amber",
		Args: takes(1, 1), ValidArgsFunction: firstArgument(c.suggest(playerNames)),
		RunE: func(cmd *cobra.Command, args []string) error {
			revoked, err := call(cmd, c, app.Revoke, app.OneInvitation{ID: args[0]})
			if err != nil {
				return err
			}
			return c.print(revoked, func(p *terminal.Page) {
				p.Line(fmt.Sprintf("Revoked %s for %s.", terminal.Count(len(revoked), "invitation"), revoked[0].Whom()))
			})
		},
	})
}

func (c *cli) visibilityCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "visibility [public|private]",
		Short:   "Show or set whether the campaign can be watched without an invitation",
		Example: "  skald visibility public",
		Args:    cobra.MatchAll(takes(0, 1), cobra.OnlyValidArgs), ValidArgs: []string{"public", "private"},
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			var now app.Visibility
			if len(args) == 0 {
				now, err = call(cmd, c, app.ShowVisibility, app.None{})
			} else {
				now, err = call(cmd, c, app.SetVisibility, app.Visibility{Public: args[0] == "public"})
			}
			if err != nil {
				return err
			}
			return c.print(now, func(p *terminal.Page) {
				if now.Public {
					p.Say("The campaign is public: anyone who can reach the server can watch it.")
				} else {
					p.Say("The campaign is private: it takes an invitation to see it.")
				}
			})
		},
	}
}
