package cli

import (
	"github.com/spf13/cobra"

	"skald/internal/app"
	"skald/internal/render/terminal"
)

// show asks a question, and prints its answer.
func show[In, Out any](cmd *cobra.Command, c *cli, op app.Op[In, Out], in In, write func(*terminal.Page, Out)) error {
	out, err := call(cmd, c, op, in)
	if err != nil {
		return err
	}
	return c.print(out, func(p *terminal.Page) { write(p, out) })
}

// change gives a command about the season, and prints its answer and any warnings.
func change[In any, Out interface{ Warned() []string }](cmd *cobra.Command, c *cli, op app.Op[In, Out], in In, write func(*terminal.Page, Out)) error {
	out, err := call(cmd, c, op, in)
	if err != nil {
		return err
	}
	defer c.warnAll(out.Warned())
	return c.print(out, func(p *terminal.Page) { write(p, out) })
}

func (c *cli) writeDone(p *terminal.Page, done app.Done) {
	p.Sentences(done.Did)
	p.TaskHint(c.skald(), done.Tasks)
}

// skald is how a hint begins, for the campaign that this command named.
func (c *cli) skald() string {
	if c.config.Campaign == "" {
		return "skald"
	}
	return "skald --campaign " + c.config.Campaign
}
