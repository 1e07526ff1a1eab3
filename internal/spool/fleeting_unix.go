//go:build unix

package spool

import "os"

// createFleeting makes a file that does not outlive its handle, even after a crash.
func createFleeting(path string) (*os.File, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return nil, err
	}
	return file, os.Remove(path)
}
