package datadir

import (
	"crypto/ed25519"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"skald/internal/fault"
)

func (d *Dir) keys() string    { return filepath.Join(d.path, "keys") }
func (d *Dir) keyFile() string { return filepath.Join(d.keys(), "signing.pem") }

// HasSigningKey reports whether there is a key that can be used.
func (d *Dir) HasSigningKey() bool {
	if !exists(d.keyFile()) {
		return false
	}
	_, err := d.SigningKey()
	return err == nil
}

// SigningKey returns the key that signs receipts, and makes one the first time.
func (d *Dir) SigningKey() (ed25519.PrivateKey, error) {
	path := d.keyFile()
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		data, err = makeKey(path)
	}
	if err != nil {
		return nil, fmt.Errorf("get the signing key: %w", err)
	}
	if block, _ := pem.Decode(data); block != nil {
		parsed, _ := x509.ParsePKCS8PrivateKey(block.Bytes)
		if key, ok := parsed.(ed25519.PrivateKey); ok {
			return key, nil
		}
	}
	return nil, fault.At(fault.New(fault.Damaged, "this is no Ed25519 key").
		Try("Restore a backup, or delete it to have a new one made. Receipts that were handed out stay good."), path, 0)
}

// makeKey has a lock of its own, since readers share the directory's.
func makeKey(path string) (data []byte, err error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(path + ".lock")
	if err := lock.Lock(); err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, lock.Unlock()) }()
	if data, err := os.ReadFile(path); !errors.Is(err, fs.ErrNotExist) {
		return data, err
	}
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	return writeKey(path, key)
}

// SetSigningKey replaces the key that signs receipts.
func (d *Dir) SetSigningKey(key ed25519.PrivateKey) error {
	if err := os.MkdirAll(d.keys(), 0o700); err != nil {
		return err
	}
	_, err := writeKey(d.keyFile(), key)
	return err
}

func writeKey(path string, key ed25519.PrivateKey) ([]byte, error) {
	der, err := x509.MarshalPKCS8PrivateKey(key)
	if err != nil {
		return nil, err
	}
	data := pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: der})
	return data, WriteWhole(path, data)
}
