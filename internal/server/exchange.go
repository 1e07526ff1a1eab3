package server

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/netip"
	"os"
	"slices"
	"strings"
	"time"

	"skald/internal/fault"
)

const (
	// longestRequest is how long anything but a stream may take.
	longestRequest = 5 * time.Minute
	// A long answer goes in pieces, each with its own deadline, so that slow is not taken for stalled.
	piece = 32 << 10
	// statusClientLeft is what logs customarily give a request that its client gave up.
	statusClientLeft = 499
)

// exchange is one request's answer. It drops a client that stops reading, ends
// a stream when its door shuts, and writes the line in the log.
type exchange struct {
	http.ResponseWriter
	control  *http.ResponseController
	patience time.Duration

	began   time.Time
	line    context.Context // ends when the client hangs up
	closing context.Context
	cancel  context.CancelFunc
	disarm  func() bool // whichever would call cancel

	status  int
	failure error
}

func begin(w http.ResponseWriter, r *http.Request, patience time.Duration) (*exchange, *http.Request) {
	ctx, cancel := context.WithCancel(r.Context())
	closing, _ := ctx.Value(closingKey{}).(context.Context)
	return &exchange{
		ResponseWriter: w, control: http.NewResponseController(w), patience: patience,
		began: time.Now(), line: r.Context(), closing: closing, cancel: cancel, disarm: time.AfterFunc(longestRequest, cancel).Stop,
	}, r.WithContext(ctx)
}

func (x *exchange) WriteHeader(status int) {
	if x.status != 0 {
		return
	}
	x.status = status
	if strings.HasPrefix(x.Header().Get("Content-Type"), "text/event-stream") {
		x.disarm()
		x.disarm = context.AfterFunc(x.closing, x.cancel)
	}
	x.ResponseWriter.WriteHeader(status)
}

func (x *exchange) Write(data []byte) (written int, err error) {
	for part := range slices.Chunk(data, piece) {
		err = x.inTime(func() error {
			n, err := x.ResponseWriter.Write(part)
			written += n
			return err
		})
		if err != nil {
			break
		}
	}
	return written, err
}

// FlushError is what [http.ResponseController] looks for.
func (x *exchange) FlushError() error { return x.inTime(x.control.Flush) }

// Flush implements [http.Flusher]. A failure ends the request's context.
func (x *exchange) Flush() { _ = x.FlushError() }

func (x *exchange) inTime(send func() error) error {
	x.WriteHeader(http.StatusOK)
	err := x.control.SetWriteDeadline(time.Now().Add(x.patience))
	if err == nil {
		err = send()
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		x.Failed(errors.New("dropped a client that had stopped reading"))
		x.cancel()
	}
	return err
}

// Failed implements api.Witness.
func (x *exchange) Failed(err error) { x.failure = err }

func (x *exchange) end(log *slog.Logger, r *http.Request, client netip.Addr) {
	x.disarm()
	x.cancel()
	_ = x.control.SetWriteDeadline(time.Now().Add(x.patience)) // for what is still buffered; the line may be gone

	if x.status >= http.StatusInternalServerError && x.line.Err() != nil && fault.CodeOf(x.failure) != fault.Damaged {
		x.status, x.failure = statusClientLeft, nil
	}

	// A link's path holds its code, and a mistyped link may hold it anywhere.
	path := r.URL.Path
	if strings.Contains(strings.ToLower(path), "/join") || x.status == http.StatusNotFound || x.status == http.StatusMethodNotAllowed {
		path = "(withheld)"
	}
	level, facts := slog.LevelInfo, []any{
		"method", r.Method, "path", path, "status", cmp.Or(x.status, http.StatusOK),
		"ms", time.Since(x.began).Milliseconds(), "client", client.String(),
	}
	if x.failure != nil {
		facts = append(facts, "error", x.failure.Error())
	}
	if x.failure != nil || x.status >= http.StatusInternalServerError {
		level = slog.LevelWarn
	}
	log.Log(context.Background(), level, "request", facts...)
}
