package campaign

import (
	"fmt"
	"slices"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/names"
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
	KnockOn  *KnockOn         // of a ruling
	Warnings []string
}

// Decide works out the events that a command leads to, or refuses it.
func Decide(archive Archive, request Request) (Decision, error) {
	d := &decider{archive: archive, request: request, state: archive.State()}
	if err := request.Command.decide(d); err != nil {
		return Decision{}, err
	}
	// Asked last, since this may be the command in which they join.
	if d.By = d.actor(); d.By == (events.Actor{}) {
		return Decision{}, d.unknownActor()
	}
	return d.Decision, nil
}

// decider is one command on its way to a decision.
type decider struct {
	Decision
	archive Archive
	request Request
	state   State
	game    *Game // that the command is about, if any
}

// emit adds an event to the decision, and folds it, so that what is decided next sees it.
func (d *decider) emit(payload events.Payload) error {
	d.Events = append(d.Events, payload)
	event := events.Event{Stamp: events.Stamp{By: d.actor()}, Payload: payload}
	if d.state.Fold(event); event.Game() != "" {
		return d.game.Fold(event)
	}
	return nil
}

// actor returns who is recording, or nobody for a name that is not known.
func (d *decider) actor() events.Actor {
	if d.request.As == "" {
		return events.Actor{Organiser: true}
	}
	player, err := d.state.FindPlayer(d.request.As)
	return events.Actor{Player: player, Organiser: err != nil && names.Key(d.request.As) == "organiser"}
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

func (d *decider) Enrol(name string) (events.PlayerID, error) {
	if id, err := d.state.FindPlayer(name); err == nil {
		return id, nil
	}
	id := events.PlayerID(fmt.Sprintf("p%d", len(d.state.Players)+1))
	return id, d.emit(events.PlayerJoined{Player: id, Name: name})
}

func (d *decider) warn(format string, args ...any) {
	d.Warnings = append(d.Warnings, fmt.Sprintf(format, args...))
}
