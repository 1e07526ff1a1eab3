package config

import (
	"cmp"
	"net"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"

	"skald/internal/fault"
)

// What a [Serve] means by its empty fields.
const (
	DefaultListen = "127.0.0.1:7525"
	DefaultRate   = 100
)

// ofServe marks the flags of "skald serve", whose names other commands may use for something else.
const ofServe = "serve"

// Serve is the settings of "skald serve".
type Serve struct {
	Listen string // a host and a port
	LAN    bool   // also listen on this computer's addresses on the local network
	URL    string // at which players reach it through a proxy, if they do
	Rate   int    // requests a second from one address
	// Backups is the folder for automatic backups, or "off". See [Config.BackupFolder].
	Backups string
}

// AddServeFlags declares the flags that [Load] reads into [Serve].
func AddServeFlags(flags *pflag.FlagSet) {
	own := pflag.NewFlagSet(ofServe, pflag.ContinueOnError)
	own.String("listen", "", "listen on `HOST:PORT` (default "+DefaultListen+")")
	own.Bool("lan", false, "let phones on the local network in")
	own.String("url", "", "the `URL` that players use, if a proxy stands in front")
	own.String("backups", "", "keep automatic backups in `DIR`, or \"off\" (default: backups in the data directory)")
	own.VisitAll(func(flag *pflag.Flag) { flag.Annotations = map[string][]string{ofServe: {}} })
	flags.AddFlagSet(own)
}

// BackupFolder returns where a server keeps its backups, or "" if it is to make none.
func (c Config) BackupFolder() string {
	if switchedOff(c.Serve.Backups) {
		return ""
	}
	return cmp.Or(c.Serve.Backups, filepath.Join(c.Data, "backups"))
}

func (s *Serve) check() error {
	if switches[strings.ToLower(s.Backups)] { // which asks for them, and names no folder
		s.Backups = ""
	}
	if _, _, err := net.SplitHostPort(s.Listen); err != nil && s.Listen != "" {
		return fault.New(fault.Usage, "%s is no address to listen on", fault.Quote(s.Listen)).
			Try("Give a host and a port, such as %s.", DefaultListen)
	}
	if s.Rate < 0 {
		return fault.New(fault.Usage, "serve.rate cannot be %d", s.Rate).Try("Give a number of requests a second.")
	}
	return checkAddress("url", &s.URL)
}

// checkAddress tidies a web address, which may be empty. It never repeats a wrong one, which may be a whole invitation.
func checkAddress(flag string, address *string) error {
	*address = strings.ToLower(strings.TrimSuffix(*address, "/"))
	if *address == "" {
		return nil
	}
	u, err := url.Parse(*address)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || *address != u.Scheme+"://"+u.Host {
		return fault.New(fault.Usage, "--%s takes an address with no path", flag).
			Try("Write it like https://skald.example.org or http://192.168.1.20:7525.")
	}
	return nil
}
