package paint

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"reflect"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
)

// fixed is a second program for a shader, with some uniforms compiled in.
type fixed struct {
	names   []string
	program *ebiten.Shader // nil until it is first drawn with
	values  map[string]any // that the program has
}

// Fix names uniforms that change only when someone edits the tuning. The numbers and colours among them become constants
// when the shader first draws, which software OpenGL runs much faster. Once one changes, they are all uniforms again
// for good, so that dragging a slider does not compile a program in every frame.
func (s *Shader) Fix(names ...string) { s.fixed.names = append(s.fixed.names, names...) }

// NamesOf lists the uniforms that Bind sets from a struct.
func NamesOf[T any]() []string { return slices.Clone(uniformNames(reflect.TypeFor[T]())) }

// Prepare compiles the constants now, for a shader whose first draw would else hold up some later frame.
func (s *Shader) Prepare() {
	if !s.custom {
		s.fastest()
	}
}

// fastest is the program to draw one of the game's own shaders with.
func (s *Shader) fastest() *ebiten.Shader {
	f := &s.fixed
	if f.names == nil {
		return s.program
	}
	if f.program == nil {
		f.compile(s.source.text(), s.Uniforms)
	}
	for name, value := range f.values {
		if s.Uniforms[name] != value {
			f.drop()
			f.names = nil
			return s.program
		}
	}
	return f.program
}

func (f *fixed) drop() {
	if f.program != nil {
		f.program.Deallocate()
	}
	f.program, f.values = nil, nil
}

func (f *fixed) compile(text string, uniforms map[string]any) {
	wanted := map[string]any{}
	for _, name := range f.names {
		wanted[name] = uniforms[name]
	}
	text, f.values = withConstants(text, wanted)
	var err error
	f.program, err = compileLean(text)
	if err != nil {
		panic(err) // the game's own text has compiled, and a call may stand wherever a uniform does
	}
}

// withConstants rewrites a program to use some values in place of its uniforms, and returns those that it took.
// Kage has no constant vectors, so each becomes a function.
func withConstants(text string, wanted map[string]any) (rewritten string, taken map[string]any) {
	file, _ := parser.ParseFile(token.NewFileSet(), "", text, parser.SkipObjectResolution) // it has compiled
	var program, functions strings.Builder
	taken = map[string]any{}
	var declarations []*ast.Ident
	for _, u := range uniforms(file) {
		name := u.name.Name
		switch value := wanted[name].(type) {
		case float32:
			fmt.Fprintf(&functions, "func fixed%s() float { return %v }\n", name, value)
		case assets.Color:
			fmt.Fprintf(&functions, "func fixed%s() vec3 { return vec3(%v, %v, %v) }\n", name, value[0], value[1], value[2])
		default:
			continue
		}
		taken[name] = wanted[name]
		declarations = append(declarations, u.name)
	}
	copied := 0
	for node := range ast.Preorder(file) {
		use, isName := node.(*ast.Ident)
		if !isName || taken[use.Name] == nil || slices.Contains(declarations, use) {
			continue
		}
		at := int(use.Pos() - file.FileStart)
		fmt.Fprintf(&program, "%sfixed%s()", text[copied:at], use.Name)
		copied = at + len(use.Name)
	}
	return program.String() + text[copied:] + functions.String(), taken
}
