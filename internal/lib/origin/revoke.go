package origin

import (
	"errors"
	"slices"
)

// undoing collects how to take back what Revocable registers. It is nil at other times.
var undoing *[]func()

// Revocable calls register, and returns a function that takes back all that it registered. If register makes a mistake,
// that is done at once. Neither may happen while a game runs, because nothing guards the registries.
func Revocable(register func()) (revoke func(), err error) {
	var steps []func()
	earlier := mistakes
	undoing, mistakes = &steps, nil
	register()
	var causes []error
	for _, m := range mistakes {
		causes = append(causes, errors.New(m.cause.Error()))
	}
	undoing, mistakes = nil, earlier
	revoke = func() {
		for _, undo := range slices.Backward(steps) {
			undo()
		}
		steps = nil
	}
	if causes != nil {
		revoke()
	}
	return revoke, errors.Join(causes...)
}

// OnRevoke says how to take back a registration that has just been made. It does nothing outside Revocable.
func OnRevoke(undo func()) {
	if undoing != nil {
		*undoing = append(*undoing, undo)
	}
}
