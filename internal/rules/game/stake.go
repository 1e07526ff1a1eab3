package game

import (
	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/names"
)

// Stake is the verb that names the land which a game is played for. The campaign knows which there are.
const Stake = "stake"

func (d *decision) stake() error {
	land := names.Key(d.args.Words[0])
	if err := names.Check("a land's name", land, names.Longest); err != nil {
		return err
	}
	if d.Board.Stake != "" {
		return fault.New(fault.Duplicate, "the game is played for %s already", d.Board.Stake).Try("Keep one stake line.")
	}
	d.write(battlelog.Word(land))
	d.Emit(events.Staked{Land: land})
	return nil
}
