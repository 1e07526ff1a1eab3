package cli

import (
	"io"
	"regexp"

	mango "github.com/muesli/mango-cobra"
	"github.com/muesli/roff"
	"github.com/spf13/cobra"
)

func (c *cli) manualCommand() *cobra.Command {
	return &cobra.Command{
		Use: "manual", Short: "Print the man page", Example: "  skald manual | man -l -", Args: takes(0, 0), Hidden: true,
		RunE: func(cmd *cobra.Command, _ []string) error {
			unwrap(cmd.Root())
			page, err := mango.NewManPage(1, cmd.Root())
			if err == nil {
				_, err = io.WriteString(c.Out, page.Build(roff.NewDocument()))
			}
			return err
		},
	}
}

var lineBreak = regexp.MustCompile(`(\S)\n(\S)`)

// unwrap puts each paragraph of help on one line, since mango makes a paragraph of every line.
func unwrap(cmd *cobra.Command) {
	cmd.Long = lineBreak.ReplaceAllString(cmd.Long, "$1 $2")
	for _, sub := range cmd.Commands() {
		unwrap(sub)
	}
}
