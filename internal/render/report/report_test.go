package report_test

import (
	"context"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"skald/internal/skaldtest"
)

const hostileLog = `scenario plain
player "<img src=x onerror=alert(1)>"
unit saurus models=20 name="</title></svg><script>alert(2)</script>"
player ../Jade
unit boss wounds=3
start
note "><script>alert(3)</script>
casualties saurus 6
end-turn
destroy boss
gain ../Jade vp 3
end-turn
end-game
`

func TestTheReportReplaysInABrowserWithNothingButItself(t *testing.T) {
	s := skaldtest.New(t)
	s.Import(hostileLog)
	file := s.File("report.html", s.Must("game", "report", "g1", "--format", "html"))

	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.DisableGPU, chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND"))
	if browser, err := exec.LookPath("chromium"); err == nil {
		options = append(options, chromedp.ExecPath(browser))
	}
	ctx, giveUp := context.WithTimeout(t.Context(), 2*time.Minute)
	defer giveUp()
	ctx, release := chromedp.NewExecAllocator(ctx, options...)
	defer release()
	ctx, leave := chromedp.NewContext(ctx)
	defer leave()
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(360, 740), chromedp.Navigate("file://"+filepath.ToSlash(file))); err != nil {
		t.Fatalf("this test needs Chromium or Chrome: %v", err)
	}

	const shown = `; [...document.querySelectorAll(".turn")].filter(turn => turn.checkVisibility()).map(turn => turn.querySelector("h3").firstChild.data.trim()).join()`
	for _, step := range []struct{ script, want string }{
		{shown, "The muster,Round 1,Round 2,Round 3"},
		{`next.click()` + shown, "Round 1"},
		{`document.querySelector(".now .note").innerText`, `"><script>alert(3)</script>`},
		{`String(document.querySelector(".now svg").textContent.includes("14 of 20 models"))`, "true"},
		{`document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowLeft", bubbles: true}))` + shown, "The muster"},
		{`document.querySelector("td a").click()` + shown, "Round 2"},
		{`play.click(); play.click()` + shown, "Round 3"},
		{`all.click()` + shown, "The muster,Round 1,Round 2,Round 3"},
		{`[document.scripts.length, document.images.length, performance.getEntriesByType("resource").length].join()`, "1,0,0"},
		{`String(document.documentElement.scrollWidth <= innerWidth)`, "true"},
	} {
		if got, err := chromedp.Run(ctx, chromedp.Evaluate[string](step.script)); got != step.want {
			t.Fatalf("%s\ngave %q (%v), want %q", step.script, got, err, step.want)
		}
	}
}

func TestEveryLinkOfTheSiteLeadsWithinIt(t *testing.T) {
	s := skaldtest.New(t)
	s.Import(hostileLog)
	s.Must("round", "pair")
	s.Must("round", "result", "../Jade=2", "<img src=x onerror=alert(1)>=1")
	s.Must("dispute", "open", "g2", "--by", "../Jade", "--reason", "<script>alert(4)</script>")
	s.Must("dispute", "rule", "g2", "--void", "--reason", "Never played")
	s.Must("game", "new", "lustria/locating-the-crater", "--friendly")
	folder := t.TempDir()
	s.Must("site", folder)

	site, link := os.DirFS(folder), regexp.MustCompile(`href="([^"#]+)[^"]*"`)
	reached, queue := map[string]bool{"index.html": true}, []string{"index.html"}
	for i := 0; i < len(queue); i++ {
		content, err := fs.ReadFile(site, queue[i])
		if err != nil {
			t.Fatal(err)
		}
		if path.Ext(queue[i]) != ".html" {
			continue
		}
		if strings.Contains(string(content), "<script>alert") || strings.Contains(string(content), "<img") {
			t.Errorf("%s has markup from a player's text", queue[i])
		}
		for _, found := range link.FindAllStringSubmatch(string(content), -1) {
			if target := path.Join(path.Dir(queue[i]), found[1]); !reached[target] && found[1] != "data:," {
				reached[target], queue = true, append(queue, target)
			}
		}
	}
	if want := 3 + 6 + 2 + 3; len(queue) != want { // index, ledger and rules, the sheets, the players, the games
		t.Errorf("the links reach %q, want %d files", queue, want)
	}
}
