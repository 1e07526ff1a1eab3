package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"skald/events"
	"skald/internal/app"
	"skald/internal/command/picture"
	"skald/internal/render/terminal"
)

func (c *cli) gameDraw() *cobra.Command {
	var in picture.Draw
	cmd := &cobra.Command{
		Use: "draw GAME WORD…", Short: "Add terrain, moves, arrows and captions to a game's picture",
		Long: `Adds one picture line to a moment of a game. With "-" it reads lines from standard
input, and stores all of them or none. A drawing never changes a score.`,
		Example: `  skald game draw g1 --at 0 terrain wood 20,10 8x6 name=Darkwood
  skald game draw g1 --at 0 figure guard for=Amber models=20
  skald game draw g1 --at 1.1 move guard 30,20 facing=90
  skald game draw g1 --at 1.2 charge wolves guard
  skald game draw g1 --at 1.2 models guard 14
  skald game draw g1 --at 1.2 note The wolves close in`,
		Args: takes(2, many), ValidArgsFunction: c.completeGame,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			in.Game = events.GameID(args[0])
			if in.Log, err = c.readLines(args[1:]); err != nil {
				return err
			}
			answer, err := call(cmd, c, app.Draw, in)
			if err != nil {
				return err
			}
			defer c.warnAll(answer.Warnings)
			return c.print(answer.Game, func(p *terminal.Page) {
				p.Line("It is in the picture.")
				p.Next(fmt.Sprintf("skald game report %s --output replay.gif", in.Game))
			})
		},
	}
	turnFlag(cmd, &in.At)
	return c.retryable(cmd)
}
