package app

import (
	"context"
	"log/slog"
	"slices"
	"sync"
	"time"

	"rsc.io/qr"

	"skald/internal/datadir"
)

// Host is the server through which players reach the App, whether or not it is running.
type Host interface {
	Network() Network
	SetLAN(open bool) error
}

// Network is where players find the server.
type Network struct {
	LAN    bool     `json:"lan" doc:"Whether the local network is let in."`
	URL    string   `json:"url" doc:"The address to give to players."`
	QR     []byte   `json:"qr,omitempty" doc:"That address as a QR code, in PNG."`
	Others []string `json:"others,omitempty" doc:"Addresses to try if phones cannot reach the first."`
	Note   string   `json:"note,omitempty" doc:"Why a phone cannot open the address yet."`
}

// Switch opens the server to the local network, or closes it.
type Switch struct {
	LAN bool `json:"lan"`
}

// The operations on the network.
var (
	ShowNetwork = define("show-network", "See the server's addresses", "GET /network", Organiser, Views,
		func(_ context.Context, a *App, _ Caller, _ None) (Network, error) { return a.network() })

	SetNetwork = define("set-network", "Open or close the server to the local network", "PUT /network", Organiser, Views,
		func(_ context.Context, a *App, _ Caller, in Switch) (Network, error) {
			if err := a.options.Host.SetLAN(in.LAN); err != nil {
				return Network{}, err
			}
			return a.network()
		})
)

func (a *App) network() (network Network, err error) {
	network = a.options.Host.Network()
	network.QR, err = qrPNG(network.URL)
	return network, err
}

func qrPNG(link string) ([]byte, error) {
	code, err := qr.Encode(link, qr.M)
	if err != nil {
		return nil, err
	}
	return code.PNG(), nil
}

// Announce sends other commands to a server, until withdraw is called.
func (a *App) Announce(server datadir.Served) (withdraw func() error, err error) {
	return a.dir.Announce(server)
}

// healthKey is where on the shelf a check of health writes.
const healthKey = "health"

// Health fails unless both the data directory and the event store take a write.
func (a *App) Health(ctx context.Context) error {
	if err := a.dir.Probe(); err != nil {
		return err
	}
	return a.store.Shelf().Put(ctx, healthKey, []byte("ok"))
}

// chore is work that a server does by itself.
type chore struct {
	name  string
	every time.Duration
	// do runs with the App unlocked, so it calls operations.
	do func(context.Context, *App) error
}

var chores []chore

// routinely declares a chore, which is done when a server starts and then again after each rest.
func routinely(name string, rest time.Duration, do func(context.Context, *App) error) chore { //nolint:unparam // a declaration needs a value
	chores = append(chores, chore{name, rest, do})
	return chores[len(chores)-1]
}

// Attend does the chores until the context ends.
func (a *App) Attend(ctx context.Context, log *slog.Logger) {
	var all sync.WaitGroup
	defer all.Wait()
	due := slices.Clip(chores)
	if a.clustered() {
		due = append(due, chore{"follow the cluster", following, func(ctx context.Context, a *App) error { return a.refresh(ctx) }})
	}
	for _, c := range due {
		all.Go(func() {
			for ctx.Err() == nil {
				if err := c.do(ctx, a); err != nil && ctx.Err() == nil {
					log.Warn("chore failed", "chore", c.name, "error", err)
				}
				select {
				case <-ctx.Done():
				case <-time.After(c.every):
				}
			}
		})
	}
}
