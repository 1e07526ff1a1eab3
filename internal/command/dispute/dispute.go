// Package dispute carries a dispute from its opening to its ruling.
package dispute

import (
	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/game"
	"skald/internal/state"
)

// Open challenges a game, or the ruling on it. Its rewards stand until there is a ruling.
type Open struct {
	Game events.GameID `json:"game"`
	// By is whose word it is, here and below, where an organiser types it for a player.
	By     string `json:"by,omitempty"`
	Reason string `json:"reason"`
	Action int    `json:"action,omitempty"` // if it is about one
	campaign.WithPhoto
}

// Say adds someone's account to a game's open dispute.
type Say struct {
	Game events.GameID `json:"game"`
	By   string        `json:"by,omitempty"`
	Text string        `json:"text"`
	campaign.WithPhoto
}

// Withdraw closes a dispute and leaves the game as it is. It is for
// whoever opened the dispute, or an organiser.
type Withdraw struct {
	Game   events.GameID `json:"game"`
	By     string        `json:"by,omitempty"`
	Reason string        `json:"reason,omitempty"`
}

// Decide implements [campaign.Command].
func (c Open) Decide(d *campaign.Draft) error {
	if err := d.LoadGame(c.Game); err != nil {
		return err
	}
	player, err := speakerOf(d, c.By)
	if err != nil {
		return err
	}
	photo, err := c.EmitEvidence(d)
	if err != nil {
		return err
	}
	return emitOpening(d, events.DisputeOpened{Player: player, Action: c.Action, Reason: c.Reason, Photo: photo})
}

func emitDispute(d *campaign.Draft, player events.PlayerID, action int, reason string) error {
	return emitOpening(d, events.DisputeOpened{Player: player, Action: action, Reason: reason})
}

func emitOpening(d *campaign.Draft, opened events.DisputeOpened) (err error) {
	opened.Reason, err = campaign.Paragraphs("a reason", opened.Reason)
	switch actions := d.Game.History.Board.Actions; {
	case err != nil:
		return err
	case d.Game.Dispute != nil:
		return fault.New(fault.Duplicate, "game %s is disputed already", d.GameID).
			TryCommand(`Add to the dispute with "skald dispute say %s TEXT".`, d.GameID).
			TryOnPage("Add a statement to that dispute.")
	case opened.Action < 0 || opened.Action > actions:
		return game.NoSuchAction(opened.Action, actions)
	}
	opened.DisputeID = events.DisputeID{Game: d.GameID, Dispute: d.Game.Disputes + 1}
	return d.Emit(opened)
}

// Decide implements [campaign.Command].
func (c Say) Decide(d *campaign.Draft) error {
	dispute, err := loadDispute(d, c.Game)
	if err != nil {
		return err
	}
	statement := events.StatementMade{DisputeID: dispute.Opened.DisputeID}
	if statement.Player, err = speakerOf(d, c.By); err != nil {
		return err
	}
	if statement.Text, err = campaign.Paragraphs("a statement", c.Text); err != nil {
		return err
	}
	if statement.Photo, err = c.EmitEvidence(d); err != nil {
		return err
	}
	return d.Emit(statement)
}

// Decide implements [campaign.Command].
func (c Withdraw) Decide(d *campaign.Draft) error {
	dispute, err := loadDispute(d, c.Game)
	if err != nil {
		return err
	}
	withdrawal := events.DisputeWithdrawn{DisputeID: dispute.Opened.DisputeID}
	if withdrawal.Player, err = speakerOf(d, c.By); err != nil {
		return err
	}
	if withdrawal.Player != dispute.Opened.Player && (c.By != "" || !d.Actor().Organiser) {
		return fault.New(fault.Forbidden, "%s did not open this dispute", d.Name(withdrawal.Player)).
			Try("It is for whoever did, or an organiser, to withdraw it.")
	}
	if c.Reason != "" {
		if withdrawal.Reason, err = campaign.Prose("a reason", c.Reason); err != nil {
			return err
		}
	}
	return d.Emit(withdrawal)
}

func loadDispute(d *campaign.Draft, id events.GameID) (*state.Dispute, error) {
	if err := d.LoadGame(id); err != nil {
		return nil, err
	}
	if d.Game.Dispute == nil {
		return nil, fault.New(fault.Impossible, "game %s has no open dispute", d.GameID).
			TryCommand(`Open one with "skald dispute open %s --reason TEXT".`, d.GameID).
			TryOnPage("It may have been settled just now. Look at the game again.")
	}
	return d.Game.Dispute, nil
}

// speakerOf returns the player of the game whose word is being recorded, or ""
// for an organiser's own.
func speakerOf(d *campaign.Draft, name string) (player events.PlayerID, err error) {
	by := d.Actor()
	switch {
	case name != "":
		player, err = d.FindOwnPlayer(name)
	case by.Organiser && !d.Game.HasPlayer(by.Player):
		return "", nil
	case by.Player == "":
		err = d.UnknownActor()
	default:
		player = by.Player
	}
	if err == nil && !d.Game.HasPlayer(player) {
		err = fault.New(fault.Forbidden, "%s did not play in game %s", d.Name(player), d.GameID).
			Try("Its players and the organiser have a say in it.")
	}
	return player, err
}
