package save

import (
	"errors"
	"io/fs"
	"os"

	"nishiki/assets"
)

// The reasons for which a garden is refused. Errors wrap them.
var (
	ErrNewer   = assets.Refusal("refusals.save.newer")
	ErrInUse   = assets.Refusal("refusals.save.in_use")
	ErrDamaged = assets.Refusal("refusals.save.no_backup")
)

// damage is an error that blames a file's bytes. An error of the system is never one.
// It is the key of its phrase.
type damage string

func (d damage) Error() string { return assets.Say(string(d)) }

func isDamage(err error) bool {
	_, is := errors.AsType[damage](err)
	return is
}

// cause is an error without the operation and the paths that the system puts before it.
func cause(err error) error {
	if pathErr, found := errors.AsType[*fs.PathError](err); found {
		return pathErr.Err
	}
	if linkErr, found := errors.AsType[*os.LinkError](err); found {
		return linkErr.Err
	}
	return err
}

// reworded is one of the reasons above, in other words.
type reworded struct{ reason, words error }

func (r reworded) Error() string { return r.words.Error() }
func (r reworded) Unwrap() error { return r.reason }
