package sandbox

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// longestMessage keeps a message readable that quotes a long value.
const longestMessage = 400

// Error is a script's mistake, with its place.
type Error struct {
	Where   string // such as "mod.star:12"
	Message string
}

func (e *Error) Error() string { return e.Where + ": " + e.Message }

// Place words a position as an Error does.
func Place(at syntax.Position) string { return fmt.Sprintf("%s:%d", at.Filename(), at.Line) }

// where is the innermost line of a script in a stack.
func where(stack starlark.CallStack) string {
	for i := range stack {
		if at := stack.At(i).Pos; at.Line > 0 {
			return Place(at)
		}
	}
	return ""
}

// explain finds the innermost cause of an error, and adds the fix where one is known. l is nil after loading.
func (m *Meter) explain(err error, l *loader) error {
	var e Error
	var line string
	for cause := err; cause != nil; cause = errors.Unwrap(cause) {
		switch cause := cause.(type) { //nolint:errorlint // each link of the chain is looked at in turn
		case *starlark.EvalError:
			e = Error{where(cause.CallStack), cause.Msg}
		case syntax.Error:
			e, line = Error{Place(cause.Pos), cause.Msg}, l.line(cause.Pos)
		case resolve.ErrorList:
			e, line = Error{Place(cause[0].Pos), cause[0].Msg}, l.line(cause[0].Pos)
		}
	}
	if e.Where == "" {
		return err
	}
	if m.outOfSteps() && !strings.Contains(e.Message, "memory") {
		e.Message = fmt.Sprintf("it took more than the %d steps that it had; look for an endless loop, or do less at once", m.Budget.Steps)
	}
	if len(e.Message) > longestMessage {
		e.Message = strings.ToValidUTF8(e.Message[:longestMessage], "") + "…"
	}
	e.Message += m.advice(e, line)
	return &e
}

// Adviser is a Host that knows the fix for some mistakes. For the others it gives "".
type Adviser interface{ Advise(Error) string }

func (m *Meter) advice(e Error, line string) string {
	if host, advises := m.Host.(Adviser); advises {
		if fix := host.Advise(e); fix != "" {
			return "; " + fix
		}
	}
	return hint(e.Message, line)
}

// line is the text at a position, or that of the line before if the position is at the start of one.
func (l *loader) line(at syntax.Position) string {
	text, _ := FromSources(l.sources)(at.Filename()) // the position is in a file that was read
	lines := strings.Split(text, "\n")
	n := min(int(at.Line), len(lines))
	if at.Col <= 1 && n > 1 && strings.Contains(text, "\n") {
		return lines[n-1] + "\n" + lines[n-2]
	}
	return lines[max(n, 1)-1]
}

// hints name the fix for what those who know Python, or no language, try first. The first that matches is given.
var hints = []struct {
	message, line *regexp.Regexp
	fix           string
}{
	{re(`^undefined: (true|false|null|nil|none)\b`), re(``), "write True, False or None"},
	{re(`^undefined: (random|time|open|input|os|sys)\b`), re(``), "a script has no files and no clock; use g.random() and g.time"},
	{re(`^undefined: g\b`), re(``), "g is the first parameter of a handler, as in def calm(g, koi):"},
	{re(`^undefined: `), re(``), "define it above this line, or put it in quotes if it is text"},
	{re(`does not support sets`), re(``), "use a dict or a list"},
	{re(`^got `), re(`^\s*(import|from)\b`), `there is no import; math is always there, and load("a.star", "name") reads a file`},
	{re(`^got `), re(`\bf["']`), `there are no f-strings; write "%s" % x`},
	{re(`^got '\*\*'`), re(``), "there is no **; write math.pow(x, y)"},
	{re(`^got `), re(`\bis\b`), "write == or != in place of is"},
	{re(`^got `), re(`^\s*(global|nonlocal|class)\b`), "keep what changes in a component"},
	{re(`^got `), re(`^\s*(try|except|raise)\b`), `there are no exceptions; test with if, or stop with fail("why")`},
	{re(`^got `), re(`&&|\|\|`), "write and or or"},
	{re(`^got '=', want ':'`), re(``), "compare with =="},
	{re(`^got newline, want ':'`), re(``), "end the line with a colon"},
	{re(`indent`), re(``), "indent the lines of a block alike, by four spaces"},
	{re(`^got .*want ('[,)\]}]'|for)`), re(``), "look for a missing comma or bracket, here or in the line before"},
	{re(`does not associate`), re(``), "write a < b and b < c"},
	{re(`frozen list`), re(``), "globals and fields' lists cannot change in place; keep what changes in a component, and replace it"},
	{re(`frozen`), re(``), "a script's globals cannot change once it has loaded; keep what changes in a component, such as one on GARDEN"},
	{re(`referenced before assignment`), re(``), "give it a value first. A handler cannot change a global; keep what changes in a component"},
	{re(`^unknown binary op: (string \+ |\w+ \+ string)`), re(``), "turn the other value into text with str()"},
	{re(`unknown conversion %|format spec`), re(``), "use %s with round(x, 2) for a few decimals"},
	{re(`called recursively`), re(``), "use a loop"},
	{re(`^NoneType has no|NoneType value`), re(``), "it is None here; test it with if first"},
}

func re(pattern string) *regexp.Regexp { return regexp.MustCompile(pattern) }

func hint(message, line string) string {
	for _, h := range hints {
		if h.message.MatchString(message) && h.line.MatchString(line) {
			if strings.Contains(message, "did you mean") && strings.HasPrefix(h.fix, "define") {
				return ""
			}
			return "; " + h.fix
		}
	}
	return ""
}
