package cli

import (
	"os"
	"path/filepath"
	"runtime"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"
)

// Left alone, cobra would answer a double click on Windows with a rebuke.
func init() { cobra.MousetrapHelpText = "" }

// Arguments returns the process's command line. A double click means "serve --open".
func Arguments() []string {
	if len(os.Args) > 1 {
		return os.Args[1:]
	}
	_, typing := terminalOf(os.Stdin)
	here, _ := os.Getwd()
	start := launch{
		system: runtime.GOOS, explorer: mousetrap.StartedByExplorer(), terminal: typing,
		fullPathFromHome: filepath.IsAbs(os.Args[0]) && here == os.Getenv("HOME"),
		desktop:          os.Getenv("DISPLAY")+os.Getenv("WAYLAND_DISPLAY") != "" && os.Getenv("TERM") == "",
	}
	if start.byDoubleClick() {
		return []string{"serve", "--open"}
	}
	return []string{}
}

// launch is how a process with no arguments was started.
type launch struct {
	system                                        string
	explorer, terminal, fullPathFromHome, desktop bool
}

func (l launch) byDoubleClick() bool {
	switch l.system {
	case "windows":
		return l.explorer
	case "darwin": // the Finder opens a Terminal, and types the whole path
		return l.terminal && l.fullPathFromHome
	default: // a file manager opens none
		return !l.terminal && l.desktop
	}
}
