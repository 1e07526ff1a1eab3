package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"skald/internal/app"
	"skald/internal/backup"
	"skald/internal/datadir"
	"skald/internal/fault"
	"skald/internal/render/terminal"
)

func (c *cli) backupCommand() *cobra.Command {
	return &cobra.Command{
		Use: "backup [FILE|FOLDER]", Short: "Write every campaign, key and invitation to one file",
		Long: `Writes every campaign, the signing key, the invitations and the webhooks to one
file, then reads it back and checks it. In a folder, or with no argument, it is
named by the date. A server may be running. The file holds secrets: to share a
campaign, use "skald campaign export".`,
		Example: "  skald backup\n  skald backup /media/stick", Args: takes(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			path := append(args, ".")[0]
			if path == standardInput {
				return fault.New(fault.Usage, "a backup is read back once it is written, so it needs a file").
					Try("Give a file or a folder.")
			}
			made, err := call(cmd, c, app.BackUp, app.None{})
			if err != nil {
				return err
			}
			if len(made.Heads)+len(made.Warnings) == 0 {
				return fault.New(fault.UnknownName, "there is no campaign to back up").
					Try(`"skald version" shows which data directory this is.`)
			}
			if place, err := os.Stat(path); err == nil && place.IsDir() {
				path = filepath.Join(path, made.FileName())
			}
			if err := backup.Save(path, made.Content.CopyTo); err != nil {
				return err
			}
			return c.printBackup(path, made.BackedUp)
		},
	}
}

func (c *cli) printBackup(path string, made app.BackedUp) error {
	var events uint64
	for _, head := range made.Heads {
		events += head.Seq
	}
	err := c.print(struct {
		File string `json:"file"`
		app.BackedUp
	}{path, made}, func(p *terminal.Page) {
		p.Line(fmt.Sprintf("Wrote and checked %s: %s, %s.", path, terminal.Count(len(made.Heads), "campaign"), terminal.Count(events, "event")))
		p.Say("Keep it on another disk, and to yourself: it holds the signing key.")
	})
	c.warnAll(made.LostPhotos)
	if err == nil && made.Warnings != nil {
		c.warnAll(made.Warnings)
		return fault.New(fault.Damaged, "the backup is not whole").Try("Keep your earlier ones.")
	}
	return err
}

func (c *cli) restoreCommand() *cobra.Command {
	var in backup.Restoring
	var preview bool
	cmd := &cobra.Command{
		Use: "restore FILE", Short: "Bring back what a backup holds, and lose nothing newer",
		Long: `Checks a backup, then adds the campaigns that are missing and mends those that
are damaged. A campaign that has gone on since is kept, unless you give
--overwrite, and even then the old store is set aside. Stop the server first.`,
		Example: `  skald restore skald-2026-03-08-223000.zip
  skald restore club.zip --overwrite --only winter --preview`,
		Args: takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if c.config.Server != "" || c.config.As != "" {
				return fault.New(fault.Usage, "a restore is for the organiser, on the computer that holds the data").
					Try("Leave --server and --as out.")
			}
			restored, err := app.RestoreFile(cmd.Context(), c.appOptions(), args[0], in, preview)
			if served, ok := errors.AsType[*datadir.Served](err); ok {
				return fault.New(fault.Unavailable, "%v", served).Try("Stop it with Ctrl-C first, or restore on its front page.")
			} else if err != nil {
				return err
			}
			defer c.warnAll(restored.Warnings)
			return c.print(restored, func(p *terminal.Page) { writeRestored(p, restored, preview) })
		},
	}
	cmd.Flags().BoolVar(&in.Overwrite, "overwrite", false, "go back to the backup, even where that loses newer history")
	cmd.Flags().StringVar(&in.Only, "only", "", "restore only the campaign with this `ID`")
	cmd.Flags().BoolVar(&preview, "preview", false, "check the backup, and say what would happen")
	return cmd
}

var fates = map[backup.Fate]string{
	backup.Unchanged: "is as in the backup",
	backup.Kept:      "has gone on since, and is kept",
	backup.Added:     "is brought back",
	backup.Extended:  "is brought up to the backup, from HAD; invitations that the backup lacks stop working",
	backup.Mended:    "is mended, and nothing is lost",
	backup.Replaced:  "goes back, from HAD; invitations made since the backup stop working",
}

func writeRestored(p *terminal.Page, restored backup.Restored, preview bool) {
	p.Line("The backup of " + restored.Made.Format("2 January 2006, 15:04") + " is intact.")
	for _, c := range restored.Campaigns {
		fate := strings.Replace(fates[c.Fate], "HAD", terminal.Count(c.Had, "event"), 1)
		p.Say(fmt.Sprintf("Campaign %s %s. It has %s.", c.ID, fate, terminal.Count(c.Events, "event")))
		if c.Photos > 0 {
			p.Say(fmt.Sprintf("It gets back %s.", terminal.Count(c.Photos, "lost photo")))
		}
	}
	switch {
	case preview:
		p.Line("That was a preview: nothing was changed.")
	case restored.SetAside != "":
		p.Line("The store as it was is in " + restored.SetAside + ", until you delete it.")
	}
}
