package spool

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"testing"
)

func TestALargeFileLiesOnDiskUnderNoName(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	content := bytes.Repeat([]byte("skald\n"), inMemory/5)
	file, err := Read(io.LimitReader(bytes.NewReader(content), int64(len(content))))
	if err != nil {
		t.Fatal(err)
	}
	_, onDisk := file.content.(*os.File)
	named, _ := os.ReadDir(os.TempDir())
	if back, err := io.ReadAll(file.Reader()); err != nil || !bytes.Equal(back, content) || !onDisk || len(named) > 0 {
		t.Errorf("%d bytes of %d came back (%v); on disk: %v, as %v", len(back), len(content), err, onDisk, named)
	}
}

func TestInJSONAFileIsLikeBytes(t *testing.T) {
	var file File
	if err := json.Unmarshal([]byte(`"c2thbGQ="`), &file); err != nil {
		t.Fatal(err)
	}
	if got, err := json.Marshal([]File{file, {}}); err != nil || string(got) != `["c2thbGQ=",""]` {
		t.Errorf("%s (%v)", got, err)
	}
}
