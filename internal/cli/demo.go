package cli

import (
	"bytes"
	"context"
	_ "embed"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/tools/txtar"

	"skald/internal/fault"
	"skald/internal/render/terminal"
	"skald/internal/rules/battlelog"
)

// demo is a script, then the files that it names. A line of the script is a
// remark after "#", a command whose output is shown after "$", or a quiet command.
//
//go:embed demo.txtar
var demo []byte

//go:embed demo_map.txtar
var mapDemo []byte

func (c *cli) demoCommand() *cobra.Command {
	var onMap bool
	cmd := &cobra.Command{
		Use:   "demo",
		Short: "Play a whole campaign, to look around in",
		Long: `Plays Jewel of Lustria for four, from sign-up to the last battle, through the same
commands that you would type. It keeps the campaign in a new temporary folder,
away from your own, unless you give it one with --data.`,
		Example: "  skald demo\n  skald demo --data trial",
		Args:    takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			if c.config.JSON {
				return fault.New(fault.Usage, "the demo is for people to read").Try("Leave --json out.")
			}
			data := c.config.Data
			if !cmd.Flags().Changed("data") {
				if data, err = os.MkdirTemp("", "skald-demo-"); err != nil {
					return err
				}
			}
			archive, campaign := txtar.Parse(demo), "lustria"
			if onMap {
				archive, campaign = txtar.Parse(mapDemo), "borders"
			}
			for _, line := range strings.FieldsFunc(string(archive.Comment), func(r rune) bool { return r == '\n' }) {
				if err := c.playDemoLine(cmd.Context(), data, campaign, line, archive.Files); err != nil {
					return err
				}
			}
			return c.print(nil, func(p *terminal.Page) { p.DemoOver(os.Args[0], data, onMap) })
		},
	}
	cmd.Flags().BoolVar(&onMap, "map", false, "play a campaign on a map instead")
	return cmd
}

func (c *cli) playDemoLine(ctx context.Context, data, campaign, line string, files []txtar.File) error {
	command, shown := strings.CutPrefix(line, "$ ")
	remark, isRemark := strings.CutPrefix(line, "# ")
	switch {
	case isRemark:
		return c.print(nil, func(p *terminal.Page) { p.DemoRemark(remark) })
	case shown:
		if err := c.print(nil, func(p *terminal.Page) { p.DemoCommand(command) }); err != nil {
			return err
		}
	}
	words, err := battlelog.Parse("skald " + command)
	if err != nil {
		return err
	}
	var refusal strings.Builder
	streams := Streams{In: c.In, Out: io.Discard, Err: &refusal}
	if shown {
		streams.Out = c.Out
	}
	// Nothing in the user's own settings may send the demo to their campaign, or their server.
	args := []string{"--data", data, "--campaign", campaign, "--as=", "--server=", "--encoding="}
	for _, word := range words.Tokens {
		if i := slices.IndexFunc(files, func(file txtar.File) bool { return file.Name == word.Text }); i >= 0 {
			streams.In, word.Text = bytes.NewReader(files[i].Data), standardInput
		}
		args = append(args, word.Text)
	}
	if Run(ctx, args, streams) != done {
		return fmt.Errorf("the demo stopped at \"skald %s\": %s", command, strings.TrimSpace(refusal.String()))
	}
	return nil
}
