package datadir

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// Served is the error of a directory that a server holds. It says how to reach
// that server, and only the directory's owner can read it.
type Served struct {
	URL string `json:"url"`
	Key string `json:"key"` // the organiser's, until the server stops
}

func (s *Served) Error() string { return "a server at " + s.URL + " holds the data directory" }

func (d *Dir) serverFile() string { return filepath.Join(d.path, "server.json") }

// The note counts only while its writer holds this lock. One left by a crash
// would send commands to whatever took the port next.
func (d *Dir) serverLock() *flock.Flock { return flock.New(filepath.Join(d.path, "server.lock")) }

// Announce sends other commands to a server, until withdraw is called.
func (d *Dir) Announce(server Served) (withdraw func() error, err error) {
	note, err := json.Marshal(server)
	if err != nil {
		return nil, err
	}
	if err := WriteWhole(d.serverFile(), note); err != nil {
		return nil, err
	}
	lock := d.serverLock()
	return func() error { return errors.Join(lock.Unlock(), removeAll(d.serverFile())) }, lock.Lock()
}

// server returns the server that holds the directory, or nil.
func (d *Dir) server() (server *Served) {
	if _, err := os.Stat(d.serverFile()); err != nil {
		return nil
	}
	lock := d.serverLock()
	defer lock.Close()
	if free, err := lock.TryRLock(); free || err != nil {
		return nil
	}
	if note, err := os.ReadFile(d.serverFile()); err != nil || json.Unmarshal(note, &server) != nil {
		return nil
	}
	return server
}

// Probe checks that the directory can be written to.
func (d *Dir) Probe() error {
	file, err := os.CreateTemp(d.path, "probe")
	if err != nil {
		return err
	}
	_, err = file.Write(make([]byte, 4096))
	return errors.Join(err, file.Sync(), file.Close(), os.Remove(file.Name()))
}
