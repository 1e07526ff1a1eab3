package campaign

import (
	"fmt"
	"slices"

	"skald/events"
	"skald/internal/fault"
)

// Command is something that changes a campaign: [Create], [NewGame],
// [ImportGame], [Act] and so on.
type Command interface{ decide(*decider) error }

// Request is a command, and what deciding it needs from outside.
type Request struct {
	Command Command
	// As names the player whose command it is. Empty means the organiser.
	As string
	// Roll rolls a die with so many sides.
	Roll func(sides int) int
}

// Decision is what a command leads to.
type Decision struct {
	By       events.Actor
	Events   []events.Payload // to be stored all together, or not at all
	Game     events.GameID    // that the command was about, if any
	Recorded []ActionView     // by Act, Strike or Amend
	Imported []ImportedRow    // by ImportResults
	KnockOn  *KnockOn         // of a ruling
	Warnings []string
}

// Decide works out the events that a command leads to, or refuses it.
func Decide(archive Archive, request Request) (Decision, error) {
	d := newDecider(archive, request)
	if err := d.run(request.Command.decide); err != nil {
		return Decision{}, err
	}
	return d.Decision, nil
}

func newDecider(archive Archive, request Request) *decider {
	d := &decider{archive: archive, request: request, state: archive.State()}
	d.By = d.state.Actor(request.As)
	return d
}

func (d *decider) run(decide func(*decider) error) error {
	if err := decide(d); err != nil {
		return err
	}
	if err := d.checkRevised(); err != nil {
		return err
	}
	if d.By = d.actor(); d.By == (events.Actor{}) {
		return d.unknownActor()
	}
	return nil
}

// decider is one command on its way to a decision.
type decider struct {
	Decision
	archive Archive
	request Request
	state   State
	game    *Game // that the command is about, if any
	again   bool  // it may be played beside its players' table

	read    *season // once something has needed it
	changed []*Game // since it was last brought up to date
}

// emit adds an event to the decision, and folds it, so that what is decided next sees it.
func (d *decider) emit(payload events.Payload) error {
	if entry, ok := payload.(events.LedgerPosted); ok && entry.Game == "" && entry.Round == 0 {
		entry.Round = d.state.Round
		payload = entry
	}
	d.Events = append(d.Events, payload)
	event := events.Event{Stamp: events.Stamp{By: d.actor()}, Payload: payload}
	if d.state.Fold(event); d.read != nil {
		d.read.fold(payload)
	}
	if event.Game() == "" {
		return nil
	}
	if len(d.changed) == 0 || d.changed[len(d.changed)-1] != d.game {
		d.changed = append(d.changed, d.game)
	}
	return d.game.Fold(event)
}

func (d *decider) emitAll(payloads ...events.Payload) error {
	for _, payload := range payloads {
		if err := d.emit(payload); err != nil {
			return err
		}
	}
	return nil
}

// actor returns who is recording, or nobody for a name that is not known. That
// is looked up again, since this may be the command in which they join.
func (d *decider) actor() events.Actor {
	if d.By == (events.Actor{}) {
		return d.state.Actor(d.request.As)
	}
	return d.By
}

func (d *decider) unknownActor() error {
	_, err := d.state.FindPlayer(d.request.As)
	return fault.While(err, "--as")
}

// checkPlaysIn lets the organiser and the game's own players through, and anyone
// while it still lacks players.
func (d *decider) checkPlaysIn(g *Game) error {
	switch by := d.actor(); {
	case mayRecord(by, g):
		return nil
	case by.Player == "":
		return d.unknownActor()
	default:
		return fault.New(fault.Forbidden, "%s does not play in this game", d.Name(by.Player)).Try("Its players and the organiser can record it.")
	}
}

func mayRecord(by events.Actor, g *Game) bool {
	players := g.history.Board.Players()
	return by.Organiser || len(players) < 2 || slices.Contains(players, by.Player)
}

// Name and Enrol are the referee's list of players.
func (d *decider) Name(id events.PlayerID) string { return d.state.PlayerName(id) }

func (d *decider) warn(format string, args ...any) {
	d.Warnings = append(d.Warnings, fmt.Sprintf(format, args...))
}
