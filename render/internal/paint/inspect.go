package paint

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"regexp"
	"slices"
	"strconv"
)

// mostArrayLength is more than a shader needs. Graphics drivers refuse much longer arrays, or hang on them.
const mostArrayLength = 1024

var pixelUnit = regexp.MustCompile(`(?m)^[ \t]*//kage:unit\s+pixels\s*$`)

// inspect finds the mistakes that the compiler lets through. Each would end the game when it draws.
func (s source) inspect() error {
	if !pixelUnit.MatchString(s.text()) {
		return fmt.Errorf("%s:1: it needs the line //kage:unit pixels", s.where(0))
	}
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, "", s.text(), parser.SkipObjectResolution)
	if err != nil {
		return s.explain(err)
	}
	at, mistake := s.wrongUniform(file)
	if mistake == "" {
		at, mistake = longArray(file)
	}
	if mistake == "" {
		at, mistake = recursion(file)
	}
	if mistake == "" {
		return nil
	}
	return s.errorAt(positions.Position(at).Line, mistake)
}

// uniform is a declaration, with its type as a count of floats or of whole numbers.
type uniform struct {
	name   *ast.Ident
	count  int // 0 if it is not written as a plain number
	floats bool
}

func (s source) wrongUniform(file *ast.File) (at token.Pos, mistake string) {
	var given []uniform
	if builtin, has := s.builtin(); has {
		original, _ := parser.ParseFile(token.NewFileSet(), "", builtin.text(), parser.SkipObjectResolution) // tests compile it
		given = uniforms(original)
	}
	for _, u := range uniforms(file) {
		n := slices.IndexFunc(given, func(other uniform) bool { return other.name.Name == u.name.Name })
		if n >= 0 && u.count > 0 && (u.count != given[n].count || u.floats != given[n].floats) {
			return u.name.Pos(), fmt.Sprintf("%s must be a %s, which is what the game puts in it", u.name, given[n].typeName())
		}
	}
	return token.NoPos, ""
}

// typeName covers the types that the game's own shaders use.
func (u uniform) typeName() string {
	if u.count == 1 {
		return "float"
	}
	return "vec" + strconv.Itoa(u.count)
}

func uniforms(file *ast.File) (all []uniform) {
	for _, declaration := range file.Decls {
		group, is := declaration.(*ast.GenDecl)
		if !is || group.Tok != token.VAR {
			continue
		}
		for _, spec := range group.Specs {
			line := spec.(*ast.ValueSpec)
			count, floats := measure(line.Type)
			for _, name := range line.Names {
				all = append(all, uniform{name, count, floats})
			}
		}
	}
	return all
}

var (
	floatCounts = map[string]int{"float": 1, "vec2": 2, "vec3": 3, "vec4": 4, "mat2": 4, "mat3": 9, "mat4": 16}
	wholeCounts = map[string]int{"bool": 1, "int": 1, "ivec2": 2, "ivec3": 3, "ivec4": 4}
)

func measure(typ ast.Expr) (count int, floats bool) {
	switch t := typ.(type) {
	case *ast.Ident:
		return cmp.Or(floatCounts[t.Name], wholeCounts[t.Name]), floatCounts[t.Name] > 0
	case *ast.ArrayType:
		count, floats = measure(t.Elt)
		return count * number(t.Len, nil), floats
	}
	return 0, false
}

// number is the value of a literal or of a known constant, or else 0.
func number(expression ast.Expr, constants map[string]int) int {
	switch e := expression.(type) {
	case *ast.BasicLit:
		value, _ := strconv.ParseInt(e.Value, 0, 24) // too large a one gives the largest
		return int(value)
	case *ast.Ident:
		return constants[e.Name]
	default:
		return 0
	}
}

func longArray(file *ast.File) (at token.Pos, mistake string) {
	constants := map[string]int{}
	for node := range ast.Preorder(file) {
		switch n := node.(type) {
		case *ast.ValueSpec:
			for i := range min(len(n.Names), len(n.Values)) {
				constants[n.Names[i].Name] = number(n.Values[i], constants)
			}
		case *ast.ArrayType:
			if number(n.Len, constants) > mostArrayLength {
				return n.Pos(), fmt.Sprintf("an array may have at most %d elements", mostArrayLength)
			}
		}
	}
	return token.NoPos, ""
}

// recursion finds a function that leads back to itself. Kage compiles it, and no graphics driver does.
func recursion(file *ast.File) (at token.Pos, mistake string) {
	var functions []*ast.Ident
	calls := map[string][]string{}
	for _, declaration := range file.Decls {
		function, is := declaration.(*ast.FuncDecl)
		if !is {
			continue
		}
		functions = append(functions, function.Name)
		for node := range ast.Preorder(function) {
			if call, is := node.(*ast.CallExpr); is {
				if callee, named := ast.Unparen(call.Fun).(*ast.Ident); named {
					calls[function.Name.Name] = append(calls[function.Name.Name], callee.Name)
				}
			}
		}
	}
	for _, function := range functions {
		reached := map[string]bool{}
		for next := slices.Clone(calls[function.Name]); len(next) > 0; next = next[1:] {
			if !reached[next[0]] {
				reached[next[0]] = true
				next = append(next, calls[next[0]]...)
			}
		}
		if reached[function.Name] {
			return function.Pos(), function.Name + " calls itself, which a shader cannot do"
		}
	}
	return token.NoPos, ""
}
