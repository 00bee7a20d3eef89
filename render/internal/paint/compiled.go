package paint

import (
	"crypto/sha256"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"strings"
	"sync"
	"weak"

	"github.com/hajimehoshi/ebiten/v2"
)

// compiled holds the programs in use, by the checksum of their text.
var compiled = struct {
	sync.Mutex
	programs map[[sha256.Size]byte]weak.Pointer[ebiten.Shader]
}{programs: map[[sha256.Size]byte]weak.Pointer[ebiten.Shader]{}}

// compileLean compiles a text in little memory. Ebitengine keeps the syntax tree of every function of every program, so
// functions that are never called are left out, and equal texts share a program.
// One user may still deallocate that, because Ebitengine allocates it again for the next.
func compileLean(text string) (*ebiten.Shader, error) {
	compiled.Lock()
	defer compiled.Unlock()
	sum := sha256.Sum256([]byte(text))
	if program := compiled.programs[sum].Value(); program != nil {
		return program, nil
	}
	program, err := ebiten.NewShader([]byte(withoutUncalled(text)))
	if err != nil {
		return nil, err
	}
	maps.DeleteFunc(compiled.programs, func(_ [sha256.Size]byte, old weak.Pointer[ebiten.Shader]) bool { return old.Value() == nil })
	compiled.programs[sum] = weak.Make(program)
	return program, nil
}

// withoutUncalled blanks the functions that Fragment does not reach. Every other line keeps its number.
func withoutUncalled(text string) string {
	file, err := parser.ParseFile(token.NewFileSet(), "", text, parser.SkipObjectResolution)
	if err != nil {
		return text // for the compiler to explain
	}
	uncalled := map[string]*ast.FuncDecl{}
	for _, declaration := range file.Decls {
		if function, is := declaration.(*ast.FuncDecl); is {
			uncalled[function.Name.Name] = function
		}
	}
	removeReached(uncalled, "Fragment")
	var lean strings.Builder
	copied := 0
	for _, declaration := range file.Decls {
		function, is := declaration.(*ast.FuncDecl)
		if !is || uncalled[function.Name.Name] == nil {
			continue
		}
		from, to := int(function.Pos()-file.FileStart), int(function.End()-file.FileStart)
		lean.WriteString(text[copied:from])
		lean.WriteString(strings.Repeat("\n", strings.Count(text[from:to], "\n")))
		copied = to
	}
	return lean.String() + text[copied:]
}

// removeReached takes a function out of a set, with all that it names, directly or not.
func removeReached(functions map[string]*ast.FuncDecl, name string) {
	function := functions[name]
	if function == nil {
		return
	}
	delete(functions, name)
	for node := range ast.Preorder(function) {
		if used, isName := node.(*ast.Ident); isName {
			removeReached(functions, used.Name)
		}
	}
}
