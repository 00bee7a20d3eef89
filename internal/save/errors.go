package save

import (
	"errors"
	"io/fs"
	"os"
)

// The reasons for which a garden is refused. Errors wrap them.
var (
	ErrNewer   = errors.New("saved by a newer Nishiki")
	ErrInUse   = errors.New("is open in another copy of Nishiki")
	ErrDamaged = errors.New("no backup of it is whole")
)

// damage is an error that blames a file's bytes. An error of the system is never one.
type damage string

func (d damage) Error() string { return string(d) }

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
