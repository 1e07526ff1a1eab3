package cli

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"skald/internal/app"
	"skald/internal/render/terminal"
	"skald/internal/spool"
)

func (c *cli) campaignExport() *cobra.Command {
	return &cobra.Command{
		Use: "export FILE", Short: "Write a campaign's whole history, with its hashes and no secret",
		Example: "  skald campaign export club.jsonl\n  skald campaign export club.zip   # with its photos", Args: takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			export, err := call(cmd, c, app.ExportCampaign, app.ExportAs{Zip: strings.EqualFold(filepath.Ext(args[0]), ".zip")})
			if err != nil {
				return err
			}
			defer c.warnAll(export.Warnings)
			if args[0] == standardInput {
				return export.Content.CopyTo(c.Out)
			}
			if err := writeFile(args[0], 0o600, export.File, export.Content); err != nil {
				return err
			}
			return c.print(export.Transferred, func(p *terminal.Page) {
				p.Line(fmt.Sprintf("Wrote %s of %s to %s, signed by key %s.", terminal.Count(export.Events, "event"), export.Campaign, args[0], export.Signer))
				p.Next("skald verify " + args[0])
			})
		},
	}
}

func (c *cli) campaignImport() *cobra.Command {
	return &cobra.Command{
		Use: "import FILE", Short: "Bring in an exported campaign, all or nothing",
		Example: "  skald --data copy campaign import club.jsonl", Args: takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			export, err := c.readExport(args[0])
			if err != nil {
				return err
			}
			imported, err := call(cmd, c, app.ImportCampaign, export)
			if err != nil {
				return err
			}
			defer c.warnAll(imported.Warnings)
			return c.print(imported, func(p *terminal.Page) {
				p.Line(fmt.Sprintf("Imported %s of %s, signed by key %s.", terminal.Count(imported.Events, "event"), imported.Campaign, imported.Signer))
				p.Next("skald --campaign " + string(imported.Campaign) + " standings")
			})
		},
	}
}

// readExport reads the bytes as they are, since they are what was hashed.
func (c *cli) readExport(path string) (export app.ExportFile, err error) {
	source, err := c.open(path)
	if err != nil {
		return export, err
	}
	defer source.Close()
	content, err := spool.Read(source)
	return app.ExportFile{File: path, Content: content}, unreadable(path, err)
}
