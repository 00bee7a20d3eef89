package nishiki_test

import (
	"flag"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var listAPI = flag.Bool("api", false, "print every line that could go into "+promised)

const promised = "docs/api.txt"

// modPackages are those from which anything is promised.
var modPackages = []string{
	"nishiki", "nishiki/archetypes", "nishiki/assets", "nishiki/components", "nishiki/systems",
	"nishiki/procgen/item", "nishiki/procgen/model", "nishiki/procgen/plant", "nishiki/procgen/season",
	"nishiki/procgen/terrain", "nishiki/procgen/variety",
}

func promisedLines(t *testing.T) (lines []string) {
	text, err := os.ReadFile(promised)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		line = strings.TrimSpace(line)
		if line != "" && !strings.HasPrefix(line, "#") {
			lines = append(lines, line)
		}
	}
	return lines
}

func TestEveryPromisedNameIsThereWithItsType(t *testing.T) {
	exported := exportedLines(t)
	if *listAPI {
		t.Log("\n" + strings.Join(exported, "\n"))
	}
	for _, line := range promisedLines(t) {
		if !slices.Contains(exported, line) {
			t.Errorf("mods may use this, and it is gone or changed: %s", line)
		}
		if strings.Contains(line, "internal") {
			t.Errorf("a mod cannot name a type in this: %s", line)
		}
	}
}

func TestEveryNameThatTheGuideAndItsExamplesShowIsPromised(t *testing.T) {
	examples, _ := filepath.Glob("docs/*/*.go")
	shown := regexp.MustCompile(`\b(c|nishiki|systems|archetypes|assets|model|variety)\.([A-Z]\w+)`)
	lines := promisedLines(t)
	for _, path := range append(examples, "docs/go-mods.md", "example_test.go", "example_rows_test.go") {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range shown.FindAllStringSubmatch(string(text), -1) {
			name := match[0]
			if match[1] == "c" {
				name = "components." + match[2]
			}
			if !slices.ContainsFunc(lines, func(line string) bool { return strings.HasPrefix(line+" ", name+" ") }) {
				t.Errorf("%s shows %s, which %s lacks", path, name, promised)
			}
		}
	}
}

// exportedLines has a line for each name, field and method, as the compiler sees them.
func exportedLines(t *testing.T) (lines []string) {
	listing, err := exec.Command("go", append([]string{"list", "-export", "-f", "{{.Export}}"}, modPackages...)...).Output()
	if err != nil {
		t.Fatal(err)
	}
	compiled := strings.Split(strings.TrimSpace(string(listing)), "\n")
	compiler := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(strings.TrimSpace(compiled[slices.Index(modPackages, path)]))
	})
	for _, path := range modPackages {
		loaded, err := compiler.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range loaded.Scope().Names() {
			if object := loaded.Scope().Lookup(name); object.Exported() {
				lines = append(lines, describe(loaded.Name()+"."+name, object)...)
			}
		}
	}
	return lines
}

func describe(name string, object types.Object) (lines []string) {
	if _, isType := object.(*types.TypeName); !isType {
		return []string{name + " " + typeText(object.Type())}
	}
	lines = []string{name}
	named := types.Unalias(object.Type())
	if fields, isStruct := named.Underlying().(*types.Struct); isStruct {
		for field := range fields.Fields() {
			if field.Exported() {
				lines = append(lines, name+"."+field.Name()+" "+typeText(field.Type()))
			}
		}
	}
	if !types.IsInterface(named) {
		named = types.NewPointer(named)
	}
	for method := range types.NewMethodSet(named).Methods() {
		if method.Obj().Exported() {
			lines = append(lines, name+"."+method.Obj().Name()+" "+typeText(method.Type()))
		}
	}
	return lines
}

// typeText writes a type as a mod would, and without the names of parameters, which may change.
func typeText(of types.Type) string {
	if function, is := of.(*types.Signature); is {
		return strings.TrimSpace("func(" + tupleText(function.Params()) + ") " + tupleText(function.Results()))
	}
	return types.TypeString(of, func(p *types.Package) string {
		switch path := p.Path(); {
		case path == "nishiki/internal/lib/ecs":
			return "components"
		case strings.Contains(path, "/internal/"):
			return path
		default:
			return p.Name()
		}
	})
}

func tupleText(tuple *types.Tuple) string {
	var each []string
	for variable := range tuple.Variables() {
		each = append(each, typeText(variable.Type()))
	}
	return strings.Join(each, ", ")
}
