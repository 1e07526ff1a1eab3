// Package phone plays a phone's waiting taps on its copy of a game, and draws the table as they leave it.
// It decides them with the server's own commands, and is compiled to WebAssembly. The server stays the judge.
package phone

import (
	"encoding/json"
	"errors"

	"skald/internal/state"
	"skald/internal/view"
	"skald/internal/web/table"
)

// Copy is what a page hands to the engine.
type Copy struct {
	view.Copy
	Path   string `json:"path"`             // the game's address
	Player string `json:"player,omitempty"` // who holds the phone; none for an organiser who does not play
}

// Request asks for the table after some taps.
type Request struct {
	Copy    string `json:"copy"` // a [Copy], in JSON
	Taps    []Tap  `json:"taps"`
	MayRoll bool   `json:"mayRoll"` // otherwise a tap that leaves its dice to Skald waits for the server's
}

// Tap is a form of the table page, as it waits to be sent.
type Tap struct {
	Key  string `json:"key"`
	Form string `json:"form"`
}

// Drawing answers a [Request].
type Drawing struct {
	HTML    string   `json:"html,omitempty"`
	Taps    []Played `json:"taps,omitempty"` // those that were played just now
	Failure string   `json:"failure,omitempty"`
}

// Played is what became of a tap.
type Played struct {
	Key     string   `json:"key"`
	Refusal string   `json:"refusal,omitempty"`
	Form    string   `json:"form,omitempty"` // to send instead, with the dice that the phone rolled
	Says    []string `json:"says,omitempty"`
}

// Phone remembers the taps that it has played, so that each new one costs only itself.
type Phone struct {
	roll func(sides int) int

	source string
	copy   Copy
	played []playedTap
	base   *state.Loaded
}

type playedTap struct {
	key   string
	after *state.Loaded
}

// New returns a phone that rolls these dice.
func New(roll func(sides int) int) *Phone { return &Phone{roll: roll} }

// DrawJSON is [Phone.Draw] for a script.
func (p *Phone) DrawJSON(text string) string {
	var request Request
	var drawing Drawing
	err := json.Unmarshal([]byte(text), &request)
	if err == nil {
		drawing, err = p.Draw(request)
	}
	if err != nil {
		drawing = Drawing{Failure: err.Error()}
	}
	answer, _ := json.Marshal(drawing) // it holds only strings
	return string(answer)
}

// Draw plays the taps that are new, and draws the table.
func (p *Phone) Draw(request Request) (drawing Drawing, err error) {
	if err := p.load(request.Copy); err != nil {
		return drawing, err
	}
	same := 0
	for same < min(len(p.played), len(request.Taps)) && p.played[same].key == request.Taps[same].Key {
		same++
	}
	p.played = p.played[:same]
	for _, tap := range request.Taps[same:] {
		played, err := p.play(tap, request.MayRoll)
		if errors.Is(err, errWaitsForDice) {
			break
		} else if err != nil {
			return drawing, err
		}
		drawing.Taps = append(drawing.Taps, played)
	}
	shown, err := table.Of(p.now(), p.copy.Game, p.copy.Path)
	if err != nil {
		return drawing, err
	}
	shown.Viewer, shown.Organiser, shown.OnPhone = p.copy.Player, p.copy.Player == "", true
	drawing.HTML, err = shown.Draw()
	return drawing, err
}

func (p *Phone) load(source string) (err error) {
	if source == p.source {
		return nil
	}
	*p = Phone{roll: p.roll}
	if err := json.Unmarshal([]byte(source), &p.copy); err != nil {
		return err
	}
	if p.base, err = p.copy.Load(); err == nil {
		p.source = source
	}
	return err
}

func (p *Phone) now() *state.Loaded {
	if len(p.played) == 0 {
		return p.base
	}
	return p.played[len(p.played)-1].after
}
