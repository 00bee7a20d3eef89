// Package sandbox runs Starlark with bounded steps and memory.
//
// The interpreter counts steps, but one step can allocate without limit, as "x" * 1000000000 does. So a file's syntax
// tree is rewritten before it is compiled: whatever costs more than a constant goes through a check that first charges
// a Meter. Charges depend only on values, so a script overruns at the same step on every machine.
package sandbox

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// MostSourceBytes bounds all the files of one script together.
const MostSourceBytes = 256 << 10

var options = &syntax.FileOptions{While: true, TopLevelControl: true, GlobalReassign: true}

// Source is the text of one file.
type Source struct{ Name, Text string }

// Reader gives the text of a file of the script.
type Reader func(name string) (string, error)

// FromFS reads a script's files from a folder or an archive.
func FromFS(files fs.FS) Reader {
	return func(name string) (string, error) {
		file, err := files.Open(name)
		if errors.Is(err, fs.ErrNotExist) {
			return "", fmt.Errorf("the mod has no file %s", name)
		} else if err != nil {
			return "", err
		}
		defer file.Close()
		text, err := io.ReadAll(io.LimitReader(file, MostSourceBytes+1))
		return strings.TrimPrefix(string(text), "\ufeff"), err
	}
}

// FromSources reads files that Run has read before.
func FromSources(sources []Source) Reader {
	return func(name string) (string, error) {
		for _, source := range sources {
			if source.Name == name {
				return source.Text, nil
			}
		}
		return "", fmt.Errorf("the mod has no file %s", name)
	}
}

type loader struct {
	meter   *Meter
	read    Reader
	names   starlark.StringDict
	loaded  map[string]starlark.StringDict // nil for a file that is still running
	sources []Source
	bytes   int
}

// Run runs a file and those that it loads, with some names predeclared, and freezes their globals.
// It returns every file that it read.
func (m *Meter) Run(main string, read Reader, names starlark.StringDict) ([]Source, error) {
	l := &loader{meter: m, read: read, names: maps.Clone(predeclared), loaded: map[string]starlark.StringDict{}}
	maps.Copy(l.names, names)
	m.thread.Load = l.load
	defer func() { m.thread.Load = nil }()
	m.begin()
	_, err := l.load(&m.thread, main)
	if err != nil {
		return nil, m.explain(err, l)
	}
	return l.sources, nil
}

func (l *loader) load(thread *starlark.Thread, name string) (starlark.StringDict, error) {
	name = path.Clean(name)
	if !fs.ValidPath(name) || path.Ext(name) != ".star" || strings.ContainsAny(name, `\:`) {
		return nil, errors.New(`only a .star file inside the mod can be loaded, as in load("shapes.star", "wing")`)
	}
	if globals, seen := l.loaded[name]; seen && globals == nil {
		return nil, errors.New("the files load each other; move what both need into a third")
	} else if seen {
		return globals, nil
	}
	l.loaded[name] = nil
	program, err := l.compile(name)
	if err != nil {
		return nil, err
	}
	globals, err := program.Init(thread, l.names)
	if err != nil {
		return nil, err
	}
	for _, global := range globals.Keys() {
		if err := l.meter.Freeze(globals[global]); err != nil {
			return nil, fmt.Errorf("%s: %s: %w", name, global, err)
		}
	}
	l.loaded[name] = globals
	return globals, nil
}

func (l *loader) compile(name string) (*starlark.Program, error) {
	text, err := l.read(name)
	if err != nil {
		return nil, err
	}
	l.bytes += len(text)
	if l.bytes > MostSourceBytes {
		return nil, fmt.Errorf("%s: a mod's scripts may have %d KiB in all", name, MostSourceBytes>>10)
	}
	l.sources = append(l.sources, Source{name, text})
	file, err := options.Parse(name, text, 0)
	if err != nil {
		return nil, err
	}
	if err := rewrite(file); err != nil {
		return nil, err
	}
	return starlark.FileProgram(file, l.names.Has)
}
