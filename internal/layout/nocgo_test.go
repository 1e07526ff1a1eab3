package layout

import (
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
	"testing"
)

// A real build without cgo would compile much of the standard library again, so
// this asks the compiler's own parts: is the file chosen, and what does it say?
func TestABuildWithoutCgoFailsAndSaysWhy(t *testing.T) {
	const dir, name = "../../projections", "nocgo.go"
	for _, cgo := range []bool{true, false} {
		compiler := build.Default
		compiler.CgoEnabled = cgo
		if chosen, err := compiler.MatchFile(dir, name); err != nil || chosen == cgo {
			t.Fatalf("with cgo %v, %s is compiled: %v (%v)", cgo, name, chosen, err)
		}
	}
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, dir+"/"+name, nil, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	_, err = new(types.Config).Check("projections", files, []*ast.File{file}, nil)
	if err == nil || !strings.Contains(err.Error(), "install a C compiler and set CGO_ENABLED=1") {
		t.Errorf("the compiler says: %v", err)
	}
}
