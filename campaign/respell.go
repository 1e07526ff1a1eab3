package campaign

import (
	"maps"
	"slices"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/state"
)

// respell lets a newcomer's own player line say how they are spelt, where an option of the scenario line, as in
// keeper=JADE, has signed them up first.
func (d *Draft) respell(name string) error {
	player := d.Campaign.PlayerCalled(name)
	if player == nil || player.Name == name || d.Game == nil || d.Game.HasPlayer(player.ID) {
		return nil
	}
	if !slices.Contains(slices.Collect(maps.Values(d.Game.History.Board.Options)), string(player.ID.Text())) {
		return nil
	}
	joined, err := d.joinedWithGame(player)
	if err != nil || !joined {
		return err
	}
	return d.Emit(events.PlayerRenamed{Player: player.ID, Name: name})
}

// joinedWithGame reports whether the command that began the current game also signed a player up.
func (d *Draft) joinedWithGame(player *state.Player) (bool, error) {
	if d.Before.PlayerCalled(player.Name) == nil {
		return true, nil
	}
	if _, err := d.Before.Game(d.GameID); fault.CodeOf(err) == fault.UnknownName {
		return false, nil // the game is new, and they are not
	}
	season, err := d.After.Season()
	if err != nil {
		return false, err
	}
	record, err := d.Game.Record()
	if err != nil {
		return false, err
	}
	return slices.ContainsFunc(season.Events, func(event *events.Event) bool {
		joined, isJoining := event.Payload.(events.PlayerJoined)
		return isJoining && joined.Player == player.ID && event.Command == record[0].Command && event.At.Equal(record[0].At)
	}), nil
}
