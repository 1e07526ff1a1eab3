package datadir

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"skald/events"
)

// Heads is the head of each campaign's chain.
type Heads map[events.CampaignID]events.Head

func (d *Dir) headsFile() string { return filepath.Join(d.path, "heads.json") }

// Heads returns the heads that were last written, or nil if there is no telling.
// They are not synced, so a power cut may leave them old or unreadable: a head
// that lags proves less, and breaks nothing.
func (d *Dir) Heads() (heads Heads) {
	if data, err := os.ReadFile(d.headsFile()); err != nil || json.Unmarshal(data, &heads) != nil {
		return nil
	}
	return heads
}

// WriteHeads replaces the heads. While there are as many as before it writes
// over the file, since making and renaming one costs as much as the append itself.
func (d *Dir) WriteHeads(heads Heads) error {
	data := heads.encode()
	if known, err := os.Stat(d.headsFile()); err == nil && known.Size() == int64(len(data)) {
		return overwrite(d.headsFile(), data)
	}
	draft := d.headsFile() + ".new"
	if err := os.WriteFile(draft, data, 0o600); err != nil {
		return err
	}
	return os.Rename(draft, d.headsFile())
}

// encode pads each head's line to half a disk sector, so that a power cut leaves every head old or new, and none torn.
func (h Heads) encode() (data []byte) {
	opening := "{"
	for _, id := range slices.Sorted(maps.Keys(h)) {
		data = fmt.Appendf(data, "%-255s\n", fmt.Sprintf(`%s%q: {"seq": %d, "hash": %q}`, opening, id, h[id].Seq, h[id].Hash))
		opening = ","
	}
	if data == nil {
		return []byte("{}\n")
	}
	return append(data, "}\n"...)
}

// overwrite does not truncate, which makes some systems sync the file.
func overwrite(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}
