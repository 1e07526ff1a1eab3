// Package backup is the one file that holds all of a Skald: a zip archive of a
// manifest, and of each campaign as "skald campaign export" writes it.
package backup

import (
	"crypto/ed25519"
	"maps"
	"slices"
	"time"

	"skald/events"
	"skald/internal/datadir"
)

const (
	kind         = "skald"
	format       = 1
	manifestName = "manifest.json"
)

// Contents is what a backup holds, the events aside.
type Contents struct {
	Heads datadir.Heads `json:"heads"`
	// Seed is that of the key that signs receipts.
	Seed []byte `json:"signing_key"`
	// Shelf is the hashes of invitations, and which campaigns are public.
	Shelf   map[string][]byte         `json:"shelf"`
	Secrets map[datadir.Secret][]byte `json:"secrets"`
}

// Key returns the key that signs receipts.
func (c Contents) Key() ed25519.PrivateKey { return ed25519.NewKeyFromSeed(c.Seed) }

// Campaigns lists the campaigns by id.
func (c Contents) Campaigns() []events.CampaignID { return slices.Sorted(maps.Keys(c.Heads)) }

func (c Contents) events() (total uint64) {
	for _, head := range c.Heads {
		total += head.Seq
	}
	return total
}

// Manifest is a backup's first file.
type Manifest struct {
	Kind   string    `json:"backup"`
	Format int       `json:"format"`
	Made   time.Time `json:"made"`
	// Serial orders the automatic backups of a folder, which no clock can be trusted to do.
	Serial int `json:"serial,omitempty"`
	Contents
}

func exportName(id events.CampaignID) string { return "campaigns/" + string(id) + ".jsonl" }
