package server

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// burstSeconds is how many seconds' worth of requests a client may make, or have open, at once.
const burstSeconds = 5

// limiter holds each client to a rate.
type limiter struct {
	perSecond int

	mu      sync.Mutex
	clients map[netip.Addr]*allowance
	swept   time.Time
}

type allowance struct {
	*rate.Limiter
	open int
}

func newLimiter(perSecond int) *limiter {
	return &limiter{perSecond: perSecond, clients: map[netip.Addr]*allowance{}}
}

func (l *limiter) enter(client netip.Addr, now time.Time) (leave func(), ok bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	burst := l.perSecond * burstSeconds
	if now.Sub(l.swept) > time.Minute {
		l.swept = now
		maps.DeleteFunc(l.clients, func(_ netip.Addr, a *allowance) bool { return a.open == 0 && a.TokensAt(now) >= float64(burst) })
	}
	a := l.clients[client]
	if a == nil {
		a = &allowance{Limiter: rate.NewLimiter(rate.Limit(l.perSecond), burst)}
		l.clients[client] = a
	}
	if a.open >= burst || !a.AllowN(now, 1) {
		return nil, false
	}
	a.open++
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		a.open--
	}, true
}
