// Package origin knows which mod something comes from: a registration, a mistake or an asset.
package origin

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"runtime"
	"runtime/debug"
	"strings"
)

// Game is the owner of all that the game itself registers. Any other owner is a mod.
const Game = ""

// Caller is the package that called the function which calls Caller. It is never Game.
// The registration calls for mods take it as the owner. The game has calls of its own, which state Game.
func Caller() string {
	var callers [1]uintptr
	runtime.Callers(3, callers[:])
	frame, _ := runtime.CallersFrames(callers[:]).Next()
	path := packageOf(frame.Function)
	if build, found := debug.ReadBuildInfo(); path == "main" && found {
		path = build.Path
	}
	return cmp.Or(path, "unknown")
}

// module is the path of the game's Go module.
var module = strings.TrimSuffix(reflect.TypeFor[Layer]().PkgPath(), "/internal/lib/origin")

// OwnerOf is Game for one of the game's packages, and else the package itself. An external test stands in for a mod.
// It serves messages only: nothing that is saved or traded may depend on it.
func OwnerOf(path string) string {
	own := path == module || strings.HasPrefix(path, module+"/")
	if own && !strings.HasSuffix(path, "_test") {
		return Game
	}
	return path
}

func packageOf(function string) string {
	function, _, _ = strings.Cut(function, "[")
	folder := strings.LastIndex(function, "/") + 1
	name, _, _ := strings.Cut(function[folder:], ".")
	return function[:folder] + name
}

// Name is how a message speaks of a mod, or of the game.
func Name(mod string) string {
	if mod == Game {
		return "the game"
	}
	return "the mod " + mod
}

var mistakes []mistake

// mistake words its cause only when it is reported, by when all registrations are known.
type mistake struct {
	owner string
	cause error
}

func (m mistake) Error() string { return Name(m.owner) + ": " + m.cause.Error() }

// Blame notes an owner's mistake. Registrations run before main, where a panic would be all that they could do.
func Blame(owner string, cause error) {
	mistakes = append(mistakes, mistake{owner, cause})
}

// Mistakes returns those noted since the last call.
func Mistakes() error {
	var all []error
	for _, m := range mistakes {
		all = append(all, m)
	}
	mistakes = nil
	return errors.Join(all...)
}

var (
	wellFormed = regexp.MustCompile(`^[a-z][a-z0-9_.]{0,39}$`)
	claimed    = map[[2]string]string{}
)

// Claim gives an owner a name in some category, or blames it and reports false.
func Claim(owner, category, name string) bool {
	switch first, taken := claimed[[2]string{category, name}]; {
	case taken:
		Blame(owner, fmt.Errorf("%s has a %s called %q already; give this one another name", Name(first), category, name))
	case !WellFormed(name):
		Blame(owner, fmt.Errorf("the %s %q needs a name of up to 40 small letters, digits, dots and underscores, a letter first", category, name))
	default:
		claimed[[2]string{category, name}] = owner
		OnRevoke(func() { delete(claimed, [2]string{category, name}) })
		return true
	}
	return false
}

// Claimed reports whether a name has been given.
func Claimed(category, name string) bool {
	_, taken := claimed[[2]string{category, name}]
	return taken
}

// WellFormed reports whether a name suits files, codes and the catalogue.
func WellFormed(name string) bool { return wellFormed.MatchString(name) }
