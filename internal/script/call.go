package script

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"nishiki/internal/lib/sandbox"
)

// callSteps is about what reading the arguments of a call takes.
const callSteps = 20

// call is one call of a function that the game gives to scripts.
type call struct {
	*sandbox.Meter
	thread *starlark.Thread
	usage  string
	args   starlark.Tuple
	kwargs []starlark.Tuple
}

// function is one that the game gives to scripts. T is what it works on.
type function[T any] struct {
	usage string // an example of a call, shown after a wrong one
	run   func(T, call) (starlark.Value, error)
}

func (f function[T]) bind(name string, to func(*sandbox.Meter) (T, error)) *starlark.Builtin {
	return starlark.NewBuiltin(name, func(
		t *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple,
	) (starlark.Value, error) {
		meter := sandbox.Of(t)
		receiver, err := to(meter)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if err := meter.Spend(callSteps); err != nil {
			return nil, err
		}
		result, err := f.run(receiver, call{meter, t, f.usage, args, kwargs})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if result == nil {
			return starlark.None, nil
		}
		return result, nil
	})
}

func (f function[T]) method(name string, receiver T) *starlark.Builtin {
	return f.bind(name, func(*sandbox.Meter) (T, error) { return receiver, nil })
}

// unpack reads the arguments as starlark.UnpackArgs does.
func (c call) unpack(pairs ...any) error {
	if err := starlark.UnpackArgs("", c.args, c.kwargs, pairs...); err != nil {
		return c.misused(strings.TrimPrefix(err.Error(), ": "))
	}
	return nil
}

func (c call) misused(how string) error { return fmt.Errorf("%s; write it like %s", how, c.usage) }

type number = sandbox.Number

// within refuses a number outside a range.
func within(name string, n number, least, most float64) error {
	if float64(n) < least || float64(n) > most {
		return fmt.Errorf("%s is %g, and must be from %g to %g", name, n, least, most)
	}
	return nil
}

// listOf is an argument that is a list or a tuple of values of one type.
type listOf[T any] []T

// longestList bounds any list that a script hands to the game.
const longestList = 256

// Unpack reads an argument.
func (l *listOf[T]) Unpack(value starlark.Value) error {
	items, is := value.(starlark.Indexable)
	if _, isText := value.(starlark.String); !is || isText {
		return fmt.Errorf("got %s, want a list", value.Type())
	}
	if items.Len() > longestList {
		return fmt.Errorf("a list may have %d items here, not %d", longestList, items.Len())
	}
	*l = make([]T, items.Len())
	for i := range *l {
		if err := starlark.UnpackArg(items.Index(i), &(*l)[i]); err != nil {
			return fmt.Errorf("item %d: %w", i+1, err)
		}
	}
	return nil
}

// dictOf is an argument that is a dict from names to values of one type.
type dictOf[T any] map[string]T

// Unpack reads an argument.
func (d *dictOf[T]) Unpack(value starlark.Value) error {
	dict, is := value.(*starlark.Dict)
	if !is || dict.Len() > 2*mostFields {
		return fmt.Errorf("got %s, want a dict of up to %d entries", value.Type(), 2*mostFields)
	}
	*d = map[string]T{}
	for key, item := range dict.Entries() {
		name, isText := key.(starlark.String)
		if !isText || len(name) > longestText {
			return fmt.Errorf("a key is this %s, and must be a name in quotes", key.Type())
		}
		var unpacked T
		if err := starlark.UnpackArg(item, &unpacked); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		(*d)[string(name)] = unpacked
	}
	return nil
}

// opaque gives a value of the game's the methods that are the same for all of them. None can be changed by a script.
type opaque struct{}

// Freeze does nothing.
func (opaque) Freeze() {}

// Truth is true.
func (opaque) Truth() starlark.Bool { return true }

// Hash is the same for all, as few are keys.
func (opaque) Hash() (uint32, error) { return 1, nil }

// wrapped is plain data that a script only passes on, such as a look.
type wrapped[T any] struct {
	opaque
	kind  string
	value T
}

func (w *wrapped[T]) String() string { return w.Type() }

// Type names it in messages.
func (w *wrapped[T]) Type() string { return w.kind }

// unwrap reads a value that the function of some name has made.
func unwrap[T any](value starlark.Value, kind string) (T, error) {
	if w, is := value.(*wrapped[T]); is {
		return w.value, nil
	}
	var zero T
	return zero, fmt.Errorf("got %s, want %s(…)", value.Type(), kind)
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

// choose finds a name among some, or lists them.
func choose[V any](what, name string, among map[string]V) (V, error) {
	value, found := among[name]
	if !found {
		return value, fmt.Errorf("there is no %s called %q; choose from %s", what, name, strings.Join(sortedKeys(among), ", "))
	}
	return value, nil
}
