package engine_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"skald/campaign"
	"skald/events"
	"skald/internal/command/members"
	"skald/internal/command/play"
	"skald/internal/engine"
	"skald/projections"
)

const muster = "scenario plain\nplayer Amber\nplayer Jade\nstart"

// decider is a command that is made of a function.
type decider func(*campaign.Draft) error

func (decide decider) Decide(d *campaign.Draft) error { return decide(d) }

func open(t *testing.T) *engine.Engine {
	t.Helper()
	e, err := engine.Open(t.Context(), engine.Options{
		Data: t.TempDir(), Now: time.Now, Waiting: func() {}, Warn: func(string) {}, Changed: func(context.Context) {},
		Progress: func(events.CampaignID, uint64, uint64) {}, LatestBackup: func() string { return "" },
		Examined: func(context.Context, *engine.Engine, []events.CampaignID) error { return nil },
	})
	must(t, err)
	t.Cleanup(func() { must(t, e.Close(context.WithoutCancel(t.Context()))) })
	must(t, do(t.Context(), e, play.Import{Log: campaign.Log{Text: muster}}))
	return e
}

func do(ctx context.Context, e *engine.Engine, command campaign.Command) error {
	return e.Write(ctx, func(ctx context.Context) error {
		return e.Do(ctx, engine.Command{
			Campaign: "casual", Request: campaign.Request{Command: command},
			Answer: func(*projections.Campaign, campaign.Decision) error { return nil },
		})
	})
}

func add(name string) campaign.Command { return members.AddPlayers{Names: []string{name}} }

func gain() campaign.Command { return play.Act{Game: "g1", Log: campaign.Log{Text: "gain Jade vp 1"}} }

func wantPlayers(t *testing.T, e *engine.Engine, want string) {
	t.Helper()
	must(t, e.Read(t.Context(), func(ctx context.Context) error {
		return e.Ask(ctx, "casual", func(c *projections.Campaign) error {
			var got []string
			for _, player := range c.Players {
				got = append(got, string(player.ID)+"="+player.Name)
			}
			if strings.Join(got, " ") != want {
				t.Errorf("the players are %v, want %s", got, want)
			}
			return nil
		})
	}))
}

// Each long decision here ends only once another command has been stored, so one that kept the lock would hang.
func TestALongDecisionLetsOthersWrite(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		other   campaign.Command
		looks   bool // at the game
		runs    int
		players string
	}{
		"an action elsewhere leaves it good": {gain(), false, 1, "p1=Amber p2=Jade p3=Onyx"},
		"an action in a game that it saw":    {gain(), true, 2, "p1=Amber p2=Jade p3=Onyx"},
		"a player who takes the same id":     {add("Pearl"), false, 2, "p1=Amber p2=Jade p3=Pearl p4=Onyx"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			e, runs := open(t), 0
			must(t, do(t.Context(), e, decider(func(d *campaign.Draft) error {
				if c.looks {
					_, err := d.After.Game("g1")
					must(t, err)
				}
				if runs++; runs == 1 {
					must(t, do(t.Context(), e, c.other))
				}
				return add("Onyx").Decide(d)
			})))
			if runs != c.runs {
				t.Errorf("it was decided %d times, want %d", runs, c.runs)
			}
			wantPlayers(t, e, c.players)
		})
	}
}

func TestALongDecisionIsNotOvertakenForEver(t *testing.T) {
	t.Parallel()
	e, others := open(t), []string{"Pearl", "Pearl II", "Pearl III"}
	last := make(chan error)
	must(t, do(t.Context(), e, decider(func(d *campaign.Draft) error {
		if len(others) > 0 {
			must(t, do(t.Context(), e, add(others[0])))
			others = others[1:]
		} else {
			go func() { last <- do(t.Context(), e, add("Pearl IV")) }()
			time.Sleep(200 * time.Millisecond) // long enough to be overtaken, if that were still allowed
		}
		return add("Onyx").Decide(d)
	})))
	must(t, <-last)
	wantPlayers(t, e, "p1=Amber p2=Jade p3=Pearl p4=Pearl II p5=Pearl III p6=Onyx p7=Pearl IV")
}

func TestACommandEndsWhenItsClientLeaves(t *testing.T) {
	t.Parallel()
	e := open(t)
	ctx, leave := context.WithCancel(t.Context())
	err := do(ctx, e, decider(func(d *campaign.Draft) error {
		leave()
		err := add("Onyx").Decide(d)
		if err == nil {
			t.Error("deciding went on")
		}
		return err
	}))
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	wantPlayers(t, e, "p1=Amber p2=Jade")
}

func TestAPanicIsAnErrorAndLeavesNoLockHeld(t *testing.T) {
	t.Parallel()
	e := open(t)
	for _, before := range []func(){func() {}, func() { must(t, do(t.Context(), e, gain())) }} {
		if do(t.Context(), e, decider(func(*campaign.Draft) error { before(); panic("a bug") })) == nil {
			t.Error("a command that panicked has succeeded")
		}
	}
	if e.Read(t.Context(), func(context.Context) error { panic("a bug") }) == nil {
		t.Error("a read that panicked has succeeded")
	}
	must(t, do(t.Context(), e, add("Onyx")))
	wantPlayers(t, e, "p1=Amber p2=Jade p3=Onyx")
}
