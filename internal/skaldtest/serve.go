package skaldtest

import (
	"cmp"
	"context"
	"net/netip"
	"sync"

	"skald/internal/app"
	"skald/internal/server"
)

// Serve starts a server over the data directory, on loopback alone. It runs
// until stop is called or the test ends; commands meanwhile go through it.
func (s *Skald) Serve(options server.Options) (_ *server.Server, stop func()) {
	s.t.Helper()
	options.App.Data, options.Listen = s.Data, cmp.Or(options.Listen, "127.0.0.1:0")
	// A test's clients share one address, and the faster the machine, the sooner they would be a flood.
	options.Rate = cmp.Or(options.Rate, 1_000_000)
	if options.Addresses == nil {
		options.Addresses = func() []netip.Addr { return nil }
	}
	running, err := server.Start(s.t.Context(), options)
	if err != nil {
		s.t.Fatalf("serve: %v", err)
	}
	stop = sync.OnceFunc(func() {
		if err := running.Close(context.Background()); err != nil {
			s.t.Fatalf("stop serving: %v", err)
		}
	})
	s.t.Cleanup(stop)
	return running, stop
}

// Invite makes an invitation: Invite("Amber"), or Invite("--spectators").
func (s *Skald) Invite(whom string) app.Invitation {
	s.t.Helper()
	return JSON[[]app.Invitation](s, "invite", whom)[0]
}
