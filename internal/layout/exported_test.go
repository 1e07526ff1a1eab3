package layout

import (
	"flag"
	"go/ast"
	"go/types"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "rewrite testdata/exported.txt")

// An exported name is a promise, so adding or changing one has to be a decision.
func TestExportedNamesAreTheGoldenOnes(t *testing.T) {
	const golden = "testdata/exported.txt"
	var got []string
	for _, file := range publicSources(t) {
		for _, line := range file.exports() {
			got = append(got, file.dir+": "+line+"\n")
		}
	}
	got = slices.Compact(slices.Sorted(slices.Values(got))) // build tags can declare a name twice
	if *update {
		if err := os.WriteFile(golden, []byte(strings.Join(got, "")), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(golden)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(slices.Collect(strings.Lines(string(want))), got); diff != "" {
		t.Errorf("if this is meant, run go test ./internal/layout -update (-golden +now):\n%s", diff)
	}
}

// publicSources lists the one package that the manual offers to other programs.
func publicSources(t *testing.T) []source {
	t.Helper()
	return slices.DeleteFunc(sources(t), func(s source) bool { return s.dir != "events" })
}

// exports describes each exported name in a line.
func (s source) exports() (lines []string) {
	for _, decl := range s.Decls {
		switch d := decl.(type) {
		case *ast.FuncDecl:
			lines = append(lines, exportedFunc(d)...)
		case *ast.GenDecl:
			for _, spec := range d.Specs {
				switch spec := spec.(type) {
				case *ast.TypeSpec:
					lines = append(lines, s.exportedType(spec)...)
				case *ast.ValueSpec:
					for _, name := range spec.Names {
						if name.IsExported() {
							lines = append(lines, d.Tok.String()+" "+name.Name)
						}
					}
				}
			}
		}
	}
	return lines
}

func exportedFunc(f *ast.FuncDecl) []string {
	name, visible := f.Name.Name, f.Name.IsExported()
	if f.Recv != nil {
		receiver := strings.TrimPrefix(types.ExprString(f.Recv.List[0].Type), "*")
		name, visible = receiver+"."+name, visible && ast.IsExported(receiver)
	}
	if !visible {
		return nil
	}
	return []string{"func " + name + strings.TrimPrefix(types.ExprString(f.Type), "func")}
}

func (s source) exportedType(spec *ast.TypeSpec) []string {
	if !spec.Name.IsExported() {
		return nil
	}
	name := "type " + spec.Name.Name
	switch t := spec.Type.(type) {
	case *ast.StructType:
		return append(s.members(name, t.Fields), name+" struct")
	case *ast.InterfaceType:
		return append(s.members(name, t.Methods), name+" interface")
	}
	return []string{name + " " + types.ExprString(spec.Type)}
}

func (s source) members(owner string, fields *ast.FieldList) (lines []string) {
	for _, field := range fields.List {
		kind := types.ExprString(field.Type)
		if hidden := s.unexportedStruct(kind); field.Names == nil && hidden != nil {
			lines = append(lines, s.members(owner, hidden.Fields)...)
			continue
		}
		if field.Tag != nil {
			kind += " " + field.Tag.Value
		}
		if field.Names == nil {
			lines = append(lines, owner+" embeds "+kind)
		}
		for _, name := range field.Names {
			if name.IsExported() {
				lines = append(lines, owner+"."+name.Name+" "+kind)
			}
		}
	}
	return lines
}

// unexportedStruct finds a struct of this file whose fields are exported by embedding it.
func (s source) unexportedStruct(name string) (found *ast.StructType) {
	for node := range ast.Preorder(s.File) {
		if spec, ok := node.(*ast.TypeSpec); ok && spec.Name.Name == name && !spec.Name.IsExported() {
			found, _ = spec.Type.(*ast.StructType)
		}
	}
	return found
}
