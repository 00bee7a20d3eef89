// Package origin knows which mod something comes from: a registration, a mistake or an asset. It is a leaf that anything may import.
package origin

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"runtime"
	"runtime/debug"
	"strings"
)

// Caller is the package of the mod that called into the game, or "" if the game itself did.
func Caller() string {
	var callers [16]uintptr
	for frames := runtime.CallersFrames(callers[:runtime.Callers(2, callers[:])]); ; {
		frame, more := frames.Next()
		switch path := packageOf(frame.Function); {
		case path == "runtime" || path == "testing" || !more:
			return ""
		case path == "main":
			build, _ := debug.ReadBuildInfo()
			return cmp.Or(build, &debug.BuildInfo{Path: path}).Path
		case foreign(path):
			return path
		}
	}
}

func packageOf(function string) string {
	function, _, _ = strings.Cut(function, "[")
	folder := strings.LastIndex(function, "/") + 1
	name, _, _ := strings.Cut(function[folder:], ".")
	return function[:folder] + name
}

// Name is how a message speaks of a mod, or of the game.
func Name(mod string) string {
	if mod == "" {
		return "the game"
	}
	return "the mod " + mod
}

var mistakes []error

// Blame notes a mistake of the caller's. Registrations run before main, where a panic would be all that they could do.
func Blame(cause error) { mistakes = append(mistakes, fmt.Errorf("%s: %w", Name(Caller()), cause)) }

// Mistakes returns those noted since the last call.
func Mistakes() (err error) {
	err, mistakes = errors.Join(mistakes...), nil
	return err
}

var (
	wellFormed = regexp.MustCompile(`^[a-z][a-z0-9_.]{0,39}$`)
	claimed    = map[[2]string]string{}
)

// Claim gives the caller a name for a sort of thing, or blames it and reports false.
func Claim(sort, name string) bool {
	switch first, taken := claimed[[2]string{sort, name}]; {
	case taken:
		Blame(fmt.Errorf("%s has a %s called %q already; give this one another name", Name(first), sort, name))
	case !WellFormed(name):
		Blame(fmt.Errorf("the %s %q needs a name of up to 40 small letters, digits, dots and underscores, a letter first", sort, name))
	default:
		claimed[[2]string{sort, name}] = Caller()
		return true
	}
	return false
}

// Claimed reports whether a name has been given.
func Claimed(sort, name string) bool {
	_, taken := claimed[[2]string{sort, name}]
	return taken
}

// WellFormed reports whether a name suits files, codes and the catalogue.
func WellFormed(name string) bool { return wellFormed.MatchString(name) }

// foreign takes tests from outside a package for mods, as they stand in for them.
func foreign(path string) bool {
	return path != "nishiki" && !strings.HasPrefix(path, "nishiki/") || strings.HasSuffix(path, "_test")
}
