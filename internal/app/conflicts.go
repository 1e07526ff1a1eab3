package app

import "skald/internal/command/play"

const conflictPath = gamePath + "/conflicts/{conflict}"

// The operations on a line from a phone that conflicts with its game.
var (
	SettleConflict  = command[play.Settle]("settle-conflict", "Settle a conflict", "POST "+conflictPath, Player)
	PreviewSettling = rehearsal[play.Settle]("preview-settling", "Preview settling a conflict", "POST "+conflictPath+"/preview", Player)
)
