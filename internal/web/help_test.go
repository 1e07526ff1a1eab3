package web_test

import (
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestEveryPagesHelpIsAPartOfAGuideThatAStrangerCanRead(t *testing.T) {
	t.Parallel()
	stranger := newClub(t, "Amber").reader("")
	pages, err := filepath.Glob("templates/pages/*.html")
	if err != nil {
		t.Fatal(err)
	}
	topic, topics := regexp.MustCompile(`{{define "help"}}(.*?)#(.*?){{end}}`), 0
	for _, page := range pages {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		found := topic.FindStringSubmatch(string(text))
		if found == nil {
			continue
		}
		topics++
		guide, part := found[1], found[2]
		if !strings.Contains(htmlOf(stranger, "/help/"+guide), `<h2 id="`+part+`">`) {
			t.Errorf("%s links to %s, which has no part %s", page, guide, part)
		}
	}
	if topics == 0 {
		t.Error("no page names its help")
	}
	if !strings.Contains(htmlOf(stranger, "/"), `href="/help/organising.md#beginning"`) {
		t.Error("the front page does not link to its help")
	}
	for _, name := range []string{"nothing.md", "..%2Fhelp.go"} {
		if got := stranger.status(http.MethodGet, "/help/"+name, nil); got != http.StatusNotFound {
			t.Errorf("the guide %s answers %d", name, got)
		}
	}
}

func htmlOf(r reader, path string) string {
	r.t.Helper()
	response := r.request(http.MethodGet, path, nil)
	defer func() { _ = response.Body.Close() }()
	html, err := io.ReadAll(response.Body)
	if err != nil {
		r.t.Fatal(err)
	}
	return string(html)
}
