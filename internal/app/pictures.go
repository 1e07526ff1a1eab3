package app

import (
	"skald/internal/command/picture"
	"skald/internal/view"
	"skald/projections"
)

// The operations on a game's picture.
var (
	Draw = command[picture.Draw]("draw", "Add to a game's picture", "POST "+gamePath+"/picture", Player)

	ShowPicture = query("show-picture", "See a game's picture", "GET "+gamePath+"/picture", Spectator, showPicture)
)

func showPicture(c *projections.Campaign, in GameAt) (view.Picture, error) {
	moment, err := in.moment()
	if err != nil {
		return view.Picture{}, err
	}
	return view.PictureAt(c.AtRevision(in.Revision), in.Game, moment)
}
