package web_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"skald/campaign"
	"skald/internal/app"
	command "skald/internal/command/play"
	"skald/internal/rules/battlelog"
	"skald/internal/view"
	"skald/internal/web"
	"skald/internal/web/phone"
)

// withoutEngine is the workers of a plain "go build". Most tests use those, and spare each phone the engine's loading.
func withoutEngine() fstest.MapFS {
	files := fstest.MapFS{}
	for _, name := range []string{"workers/engine.js", "workers/service-worker.js"} {
		script, err := os.ReadFile(name)
		if err != nil {
			panic(err)
		}
		files[name] = &fstest.MapFile{Data: script}
	}
	return files
}

// builtEngine is the workers as "make build" has them, but less tightly packed.
var builtEngine = sync.OnceValues(func() (fs.FS, error) {
	folder, err := os.MkdirTemp("", "engine")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	built := filepath.Join(folder, "skald.wasm")
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s", "-o", built, "./phone/wasm")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%w: %s", err, out)
	}
	engine, err := os.ReadFile(built)
	if err != nil {
		return nil, err
	}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, err
	}
	glue, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	if _, err := packer.Write(engine); err != nil {
		return nil, err
	}
	err = packer.Close()
	files := withoutEngine()
	files["workers/skald.wasm.gz"], files["workers/wasm_exec.js"] = &fstest.MapFile{Data: packed.Bytes()}, &fstest.MapFile{Data: glue}
	return files, err
})

// useEngine gives the test's phones the engine. It comes before the test's club.
func useEngine(t *testing.T) fs.FS {
	t.Helper()
	files, err := builtEngine()
	if err != nil {
		t.Fatal(err)
	}
	web.UseWorkers(files)
	t.Cleanup(func() { web.UseWorkers(withoutEngine()) })
	return files
}

func TestTheEngineIsAtMostFiveMegabytes(t *testing.T) {
	engine, err := fs.Stat(useEngine(t), "workers/skald.wasm.gz")
	if err != nil {
		t.Fatal(err)
	}
	if engine.Size() > 5_000_000 {
		t.Errorf("the engine takes %d bytes on the wire", engine.Size())
	}
}

// drawBoth has the engine draw some taps on a page as it was, and fetches the page as it is. It leaves the regions of each in a global.
const drawBoth = `(window.both = null, (async (path, taps) => {
	const regions = page => [...page.querySelectorAll(".region")].map(region => (region.querySelector("#foreseen")?.remove(), region.innerHTML.trim()));
	const parse = html => new DOMParser().parseFromString(html, "text/html");
	const answer = () => new Promise(resolve => engine.onmessage = ({data}) => resolve(data));
	if (!window.engine) {
		window.engine = new Worker(was.engine);
		await answer();
	}
	engine.postMessage(JSON.stringify({copy: was.copyOf, taps}));
	const drawing = JSON.parse((await answer()).drawing);
	window.both = {
		Phone: drawing.failure ? [drawing.failure] : regions(parse(drawing.html)),
		Server: regions(parse(await (await fetch(path, {cache: "no-store"})).text())),
	};
})(%s, %s), true)`

func TestThePhoneAndTheServerAgreeOnEveryExampleGame(t *testing.T) {
	useEngine(t)
	c := newClub(t, "Amber", "Jade")
	organiser := c.laptop(c.server.Key)
	organiser.open("/?all=1")
	own, _ := filepath.Glob("../../campaign/catalog/*/*.log")
	ofSystems, _ := filepath.Glob("../../campaign/catalog/*/*/*.log")
	if len(own) == 0 || len(ofSystems) == 0 {
		t.Fatal("the example games have moved")
	}
	for _, example := range slices.Concat(own, ofSystems) {
		muster, lines := splitAtStart(t, example)
		g := c.Game("game", "import", "--friendly", "--again", c.File("muster.log", muster))
		path := "/c/club/games/" + string(g.ID)
		organiser.until("a fetch", `!!(window.was = null, fetch(%s, {cache: "no-store"}).then(r => r.text()).then(html =>
			window.was = new DOMParser().parseFromString(html, "text/html").getElementById("copy").dataset))`, path)
		organiser.until("the copy of "+example, "!!window.was")

		var taps []phone.Tap
		for i, step := range c.play(g, lines) {
			form := url.Values{"line": {step.Line}, "turn": {fmt.Sprint(step.Round, ".", step.Turn)}, "seen": {strconv.Itoa(g.Actions)}}
			taps = append(taps, phone.Tap{Key: strconv.Itoa(i), Form: form.Encode()})
		}
		organiser.until("the engine to be asked", drawBoth, path, taps)
		both := await[struct{ Phone, Server []string }](organiser, "the engine's "+example, "window.both")
		if diff := cmp.Diff(both.Server, both.Phone); diff != "" || len(both.Server) == 0 {
			t.Errorf("%s (-server +phone):\n%s", example, diff)
		}
	}
}

func splitAtStart(t *testing.T, path string) (muster, rest string) {
	t.Helper()
	log, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	started := false
	for _, line := range battlelog.Lines(string(log)) {
		if started {
			rest += line + "\n"
		} else {
			muster, started = muster+line+"\n", strings.HasPrefix(line, "start")
		}
	}
	return muster, rest
}

// play records lines on the server, and returns the steps that they became.
func (c *club) play(g view.Game, lines string) []view.Step {
	c.t.Helper()
	caller := app.Caller{Campaign: "club", Role: app.Organiser}
	if _, err := app.Act.Call(c.t.Context(), c.server.App, caller, command.Act{Game: g.ID, Log: campaign.Log{Text: lines}}); err != nil {
		c.t.Fatal(err)
	}
	steps, err := app.ShowTimeline.Call(c.t.Context(), c.server.App, caller, app.OneRevision{Game: g.ID})
	if err != nil {
		c.t.Fatal(err)
	}
	return steps[g.Actions:]
}
