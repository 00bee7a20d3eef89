package script

import (
	"fmt"

	"go.starlark.net/starlark"

	"nishiki/internal/lib/names"
)

// gardenProbes are the methods of g that speak to the profiler. They change nothing, so any handler may call them.
var gardenProbes = map[string]function[garden]{
	"span": {`g.span("search", find_food, g, koi)`, garden.span},
	"plot": {`g.plot("hungry koi", 12)`, garden.plot},
}

const longestProbeName = 60

func (g garden) span(call call) (result starlark.Value, err error) {
	var name string
	var work callback
	arguments := call.args[min(2, len(call.args)):]
	call.args = call.args[:min(2, len(call.args))]
	if err := call.unpack("name", &name, "function", &work); err != nil {
		return nil, err
	}
	name, err = probeName(name)
	if err != nil {
		return nil, err
	}
	g.game.Span(name, func() { result, err = starlark.Call(call.thread, work.Function, arguments, nil) })
	return result, err
}

func (g garden) plot(call call) (starlark.Value, error) {
	var name string
	var value number
	if err := call.unpack("name", &name, "value", &value); err != nil {
		return nil, err
	}
	name, err := probeName(name)
	if err == nil {
		g.game.Count(g.script.name+": "+name, float64(value))
	}
	return nil, err
}

func probeName(name string) (string, error) {
	if name == "" || len(name) > longestProbeName {
		return "", fmt.Errorf("a name needs from 1 to %d bytes", longestProbeName)
	}
	return names.Printable(name), nil
}
