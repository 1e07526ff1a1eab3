// Package sheets stores the rows of a sheet of results.
package sheets

import (
	"slices"

	"skald/campaign"
	"skald/internal/command/rounds"
	"skald/internal/fault"
)

// Import stores what each row of a sheet tells of, all or none.
// Rows that are stored already are skipped, so a repeat is harmless.
type Import struct {
	File string // for errors to name
	Rows []Row  `limit:"own"`
	// Changed says what to do with a row that tells otherwise of a game than an earlier row or the record.
	// Without it, such a row is refused.
	Changed Choice
	campaign.Expecting
}

// Choice is what is done with a changed row.
type Choice string

// The choices.
const (
	Correct Choice = "correct" // it takes the earlier one's place
	Add     Choice = "add"     // it is another game
	Skip    Choice = "skip"
)

// Decide implements [campaign.Command].
func (c Import) Decide(d *campaign.Draft) error {
	if !d.Actor().Organiser {
		return fault.New(fault.Forbidden, "only an organiser imports results").TryCommand("Leave --as out.")
	}
	if !slices.Contains([]Choice{"", Correct, Add, Skip}, c.Changed) {
		return fault.New(fault.Usage, "%s is nothing to do with a changed row", fault.Quote(string(c.Changed))).
			Try("Choose correct, add or skip.")
	}
	im, err := c.begin(d)
	if err != nil {
		return err
	}
	if err := im.match(); err != nil {
		return err
	}
	for _, e := range im.entries {
		if err := im.store(e); err != nil {
			return fault.At(err, c.File, e.Line)
		}
		if e.Kind != Unplayed {
			d.Rows = append(d.Rows, e.report)
		}
	}
	d.Game, d.GameID = nil, ""
	if d.Events == nil || !im.staged {
		return nil
	}
	return rounds.CloseIfComplete(d)
}

// importer is an import under way.
type importer struct {
	Import
	*campaign.Draft
	staged    bool
	entries   []*entry
	lastRound int // in which anything has happened
	walkovers map[walkoverKey]int
}

func (im *importer) warn(e *entry, format string, args ...any) {
	im.Warn("%s:%d: "+format, append([]any{im.File, e.Line}, args...)...)
}

func (im *importer) store(e *entry) error {
	switch {
	case e.Kind == Unplayed:
		return im.keepTable(e)
	case e.Kind != Played:
		return im.storeWalkover(e)
	case e.report.Fate == campaign.RowAdded:
		return im.addGame(e)
	case e.report.Fate == campaign.RowCorrected:
		return im.correctGame(e)
	}
	return nil
}
