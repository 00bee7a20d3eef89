package sandbox

import (
	"errors"
	"strings"

	"go.starlark.net/starlark"
)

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
