// Package seasonlog plays a season that is stored nowhere, from commands as an
// organiser would type them, and holds it to what its lines expect.
package seasonlog

import (
	"slices"
	"time"

	"skald/campaign"
	"skald/internal/command/setup"
	"skald/internal/state"
)

// Club is a campaign in memory. Its clock begins on the first of January 2026, and its dice show 1 unless they are set.
type Club struct {
	*state.Loaded
	Now   time.Time
	Faces []int // for the next dice that Skald rolls
	// Done lists the commands that were carried out.
	Done []campaign.Command
}

// New begins a campaign from a file.
func New(file campaign.Log) (*Club, error) {
	c := &Club{Loaded: state.Load(state.Campaign{ID: "example"}, state.Parts{}), Now: time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)}
	_, err := c.Do("", setup.Create{File: &file})
	return c, err
}

// Do gives a command as a player, or with "" as the organiser. One that is refused changes nothing.
func (c *Club) Do(as string, command campaign.Command) (campaign.Decision, error) {
	c.Now = c.Now.Add(time.Second)
	decision, err := campaign.Decide(c.Loaded, campaign.Request{Command: command, As: as, At: c.Now, Roll: c.roll})
	if err == nil {
		c.Loaded = decision.After
		c.Done = append(slices.Clip(c.Done), command)
	}
	return decision, err
}

func (c *Club) roll(sides int) int {
	if len(c.Faces) == 0 {
		return 1
	}
	face := min(c.Faces[0], sides)
	c.Faces = c.Faces[1:]
	return face
}
