package server

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"time"

	"skald/internal/api"
)

func TestARequestThatItsClientGaveUpIsNoFailure(t *testing.T) {
	for want, clientLeft := range map[string]bool{"level=INFO msg=request method=GET path=/ status=499": true, "level=WARN": false} {
		line, hangUp := context.WithCancel(t.Context())
		defer hangUp()
		x, r := begin(httptest.NewRecorder(), httptest.NewRequestWithContext(line, http.MethodGet, "/", nil), time.Second)
		if clientLeft {
			hangUp()
		} else {
			x.cancel() // as when it has taken too long
		}
		api.Refuse(x, r, fmt.Errorf("read the standings: %w", r.Context().Err()))
		var log bytes.Buffer
		x.end(slog.New(slog.NewTextHandler(&log, nil)), r, netip.Addr{})
		if !strings.Contains(log.String(), want) {
			t.Errorf("logged %s, want %s", &log, want)
		}
	}
}
