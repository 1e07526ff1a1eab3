package web

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"skald/events"
	"skald/internal/app"
)

// beat is how often the pages of a whole campaign hear of mere taps. All hear at the same moment, and so share one drawing.
const beat = time.Second

func isMoreThanPlay(e events.Event) bool {
	switch e.Payload.(type) {
	case events.ActionRecorded, events.PictureDrawn:
		return false
	}
	return true
}

// changesPath is the address of the stream for the page being drawn. That of a game's page keeps quiet about other games.
func (v *visit) changesPath() string {
	query := url.Values{"after": {strconv.FormatUint(ask(v, app.ShowHead, app.None{}).Seq, 10)}}
	if game := v.game(); game != "" {
		query.Set("game", strings.ToLower(string(game)))
	}
	return v.path("changes") + "?" + query.Encode()
}

// streamChanges sends a word for each command. Pages fetch themselves afresh, so they need none of its events.
func streamChanges(v *visit) error {
	after, game := uint64(max(v.number("after"), 0)), events.GameID(v.field("game"))
	if v.err != nil {
		return v.err
	}
	bears := func(e events.Event) bool { return game == "" || e.Game() == "" || e.Game() == game }
	v.beginStream()
	for batch, err := range v.app.Watch(v.r.Context(), v.caller, after) {
		if errors.Is(err, app.ErrRestored) {
			_ = v.stream(changedWord) // the stream ends either way
		}
		if err != nil {
			break // the page asks again, and is told why
		}
		word := pulseWord
		if slices.ContainsFunc(batch, bears) {
			word = changedWord
		} else if len(batch) > 0 {
			continue
		}
		if game == "" && len(batch) > 0 && !slices.ContainsFunc(batch, isMoreThanPlay) {
			time.Sleep(time.Until(time.Now().Truncate(beat).Add(beat)))
		}
		if v.stream(word) != nil {
			break
		}
	}
	return nil
}

// What a stream says. A browser hides comments from the page, so the pulse is an event.
const (
	changedWord = "data: changed\n\n"
	pulseWord   = "event: pulse\ndata:\n\n"
)

func (v *visit) beginStream() {
	v.w.Header().Set("Content-Type", "text/event-stream")
	v.w.Header().Set("Cache-Control", "no-store")
}

func (v *visit) stream(word string) error {
	if _, err := fmt.Fprint(v.w, word); err != nil {
		return err
	}
	return http.NewResponseController(v.w).Flush()
}
