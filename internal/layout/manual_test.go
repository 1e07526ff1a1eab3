package layout

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	link    = regexp.MustCompile(`(?:\]\(|src=")([^)"#]*)#?([^)"]*)`)
	heading = regexp.MustCompile(`(?m)^#+ (.*)`)
)

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	pages := []string{"README.md", "CHANGELOG.md"}
	for _, pattern := range []string{"docs/*.md", "internal/web/guides/*.md"} {
		found, err := fs.Glob(root, pattern)
		if err != nil || found == nil {
			t.Fatalf("nothing matches %s: %v", pattern, err)
		}
		pages = append(pages, found...)
	}
	for _, page := range pages {
		for _, found := range link.FindAllStringSubmatch(textOf(t, page), -1) {
			target, anchor := page, found[2]
			if found[1] != "" {
				target = path.Join(path.Dir(page), found[1])
			}
			if _, err := fs.Stat(root, target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if anchor != "" && !slices.Contains(anchorsOf(textOf(t, target)), anchor) {
				t.Errorf("%s: %s has no heading %s", page, target, anchor)
			}
		}
	}
}

func anchorsOf(text string) (anchors []string) {
	spelling := strings.NewReplacer(" ", "-", ",", "")
	for _, found := range heading.FindAllStringSubmatch(text, -1) {
		anchors = append(anchors, spelling.Replace(strings.ToLower(found[1])))
	}
	return anchors
}

func textOf(t *testing.T, name string) string {
	t.Helper()
	text, err := fs.ReadFile(root, name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
