package datadir

import (
	"os"
	"path/filepath"

	"skald/internal/fault"
)

// Settle ties a directory that has campaigns to a cluster, or to a store of its
// own: its heads and read models would take any other store for a damaged one.
// Like Lock, it fails with [Served] if a server has the directory.
func (d *Dir) Settle(clustered bool) error {
	sign := filepath.Join(d.path, "cluster")
	if _, err := os.Stat(sign); clustered == (err == nil) {
		return nil
	}
	switch server, used := d.server(), len(d.Heads()) > 0; {
	case server != nil:
		return server
	case used && clustered:
		return fault.New(fault.Usage, "nats.url is set, but %s has an event store of its own", d.path).
			TryCommand(`Give --data a new directory. To move to the cluster, "skald backup" here and "skald restore" there.`)
	case used:
		return fault.New(fault.Usage, "the events of %s are in a NATS cluster", d.path).
			TryCommand("Set nats.url, or SKALD_NATS_URL.")
	case clustered:
		return os.WriteFile(sign, nil, 0o600)
	}
	return removeAll(sign)
}
