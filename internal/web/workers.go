package web

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"net/http"
	"path"
	"sync"
)

// The build puts the rules engine among the workers' scripts. Without it, phones still keep their taps, but cannot show them.
const (
	engineFile = "workers/skald.wasm.gz"
	forGood    = "max-age=31536000, immutable"
)

//go:embed workers
var embeddedWorkers embed.FS

var workers = workersIn(embeddedWorkers)

type workerFiles struct {
	fs.FS
	// version is part of the engine's addresses, so that phones may keep it for good. It is empty if there is no engine.
	version func() string
}

func workersIn(files fs.FS) workerFiles {
	return workerFiles{files, sync.OnceValue(func() string {
		sum := sha256.New()
		for _, name := range []string{engineFile, "workers/wasm_exec.js", "workers/engine.js"} {
			content, err := fs.ReadFile(files, name)
			if err != nil {
				return ""
			}
			sum.Write(content)
		}
		return hex.EncodeToString(sum.Sum(nil)[:6])
	})}
}

// enginePath is empty if Skald was built without the engine.
func enginePath() string {
	if workers.version() == "" {
		return ""
	}
	return "/engine/" + workers.version() + "/engine.js"
}

func serveEngine(v *visit) error {
	name, header := path.Join("workers", path.Base(v.r.PathValue("name"))), v.w.Header()
	if name+".gz" == engineFile {
		name = engineFile
	}
	if _, err := fs.Stat(workers, name); err != nil || v.r.PathValue("version") != workers.version() {
		return notFound(v)
	}
	if name == engineFile {
		header.Set("Content-Type", "application/wasm")
		header.Set("Content-Encoding", "gzip")
	}
	header.Set("Cache-Control", "public, "+forGood)
	// A worker has a policy of its own, so no page needs leave to run WebAssembly.
	header.Set("Content-Security-Policy", "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'")
	http.ServeFileFS(v.w, v.r, workers, name)
	return nil
}

// serveServiceWorker serves it at the root, since it can answer only for addresses below its own.
func serveServiceWorker(v *visit) error {
	v.w.Header().Set("Cache-Control", "no-cache")
	http.ServeFileFS(v.w, v.r, workers, "workers/service-worker.js")
	return nil
}
