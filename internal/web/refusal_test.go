package web_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"net/url"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"skald/internal/web"
)

var commandOrFlag = regexp.MustCompile(`\bskald [a-z]|(^|[ ("])--[a-z]|SKALD_`)

// notForPages is the code whose words no page shows.
var notForPages = []string{
	"cmd", "config", "internal/api", "internal/cli", "internal/render/terminal", "internal/skaldtest", "internal/clubtest",
	"internal/web/refusal.go",
}

// outOfReach is how each text begins that lies beneath the pages, and that none can come to show.
var outOfReach = []string{
	"SKALD_PHOTOS",               // names a stream
	"--as",                       // a page acts as a player who exists
	"an --id",                    // its keys are short and plain
	"Beware: Skald cannot read",  // goes to the log
	"%d put back, %d revoked",    // so does this
	"No server is running here.", // then there is no page
}

func TestNoRefusalOrWarningOnAPageCanNameACommandOrAFlag(t *testing.T) {
	t.Parallel()
	root, files := os.DirFS("../.."), 0
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		passed := slices.Contains(notForPages, name) || name != "." && entry.Name()[0] == '.' || entry.Name() == "testdata"
		switch {
		case passed && entry.IsDir():
			return fs.SkipDir
		case err != nil || passed || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path.Join("../..", name), nil, 0)
		if err != nil {
			return err
		}
		files++
		for _, text := range textsForEverybody(file) {
			if commandOrFlag.MatchString(web.Advise(text)) && !slices.ContainsFunc(outOfReach, func(start string) bool { return strings.HasPrefix(text, start) }) {
				t.Errorf("%s: a page could show %q. Give a cure to TryCommand and TryOnPage, or reword a warning in advise.", name, text)
			}
		}
		return nil
	})
	if err != nil || files == 0 {
		t.Fatalf("read %d files: %v", files, err)
	}
}

// textsForEverybody lists a file's strings, but for those that only TryCommand is given, directly or by a name.
func textsForEverybody(file *ast.File) (texts []string) {
	var names []*ast.Ident
	walkOutsideTryCommand(file, func(node ast.Node) bool {
		if name, ok := node.(*ast.Ident); ok {
			names = append(names, name)
		}
		return true
	})
	usedElsewhere := func(declared *ast.Ident) bool {
		return declared.IsExported() || slices.ContainsFunc(names, func(n *ast.Ident) bool { return n != declared && n.Name == declared.Name })
	}
	given := map[string]bool{}
	ast.Inspect(file, func(node ast.Node) bool {
		if call := tryCommand(node); call != nil {
			for _, arg := range call.Args {
				for inner := range ast.Preorder(arg) {
					if name, ok := inner.(*ast.Ident); ok {
						given[name.Name] = true
					}
				}
			}
		}
		return true
	})
	walkOutsideTryCommand(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.ValueSpec:
			return !given[node.Names[0].Name] || usedElsewhere(node.Names[0])
		case *ast.FuncDecl:
			return !given[node.Name.Name] || usedElsewhere(node.Name)
		case *ast.BasicLit:
			if text, err := strconv.Unquote(node.Value); err == nil {
				texts = append(texts, text)
			}
		}
		return true
	})
	return texts
}

func walkOutsideTryCommand(root ast.Node, visit func(ast.Node) bool) {
	ast.Inspect(root, func(node ast.Node) bool {
		if call := tryCommand(node); call != nil {
			walkOutsideTryCommand(call.Fun, visit)
			return false
		}
		return visit(node)
	})
}

func tryCommand(node ast.Node) *ast.CallExpr {
	if call, ok := node.(*ast.CallExpr); ok {
		if method, ok := call.Fun.(*ast.SelectorExpr); ok && method.Sel.Name == "TryCommand" {
			return call
		}
	}
	return nil
}

func TestAPageHasACureOfItsOwnAndLeavesUsersTextAlone(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	organiser := c.reader(c.server.Key)
	const organise = "/c/club/organise"
	organiser.must(organiser.page(organise), "Pair round 1", nil)
	page := organiser.page(organise)
	if refusal := organiser.press(page.button("Close round 1"), nil).Refusal; !strings.HasSuffix(refusal, "or tick “Carry the unplayed tables”.") || commandOrFlag.MatchString(refusal) {
		t.Errorf("closing a round too soon: %s", refusal)
	}
	const name = "Onyx --again"
	if says := organiser.must(page, "Sign them up", url.Values{"names": {name}}).Says; !strings.Contains(strings.Join(says, " "), name) {
		t.Errorf("signing up %q: %q", name, says)
	}
}
