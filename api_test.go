package nishiki_test

import (
	"cmp"
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var promise = flag.Bool("promise", false, "add new exported names to "+promised)

const promised = "docs/api.txt"

func TestExportedNamesAreThoseThatWerePromised(t *testing.T) {
	text, err := os.ReadFile(promised)
	if err != nil {
		t.Fatal(err)
	}
	listed, now := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' }), exported(t)
	for _, line := range listed {
		if _, kept := slices.BinarySearch(now, line); !kept {
			t.Errorf("mods may use this, and it is gone or changed: %s", line)
		}
	}
	if *promise && !t.Failed() {
		if err := os.WriteFile(promised, []byte(strings.Join(now, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	for _, line := range now {
		if !slices.Contains(listed, line) {
			t.Errorf("hide this, or promise it with go test . -run Exported -promise: %s", line)
		}
	}
}

// exported lists what another module can name, in order, with types but without the names of parameters.
func exported(t *testing.T) (lines []string) {
	if err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && slices.Contains([]string{"internal", "cmd", "docs"}, entry.Name()) {
			return fs.SkipDir
		} else if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err == nil && ast.FileExports(file) {
			ast.Inspect(file, func(node ast.Node) bool {
				for _, line := range declared(node) {
					lines = append(lines, file.Name.Name+"."+line)
				}
				_, isFunc := node.(*ast.FuncDecl)
				return !isFunc
			})
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return slices.Compact(slices.Sorted(slices.Values(lines)))
}

func declared(node ast.Node) (lines []string) {
	switch n := node.(type) {
	case *ast.ValueSpec:
		for _, name := range n.Names {
			lines = append(lines, name.Name)
		}
	case *ast.FuncDecl:
		name := n.Name.Name
		if n.Recv != nil {
			name = strings.TrimPrefix(types.ExprString(n.Recv.List[0].Type), "*") + "." + name
		}
		if ast.IsExported(name) {
			lines = append(lines, name+" "+typeOf(n.Type))
		}
	case *ast.TypeSpec:
		var members *ast.FieldList
		switch t := n.Type.(type) {
		case *ast.StructType:
			members = t.Fields
		case *ast.InterfaceType:
			members = t.Methods
		default:
			return []string{n.Name.Name + " " + typeOf(t)}
		}
		lines = append(lines, n.Name.Name)
		for _, member := range members.List {
			if member.Names == nil {
				lines = append(lines, n.Name.Name+" embeds "+typeOf(member.Type))
			}
			for _, name := range member.Names {
				lines = append(lines, n.Name.Name+"."+name.Name+" "+typeOf(member.Type))
			}
		}
	}
	return lines
}

func typeOf(expression ast.Expr) string {
	function, is := expression.(*ast.FuncType)
	if !is {
		return types.ExprString(expression)
	}
	list := func(fields *ast.FieldList) string {
		var each []string
		for _, field := range cmp.Or(fields, &ast.FieldList{}).List {
			each = append(each, slices.Repeat([]string{typeOf(field.Type)}, max(len(field.Names), 1))...)
		}
		return strings.Join(each, ", ")
	}
	return strings.TrimSpace(fmt.Sprintf("func(%s) %s", list(function.Params), list(function.Results)))
}
