package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"

	"golang.org/x/term"

	"skald/internal/render/terminal"
)

const (
	usualWidth = 80
	// Longer lines of prose are hard to read.
	greatestWidth = 100
)

// print writes a value as JSON, or else as write puts it for people.
func (c *cli) print(value any, write func(*terminal.Page)) error {
	if c.config.JSON {
		encoder := json.NewEncoder(c.Out)
		encoder.SetEscapeHTML(false)
		encoder.SetIndent("", "  ")
		return encoder.Encode(value)
	}
	page := c.page()
	write(page)
	_, err := io.WriteString(c.Out, page.Take())
	return err
}

// printText writes a file's text as it is, or as JSON under a key.
func (c *cli) printText(key, text string) error {
	if c.config.JSON {
		return c.print(map[string]string{key: text}, nil)
	}
	_, err := io.WriteString(c.Out, text)
	return err
}

func (c *cli) page() *terminal.Page {
	page := &terminal.Page{Width: usualWidth, Flags: c.carried}
	if fd, ok := terminalOf(c.Out); ok {
		page.Colour = os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
		if width, _, err := term.GetSize(fd); err == nil && width > 0 {
			page.Width = min(width, greatestWidth)
		}
	}
	return page
}

func terminalOf(stream any) (fd int, ok bool) {
	file, ok := stream.(*os.File)
	if !ok {
		return 0, false
	}
	fd = int(file.Fd())
	return fd, term.IsTerminal(fd)
}

// warn writes to standard error. If that fails there is nowhere left to say so.
func (c *cli) warn(message string) { _, _ = fmt.Fprintln(c.Err, message) }

func (c *cli) warnAll(warnings []string) {
	for _, warning := range warnings {
		c.warn(warning)
	}
}
