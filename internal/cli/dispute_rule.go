package cli

import (
	"regexp"

	"github.com/spf13/cobra"

	"skald/campaign"
	"skald/events"
	"skald/internal/app"
	"skald/internal/command/dispute"
	"skald/internal/fault"
	"skald/internal/render/terminal"
	"skald/internal/view"
)

const correctionHelp = `A correction is the whole log as it should have been (start from "skald game
export"), or any number of single edits, by the numbers in "skald game log". It
is checked by the rules that the game began with, and keeps the game's dice.`

var editFlags = []string{string(dispute.StrikeAction), string(dispute.ReplaceAction), string(dispute.InsertAction)}

// correcting is the flags that rule and propose share.
type correcting struct {
	log    string
	edits  []dispute.Edit
	dryRun bool
}

var numberThenLine = regexp.MustCompile(`(?s)^\s*#?([0-9]+)[\s=:]+(\S.*)$`)

func (f *correcting) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.log, "log", "", "the battle log as it should have been, in a `FILE`")
	cmd.Flags().Func(string(dispute.StrikeAction), "take out action `N`", func(word string) error {
		number, err := wholeNumber("an action", word)
		f.edits = append(f.edits, dispute.Edit{Do: dispute.StrikeAction, Action: number})
		return err
	})
	withLine := func(kind dispute.EditKind, usage string) {
		cmd.Flags().Func(string(kind), usage, func(word string) error {
			parts := numberThenLine.FindStringSubmatch(word)
			if parts == nil {
				return fault.New(fault.Usage, "that is not an action's number and a line").Try(`Write --%s "10 exit saurus".`, kind)
			}
			number, err := wholeNumber("an action", parts[1])
			f.edits = append(f.edits, dispute.Edit{Do: kind, Action: number, Line: parts[2]})
			return err
		})
	}
	withLine(dispute.ReplaceAction, "put a line in place of an action: `\"N LINE\"`")
	withLine(dispute.InsertAction, "put a line before an action: `\"N LINE\"`")
	cmd.Flags().BoolVar(&f.dryRun, "dry-run", false, "show all that would change, and store nothing")
}

// oneOf requires one of some flags, or else edits.
func oneOf(cmd *cobra.Command, flags ...string) {
	cmd.MarkFlagsOneRequired(append(flags, editFlags...)...)
	for _, edit := range editFlags {
		cmd.MarkFlagsMutuallyExclusive(append(flags, edit)...)
	}
}

func (f *correcting) read(cmd *cobra.Command, c *cli) (correction dispute.Correction, err error) {
	correction.Edits = f.edits
	if cmd.Flags().Changed("log") {
		correction.Log = &campaign.Log{File: f.log}
		correction.Log.Text, err = c.readText(f.log)
	}
	return correction, err
}

func preview[In any](cmd *cobra.Command, c *cli, op app.Op[In, view.Rehearsal], in In) error {
	rehearsal, err := call(cmd, c, op, in)
	if err != nil {
		return err
	}
	defer c.warnAll(rehearsal.Warnings)
	return c.print(rehearsal, func(p *terminal.Page) {
		p.Line("If game " + string(rehearsal.KnockOn.Before.ID) + " is " + string(rehearsal.KnockOn.Verdict) + ":")
		p.KnockOn(rehearsal.KnockOn, true)
		p.Line("")
		p.Line("Nothing has been stored. Leave --dry-run out to go ahead.")
	})
}

func (c *cli) disputeRule() *cobra.Command {
	var in dispute.Rule
	var correction correcting
	var uphold, void bool
	cmd := &cobra.Command{
		Use: "rule GAME", Short: "Uphold, void or correct a disputed game",
		Long: `Closes a dispute, and makes the ledger agree with the verdict. Nothing is erased:
what the game paid is reversed by new entries, and a corrected game keeps its
earlier revisions. Loot that has been spent becomes a debt, unless it is waived.

` + correctionHelp,
		Example: `  skald dispute rule g2 --insert "10 mark saurus standard-lost" --reason "The photo" --dry-run
  skald dispute rule g2 --log corrected.log --reason "The photo"
  skald dispute rule g2 --uphold --reason "The record stands"
  skald dispute rule g2 --void --waive --reason "Nobody remembers"`,
		Args: takes(1, 1), ValidArgsFunction: c.completeGame,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if in.Correction, err = correction.read(cmd, c); err != nil {
				return err
			}
			in.Game, in.Verdict = events.GameID(args[0]), events.Corrected
			switch {
			case uphold:
				in.Verdict = events.Upheld
			case void:
				in.Verdict = events.Voided
			}
			if correction.dryRun {
				return preview(cmd, c, app.PreviewRuling, in)
			}
			return disputeStep(cmd, c, app.RuleOnDispute, in)
		},
	}
	correction.addTo(cmd)
	reasonFlag(cmd, &in.Reason)
	cmd.Flags().BoolVar(&uphold, "uphold", false, "the game stands as it is")
	cmd.Flags().BoolVar(&void, "void", false, "the game has no result, and pays nothing")
	cmd.Flags().Bool("rescore", false, "score the same lines again, by this Skald; this also brings back a void game")
	numberFlag(cmd, &in.Proposal, "proposal", "a proposal", "adopt the players' proposal number `N`")
	cmd.Flags().BoolVar(&in.Waive, "waive", false, "forgive the debt of a player who has spent what is taken back")
	cmd.Flags().BoolVar(&in.AtOnce, "at-once", false, "rule even though nobody has opened a dispute")
	expectFlag(cmd, &in.Expecting)
	oneOf(cmd, "uphold", "void", "rescore", "proposal", "log")
	return c.retryable(cmd)
}

func (c *cli) disputePropose() *cobra.Command {
	var in dispute.Propose
	var correction correcting
	cmd := &cobra.Command{
		Use: "propose GAME", Short: "Offer the other side a correction; if they accept, no organiser is needed",
		Long:    "Offers the other side a correction, and opens a dispute if there is none.\n\n" + correctionHelp,
		Example: `  skald --as Jade dispute propose g2 --replace "12 casualties saurus 4" --reason "It was four"`,
		Args:    takes(1, 1), ValidArgsFunction: c.completeGame,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if in.Correction, err = correction.read(cmd, c); err != nil {
				return err
			}
			in.Game = events.GameID(args[0])
			if correction.dryRun {
				return preview(cmd, c, app.PreviewProposal, in)
			}
			return disputeStep(cmd, c, app.ProposeCorrection, in)
		},
	}
	correction.addTo(cmd)
	c.byFlag(cmd, &in.By)
	reasonFlag(cmd, &in.Reason)
	expectFlag(cmd, &in.Expecting)
	oneOf(cmd, "log")
	return c.retryable(cmd)
}
