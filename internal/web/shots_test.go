package web_test

import (
	"flag"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"sync/atomic"
)

var (
	shots      = flag.String("shots", "", "save a picture of each thing that a test sees in this `folder`")
	shotsTaken atomic.Int32
)

func (d *device) saveShot() {
	d.t.Helper()
	if *shots == "" {
		return
	}
	picture, err := d.tab.screenshot()
	if err == nil {
		name := fmt.Sprintf("%s-%02d.png", path.Base(d.t.Name()), shotsTaken.Add(1))
		err = os.WriteFile(filepath.Join(*shots, name), picture, 0o600)
	}
	if err != nil {
		d.t.Error(err)
	}
}
