// Package tomlwalk visits the keys of a TOML file in order, with their line numbers, and explains its mistakes.
package tomlwalk

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Walk calls visit for each heading and each key of a text, with its line number. It stops at the first syntax error or
// error from visit. The message names the file, the line, and any character there that is hard to see.
func Walk(file string, text []byte, visit func(expression *unstable.Node, line int) error) error {
	var parser unstable.Parser
	parser.Reset(text)
	line, counted := 1, 0
	for parser.NextExpression() {
		expression := parser.Expression()
		_, key := DottedKey(expression)
		line += bytes.Count(text[counted:key.Offset], []byte("\n"))
		counted = int(key.Offset)
		if hasUndecodedText(expression) {
			return fmt.Errorf("%s:%d: %w", file, line, errNotUTF8)
		}
		if err := visit(expression, line); err != nil {
			return fmt.Errorf("%s:%d: %w%s", file, line, err, nameFirst(parser.Raw(expression.Raw), isInvisible))
		}
	}
	syntax, ok := errors.AsType[*unstable.ParserError](parser.Error())
	if !ok {
		return parser.Error()
	}
	at := parser.Shape(parser.Range(syntax.Highlight)).Start
	return fmt.Errorf("%s:%d: %w", file, at.Line, explainSyntax(syntax, text, at))
}

// DottedKey is the key of a line of TOML, and where it ends.
func DottedKey(line *unstable.Node) (key string, at unstable.Range) {
	var parts []string
	for part := line.Key(); part.Next(); {
		parts, at = append(parts, string(part.Node().Data)), part.Node().Raw
	}
	return strings.Join(parts, "."), at
}
