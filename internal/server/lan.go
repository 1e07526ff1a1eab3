package server

import (
	"cmp"
	"net"
	"net/netip"
	"regexp"
	"slices"

	"skald/config"
	"skald/internal/app"
	"skald/internal/fault"
)

// link is one address of one network interface.
type link struct {
	name    string
	flags   net.Flags
	address netip.Addr
}

var (
	// Containers, virtual machines and VPNs have private addresses too, which no phone can reach.
	virtual  = regexp.MustCompile(`(?i)^(docker|br-|veth|virbr|podman|cni|flannel|cali|lx[cd]|incus|vmnet|vmware|vbox|virtualbox|tun|tap|utun|wg|tailscale|zt|zerotier)`)
	wireless = regexp.MustCompile(`(?i)^(wl|wi-?fi|en0$)`)
	// Some hotspots and campuses hand out the carriers' shared range.
	shared = netip.MustParsePrefix("100.64.0.0/10")
)

func lanAddresses() []netip.Addr {
	var links []link
	interfaces, _ := net.Interfaces() // if they cannot be listed, there is none to offer
	for _, face := range interfaces {
		addresses, _ := face.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				links = append(links, link{face.Name, face.Flags, prefix.Addr()})
			}
		}
	}
	return reachable(links)
}

// reachable picks the addresses that a phone in the same room could reach, wifi first.
func reachable(links []link) (addresses []netip.Addr) {
	const live = net.FlagUp | net.FlagRunning
	var wired []netip.Addr
	for _, l := range links {
		switch {
		case l.flags&live != live || l.flags&net.FlagPointToPoint != 0 || virtual.MatchString(l.name):
		case !l.address.Is4() || !l.address.IsPrivate() && !shared.Contains(l.address):
		case wireless.MatchString(l.name):
			addresses = append(addresses, l.address)
		default:
			wired = append(wired, l.address)
		}
	}
	return slices.Concat(addresses, wired)
}

// Stopped is the [app.Host] of a server that is not running: where it will be found once it is.
type Stopped config.Serve

// Network implements [app.Host].
func (s Stopped) Network() app.Network {
	host, port, _ := net.SplitHostPort(cmp.Or(s.Listen, config.DefaultListen))
	if given, _ := netip.ParseAddr(host); !given.IsGlobalUnicast() {
		host = "localhost"
		if found := lanAddresses(); len(found) > 0 {
			host = found[0].String()
		}
	}
	return app.Network{URL: cmp.Or(s.URL, "http://"+net.JoinHostPort(host, port)), Note: `No server is running here. Start one with "skald serve --lan".`}
}

// SetLAN implements [app.Host].
func (Stopped) SetLAN(bool) error {
	return fault.New(fault.Impossible, "no server is running").
		TryCommand(`Start one with "skald serve", and add --lan to let the wifi in.`)
}
