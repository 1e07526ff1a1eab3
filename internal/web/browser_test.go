package web_test

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"skald/internal/web"
)

const (
	// clubHost is not localhost, so Chromium treats it as it does a club's wifi: as insecure.
	clubHost = "club.test"
	patience = 30 * time.Second
)

var closeBrowser = func() {}

// chromium is shared by the tests. Each device has a profile of its own in it.
var chromium = sync.OnceValues(func() (context.Context, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true),
		// Each window would otherwise start processes to draw an address bar that nobody sees.
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess"),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP "+clubHost+" 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND"))
	if path, err := exec.LookPath("chromium"); err == nil {
		options = append(options, chromedp.ExecPath(path))
	}
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	browser, _ := chromedp.NewContext(allocator)
	closeBrowser = release
	return browser, chromedp.Do(browser)
})

func TestMain(m *testing.M) {
	web.UseWorkers(withoutEngine())
	status := m.Run()
	closeBrowser()
	os.Exit(status)
}

// tab is as much of a browser as the main tests of phones need.
type tab interface {
	navigate(url string) error
	reload() error
	evaluate(script string) (result json.RawMessage, err error)
	press(spot [2]float64) error
	screenshot() ([]byte, error)
}

// openTab gives a device a browser profile of its own. The build tag firefox replaces it.
var openTab = openInChromium

// device is someone's phone or laptop. Any error in its console fails the test.
type device struct {
	t     *testing.T
	tab   tab
	ctx   context.Context // in Chromium
	wifi  *wifi
	touch bool

	lastSpot [2]float64
	lastTap  time.Time
}

func (c *club) phone(code string) *device  { return c.device(code, 390, 844) }
func (c *club) laptop(code string) *device { return c.device(code, 1200, 800) }

// device opens a browser and, given a code, follows its invitation.
func (c *club) device(code string, width, height int64) *device {
	c.t.Helper()
	d := &device{t: c.t, wifi: newWifi(c.t, c.server.URL)}
	d.tab = openTab(d, width, height)
	if code != "" {
		d.open("/join/" + code)
	}
	return d
}

func openInChromium(d *device, width, height int64) tab {
	d.t.Helper()
	browser, err := chromium()
	if err != nil {
		d.t.Fatalf("these tests need Chromium or Chrome: %v", err)
	}
	ctx, leave := chromedp.NewContext(browser, chromedp.WithNewBrowserContext())
	d.ctx = ctx
	d.resize(width, height)
	d.prefer("light")

	var listening sync.WaitGroup
	messages := chromedp.Console(ctx)
	listening.Go(func() {
		for m, err := range messages {
			if err != nil {
				return
			}
			// Chromium itself notes each request that the wifi loses, and each form that is refused.
			lost := strings.HasPrefix(m.Text, "Failed to load resource") && !strings.Contains(m.URL, "/assets/") && !strings.Contains(m.Text, "status of 5")
			if (m.Type == chromedp.ConsoleError || m.Type == chromedp.ConsoleException) && !lost {
				d.t.Errorf("console: %s (%s)", m.Text, m.URL)
			}
		}
	})
	d.t.Cleanup(func() {
		leave()
		listening.Wait()
	})
	return chromiumTab{d}
}

type chromiumTab struct{ d *device }

func (c chromiumTab) navigate(url string) error { return chromedp.Do(c.d.ctx, chromedp.Navigate(url)) }
func (c chromiumTab) reload() error             { return chromedp.Do(c.d.ctx, chromedp.Reload()) }

func (c chromiumTab) evaluate(script string) (json.RawMessage, error) {
	text, err := chromedp.Run(c.d.ctx, chromedp.Evaluate[string]("JSON.stringify("+script+")"))
	return json.RawMessage(text), err
}

func (c chromiumTab) press(spot [2]float64) error {
	if c.d.touch {
		return chromedp.Do(c.d.ctx, chromedp.TapXY(spot[0], spot[1]))
	}
	return chromedp.Do(c.d.ctx, chromedp.MouseClickXY(spot[0], spot[1]))
}

func (c chromiumTab) screenshot() ([]byte, error) {
	return chromedp.Run(c.d.ctx, chromedp.CaptureScreenshot())
}

func (d *device) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *device) do(steps ...chromedp.Action[chromedp.Void]) {
	d.t.Helper()
	d.must(chromedp.Do(d.ctx, steps...))
}

func (d *device) resize(width, height int64) {
	d.t.Helper()
	var options []chromedp.EmulateViewportOption
	if d.touch = width < height; d.touch {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	d.do(chromedp.EmulateViewport(width, height, options...))
}

func (d *device) prefer(scheme string) {
	d.t.Helper()
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: "reduce"}}
	if _, err := chromedp.Call(d.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features}); err != nil {
		d.t.Fatal(err)
	}
}

