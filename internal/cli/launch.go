package cli

import (
	"os"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"
)

// Left alone, cobra would answer a double click on Windows with a rebuke.
func init() { cobra.MousetrapHelpText = "" }

// Arguments returns the process's command line. A double click on Windows means "serve --open".
func Arguments() []string {
	if len(os.Args) == 1 && mousetrap.StartedByExplorer() {
		return []string{"serve", "--open"}
	}
	return os.Args[1:]
}
