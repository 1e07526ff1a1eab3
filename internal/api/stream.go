package api

import (
	"bytes"
	"cmp"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"skald/events"
	"skald/internal/app"
	"skald/internal/fault"
)

const streamPath = "/campaigns/{campaign}/events"

// stream sends a campaign's events as they are stored, each with its number for an id.
func stream(w http.ResponseWriter, r *http.Request, a *app.App) error {
	caller, err := callerOf(r, pathValues(streamPath, r)["campaign"])
	if err != nil {
		return err
	}
	head, err := app.ShowHead.Call(r.Context(), a, caller, app.None{})
	if err != nil {
		return err
	}
	word := cmp.Or(r.Header.Get("Last-Event-ID"), r.URL.Query().Get("after"), strconv.FormatUint(head.Seq, 10))
	after, err := strconv.ParseUint(word, 10, 64)
	switch {
	case err != nil:
		return fault.New(fault.Usage, "%s is not the number of an event", fault.Quote(word)).Try("Give 0 to begin with the first.")
	case after > head.Seq:
		return fault.New(fault.Stale, "the campaign has %d events, not %d", head.Seq, after).
			Try("It may have been restored from a backup: load it afresh.")
	}
	game := events.GameID(strings.ToLower(r.URL.Query().Get("game")))

	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no")
	// With an id from the start, a client that loses the line before any event still resumes here.
	text := bytes.NewBufferString(fmt.Sprintf("retry: 1000\nid: %d\n\n", after))
	for batch, err := range a.Watch(r.Context(), caller, after) {
		if err != nil {
			break // the client is told why when it comes back
		}
		if len(batch) == 0 {
			text.WriteString(": still here\n\n")
		}
		for _, event := range batch {
			if game == "" || event.Game() == game {
				fmt.Fprintf(text, "id: %d\ndata: %s\n\n", event.Seq, event.Bytes())
			}
		}
		if text.Len() == 0 {
			continue
		}
		if _, err := text.WriteTo(w); err != nil || http.NewResponseController(w).Flush() != nil {
			break
		}
	}
	return nil
}
