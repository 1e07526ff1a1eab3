package server

import (
	"context"
	"log/slog"
	"maps"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"sync"
	"time"

	"skald/internal/app"
	"skald/internal/fault"
)

const (
	// lookEvery is how soon a new address on the local network is noticed.
	lookEvery = 2 * time.Second
	// grace is how long requests have to finish once their door shuts.
	grace = 10 * time.Second
)

// doors is the addresses that the server listens on: the one that it was given
// and, while the local network is let in, each of this computer's there.
type doors struct {
	options Options
	handler http.Handler
	serving sync.WaitGroup

	mu     sync.Mutex
	main   netip.AddrPort
	shut   map[netip.Addr]func() // for each open door
	lan    bool
	phones []netip.Addr // the addresses on the local network, best first
}

// open returns the server's address from this computer.
func (d *doors) open(handler http.Handler) (string, error) {
	d.handler, d.shut = handler, map[netip.Addr]func(){}
	listener, err := net.Listen("tcp", d.options.Listen)
	if err != nil {
		return "", fault.New(fault.Unavailable, "Skald cannot listen: %v", err).
			TryCommand("Choose another address or port, such as --listen localhost:8080.")
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.main, err = netip.ParseAddrPort(listener.Addr().String()); err != nil {
		return "", err
	}
	d.shut[d.main.Addr()] = d.serve(listener)
	d.lan = d.options.LAN || !d.main.Addr().IsLoopback()
	d.adjust()
	return d.localURL(), nil
}

func (d *doors) localURL() string {
	if d.main.Addr().IsUnspecified() {
		return urlOf(netip.AddrFrom4([4]byte{127, 0, 0, 1}), d.main.Port())
	}
	return urlOf(d.main.Addr(), d.main.Port())
}

func urlOf(address netip.Addr, port uint16) string {
	return "http://" + netip.AddrPortFrom(address, port).String()
}

// closingKey holds, in a request's context, a context that ends when its door shuts.
type closingKey struct{}

func (d *doors) serve(listener net.Listener) (shut func()) {
	closing, begin := context.WithCancel(context.Background())
	server := &http.Server{
		Handler:           d.handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       5 * time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(d.options.Log.Handler(), slog.LevelError),
		BaseContext: func(net.Listener) context.Context {
			return context.WithValue(context.Background(), closingKey{}, closing)
		},
	}
	d.serving.Go(func() {
		if err := server.Serve(listener); closing.Err() == nil {
			d.options.Log.Error("stopped listening", "address", listener.Addr().String(), "error", err)
		}
		ctx, cancel := context.WithTimeout(context.Background(), grace)
		defer cancel()
		if err := server.Shutdown(ctx); err != nil {
			_ = server.Close() // it can only complain of the listener, which is closed
		}
	})
	return func() {
		begin()
		_ = listener.Close() // Serve reports it if it broke earlier
	}
}

// adjust opens and shuts doors to match the switch and the computer's addresses.
func (d *doors) adjust() {
	var wanted []netip.Addr
	switch main := d.main.Addr(); {
	case main.IsUnspecified():
		d.phones = d.options.Addresses()
		return
	case !main.IsLoopback():
		d.phones = []netip.Addr{main}
		return
	case d.lan:
		wanted = d.options.Addresses()
	}
	for address, shut := range d.shut {
		if address != d.main.Addr() && !slices.Contains(wanted, address) {
			shut()
			delete(d.shut, address)
		}
	}
	d.phones = nil
	for _, address := range wanted {
		if d.shut[address] == nil {
			listener, err := net.Listen("tcp", netip.AddrPortFrom(address, d.main.Port()).String())
			if err != nil {
				d.options.Log.Warn("cannot listen on the local network", "error", err)
				continue
			}
			d.shut[address] = d.serve(listener)
		}
		d.phones = append(d.phones, address)
	}
}

// change makes a change, and tells of any new address.
func (d *doors) change(change func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	before := d.network().URL
	change()
	d.adjust()
	if now := d.network(); now.URL != before {
		d.options.Log.Info("address changed", "url", now.URL)
		d.options.Moved(now)
	}
}

// follow keeps up with a laptop that moves from one network to another.
func (d *doors) follow(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(lookEvery):
			d.change(func() {})
		}
	}
}

// SetLAN implements [app.Host].
func (d *doors) SetLAN(open bool) (err error) {
	d.change(func() {
		if d.main.Addr().IsLoopback() {
			d.lan = open
		} else if !open {
			err = fault.New(fault.Impossible, "the server was told to listen on %s", d.options.Listen).
				TryCommand("Start it without --listen.").
				TryOnPage("To close it to the wifi, start it again without that address.")
		}
	})
	return err
}

// Network implements [app.Host].
func (d *doors) Network() app.Network {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.network()
}

func (d *doors) network() app.Network {
	var urls []string
	if d.options.URL != "" {
		urls = append(urls, d.options.URL)
	}
	for _, address := range d.phones {
		urls = append(urls, urlOf(address, d.main.Port()))
	}
	switch {
	case len(urls) > 0:
		return app.Network{LAN: d.lan, URL: urls[0], Others: urls[1:]}
	case d.lan:
		return app.Network{LAN: true, URL: d.localURL(),
			Note: "This computer is on no network that phones can reach. Join the club's wifi, or a phone's hotspot."}
	}
	return app.Network{URL: d.localURL(), Note: `This address works on this computer only. For phones, first open Skald to the wifi: on the organiser's page, or with "skald lan on".`}
}

func (d *doors) close() {
	d.mu.Lock()
	for shut := range maps.Values(d.shut) {
		shut()
	}
	// A request that is still running must open no new door.
	d.shut, d.options.Addresses = nil, func() []netip.Addr { return nil }
	d.mu.Unlock()
	d.serving.Wait()
}
