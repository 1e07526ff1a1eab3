// Package clubtest tests decisions as given, when, then, on a campaign that is stored nowhere.
package clubtest

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"skald/campaign"
	"skald/events"
	"skald/internal/command/members"
	"skald/internal/fault"
	"skald/internal/seasonlog"
)

// Club is a campaign with the players Amber, Jade, Onyx and Pearl.
type Club struct {
	*seasonlog.Club
	t  *testing.T
	as string
}

// New begins a campaign from the text of its file.
func New(t *testing.T, file string) Club {
	t.Helper()
	club, err := seasonlog.New(campaign.Log{Text: file})
	if err != nil {
		t.Fatal(err)
	}
	return Club{Club: club, t: t}.Given(members.AddPlayers{Names: []string{"Amber", "Jade", "Onyx", "Pearl"}})
}

// As returns the same club, with commands given as a player.
func (c Club) As(name string) Club {
	c.as = name
	return c
}

// Given carries out commands that have to succeed.
func (c Club) Given(commands ...campaign.Command) Club {
	c.t.Helper()
	for _, command := range commands {
		if _, err := c.Do(c.as, command); err != nil {
			c.t.Fatalf("given %+v: %v", command, err)
		}
	}
	return c
}

// Outcome is how a command ended.
type Outcome struct {
	t        *testing.T
	Decision campaign.Decision
	Err      error
}

// When carries out the command that is being tested.
func (c Club) When(command campaign.Command) Outcome {
	decision, err := c.Do(c.as, command)
	return Outcome{c.t, decision, err}
}

// Then expects exactly these events.
func (o Outcome) Then(want ...events.Payload) {
	o.t.Helper()
	if o.Err != nil {
		o.t.Fatalf("refused: %v", o.Err)
	}
	if diff := cmp.Diff(want, o.Decision.Events); diff != "" {
		o.t.Errorf("the events (-want +got):\n%s", diff)
	}
}

// ThenRefused expects a refusal with that code, and with each of some words in it.
func (o Outcome) ThenRefused(code fault.Code, words ...string) {
	o.t.Helper()
	if fault.CodeOf(o.Err) != code {
		o.t.Fatalf("got %v, want a refusal as %s", o.Err, code)
	}
	for _, word := range words {
		if !strings.Contains(o.Err.Error(), word) {
			o.t.Errorf("%q lacks %q", o.Err, word)
		}
	}
}
