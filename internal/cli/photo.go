package cli

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"skald/campaign"
	"skald/events"
	"skald/internal/app"
	"skald/internal/command/picture"
	"skald/internal/fault"
	"skald/internal/photo"
	"skald/internal/render/terminal"
	"skald/internal/view"
)

func (c *cli) photoCommand() *cobra.Command {
	return group("photo", "Keep photos of the table with their games",
		c.photoAdd(), c.photoList(), c.photoGet(), c.photoLabel(), c.photoRemove())
}

// readPhoto reads a file, or standard input, and cleans it before any lock is taken or anything is sent.
func (c *cli) readPhoto(ctx context.Context, path string, into *campaign.WithPhoto) (err error) {
	source, err := c.open(path)
	if err != nil {
		return err
	}
	defer source.Close()
	if into.Photo, err = io.ReadAll(io.LimitReader(source, photo.MaxBytes+1)); err != nil {
		return unreadable(path, err)
	}
	if err := photo.Check(into.Photo); err != nil {
		return fault.At(err, path, 0)
	}
	return into.CleanPhoto(func(file []byte) (events.Image, []byte, error) {
		clean, err := photo.Shrink(ctx, file, photo.Longest)
		return clean.Image, clean.JPEG, fault.At(err, path, 0)
	})
}

// photoFlag lets a command come with a photo as its evidence.
func (c *cli) photoFlag(cmd *cobra.Command, into *campaign.WithPhoto) {
	path := cmd.Flags().String("photo", "", "a JPEG, PNG or WebP `FILE`, as evidence")
	run := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if cmd.Flags().Changed("photo") {
			if err := c.readPhoto(cmd.Context(), *path, into); err != nil {
				return err
			}
		}
		return run(cmd, args)
	}
}

func changePhoto[In any](cmd *cobra.Command, c *cli, op app.Op[In, app.PhotoAnswer], in In) error {
	answer, err := call(cmd, c, op, in)
	if err != nil {
		return err
	}
	return c.print(answer, func(p *terminal.Page) {
		p.Photos([]view.Photo{answer.Photo})
		for _, warning := range answer.Warnings {
			p.Say(warning)
		}
	})
}

func (c *cli) photoAdd() *cobra.Command {
	var in picture.AddPhoto
	cmd := &cobra.Command{
		Use: "add GAME FILE", Short: "Add a photo to a turn of a game",
		Long:    "Takes a JPEG, PNG or WebP file, and keeps it upright, at most 2,048 pixels long and\nwith no metadata.",
		Example: `  skald photo add g1 table.jpg --at 2.1 --caption "The charge"`,
		Args:    takes(2, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			in.Game = events.GameID(args[0])
			if err := c.readPhoto(cmd.Context(), args[1], &in.WithPhoto); err != nil {
				return err
			}
			return changePhoto(cmd, c, app.AddPhoto, in)
		},
	}
	turnFlag(cmd, &in.At)
	cmd.Flags().StringVar(&in.Caption, "caption", "", "a `TEXT` to stand below it")
	return c.retryable(cmd)
}

func turnFlag(cmd *cobra.Command, at *string) {
	cmd.Flags().StringVar(at, "at", "", "of round `R`, or its turn R.T; 0 is the start")
}

func (c *cli) photoList() *cobra.Command {
	return &cobra.Command{
		Use: "list [GAME]", Short: "List a game's photos, or the campaign's", Example: "  skald photo list g1",
		Args: takes(0, 1), ValidArgsFunction: c.completeGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			var in app.WhichPhotos
			if len(args) > 0 {
				in.Game = events.GameID(args[0])
			}
			return show(cmd, c, app.ListPhotos, in, (*terminal.Page).Photos)
		},
	}
}

func (c *cli) photoGet() *cobra.Command {
	var to destination
	return to.flags(&cobra.Command{
		Use: "get ID", Short: "Write a photo as it is stored", Example: "  skald photo get ph1 --output table.jpg",
		Args: takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return download(cmd, c, app.DownloadPhoto, app.PhotoAs{Photo: events.PhotoID(args[0])}, to)
		},
	})
}

func (c *cli) photoLabel() *cobra.Command {
	var in picture.LabelPhoto
	cmd := &cobra.Command{
		Use: "label ID", Short: "Move a photo to another turn, or change its caption", Example: "  skald photo label ph1 --at 3",
		Args: takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			in.Photo = events.PhotoID(args[0])
			return changePhoto(cmd, c, app.LabelPhoto, in)
		},
	}
	turnFlag(cmd, &in.At)
	cmd.Flags().Func("caption", "a `TEXT` to stand below it", func(caption string) error {
		in.Caption = &caption
		return nil
	})
	cmd.MarkFlagsOneRequired("at", "caption")
	return c.retryable(cmd)
}

func (c *cli) photoRemove() *cobra.Command {
	var in picture.RemovePhoto
	cmd := &cobra.Command{
		Use: "remove ID", Short: "Delete a photo; the record keeps that it was there",
		Example: `  skald photo remove ph1 --reason "It shows a face"`,
		Args:    takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			in.Photo = events.PhotoID(args[0])
			return changePhoto(cmd, c, app.RemovePhoto, in)
		},
	}
	reasonFlag(cmd, &in.Reason)
	return c.retryable(cmd)
}
