package cli

import (
	"bufio"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"skald/events"
	"skald/internal/app"
	"skald/internal/discord"
	"skald/internal/render/terminal"
)

// How long the command line goes on posting: after a command that made news, and when asked to.
const (
	postingInPassing = 3 * time.Second
	postingOnRequest = 2 * time.Minute
)

func (c *cli) discordCommand() *cobra.Command {
	return group("discord", "Copy news for the club's chat, or have it posted",
		&cobra.Command{
			Use: "pairings [ROUND]", Short: "Print the pairings, ready to paste", Example: "  skald discord pairings", Args: takes(0, 1),
			RunE: func(cmd *cobra.Command, args []string) (err error) {
				var in app.RoundOrLatest
				if len(args) > 0 {
					if in.Round, err = wholeNumber("a round", args[0]); err != nil {
						return err
					}
				}
				return printChat(cmd, c, app.ChatPairings, in)
			},
		},
		&cobra.Command{
			Use: "result GAME", Short: "Print a game's result, ready to paste", Example: "  skald discord result g1",
			Args: takes(1, 1), ValidArgsFunction: c.completeGame,
			RunE: func(cmd *cobra.Command, args []string) error {
				return printChat(cmd, c, app.ChatResult, app.OneGame{Game: events.GameID(args[0])})
			},
		},
		&cobra.Command{
			Use: "standings", Short: "Print the standings, ready to paste", Example: "  skald discord standings", Args: takes(0, 0),
			RunE: func(cmd *cobra.Command, _ []string) error { return printChat(cmd, c, app.ChatStandings, app.None{}) },
		},
		group("webhook", "Have pairings, results and rulings posted to a channel", c.webhookSet(),
			c.webhookCommand("status", "Say what has been posted, and what waits", app.ShowWebhook, 0),
			c.webhookCommand("send", "Post what waits, now", app.RetryWebhook, postingOnRequest),
			c.webhookCommand("remove", "Forget the webhook, and what waits for it", app.RemoveWebhook, 0)))
}

func printChat[In any](cmd *cobra.Command, c *cli, op app.Op[In, app.Chat], in In) error {
	chat, err := call(cmd, c, op, in)
	switch {
	case err != nil:
		return err
	case c.config.JSON:
		return c.print(chat, nil)
	case len(chat.Messages) > 1:
		defer c.warn(fmt.Sprintf("That is more than Discord takes at once: paste it as %d messages, split at the empty lines.", len(chat.Messages)))
	}
	return c.printText("", strings.Join(chat.Messages, "\n\n")+"\n")
}

func (c *cli) webhookSet() *cobra.Command {
	return &cobra.Command{
		Use:   "set [URL]",
		Short: "Give the channel's webhook, and post a greeting to it",
		Long: `Takes the address from Discord's channel settings, under Integrations and
Webhooks. Anyone who has it can post to the channel: leave it out here, and
paste it when asked, to keep it out of your shell's history.`,
		Example: "  skald discord webhook set",
		Args:    takes(0, 1), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			address := append(args, standardInput)[0]
			if address == standardInput {
				if _, typing := terminalOf(c.In); typing {
					c.warn("Paste the webhook's address, and press Enter:")
				}
				typed := bufio.NewScanner(c.In)
				typed.Scan()
				address = typed.Text()
			}
			if _, err := call(cmd, c, app.SetWebhook, app.Webhook{URL: address}); err != nil {
				return err
			}
			return c.printWebhook(cmd, postingOnRequest)
		},
	}
}

func (c *cli) webhookCommand(name, short string, op app.Op[app.None, discord.Status], posting time.Duration) *cobra.Command {
	return &cobra.Command{
		Use: name, Short: short, Example: "  skald discord webhook " + name, Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if _, err := call(cmd, c, op, app.None{}); err != nil {
				return err
			}
			return c.printWebhook(cmd, posting)
		},
	}
}

func (c *cli) printWebhook(cmd *cobra.Command, posting time.Duration) error {
	c.post(cmd.Context(), posting)
	status, err := call(cmd, c, app.ShowWebhook, app.None{})
	if err != nil {
		return err
	}
	return c.print(status, func(p *terminal.Page) {
		if !status.Set {
			p.Line("The campaign has no webhook.")
			p.Next("skald discord webhook set")
			return
		}
		p.Line(fmt.Sprintf("The webhook at %s: %s posted, %d waiting.", status.Host, terminal.Count(status.Sent, "message"), status.Waiting))
		if status.Problem != "" {
			p.Say("At the last try " + status.Problem + ". " + cureFor(status))
		}
	})
}

func cureFor(status discord.Status) string {
	switch {
	case status.Stopped:
		return `Nothing more is posted until "skald discord webhook set" gives another.`
	case status.Waiting > 0:
		return `What waits goes out with the next change, while "skald serve" runs, or with "skald discord webhook send".`
	}
	return ""
}

// post sends what this run has left in the outboxes. By now the answer is printed
// and the data directory is free. Where a server holds it, the server does this.
func (c *cli) post(ctx context.Context, limit time.Duration) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	for _, outbox := range c.outboxes {
		if err := outbox.Send(ctx); err != nil {
			c.warn(err.Error())
		}
	}
	c.outboxes = nil
}

// postInPassing is post at the end of any other command.
func (c *cli) postInPassing(ctx context.Context) {
	outboxes := c.outboxes
	c.post(ctx, postingInPassing)
	for _, outbox := range outboxes {
		if status, _ := outbox.Status(); status.Waiting > 0 && status.Problem != "" {
			c.warn(fmt.Sprintf("The news of %s is not posted yet: %s. %s", outbox.Campaign, status.Problem, cureFor(status)))
		}
	}
}
