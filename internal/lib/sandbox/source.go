package sandbox

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/syntax"
)

// Definition is a function at the top of a file.
type Definition struct{ Name, Where string }

// Unused lists the functions whose names stand nowhere but in their definitions. The sources are those that Run gave.
func Unused(sources []Source) (unused []Definition) {
	mentions := map[string]int{}
	var count func(syntax.Node) bool
	count = func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.Ident:
			mentions[node.Name]++
		case *syntax.DotExpr: // g.feed is no use of a function called feed
			syntax.Walk(node.X, count)
			return false
		}
		return true
	}
	for _, source := range sources {
		file, _ := options.Parse(source.Name, source.Text, 0) // it has run
		syntax.Walk(file, count)
		for _, statement := range file.Stmts {
			if def, is := statement.(*syntax.DefStmt); is {
				unused = append(unused, Definition{def.Name.Name, Place(def.Def)})
			}
		}
	}
	return slices.DeleteFunc(unused, func(d Definition) bool { return mentions[d.Name] > 1 })
}

// LineAt is the text at a place such as "mod.star:12", or "" if there is none.
func LineAt(sources []Source, place string) string {
	for _, source := range sources {
		for n, line := range strings.Split(source.Text, "\n") {
			if place == fmt.Sprintf("%s:%d", source.Name, n+1) {
				return line
			}
		}
	}
	return ""
}
