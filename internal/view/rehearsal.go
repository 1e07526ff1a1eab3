package view

import (
	"skald/events"
	"skald/internal/state"
)

// Rehearsal is what a command would lead to.
type Rehearsal struct {
	Game     *Game    `json:"game,omitempty"`
	Recorded []Action `json:"recorded,omitempty"`
	KnockOn  *KnockOn `json:"knock_on,omitempty"`
	Settled  *Settled `json:"settled,omitempty" doc:"What it does to the season, if it is about no game."`
	Warnings []string `json:"warnings,omitempty"`
	Expect   string   `json:"expect,omitempty" doc:"Send it with the command, which is then refused unless it would still do the same."`
}

// Recorded tells of the actions that a command has recorded in a game.
func Recorded(l *state.Loaded, id events.GameID, steps []state.Step) (actions []Action, err error) {
	if len(steps) == 0 {
		return nil, nil
	}
	g, err := l.Game(id)
	if err != nil {
		return nil, err
	}
	for _, step := range steps {
		actions = append(actions, viewAction(&l.Campaign, &g.History, step.Before, step.Action))
	}
	return actions, nil
}

// ImportedRow is what became of a row of a sheet.
type ImportedRow struct {
	Line      int  `json:"line"`
	Skipped   bool `json:"skipped" doc:"The game was stored already."`
	Corrected bool `json:"corrected,omitempty"`
	Game      Game `json:"game"`
}
