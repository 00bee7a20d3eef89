package sandbox

import (
	"errors"
	"math"
	"slices"
	"strings"

	starmath "go.starlark.net/lib/math"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// predeclared hides the interpreter's costly functions behind metered ones, and holds the checks.
var predeclared = makePredeclared()

// cost charges for a call before it is made. receiver is nil for a function that is no method.
type cost func(m *Meter, receiver starlark.Value, args starlark.Tuple) error

const (
	printSteps    = 2000
	longestNumber = 64 // characters that int and float will read
)

var functionCosts = map[string]cost{
	"all": visiting, "any": visiting, "hash": visiting, "max": visiting, "min": visiting, "hasattr": visiting, "ord": visiting,
	"bytes": copying(1), "list": copying(1), "tuple": copying(1), "reversed": copying(1), "dir": fixed(1 << 10),
	"enumerate": copying(6), "zip": copying(4), "dict": updating, "sorted": sorting,
	"fail": printing, "repr": printing, "str": printing, "int": parsing, "float": parsing,
	"print": func(m *Meter, _ starlark.Value, args starlark.Tuple) error {
		if err := m.Spend(printSteps); err != nil {
			return err
		}
		return printing(m, nil, args)
	},
}

func makePredeclared() starlark.StringDict {
	names := starlark.StringDict{"math": starmath.Module}
	for name, charge := range functionCosts {
		names[name] = starlark.NewBuiltin(name, func(
			t *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple,
		) (starlark.Value, error) {
			if err := charge(Of(t), nil, allArguments(args, kwargs)); err != nil {
				return nil, err
			}
			return starlark.Universe[name].(*starlark.Builtin).CallInternal(t, args, meterKeys(name, kwargs))
		})
	}
	names["getattr"] = starlark.NewBuiltin("getattr", getAttribute)
	names["round"] = starlark.NewBuiltin("round", round)
	names["sum"] = starlark.NewBuiltin("sum", sum)
	addOperatorChecks(names)
	return names
}

func allArguments(args starlark.Tuple, kwargs []starlark.Tuple) starlark.Tuple {
	for _, pair := range kwargs {
		args = append(slices.Clip(args), pair...)
	}
	return args
}

// meterKeys charges for comparing what the key function of sorted, min or max returns.
func meterKeys(function string, kwargs []starlark.Tuple) []starlark.Tuple {
	if function != "sorted" && function != "min" && function != "max" {
		return kwargs
	}
	for i, pair := range kwargs {
		if pair[0] != starlark.String("key") {
			continue
		}
		metered := func(t *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
			key, err := starlark.Call(t, pair[1], args, nil)
			if err != nil {
				return nil, err
			}
			return key, Of(t).chargeSort(key)
		}
		kwargs[i] = starlark.Tuple{pair[0], starlark.NewBuiltin("key", metered)}
	}
	return kwargs
}

func fixed(bytes int) cost {
	return func(m *Meter, _ starlark.Value, _ starlark.Tuple) error { return m.Allocate(bytes) }
}

func visiting(m *Meter, _ starlark.Value, args starlark.Tuple) error { return m.Visit(args...) }

func searchingIn(m *Meter, receiver starlark.Value, args starlark.Tuple) error {
	return m.Visit(receiver, args)
}

func copying(copies int) cost {
	return func(m *Meter, _ starlark.Value, args starlark.Tuple) error {
		for _, arg := range args {
			if err := m.Allocate(times(m.shallow(arg), copies)); err != nil {
				return err
			}
		}
		return nil
	}
}

func copyingReceiver(copies int) cost {
	return func(m *Meter, receiver starlark.Value, args starlark.Tuple) error {
		if err := m.Visit(args); err != nil {
			return err
		}
		return m.Allocate(times(m.shallow(receiver), copies))
	}
}

func updating(m *Meter, _ starlark.Value, args starlark.Tuple) error {
	if err := copying(entryBytes/slotBytes)(m, nil, args); err != nil {
		return err
	}
	return errors.Join(m.Allocate(dictBytes), m.Visit(args...))
}

// sortVisits is about how often a sort compares each item.
const sortVisits = 16

func (m *Meter) chargeSort(values ...starlark.Value) error {
	bytes, err := m.weigh(values...)
	if err != nil {
		return err
	}
	return m.Spend(sortVisits * bytes / bytesPerStep)
}

func sorting(m *Meter, _ starlark.Value, args starlark.Tuple) error {
	if err := copying(2)(m, nil, args); err != nil {
		return err
	}
	return m.chargeSort(args...)
}

// printing allows for a separator between all the values.
func printing(m *Meter, _ starlark.Value, args starlark.Tuple) error {
	bytes, err := m.weigh(args...)
	if err != nil {
		return err
	}
	return m.Allocate(times(bytes, escapedBytes+len(args)))
}

func parsing(_ *Meter, _ starlark.Value, args starlark.Tuple) error {
	for _, arg := range args {
		if text, is := arg.(starlark.String); is && len(text) > longestNumber {
			return errHugeNumber
		}
	}
	return nil
}

func joining(m *Meter, separator starlark.Value, args starlark.Tuple) error {
	bytes, err := m.weigh(args...)
	for _, arg := range args {
		bytes += times(length(arg, m.Budget.Bytes), m.shallow(separator))
	}
	if err != nil {
		return err
	}
	return m.Allocate(bytes)
}

func replacing(m *Meter, receiver starlark.Value, args starlark.Tuple) error {
	text, _ := starlark.AsString(receiver)
	if len(args) < 2 {
		return nil // replace refuses the call
	}
	old, _ := starlark.AsString(args[0])
	return m.Allocate(len(text) + times(strings.Count(text, old), m.shallow(args[1])))
}

// stripping allows for each character being sought among all those to strip.
func stripping(m *Meter, receiver starlark.Value, args starlark.Tuple) error {
	bytes, err := m.weigh(args...)
	if err != nil {
		return err
	}
	return m.Spend(times(m.shallow(receiver), 1+bytes/bytesPerStep) / bytesPerStep)
}

// methodCosts is by the type's name and the method's. Those of strings that it lacks read the string once.
var methodCosts = map[[2]string]cost{
	{"string", "join"}:    joining,
	{"string", "replace"}: replacing,
	{"string", "format"}: func(m *Meter, template starlark.Value, args starlark.Tuple) error {
		return m.chargeFormat(template, "{", args...)
	},
	{"string", "split"}: copyingReceiver(3 * slotBytes), {"string", "rsplit"}: copyingReceiver(3 * slotBytes),
	{"string", "splitlines"}: copyingReceiver(3 * slotBytes),
	{"string", "strip"}:      stripping, {"string", "lstrip"}: stripping, {"string", "rstrip"}: stripping,

	{"list", "append"}: fixed(2 * slotBytes), {"list", "extend"}: copying(1), {"list", "clear"}: shifting,
	{"list", "index"}: searchingIn, {"list", "remove"}: searchingIn, {"list", "insert"}: shifting, {"list", "pop"}: popping,

	{"dict", "get"}: hashing, {"dict", "pop"}: hashing, {"dict", "setdefault"}: hashing, {"dict", "update"}: updating,
	{"dict", "items"}: copyingReceiver(1), {"dict", "keys"}: copyingReceiver(1), {"dict", "values"}: copyingReceiver(1),
	{"dict", "clear"}: shifting, {"dict", "popitem"}: searchingIn,
}

func shifting(m *Meter, receiver starlark.Value, _ starlark.Tuple) error {
	return m.Spend(m.shallow(receiver) / (8 * bytesPerStep))
}

func popping(m *Meter, receiver starlark.Value, args starlark.Tuple) error {
	if len(args) == 0 {
		return nil
	}
	return shifting(m, receiver, args)
}

func hashing(m *Meter, _ starlark.Value, args starlark.Tuple) error {
	return m.Visit(args[:min(1, len(args))]...)
}

// methodNames are those of strings, lists and dicts.
var methodNames = slices.Concat(starlark.String("").AttrNames(), new(starlark.List).AttrNames(), new(starlark.Dict).AttrNames())

// meteredMethod returns any value but a method of a string, bytes, a list or a dict as it is.
func meteredMethod(value starlark.Value) starlark.Value {
	method, is := value.(*starlark.Builtin)
	if !is {
		return value
	}
	receiver := method.Receiver()
	switch receiver.(type) {
	case starlark.String, starlark.Bytes, *starlark.List, *starlark.Dict:
	default:
		return value
	}
	charge, listed := methodCosts[[2]string{receiver.Type(), method.Name()}]
	if !listed {
		charge = copyingReceiver(2)
	}
	metered := func(t *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		if err := charge(Of(t), receiver, allArguments(args, kwargs)); err != nil {
			return nil, err
		}
		return method.CallInternal(t, args, kwargs)
	}
	return starlark.NewBuiltin(method.Name(), metered).BindReceiver(receiver)
}

func getAttribute(t *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	if err := Of(t).Visit(args[min(1, len(args)):]...); err != nil {
		return nil, err
	}
	value, err := starlark.Universe["getattr"].(*starlark.Builtin).CallInternal(t, args, kwargs)
	return meteredMethod(value), err
}

// round is Python's, which Starlark lacks. It is the only way to show a few decimals.
func round(_ *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var number Number
	digits := -1
	if err := starlark.UnpackArgs(b.Name(), args, kwargs, "number", &number, "digits?", &digits); err != nil {
		return nil, err
	}
	if digits < 0 {
		return starlark.NumberToInt(starlark.Float(math.Round(float64(number))))
	}
	unit := math.Pow10(min(digits, 15))
	return starlark.Float(math.Round(float64(number)*unit) / unit), nil
}

func sum(t *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (total starlark.Value, err error) {
	var numbers starlark.Iterable
	if err := starlark.UnpackPositionalArgs(b.Name(), args, kwargs, 1, &numbers); err != nil {
		return nil, err
	}
	if err := Of(t).Spend(times(length(numbers, Of(t).Budget.Steps), 4)); err != nil {
		return nil, err
	}
	total = starlark.MakeInt(0)
	for number := range starlark.Elements(numbers) {
		if err := Of(t).chargeOperator(syntax.PLUS, total, number); err != nil {
			return nil, err
		}
		if total, err = starlark.Binary(syntax.PLUS, total, number); err != nil {
			return nil, err
		}
	}
	return total, nil
}
