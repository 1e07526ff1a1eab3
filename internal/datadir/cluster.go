package datadir

import (
	"os"
	"path/filepath"

	"skald/internal/fault"
)

// Settle ties the directory to a cluster, or to a store of its own, for good.
// Its heads and read models would take any other store for a damaged one.
func (d *Dir) Settle(clustered bool) error {
	sign := filepath.Join(d.path, "cluster")
	_, errOwn := os.Stat(d.Events())
	_, errSign := os.Stat(sign)
	switch {
	case clustered && errOwn == nil:
		return fault.New(fault.Usage, "nats.url is set, but %s has an event store of its own", d.path).
			Try(`Give --data a new directory. To move to the cluster, "skald backup" here and "skald restore" there.`)
	case !clustered && errSign == nil:
		return fault.New(fault.Usage, "the events of %s are in a NATS cluster", d.path).Try("Set nats.url, or SKALD_NATS_URL.")
	case clustered && errSign != nil:
		return os.WriteFile(sign, nil, 0o600)
	}
	return nil
}
