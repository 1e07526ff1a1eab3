package app

import (
	"context"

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

// Address is where players reach the server.
type Address struct {
	URL string `json:"url"`
}

// Switch opens the server to the local network, or closes it.
type Switch struct {
	LAN bool `json:"lan"`
}

// The operations on the network.
var (
	ShowNetwork = define("show-network", "See the server's addresses", "GET /network", Organiser, Views,
		func(_ context.Context, a *App, _ Caller, _ None) (Network, error) { return a.network() })

	// ShowAddress is for a link that is copied on the server's own computer, and opened on another.
	ShowAddress = define("show-address", "See the address to give to players", "GET /campaigns/{campaign}/address", Player, Views,
		func(_ context.Context, a *App, _ Caller, _ None) (Address, error) {
			return Address{a.options.Host.Network().URL}, nil
		})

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
	return a.engine.Dir().Announce(server)
}

// Health fails unless both the data directory and the event store take a write.
func (a *App) Health(ctx context.Context) error { return a.engine.Probe(ctx) }
