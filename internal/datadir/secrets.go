package datadir

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"skald/events"
)

// Secret names a file that a campaign keeps outside its record, by its path under keys: "webhooks/winter.json".
type Secret string

const secretPattern = "*/*.json"

// Campaign returns whose it is, or "" if the name is not one of a secret.
func (s Secret) Campaign() events.CampaignID {
	if matches, _ := path.Match(secretPattern, string(s)); !matches || !fs.ValidPath(string(s)) || !filepath.IsLocal(string(s)) {
		return ""
	}
	return events.CampaignID(strings.TrimSuffix(path.Base(string(s)), ".json"))
}

// Secrets reads them all.
func (d *Dir) Secrets() (map[Secret][]byte, error) {
	keys, all := os.DirFS(d.keys()), map[Secret][]byte{}
	names, err := fs.Glob(keys, secretPattern)
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		if all[Secret(name)], err = readSecret(filepath.Join(d.keys(), filepath.FromSlash(name))); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// readSecret takes the lock that its writer does, since Windows will not replace a file that is open.
func readSecret(path string) ([]byte, error) {
	lock := flock.New(path + ".lock")
	if err := lock.Lock(); err != nil {
		return nil, err
	}
	data, err := os.ReadFile(path)
	return data, errors.Join(err, lock.Unlock())
}

// AddSecret writes one, unless it is there.
func (d *Dir) AddSecret(name Secret, data []byte) error {
	file := filepath.Join(d.keys(), filepath.FromSlash(string(name)))
	if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil || exists(file) {
		return err
	}
	return WriteWhole(file, data)
}
