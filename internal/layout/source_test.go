// Package layout is tests of the module as a whole: which way its imports point,
// what it exports, and how it fails to build.
package layout

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

const module = "skald/"

var root = os.DirFS("../..")

// source is a Go file that is no test.
type source struct {
	*ast.File
	path, dir string // from the module's root
}

func sources(t *testing.T) (all []source) {
	t.Helper()
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name()[0] == '.' || slices.Contains([]string{"testdata", "node_modules"}, entry.Name())):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		text, err := fs.ReadFile(root, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.SkipObjectResolution)
		all = append(all, source{file, name, path.Dir(name)})
		return err
	})
	if err != nil || len(all) == 0 {
		t.Fatalf("found %d Go files: %v", len(all), err)
	}
	return all
}

func (s source) imports() (paths []string) {
	for _, spec := range s.Imports {
		paths = append(paths, strings.Trim(spec.Path.Value, `"`))
	}
	return paths
}

// within reports whether a package is one of some trees, or lies in one.
func within(pkg string, trees ...string) bool {
	return slices.ContainsFunc(trees, func(tree string) bool { return strings.HasPrefix(pkg+"/", tree+"/") })
}
