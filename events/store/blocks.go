package store

import (
	"maps"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// blocks is a stream's files as the server last left them. JetStream keeps the last one
// open, and would go on acknowledging writes to a file that no longer has a name.
type blocks struct {
	path   string
	folder os.FileInfo // its time changes when a file is added or replaced
	files  map[int]os.FileInfo
	last   int
}

func streamsFolder(dir string) string { return filepath.Join(dir, "jetstream", "$G", "streams") }

func listBlocks(path string) *blocks {
	b := &blocks{path: path, folder: stat(path), files: map[int]os.FileInfo{}}
	entries, _ := os.ReadDir(path) // a stream that is not made yet has none
	for _, entry := range entries {
		stem, isBlock := strings.CutSuffix(entry.Name(), ".blk")
		if number, err := strconv.Atoi(stem); err == nil && isBlock {
			b.files[number], b.last = b.stat(number), max(b.last, number)
		}
	}
	return b
}

func (b *blocks) stat(number int) os.FileInfo {
	return stat(filepath.Join(b.path, strconv.Itoa(number)+".blk"))
}

// stat returns nil for a file that is not there.
func stat(path string) os.FileInfo {
	info, err := os.Stat(path)
	if err != nil {
		return nil
	}
	os.SameFile(info, info) // Windows reads a file's identity only when it is first compared
	return info
}

func unchanged(was, is os.FileInfo) bool {
	if was == nil || is == nil {
		return was == is
	}
	return os.SameFile(was, is) && was.Size() == is.Size() && was.ModTime().Equal(is.ModTime())
}

// lastIntact reports whether nobody has touched the file that is written to.
func (b *blocks) lastIntact() bool { return unchanged(b.files[b.last], b.stat(b.last)) }

// allIntact is for a stream whose older files the server never rewrites.
func (b *blocks) allIntact() bool {
	now := listBlocks(b.path)
	if !maps.EqualFunc(b.files, now.files, unchanged) {
		return false
	}
	b.folder = now.folder
	return true
}

func (b *blocks) folderChanged() bool { return !unchanged(b.folder, stat(b.path)) }

// noteWrite takes in a write, and reports whether it went to a file that is still there.
func (b *blocks) noteWrite() bool {
	last := b.last
	was, is := b.files[last], b.stat(last)
	if os.SameFile(was, is) && is.Size() > was.Size() {
		b.files[last] = is
		return true
	}
	*b = *listBlocks(b.path)
	if was == nil || is == nil { // the first file, or one that the write has emptied
		return b.last > last || was == nil
	}
	return os.SameFile(was, is)
}
