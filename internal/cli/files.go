package cli

import (
	"cmp"
	"io"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"skald/internal/app"
	"skald/internal/fault"
	"skald/internal/files"
	"skald/internal/files/sheet"
	"skald/internal/render/terminal"
	"skald/internal/spool"
)

// sheetFlags gives a command the flags that settle how a spreadsheet is read.
func sheetFlags(cmd *cobra.Command, upload *app.Upload) {
	cmd.Flags().StringArrayVar(&upload.Columns, "column", nil, "read a field from another column: `FIELD=HEADER`, FIELD=LETTER or FIELD=none; may repeat")
	cmd.Flags().StringVar(&upload.Sheet, "sheet", "", "read the workbook's worksheet called `NAME`")
	cmd.Flags().StringVar(&upload.Decimal, "decimal", "", "what marks decimals, where 1.250 could be either: `point|comma`")
}

// upload reads a file, or standard input, as it is.
func (c *cli) upload(path string, into *app.Upload) (err error) {
	into.File, into.Encoding = path, c.config.Encoding
	source, err := c.open(path)
	if err != nil {
		return err
	}
	defer source.Close()
	if into.Content, err = io.ReadAll(io.LimitReader(source, files.MaxSize+1)); err != nil {
		return unreadable(path, err)
	}
	return files.File{Name: path, Data: into.Content}.CheckSize()
}

// destination is where a command writes a file, and in which format.
type destination struct{ format, path string }

func (d *destination) flags(cmd *cobra.Command, formats ...string) *cobra.Command {
	if len(formats) > 0 {
		cmd.Flags().StringVar(&d.format, "format", "", "write it as `"+strings.Join(formats, "|")+"` (default: as --output ends)")
		_ = cmd.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(formats, cobra.ShellCompDirectiveNoFileComp)) // the flag was just made
	}
	cmd.Flags().StringVarP(&d.path, "output", "o", "", "write to `FILE`, not to standard output")
	return cmd
}

func (d *destination) chosen() string {
	return strings.ToLower(cmp.Or(d.format, strings.TrimPrefix(filepath.Ext(d.path), ".")))
}

// download asks for a file, and saves it.
func download[In any](cmd *cobra.Command, c *cli, op app.Op[In, app.Download], in In, to destination) error {
	file, err := call(cmd, c, op, in)
	if err != nil {
		return err
	}
	return c.save(to, file)
}

// save writes a file where it was asked for.
func (c *cli) save(to destination, file app.Download) error {
	if to.path != "" && to.path != standardInput {
		if err := writeFile(to.path, 0o666, file.Name, spool.OfBytes(file.Data)); err != nil {
			return err
		}
		return c.printWritten(to.path)
	}
	_, watching := terminalOf(c.Out)
	if !utf8.Valid(file.Data) && (watching || c.config.JSON) {
		return fault.New(fault.Usage, "this file is not text, so it cannot be shown").Try("Add --output %s.", file.Name)
	}
	return c.printText("text", string(file.Data))
}

func (c *cli) printWritten(path string) error {
	if c.config.JSON {
		return c.printText("file", path)
	}
	c.warn("Wrote " + path)
	return nil
}

// printTable is print for a list that --format or --output can ask for as a file.
func (c *cli) printTable(to destination, table sheet.Sheet, value any, write func(*terminal.Page)) error {
	if to == (destination{}) {
		return c.print(value, write)
	}
	format := cmp.Or(to.chosen(), "csv")
	data, err := table.As(format)
	if err != nil {
		return err
	}
	return c.save(to, app.Download{Name: table.FileName(format), Data: data})
}
