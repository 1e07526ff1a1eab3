package campaign

import (
	"slices"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/game"
)

// OpenDispute challenges a game, or the ruling on it. Its rewards stand until there is a ruling.
type OpenDispute struct {
	Game events.GameID `json:"game"`
	// By is whose word it is, here and below, where an organiser types it for a player.
	By     string `json:"by,omitempty"`
	Reason string `json:"reason"`
	Action int    `json:"action,omitempty"` // if it is about one
}

// MakeStatement adds someone's account to a game's open dispute.
type MakeStatement struct {
	Game events.GameID `json:"game"`
	By   string        `json:"by,omitempty"`
	Text string        `json:"text"`
}

// WithdrawDispute closes a dispute and leaves the game as it is. It is for
// whoever opened the dispute, or an organiser.
type WithdrawDispute struct {
	Game   events.GameID `json:"game"`
	By     string        `json:"by,omitempty"`
	Reason string        `json:"reason,omitempty"`
}

func (c OpenDispute) decide(d *decider) error {
	if err := d.load(c.Game); err != nil {
		return err
	}
	player, err := d.speaker(c.By)
	if err != nil {
		return err
	}
	return d.openDispute(player, c.Action, c.Reason)
}

func (d *decider) openDispute(player events.PlayerID, action int, reason string) error {
	reason, err := prose("a reason", reason)
	switch actions := d.game.history.Board.Actions; {
	case err != nil:
		return err
	case d.game.Dispute != nil:
		return fault.New(fault.Duplicate, "game %s is disputed already", d.Game).TryCommand(`Add to the dispute with "skald dispute say %s TEXT".`, d.Game).TryOnPage("Add a statement to that dispute.")
	case action < 0 || action > actions:
		return game.NoSuchAction(action, actions)
	}
	id := events.DisputeID{Game: d.Game, Dispute: d.game.Disputes + 1}
	return d.emit(events.DisputeOpened{DisputeID: id, Player: player, Action: action, Reason: reason})
}

func (c MakeStatement) decide(d *decider) error {
	dispute, err := d.loadDispute(c.Game)
	if err != nil {
		return err
	}
	statement := events.StatementMade{DisputeID: dispute.Opened.DisputeID}
	if statement.Player, err = d.speaker(c.By); err != nil {
		return err
	}
	if statement.Text, err = prose("a statement", c.Text); err != nil {
		return err
	}
	return d.emit(statement)
}

func (c WithdrawDispute) decide(d *decider) error {
	dispute, err := d.loadDispute(c.Game)
	if err != nil {
		return err
	}
	withdrawal := events.DisputeWithdrawn{DisputeID: dispute.Opened.DisputeID}
	if withdrawal.Player, err = d.speaker(c.By); err != nil {
		return err
	}
	if withdrawal.Player != dispute.Opened.Player && (c.By != "" || !d.actor().Organiser) {
		return fault.New(fault.Forbidden, "%s did not open this dispute", d.Name(withdrawal.Player)).Try("It is for whoever did, or an organiser, to withdraw it.")
	}
	if c.Reason != "" {
		if withdrawal.Reason, err = prose("a reason", c.Reason); err != nil {
			return err
		}
	}
	return d.emit(withdrawal)
}

func (d *decider) loadDispute(id events.GameID) (*openDispute, error) {
	if err := d.load(id); err != nil {
		return nil, err
	}
	if d.game.Dispute == nil {
		return nil, fault.New(fault.Impossible, "game %s has no open dispute", d.Game).
			TryCommand(`Open one with "skald dispute open %s --reason TEXT".`, d.Game).TryOnPage("It may have been settled just now. Look at the game again.")
	}
	return d.game.Dispute, nil
}

// speaker returns the player of the game whose word is being recorded, or ""
// for an organiser's own.
func (d *decider) speaker(name string) (player events.PlayerID, err error) {
	by := d.actor()
	switch {
	case name != "":
		player, err = d.findOwnPlayer(name)
	case by.Organiser && !d.game.seats(by.Player):
		return "", nil
	case by.Player == "":
		err = d.unknownActor()
	default:
		player = by.Player
	}
	if err == nil && !d.game.seats(player) {
		err = fault.New(fault.Forbidden, "%s did not play in game %s", d.Name(player), d.Game).Try("Its players and the organiser have a say in it.")
	}
	return player, err
}

func (g *Game) seats(player events.PlayerID) bool {
	return slices.Contains(g.history.Board.Players(), player)
}
