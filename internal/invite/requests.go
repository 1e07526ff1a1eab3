package invite

import (
	"context"
	"maps"
	"slices"
	"time"

	"skald/internal/engine"
	"skald/internal/fault"
	"skald/internal/rules/names"
	"skald/internal/state"
)

// Two roles of a [Pass] open nothing. A request becomes its player's pass when they are let in, under the same code.
const (
	Newcomer = "newcomer" // the club's one link, by which anyone may ask to join
	Waiting  = "waiting"  // a request
)

// The limits on a campaign's requests.
const (
	mostWaiting = 100
	mostAMinute = 30
)

// Request is what a newcomer has said of themselves.
type Request struct {
	Name    string `json:"name"`
	Faction string `json:"faction,omitempty"`
	Link    string `json:"link"` // the id of the link that they came by
}

// Requests returns the passes that wait to be let into a campaign, by key.
func Requests(ctx context.Context, e *engine.Engine, c *state.Campaign) (map[string]Pass, error) {
	all, err := All(ctx, e, c)
	maps.DeleteFunc(all, func(_ string, p Pass) bool { return p.Role != Waiting })
	return all, err
}

// Ask stores a request under a code. One that waits there is changed, and any other pass is left as it is.
func Ask(ctx context.Context, e *engine.Engine, c *state.Campaign, code string, p Pass) error {
	if len(code) != codeLength {
		return fault.New(fault.Malformed, "a code has %d letters", codeLength).Try("Leave it out, and Skald makes one.")
	}
	key := Key(code)
	waiting, err := Requests(ctx, e, c)
	if err != nil {
		return err
	}
	if _, waits := waiting[key]; !waits {
		if taken, err := e.Store().Shelf().Get(ctx, key); taken != nil || err != nil {
			return err
		}
	}
	delete(waiting, key)
	others := slices.Collect(maps.Values(waiting))
	if err := checkRoom(others, p.Issued); err != nil {
		return err
	}
	var taken []string
	for _, other := range others {
		taken = append(taken, other.Request.Name)
	}
	err = names.CheckNew(p.Request.Name, taken)
	if fault.CodeOf(err) == fault.Duplicate {
		return fault.New(fault.Duplicate, "someone is waiting under that name already").
			Try("If that is you, go on in the browser where you asked. If not, add an initial or a nickname.")
	}
	if err != nil {
		return err
	}
	return Issue(ctx, e, key, p)
}

func checkRoom(waiting []Pass, now time.Time) error {
	if len(waiting) >= mostWaiting {
		return fault.New(fault.Impossible, "%d people are waiting to join already", mostWaiting).Try("Tell the organiser.")
	}
	recent := 0
	for _, p := range waiting {
		if now.Sub(p.Issued).Abs() < time.Minute {
			recent++
		}
	}
	if recent >= mostAMinute {
		return fault.New(fault.TooOften, "many people have just asked to join").Try("Try again in a minute.")
	}
	return nil
}

// Revoke takes a pass away. With a link for joining go the requests that came by it, and still wait.
func Revoke(ctx context.Context, e *engine.Engine, key string) error {
	p, c, err := Find(ctx, e, key)
	if err != nil {
		return err
	}
	if p.Role == Newcomer {
		if err := turnAwayAll(ctx, e, c, ID(key)); err != nil {
			return err
		}
	}
	return Withdraw(ctx, e, key)
}

func turnAwayAll(ctx context.Context, e *engine.Engine, c *state.Campaign, link string) error {
	waiting, err := Requests(ctx, e, c)
	for key, p := range waiting {
		if err == nil && p.Request.Link == link {
			err = Withdraw(ctx, e, key)
		}
	}
	return err
}
