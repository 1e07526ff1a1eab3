package campaign

import (
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/game"
)

// Log is lines in the battle log's notation.
type Log struct {
	File string `json:"file,omitempty"` // for errors to name, with the line; empty for a line that was typed
	Text string `json:"text" limit:"own"`
}

// Each parses the log line by line, and places any refusal at its line.
func (l Log) Each(do func(battlelog.Line) error) error {
	count := 0
	for number, text := range battlelog.Lines(l.Text) {
		count++
		if count > game.MaxActions {
			line, _ := battlelog.Parse(text) // one that cannot be read ends no game
			if err := game.CheckRoom(count, line); err != nil {
				return fault.At(err, l.File, number)
			}
		}
	}
	if count == 0 {
		return fault.At(fault.New(fault.Malformed, "there is no action to record").Try("Each line needs a verb."), l.File, 1)
	}
	for number, text := range battlelog.Lines(l.Text) {
		line, err := battlelog.Parse(text)
		if err == nil {
			err = do(line)
		}
		if err != nil {
			return fault.At(err, l.File, number)
		}
	}
	return nil
}

// OneLine parses text that has to be a single action.
func OneLine(text string) (only battlelog.Line, err error) {
	err = Log{Text: text}.Each(func(line battlelog.Line) error {
		if only.Verb != "" {
			return fault.New(fault.Malformed, "an action is one line").Try("Give one at a time.")
		}
		only = line
		return nil
	})
	return only, err
}
