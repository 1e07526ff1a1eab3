package campaign

import (
	"fmt"

	"skald/events"
	"skald/internal/season"
	"skald/internal/state"
)

// Draft is one command on its way to a decision.
type Draft struct {
	Decision
	Request Request
	// Campaign and Game are as the events so far have left them. Game is the one that the command is about, if any.
	Campaign *state.Campaign
	Game     *state.Game
	// Again lets a game be played beside its players' table.
	Again bool

	season  *season.Season // once something has needed it
	settled int            // how many of the events the ledger is known to agree with
}

func newDraft(loaded *state.Loaded, request Request) *Draft {
	after := loaded.Fork()
	decision := Decision{By: loaded.Actor(request.As), Before: loaded, After: after}
	return &Draft{Decision: decision, Request: request, Campaign: &after.Campaign}
}

// Trial returns a draft of the same request, on the campaign as it was, in which to try something that will not be stored.
func (d *Draft) Trial() *Draft { return newDraft(d.Before, d.Request) }

// Emit adds events to the decision, and folds them, so that what is decided next sees them.
func (d *Draft) Emit(payloads ...events.Payload) error {
	for _, payload := range payloads {
		if entry, ok := payload.(events.LedgerPosted); ok && isByHand(entry) && entry.Round == 0 {
			entry.Round = d.Campaign.Round
			payload = entry
		}
		if err := d.checkRoom(payload); err != nil {
			return err
		}
		stamp := events.Stamp{Campaign: d.Campaign.ID, At: d.Request.At, By: d.Actor()}
		if err := d.After.Fold(events.Event{Stamp: stamp, Seq: d.Campaign.Seq + 1, Payload: payload}); err != nil {
			return err
		}
		d.Events = append(d.Events, payload)
		// Those who hold the season see the event at once. A game's are too many for that.
		if d.season != nil && (events.Event{Payload: payload}).Game() == "" {
			if _, err := d.Season(); err != nil {
				return err
			}
		}
	}
	return nil
}

func isByHand(e events.LedgerPosted) bool {
	return e.Kind == events.AwardEntry || e.Kind == events.SpendEntry
}

// Season returns the season as this command has left it so far.
func (d *Draft) Season() (*season.Season, error) {
	now, err := season.Of(d.After)
	if err != nil {
		return nil, err
	}
	if d.season == nil {
		d.season = now
	}
	*d.season = *now
	return d.season, nil
}

// Actor returns who is recording, or nobody for a name that is not known. That
// is looked up again, since this may be the command in which they join.
func (d *Draft) Actor() events.Actor {
	if d.By == (events.Actor{}) {
		return d.Campaign.Actor(d.Request.As)
	}
	return d.By
}

// Name returns what a player is called.
func (d *Draft) Name(id events.PlayerID) string { return d.Campaign.PlayerName(id) }

// Warn tells the caller of something that is odd, but allowed.
func (d *Draft) Warn(format string, args ...any) {
	d.Warnings = append(d.Warnings, fmt.Sprintf(format, args...))
}
