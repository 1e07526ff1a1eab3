// Package server puts the pages and the API on the network, behind its guards.
package server

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net/netip"
	"sync"
	"time"

	"skald/config"
	"skald/internal/access"
	"skald/internal/app"
	"skald/internal/datadir"
	"skald/internal/invite"
)

// Options say how to serve. Only App.Data is needed.
type Options struct {
	config.Serve
	App     app.Options
	Version string
	Log     *slog.Logger
	// Moved, if set, is told whenever the address for players changes.
	Moved func(app.Network)

	// Names are host names to answer to, besides those of this computer and of the URL.
	Names []string
	// Addresses replaces the search for this computer's addresses on the local network.
	Addresses func() []netip.Addr
	// Patience replaces how long a client may leave an answer unread.
	Patience time.Duration
}

func (o Options) withDefaults() Options {
	o.Listen = cmp.Or(o.Listen, config.DefaultListen)
	o.Rate = cmp.Or(o.Rate, config.DefaultRate)
	o.Patience = cmp.Or(o.Patience, 10*time.Second)
	o.Log = cmp.Or(o.Log, slog.New(slog.DiscardHandler))
	if o.Addresses == nil {
		o.Addresses = lanAddresses
	}
	if o.Moved == nil {
		o.Moved = func(app.Network) {}
	}
	return o
}

// Server is a running server.
type Server struct {
	App *app.App
	// URL is its address from this computer, and Key the organiser's code until it stops.
	URL, Key string

	options  Options
	doors    *doors
	withdraw func() error
	stop     context.CancelFunc
	working  sync.WaitGroup
}

// Start takes the data directory, and returns once the server answers.
func Start(ctx context.Context, options Options) (_ *Server, err error) {
	options = options.withDefaults()
	s := &Server{options: options, Key: invite.NewCode(), doors: &doors{options: options}}
	options.App.Host = s.doors
	options.App.Warn = func(message string) { options.Log.Error(message) }
	if s.App, err = app.Open(ctx, options.App); err != nil {
		return nil, err
	}
	ctx, s.stop = context.WithCancel(context.WithoutCancel(ctx))
	if err := s.open(); err != nil {
		return nil, errors.Join(err, s.Close(ctx))
	}
	s.working.Go(func() { s.App.Attend(ctx, options.Log) })
	s.working.Go(func() { s.doors.follow(ctx) })
	options.Log.Info("serving", "url", s.URL, "data", options.App.Data, "version", options.Version)
	return s, nil
}

func (s *Server) open() error {
	handler, err := s.handler(access.Gate{App: s.App, Key: s.Key, Data: s.options.App.Data})
	if err != nil {
		return err
	}
	if s.URL, err = s.doors.open(handler); err != nil {
		return err
	}
	s.withdraw, err = s.App.Announce(datadir.Served{URL: s.URL, Key: s.Key})
	return err
}

// Network returns where players find the server.
func (s *Server) Network() app.Network { return s.doors.Network() }

// Close ends the streams, lets other requests finish, and frees the data directory.
func (s *Server) Close(ctx context.Context) (err error) {
	if s.withdraw != nil {
		err = s.withdraw()
	}
	s.stop()
	s.working.Wait()
	s.doors.close()
	if s.withdraw != nil { // it has served
		if err := s.App.BackUpAnyChange(context.WithoutCancel(ctx)); err != nil {
			s.options.Log.Error("the last backup failed", "error", err)
		}
	}
	err = errors.Join(err, s.App.Close(context.WithoutCancel(ctx)))
	s.options.Log.Info("stopped")
	return err
}
