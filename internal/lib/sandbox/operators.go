package sandbox

import (
	"errors"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// The checks that rewritten code calls have names that no script can write.
const (
	checkPrefix = "$"
	visitCheck  = checkPrefix + "visit"
	spreadCheck = checkPrefix + "spread"
	madeCheck   = checkPrefix + "made"
	methodCheck = checkPrefix + "method"
	// lineCheck only gives a loop a line to be blamed on.
	lineCheck = checkPrefix + "line"
)

func operatorCheck(op syntax.Token) string { return checkPrefix + op.String() }

// inPlace gives the operator of each augmented assignment that can make something large.
var inPlace = map[syntax.Token]syntax.Token{
	syntax.PLUS_EQ: syntax.PLUS, syntax.MINUS_EQ: syntax.MINUS, syntax.STAR_EQ: syntax.STAR,
	syntax.PERCENT_EQ: syntax.PERCENT, syntax.PIPE_EQ: syntax.PIPE, syntax.LTLT_EQ: syntax.LTLT,
}

var (
	growing     = []syntax.Token{syntax.PLUS, syntax.MINUS, syntax.STAR, syntax.PERCENT, syntax.PIPE, syntax.LTLT}
	searching   = []syntax.Token{syntax.IN, syntax.NOT_IN}
	comparisons = []syntax.Token{syntax.EQL, syntax.NEQ, syntax.LT, syntax.LE, syntax.GT, syntax.GE}
)

// mostBits leaves room for the product of two 64-bit numbers.
const mostBits = 128

var errHugeNumber = errors.New("a whole number is too large; use a float such as 1e40")

type check func(m *Meter, args starlark.Tuple) (starlark.Value, error)

func addCheck(to starlark.StringDict, name string, run check) {
	to[name] = starlark.NewBuiltin(name, func(
		t *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple,
	) (starlark.Value, error) {
		return run(Of(t), args)
	})
}

func addOperatorChecks(to starlark.StringDict) {
	for _, op := range slices.Concat(searching, growing) {
		addCheck(to, operatorCheck(op), func(m *Meter, args starlark.Tuple) (starlark.Value, error) {
			if err := m.chargeOperator(op, args[0], args[1]); err != nil {
				return nil, err
			}
			return starlark.Binary(op, args[0], args[1])
		})
	}
	for _, op := range comparisons {
		addCheck(to, operatorCheck(op), func(m *Meter, args starlark.Tuple) (starlark.Value, error) {
			if err := m.Visit(args...); err != nil {
				return nil, err
			}
			holds, err := starlark.Compare(op, args[0], args[1])
			return starlark.Bool(holds), err
		})
	}
	for assignment, op := range inPlace {
		addCheck(to, operatorCheck(assignment), func(m *Meter, args starlark.Tuple) (starlark.Value, error) {
			if _, extends := args[0].(*starlark.List); extends && op == syntax.PLUS {
				return args[1], m.Allocate(m.shallow(args[1]))
			}
			return args[1], m.chargeOperator(op, args[0], args[1])
		})
	}
	addCheck(to, visitCheck, func(m *Meter, args starlark.Tuple) (starlark.Value, error) { return args[0], m.Visit(args[0]) })
	addCheck(to, lineCheck, func(_ *Meter, args starlark.Tuple) (starlark.Value, error) { return args[0], nil })
	addCheck(to, methodCheck, func(_ *Meter, args starlark.Tuple) (starlark.Value, error) { return meteredMethod(args[0]), nil })
	addCheck(to, spreadCheck, func(m *Meter, args starlark.Tuple) (starlark.Value, error) {
		return args[0], errors.Join(m.Allocate(m.shallow(args[0])), m.visitKeys(args[0]))
	})
	// A slice is no larger than what it was cut from, and a dict is filled step by step, so these are charged afterwards.
	addCheck(to, madeCheck, func(m *Meter, args starlark.Tuple) (starlark.Value, error) {
		return args[0], m.Allocate(m.shallow(args[0]))
	})
}

// shallow is the size of a copy of a value that shares its items.
func (m *Meter) shallow(value starlark.Value) int {
	switch value := value.(type) {
	case starlark.String, starlark.Bytes:
		return starlark.Len(value)
	case *starlark.Dict:
		return dictBytes + value.Len()*entryBytes
	default:
		return times(length(value, m.Budget.Bytes/slotBytes), slotBytes)
	}
}

// visitKeys charges for hashing the keys of a dict again. Any other value costs nothing.
func (m *Meter) visitKeys(value starlark.Value) error {
	if dict, is := value.(*starlark.Dict); is {
		return m.Visit(dict.Keys()...)
	}
	return nil
}

func (m *Meter) chargeOperator(op syntax.Token, x, y starlark.Value) error {
	if _, leftFloat := x.(starlark.Float); leftFloat && op != syntax.IN && op != syntax.NOT_IN {
		return nil
	}
	a, leftWhole := x.(starlark.Int)
	b, rightWhole := y.(starlark.Int)
	switch {
	case op == syntax.IN || op == syntax.NOT_IN:
		if _, hashed := y.(*starlark.Dict); hashed {
			return m.Visit(x)
		}
		return m.Visit(x, y)
	case leftWhole && rightWhole:
		return checkWhole(op, a, b)
	case op == syntax.STAR && leftWhole:
		return m.Allocate(times(m.shallow(y), count(a)))
	case op == syntax.STAR && rightWhole:
		return m.Allocate(times(m.shallow(x), count(b)))
	case op == syntax.PERCENT:
		return m.chargeFormat(x, "%", y)
	case op == syntax.PIPE:
		if err := errors.Join(m.visitKeys(x), m.visitKeys(y)); err != nil {
			return err
		}
	}
	return m.Allocate(m.shallow(x) + m.shallow(y))
}

func count(n starlark.Int) int { return int(min(max(n.Float(), 0), 1<<40)) }

func bits(n starlark.Int) int {
	if _, small := n.Int64(); small {
		return 63
	}
	return n.BigInt().BitLen()
}

func checkWhole(op syntax.Token, a, b starlark.Int) error {
	result := max(bits(a), bits(b))
	switch op {
	case syntax.STAR:
		result = bits(a) + bits(b)
	case syntax.LTLT:
		result = bits(a) + count(b)
	}
	if result > mostBits {
		return errHugeNumber
	}
	return nil
}

// escapedBytes is the most that one byte of a value takes in its printed form.
const escapedBytes = 4

// chargeFormat charges for a template in which each mark may stand for all of some values.
func (m *Meter) chargeFormat(template starlark.Value, mark string, values ...starlark.Value) error {
	text, is := template.(starlark.String)
	if !is {
		return nil
	}
	bytes, err := m.weigh(values...)
	if err != nil {
		return err
	}
	return m.Allocate(len(text) + times(bytes*escapedBytes, max(1, strings.Count(string(text), mark))))
}
