package sandbox

import (
	"math"
	"slices"

	starmath "go.starlark.net/lib/math"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// predeclared hides the interpreter's costly functions behind metered ones, and holds the checks.
var predeclared = makePredeclared()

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