func (d *device) open(path string) {
	d.t.Helper()
	d.must(d.tab.navigate(d.wifi.url + path))
	d.until("the page to load", "true")
}

// await runs a script until it gives something other than null, on a page whose own scripts have started.
func await[T any](d *device, what, script string, args ...any) T {
	d.t.Helper()
	for i, arg := range args {
		quoted, _ := json.Marshal(arg)
		args[i] = string(quoted)
	}
	script = `document.documentElement.classList.contains("ready") ? (` + fmt.Sprintf(script, args...) + `) ?? null : null`
	var err error
	for began := time.Now(); time.Since(began) < patience; time.Sleep(10 * time.Millisecond) {
		var result json.RawMessage
		if result, err = d.tab.evaluate(script); err == nil && string(result) != "null" {
			var found T
			d.must(json.Unmarshal(result, &found))
			return found
		}
	}
	page, _ := d.tab.evaluate(`location.href + " " + document.body.innerText`)
	d.t.Fatalf("waited in vain for %s (%v) on %s", what, err, page)
	panic("unreachable")
}

func (d *device) until(what, condition string, args ...any) {
	d.t.Helper()
	await[bool](d, what, "("+condition+") || null", args...)
}

// sees waits for some text within the elements that a selector finds.
func (d *device) sees(selector, text string) {
	d.t.Helper()
	d.until(fmt.Sprintf("%q in %s", text, selector), `[...document.querySelectorAll(%s)].some(e => e.innerText.replace(/\s+/g, " ").includes(%s))`, selector, text)
	d.saveShot()
}

func (d *device) lacks(selector string) {
	d.t.Helper()
	d.until("no "+selector, `!document.querySelector(%s)`, selector)
}

// reach gives the middle of a control, if a finger would reach it.
const reach = `control => {
	control?.scrollIntoView({block: "center"});
	const box = control?.getBoundingClientRect();
	const spot = box && [box.x + box.width / 2, box.y + box.height / 2];
	return spot && control.contains(document.elementFromPoint(...spot)) ? spot : null;
}`

// findControl reaches for the control that is called something.
const findControl = `((scope, name) => {
	const called = e => (e.getAttribute("aria-label") ?? e.textContent).replace(/\s+/g, " ").trim();
	const all = [...document.querySelectorAll(scope + " :is(a, button, summary, label, [role=button])")].filter(e => e.checkVisibility() && !e.closest("[aria-busy]"));
	return (` + reach + `)(all.find(e => called(e) === name) ?? all.find(e => called(e).includes(name)));
})(%s, %s)`

// tap presses a control, found by its name within a selector.
func (d *device) tap(scope, name string) {
	d.t.Helper()
	d.press(await[[2]float64](d, fmt.Sprintf("a control called %q in %s", name, scope), findControl, scope, name))
}

// press is a tap of its own, and so keeps clear of being the second half of a double one.
func (d *device) press(spot [2]float64) {
	d.t.Helper()
	if math.Hypot(spot[0]-d.lastSpot[0], spot[1]-d.lastSpot[1]) < 40 {
		time.Sleep(time.Until(d.lastTap.Add(550 * time.Millisecond)))
	}
	d.must(d.tab.press(spot))
	d.lastSpot, d.lastTap = spot, time.Now()
}

// fill sets the visible field that a selector finds.
func (d *device) fill(selector, value string) {
	d.t.Helper()
	d.until("the field "+selector, `((field, value) => {
		if (!field) return false;
		field.value = value;
		for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, {bubbles: true}));
		return field.value === value;
	})([...document.querySelectorAll(%s)].find(e => e.checkVisibility()), %s)`, selector, value)
}

func (d *device) upload(scope, path string) {
	d.t.Helper()
	d.do(chromedp.SetUploadFiles(chromedp.CSS(scope+" input[type=file]"), []string{path}))
}

func (d *device) path() string {
	d.t.Helper()
	return await[string](d, "the address", "location.pathname + location.search")
}

// record taps a piece on the board, then a button of its sheet.
func (d *device) record(piece, form, button string) {
	d.t.Helper()
	d.tap("#picture", piece)
	d.tap(fmt.Sprintf("dialog[open] form[data-key^=%q]", form), button)
}

// dock taps a button of the turn's, once the other phone has not just changed it.
func (d *device) dock(name string) {
	d.t.Helper()
	d.lacks(".resting")
	d.tap("#dock", name)
}
