package server

import (
	"fmt"
	"net"
	"net/netip"
	"testing"
)

func TestOnlyAddressesThatAPhoneCouldReachAreOffered(t *testing.T) {
	const up = net.FlagUp | net.FlagRunning
	at := netip.MustParseAddr
	got := reachable([]link{
		{"lo", up | net.FlagLoopback, at("127.0.0.1")},
		{"docker0", up, at("172.17.0.1")},
		{"br-4f2a", up, at("172.18.0.1")},
		{"vEthernet (WSL)", up, at("172.28.0.1")},
		{"VirtualBox Host-Only Network", up, at("192.168.56.1")},
		{"tailscale0", up, at("100.101.1.2")},
		{"office", up | net.FlagPointToPoint, at("10.8.0.2")},
		{"eth0", up, at("10.0.0.7")},
		{"eth1", net.FlagUp, at("10.0.1.7")},
		{"eth2", up, at("203.0.113.7")},
		{"eth3", up, at("169.254.3.4")},
		{"wlp3s0", up, at("fd00::7")},
		{"wlp3s0", up, at("192.168.1.20")},
	})
	if fmt.Sprint(got) != "[192.168.1.20 10.0.0.7]" {
		t.Error(got)
	}
}
