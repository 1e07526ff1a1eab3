package app

import (
	"skald/internal/command/play"
	"skald/internal/view"
	"skald/projections"
)

const conflictPath = gamePath + "/conflicts/{conflict}"

// The operations on a line from a phone that conflicts with its game.
var (
	SettleConflict  = command[play.Settle]("settle-conflict", "Settle a conflict", "POST "+conflictPath, Player)
	PreviewSettling = previewOf[play.Settle]("preview-settling", "Preview settling a conflict", "POST "+conflictPath+"/preview", Player)
)

// CopyGame is for a phone, which plays on from it when the network has gone.
var CopyGame = query("copy-game", "Take a game's events and rules", "GET "+gamePath+"/copy", Player,
	func(c *projections.Campaign, in OneGame) (view.Copy, error) { return view.CopyOf(c.Loaded, in.Game) })
