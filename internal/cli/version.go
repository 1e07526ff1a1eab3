package cli

import (
	"cmp"
	"fmt"
	"runtime"

	"github.com/spf13/cobra"

	"skald/events"
	"skald/internal/render/terminal"
)

// release is set by the Makefile.
var release string

func version() string { return cmp.Or(release, "unreleased") }

func (c *cli) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use: "version", Short: "Print the version", Example: "  skald version", Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			info := struct {
				Version string `json:"version"`
				Format  int    `json:"format"`
				Go      string `json:"go"`
				Data    string `json:"data"`
			}{version(), events.Format, runtime.Version(), c.config.Data}
			return c.print(info, func(p *terminal.Page) {
				p.Line(fmt.Sprintf("skald %s (event format %d, %s)", info.Version, info.Format, info.Go))
				p.Line("Data directory: " + info.Data)
			})
		},
	}
}
