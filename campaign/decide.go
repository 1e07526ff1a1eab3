// Package campaign decides what a command leads to. The commands themselves are in
// the packages under internal/command, and write their events to a [Draft]. Deciding
// does no I/O, reads no clock and is handed its dice.
package campaign

import (
	"time"

	"skald/events"
	"skald/internal/state"
)

// Command is something that changes a campaign.
type Command interface {
	// Decide emits the command's events, or refuses it.
	Decide(*Draft) error
}

// Request is a command, and what deciding it needs from outside.
type Request struct {
	Command Command
	// As names the player whose command it is. Empty means the organiser.
	As string
	// Origin, if set, is that of the game which the command is meant for.
	Origin events.Hash
	// At is the time, in the zone of the club.
	At time.Time
	// Roll rolls a die with so many sides.
	Roll func(sides int) int
}

// Decision is what a command leads to.
type Decision struct {
	By     events.Actor
	Events []events.Payload // to be stored all together, or not at all
	// Before and After are the campaign without those events, and with them.
	Before, After *state.Loaded

	GameID   events.GameID // that the command was about, if any
	Recorded []state.Step  // the actions that it recorded or mended there
	Rows     []Row         // what became of each row, if it imported a sheet
	Warnings []string
	Retried  bool   // the command had been stored before, so nothing was decided
	Expect   string // of a preview
}

// Row is what became of a row of a sheet.
type Row struct {
	Line    int
	Fate    Fate
	Game    events.GameID // that it stands for, if any
	Changed bool          // it differs from an earlier row or a stored game
	Says    string        // how it differs, or what bye or forfeit it is
}

// Fate is what is done with a row.
type Fate string

// The fates.
const (
	RowAdded     Fate = "added"
	RowStored    Fate = "stored" // already
	RowCorrected Fate = "corrected"
	RowLeftOut   Fate = "left out"
)

// Decide works out the events that a command leads to, or refuses it.
func Decide(loaded *state.Loaded, request Request) (Decision, error) {
	if err := checkExpected(loaded, request); err != nil {
		return Decision{}, err
	}
	return decide(loaded, request)
}

func decide(loaded *state.Loaded, request Request) (Decision, error) {
	if err := checkSize(request.Command); err != nil {
		return Decision{}, err
	}
	d := newDraft(loaded, request)
	if err := request.Command.Decide(d); err != nil {
		return Decision{}, err
	}
	if loaded.PutAway && d.Campaign.PutAway {
		return Decision{}, loaded.ErrPutAway()
	}
	if err := d.Settle(); err != nil {
		return Decision{}, err
	}
	if err := d.warnOfSettling(); err != nil {
		return Decision{}, err
	}
	d.By = d.Actor()
	if d.By == (events.Actor{}) {
		return Decision{}, d.UnknownActor()
	}
	if err := d.checkWithinRights(); err != nil {
		return Decision{}, err
	}
	return d.Decision, nil
}
