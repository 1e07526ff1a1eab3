package server

import (
	"maps"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"skald/internal/fault"
)

const (
	// burstSeconds is how many seconds' worth of requests a client may make, or have open, at once.
	burstSeconds = 5
	// A whole club may ask to join from behind one address, but no one phone may fill the list.
	askAtOnce, askEvery = 20, 30 * time.Second
)

// limiter holds each client to a rate.
type limiter struct {
	limit rate.Limit
	burst int

	mu      sync.Mutex
	clients map[netip.Addr]*allowance
	swept   time.Time
}

type allowance struct {
	*rate.Limiter
	open int
}

func newLimiter(limit rate.Limit, burst int) *limiter {
	return &limiter{limit: limit, burst: burst, clients: map[netip.Addr]*allowance{}}
}

func (l *limiter) enter(client netip.Addr, now time.Time) (leave func(), ok bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if now.Sub(l.swept) > time.Minute {
		l.swept = now
		maps.DeleteFunc(l.clients, func(_ netip.Addr, a *allowance) bool { return a.open == 0 && a.TokensAt(now) >= float64(l.burst) })
	}
	a := l.clients[client]
	if a == nil {
		a = &allowance{Limiter: rate.NewLimiter(l.limit, l.burst)}
		l.clients[client] = a
	}
	if a.open >= l.burst || !a.AllowN(now, 1) {
		return nil, false
	}
	a.open++
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		a.open--
	}, true
}

// seldom limits how often one address may ask to join.
func (g *guard) seldom(next http.Handler) http.Handler {
	return refusing(func(w http.ResponseWriter, r *http.Request) error {
		leave, ok := g.askers.enter(g.client(r), time.Now())
		if !ok {
			return fault.New(fault.TooOften, "too many requests to join have come from your address").Try("Try again in a minute.")
		}
		defer leave()
		next.ServeHTTP(w, r)
		return nil
	})
}
