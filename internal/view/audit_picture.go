package view

import (
	"fmt"

	"skald/events"
	"skald/internal/rules/battlelog"
)

// notePicture takes in a drawing or a photo. A run of lines by one hand is one entry.
func (x *auditor) notePicture(event events.Event) {
	entry := AuditEvent{Byline: bylineOf(&x.state, event), Kind: "photo", Revision: x.game.Revision}
	switch e := event.Payload.(type) {
	case events.PhotoAdded:
		entry.Text = fmt.Sprintf("Added photo %s of %s (SHA-256 %.12s)", e.Photo, e.At, e.SHA256)
	case events.PhotoLabelled:
		entry.Text = fmt.Sprintf("Put photo %s at %s, with the caption “%s”", e.Photo, e.At, e.Caption)
	case events.PhotoRemoved:
		entry.Text = fmt.Sprintf("Removed photo %s (“%s”)", e.Photo, e.Reason)
		x.withdrawEvidence(e.Photo)
	case events.PictureDrawn:
		entry.Kind, entry.Text = "drawing", fmt.Sprintf("Drew “%s” at %s", battlelog.Spell(e.Line, x.state.PlayerName), e.At)
		if last := len(x.History) - 1; last >= 0 && x.History[last].Kind == entry.Kind && x.History[last].By == entry.By {
			x.History, x.strokes = x.History[:last], x.strokes+1
			entry.Text = fmt.Sprintf("Drew %d lines of the picture", x.strokes)
		} else {
			x.strokes = 1
		}
	default:
		return
	}
	entry.AfterConfirmation = x.game.FirstConfirmed != 0
	if entry.AfterConfirmation {
		entry.Text += ", after the confirmation"
	}
	x.History = append(x.History, entry)
}

func (x *auditor) withdrawEvidence(photo events.PhotoID) {
	mark := func(s *Statement) { s.PhotoRemoved = s.PhotoRemoved || s.Photo == photo }
	for i := range x.Disputes {
		mark(&x.Disputes[i].Opened)
		for j := range x.Disputes[i].Statements {
			mark(&x.Disputes[i].Statements[j])
		}
	}
}
