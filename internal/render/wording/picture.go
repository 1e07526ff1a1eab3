package wording

import (
	"fmt"

	"skald/internal/rules/battlelog"
	"skald/internal/rules/names"
	"skald/internal/view"
)

// Turn names a turn of a picture.
func Turn(round int, acting []string) string {
	if round == 0 {
		return "Deployment"
	}
	return fmt.Sprintf("Round %d", round) + When(acting != nil, " · "+names.And(acting)+"’s turn")
}

// Captions gives the caption that was drawn for a turn, and then the notes in its record.
func Captions(scene *view.Scene) []string {
	captions := Some(scene.Caption)
	for _, action := range scene.Actions {
		if line, err := battlelog.Reread(action.Line); err == nil && line.Note != "" {
			captions = append(captions, line.Note)
		}
	}
	return captions
}
