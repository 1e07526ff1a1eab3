package layout

import (
	"go/ast"
	"go/types"
	"regexp"
	"strings"
	"testing"
)

// layers run from the top down. A package belongs to the deepest folder that is
// listed for it, and imports only from its own layer and those below.
var layers = [][]string{
	{"cmd", "internal/skaldtest"},
	{"internal/cli"},
	{"internal/server"},
	{"internal/web", "internal/api", "internal/access"},
	{"internal/access"},
	{"internal/app"},
	{"internal/backup"},
	{"internal/invite"},
	{"internal/engine"},
	{"internal"}, // what reads and writes files and text for the layers above
	{"projections"},
	{"events/store"},
	{"config", "internal/wholefile"},
	{"internal/command"},
	{"campaign"},
	{"internal/view"},
	{"internal/season"},
	{"internal/settle", "internal/pairing", "internal/unitline"},
	{"internal/plan"},
	{"campaign/catalog"},
	{"internal/state"},
	{"internal/rules"},
	{"events"},
	{"internal/fault"},
}

func layerOf(t *testing.T, pkg string) int {
	t.Helper()
	found, deepest := -1, ""
	for i, trees := range layers {
		for _, tree := range trees {
			if within(pkg, tree) && len(tree) > len(deepest) {
				found, deepest = i, tree
			}
		}
	}
	if found < 0 {
		t.Fatalf("%s is in no layer: put it under internal", pkg)
	}
	return found
}

func TestImportsPointDown(t *testing.T) {
	for _, file := range sources(t) {
		own := layerOf(t, file.dir)
		for _, imported := range file.imports() {
			if pkg, ours := strings.CutPrefix(imported, module); ours && layerOf(t, pkg) < own {
				t.Errorf("%s imports %s, which lies above it", file.path, pkg)
			}
		}
	}
}

func TestFrontEndsReachTheStoresThroughApp(t *testing.T) {
	for _, file := range sources(t) {
		for _, imported := range file.imports() {
			if layerOf(t, file.dir) < layerOf(t, "internal/app") && within(imported, module+"projections", module+"events/store") {
				t.Errorf("%s imports %s", file.path, imported)
			}
		}
	}
}

// homes says which package alone may import a library.
var homes = map[string]string{
	"github.com/nats-io":          "events/store",
	"github.com/mattn/go-sqlite3": "projections",
	"database/sql":                "projections",
	"github.com/spf13/viper":      "config",
	"github.com/spf13/cobra":      "internal/cli",
	"github.com/expr-lang":        "internal/rules/formula",
}

func TestALibraryHasOneImporter(t *testing.T) {
	for _, file := range sources(t) {
		for _, imported := range file.imports() {
			for library, home := range homes {
				if within(imported, library) && !within(file.dir, home) {
					t.Errorf("%s imports %s, which is for %s alone", file.path, imported, home)
				}
			}
		}
	}
}

func TestTheStoredFormatNeedsOnlyTheStandardLibrary(t *testing.T) {
	for _, file := range sources(t) {
		for _, imported := range file.imports() {
			if host, _, _ := strings.Cut(imported, "/"); file.dir == "events" && (host+"/" == module || strings.Contains(host, ".")) {
				t.Errorf("%s imports %s", file.path, imported)
			}
		}
	}
}

func TestTheRulesHaveNoIOClockOrDiceOfTheirOwn(t *testing.T) {
	// A generator that is handed its seed is as pure as any other function.
	impure := regexp.MustCompile(`^(time\.(Now|Since|Until|Sleep|After|Local)|rand\.(N|Int.*|Uint.*|Float.*|Perm|Shuffle))$`)
	for _, file := range sources(t) {
		if layer := layerOf(t, file.dir); layer < layerOf(t, "internal/command") || layer > layerOf(t, "events") {
			continue
		}
		for _, imported := range file.imports() {
			if within(imported, "os", "net", "syscall", "log", "crypto/rand") {
				t.Errorf("%s imports %s", file.path, imported)
			}
		}
		for node := range ast.Preorder(file.File) {
			if name, ok := node.(*ast.SelectorExpr); ok && impure.MatchString(types.ExprString(name)) {
				t.Errorf("%s uses %s", file.path, types.ExprString(name))
			}
		}
	}
}
