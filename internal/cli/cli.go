// Package cli is the command line: a file for each noun. It reads arguments and
// files, asks the application layer, and prints the answer.
package cli

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"skald/config"
	"skald/internal/discord"
	"skald/internal/fault"
)

// The exit statuses.
const (
	done      = 0
	refused   = 1
	wrongCall = 2
)

// Streams are the process's standard streams.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// cli is one run of the program.
type cli struct {
	Streams
	config    config.Config
	commandID string
	carried   [][2]string // the flags, with their values, that a hint has to repeat
	// running is set once cobra has accepted the call; any error before that is a wrong call.
	running bool
	// outboxes are the webhooks that this run may have left news for.
	outboxes []discord.Outbox
}

// Run carries out a command line, and returns its exit status.
func Run(ctx context.Context, args []string, streams Streams) int {
	c := &cli{Streams: streams}
	root := c.root()
	root.SetArgs(args)
	root.SetIn(c.In)
	root.SetOut(c.Out)
	root.SetErr(c.Err)

	command, err := root.ExecuteContextC(ctx)
	if err == nil {
		c.postInPassing(ctx)
		return done
	}
	c.warn(err.Error())
	if c.running && fault.CodeOf(err) != fault.Usage {
		return refused
	}
	c.warn(fmt.Sprintf("See %q.", command.CommandPath()+" --help"))
	return wrongCall
}

func (c *cli) root() *cobra.Command {
	root := group("skald", "A campaign tracker for tabletop wargames",
		c.gameCommand(), c.actCommand(), c.standingsCommand(), c.claimCommand(), c.mapCommand(), c.challengeCommand(), c.withPostings(c.ledgerCommand()),
		c.playerCommand(), c.organiserCommand(), c.teamCommand(), c.roundCommand(), c.rosterCommand(), c.lootCommand(),
		c.offerCommand(),
		c.photoCommand(), c.statsCommand(), c.resultsCommand(), c.siteCommand(), c.discordCommand(),
		c.disputeCommand(), c.auditCommand(), c.verifyCommand(), c.receiptsCommand(),
		c.scenarioCommand(), c.campaignCommand(), c.rebuildCommand(), c.backupCommand(),
		c.restoreCommand(), c.demoCommand(), c.versionCommand(), c.manualCommand(),
		c.serveCommand(), c.inviteCommand(), c.invitationCommand(), c.visibilityCommand(), c.lanCommand())
	root.Long = `Skald keeps the record of a tabletop campaign. Tell it what happened on the
table, a line at a time or as a file, and it works out the score, the winner
and the rewards. It can replay any game, and it never erases anything.`
	root.Example = `  skald game new lustria/locating-the-crater
  skald act player Amber
  skald game import race.log
  skald standings`
	root.Version = version()
	root.SilenceErrors, root.SilenceUsage = true, true
	config.AddFlags(root.PersistentFlags())
	c.completeGlobalFlags(root)
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) (err error) {
		if err := cmd.ValidateFlagGroups(); err != nil {
			return err
		}
		c.running = true
		c.config, err = config.Load(cmd.Flags())
		for _, name := range []string{"data", "campaign", "as"} {
			if flag := root.PersistentFlags().Lookup(name); flag.Changed && flag.Value.String() != "" {
				c.carried = append(c.carried, [2]string{"--" + name, flag.Value.String()})
			}
		}
		return err
	}
	return root
}

// group makes a command that only holds others.
func group(name, short string, commands ...*cobra.Command) *cobra.Command {
	cmd := &cobra.Command{
		Use: name, Short: short,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return nil
			}
			var known []string
			for _, sub := range cmd.Commands() {
				if sub.IsAvailableCommand() {
					known = append(known, sub.Name())
				}
			}
			return fault.New(fault.Usage, "%s has no command %s", cmd.CommandPath(), fault.Quote(args[0])).Nearest(args[0], known)
		},
	}
	cmd.AddCommand(commands...)
	return cmd
}

// many, as the most arguments, means any number.
const many = -1

// takes checks the number of arguments, and shows how the command is written.
func takes(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		usage := strings.TrimSuffix(cmd.UseLine(), " [flags]")
		switch {
		case len(args) < least:
			return fault.New(fault.Usage, "an argument is missing").Try("Write it as: %s", usage)
		case most != many && len(args) > most:
			return fault.New(fault.Usage, "%s is an argument too many", fault.Quote(args[most])).Try("Write it as: %s", usage)
		}
		return nil
	}
}
