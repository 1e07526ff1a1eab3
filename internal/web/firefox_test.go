//go:build firefox

package web_test

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"golang.org/x/net/websocket"
)

func init() { openTab = openInFirefox }

// firefoxSettings keeps Firefox on this machine: every name is loopback, and all but the club go to a proxy that refuses.
const firefoxSettings = `
user_pref("network.dns.forceResolve", "127.0.0.1");
user_pref("network.trr.mode", 5);
user_pref("network.proxy.type", 1);
user_pref("network.proxy.http", "127.0.0.1");
user_pref("network.proxy.http_port", %[1]s);
user_pref("network.proxy.ssl", "127.0.0.1");
user_pref("network.proxy.ssl_port", %[1]s);
user_pref("network.proxy.failover_direct", false);
user_pref("network.proxy.allow_bypass", false);
user_pref("network.proxy.no_proxies_on", %[2]q);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("dom.security.https_first", false);
user_pref("ui.prefersReducedMotion", 1);
`

// driverOrigin is what Firefox is told to let in. Nothing is sent there.
const driverOrigin = "http://localhost"

type object = map[string]any

// firefox is shared by the tests, and driven by WebDriver BiDi.
var firefox = sync.OnceValues(func() (*bidi, error) {
	profile, err := os.MkdirTemp("", "firefox")
	if err != nil {
		return nil, err
	}
	proxy := httptest.NewServer(http.NotFoundHandler())
	_, port, _ := net.SplitHostPort(proxy.Listener.Addr().String())
	if err := os.WriteFile(filepath.Join(profile, "user.js"), fmt.Appendf(nil, firefoxSettings, port, clubHost), 0o600); err != nil {
		return nil, err
	}
	browser := exec.Command("firefox", "--headless", "--no-remote", "--profile", profile,
		"--remote-debugging-port", "0", "--remote-allow-origins", driverOrigin)
	browser.Env = append(os.Environ(), "HOME="+profile, "MOZ_DISABLE_NONLOCAL_CONNECTIONS=1")
	log, err := browser.StderrPipe()
	if err != nil {
		return nil, err
	}
	if err := browser.Start(); err != nil {
		return nil, err
	}
	closeBrowser = func() {
		_ = browser.Process.Kill()
		_ = browser.Wait()
		_ = os.RemoveAll(profile)
	}
	for lines := bufio.NewScanner(log); lines.Scan(); {
		if address, found := strings.CutPrefix(lines.Text(), "WebDriver BiDi listening on "); found {
			go func() { _, _ = io.Copy(io.Discard, log) }()
			return dialBidi(address)
		}
	}
	return nil, errors.New("it ended without listening")
})

// bidi is a session. It carries one command at a time, and keeps the errors of each tab's console.
type bidi struct {
	mu      sync.Mutex
	socket  *websocket.Conn
	sent    int
	console map[string][]string
}

func dialBidi(address string) (*bidi, error) {
	socket, err := websocket.Dial(address+"/session", "", driverOrigin)
	if err != nil {
		return nil, err
	}
	b := &bidi{socket: socket, console: map[string][]string{}}
	if err := b.call("session.new", object{"capabilities": object{}}, nil); err != nil {
		return nil, err
	}
	return b, b.call("session.subscribe", object{"events": []string{"log.entryAdded"}}, nil)
}

func (b *bidi) call(method string, params object, result any) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.sent++
	if err := b.socket.SetDeadline(time.Now().Add(patience)); err != nil {
		return err
	}
	if err := websocket.JSON.Send(b.socket, object{"id": b.sent, "method": method, "params": params}); err != nil {
		return err
	}
	for {
		var heard struct {
			ID             int
			Error, Message string
			Result         json.RawMessage
			Params         struct {
				Level, Text string
				Source      struct{ Context string }
			}
		}
		switch err := websocket.JSON.Receive(b.socket, &heard); {
		case err != nil:
			return fmt.Errorf("%s: %w", method, err)
		case heard.Params.Level == "error":
			tab := heard.Params.Source.Context
			b.console[tab] = append(b.console[tab], heard.Params.Text)
		case heard.ID != b.sent:
		case heard.Error != "":
			return fmt.Errorf("%s: %s: %s", method, heard.Error, heard.Message)
		case result == nil:
			return nil
		default:
			return json.Unmarshal(heard.Result, result)
		}
	}
}

type firefoxTab struct {
	*bidi
	id string
}

func openInFirefox(d *device, width, height int64) tab {
	d.t.Helper()
	b, err := firefox()
	if err != nil {
		d.t.Fatalf("these tests need Firefox: %v", err)
	}
	var made struct{ UserContext, Context string }
	d.must(b.call("browser.createUserContext", object{}, &made))
	profile := made.UserContext
	d.must(b.call("browsingContext.create", object{"type": "window", "userContext": profile}, &made))
	d.must(b.call("browsingContext.setViewport", object{"context": made.Context, "viewport": object{"width": width, "height": height}}, nil))
	d.t.Cleanup(func() {
		d.must(b.call("browser.removeUserContext", object{"userContext": profile}, nil))
		b.mu.Lock()
		defer b.mu.Unlock()
		for _, text := range b.console[made.Context] {
			// Firefox fetches the icon when it likes, and notes it if the wifi is down by then.
			if !strings.Contains(text, "/icon.svg") {
				d.t.Errorf("console: %s", text)
			}
		}
	})
	return firefoxTab{b, made.Context}
}

func (f firefoxTab) navigate(url string) error {
	return f.call("browsingContext.navigate", object{"context": f.id, "url": url, "wait": "complete"}, nil)
}

func (f firefoxTab) reload() error {
	return f.call("browsingContext.reload", object{"context": f.id, "wait": "complete"}, nil)
}

func (f firefoxTab) evaluate(script string) (json.RawMessage, error) {
	var answer struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}
	params := object{"expression": "JSON.stringify(" + script + ")", "target": object{"context": f.id}, "awaitPromise": false}
	err := f.call("script.evaluate", params, &answer)
	if answer.ExceptionDetails != nil {
		err = errors.New(answer.ExceptionDetails.Text)
	}
	return json.RawMessage(answer.Result.Value), err
}

func (f firefoxTab) press(spot [2]float64) error {
	click := []object{{"type": "pointerMove", "x": spot[0], "y": spot[1]}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}}
	return f.call("input.performActions", object{"context": f.id, "actions": []object{{"type": "pointer", "id": "mouse", "actions": click}}}, nil)
}

func (f firefoxTab) screenshot() ([]byte, error) {
	var picture struct{ Data []byte }
	err := f.call("browsingContext.captureScreenshot", object{"context": f.id}, &picture)
	return picture.Data, err
}
