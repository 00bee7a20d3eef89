// Package jsontree compares and completes JSON values that are held in maps and slices of any.
package jsontree

import (
	"bytes"
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strings"
)

// Read is json.Unmarshal into an any, except that a number too large for a float64 to count by ones stays a json.Number.
func Read(data []byte) (tree any, err error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	err = decoder.Decode(&tree)
	return withFloats(tree), err
}

// Parse is Read for text that is known to be JSON.
func Parse(data []byte) any {
	tree, _ := Read(data)
	return tree
}

// Write undoes Read.
func Write(tree any) ([]byte, error) { return json.Marshal(tree) }

// Text is Write for a tree that holds only what Read has given.
func Text(tree any) []byte {
	data, _ := Write(tree)
	return data
}

func withFloats(tree any) any {
	switch node := tree.(type) {
	case json.Number:
		number, err := node.Float64()
		if err == nil && (math.Abs(number) < 1<<53 || strings.ContainsAny(node.String(), ".eE")) {
			return number
		}
	case []any:
		for i, item := range node {
			node[i] = withFloats(item)
		}
	case map[string]any:
		for name, item := range node {
			node[name] = withFloats(item)
		}
	}
	return tree
}

// Surplus names the fields, at any depth, that one tree has and another lacks. Empty ones count only if zeros is set.
func Surplus(tree, other any, zeros bool) (paths []string) {
	switch node := tree.(type) {
	case []any:
		items, _ := other.([]any)
		for i := range min(len(node), len(items)) {
			paths = append(paths, Surplus(node[i], items[i], zeros)...)
		}
	case map[string]any:
		fields, isObject := other.(map[string]any)
		for _, name := range slices.Sorted(maps.Keys(node)) {
			twin, found := field(fields, name)
			if isObject && !found && (zeros || !isZero(node[name])) {
				paths = append(paths, name)
			}
			for _, path := range Surplus(node[name], twin, zeros) {
				paths = append(paths, name+"."+path)
			}
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// Complete gives an object, and those in its fields, each field that wanted has and it lacks. The values come from base.
func Complete(tree, wanted, base any) {
	fields, _ := tree.(map[string]any)
	places, _ := wanted.(map[string]any)
	values, _ := base.(map[string]any)
	for name, place := range places {
		value, given := values[name]
		own, found := field(fields, name)
		if found {
			Complete(own, place, value)
		} else if given && fields != nil {
			fields[name] = value
		}
	}
}

// field ignores case if it must, as encoding/json does.
func field(fields map[string]any, name string) (value any, found bool) {
	if value, found := fields[name]; found {
		return value, true
	}
	for _, other := range slices.Sorted(maps.Keys(fields)) {
		if strings.EqualFold(other, name) {
			return fields[other], true
		}
	}
	return nil, false
}

func isZero(tree any) bool {
	switch node := tree.(type) {
	case []any:
		return len(node) == 0
	case map[string]any:
		return len(node) == 0
	default:
		return tree == nil || tree == 0.0 || tree == "" || tree == false
	}
}
