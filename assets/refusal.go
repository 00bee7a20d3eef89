package assets

import (
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"strings"
	"syscall"

	"nishiki/internal/lib/names"
)

// Refusal is an error that a player may read. It is put into words whenever it is shown, so it can be a package-level
// variable. Its arguments go into {0}, {1} and so on, and it wraps those that are errors.
func Refusal(key string, args ...any) error { return &refusal{key, args} }

type refusal struct {
	key  string
	args []any
}

func (r *refusal) Error() string {
	words := make([]string, len(r.args))
	for n, arg := range r.args {
		words[n] = fmt.Sprint(arg)
		if err, is := arg.(error); is {
			words[n] = Explain(err)
		}
	}
	return Say(r.key, words...)
}

func (r *refusal) Unwrap() (causes []error) {
	for _, arg := range r.args {
		if err, is := arg.(error); is {
			causes = append(causes, err)
		}
	}
	return causes
}

// Explain is an error's text for the player. It translates the causes that come from below the catalogue: the rules for
// names, and the commonest errors of the system.
func Explain(err error) string {
	text := err.Error()
	if Spoken() == English {
		return text
	}
	if bad, is := errors.AsType[*names.Error](err); is {
		return strings.Replace(text, bad.Error(), Say("refusals.name."+bad.Flaw, fmt.Sprint(bad.Longest), fmt.Sprint(bad.Length)), 1)
	}
	errno, _ := errors.AsType[syscall.Errno](err)
	key := systemPhrase(errno)
	if key == "" {
		return text
	}
	if failure, is := errors.AsType[*fs.PathError](err); is {
		text = strings.Replace(text, failure.Op+" "+failure.Path, failure.Path, 1)
	}
	return strings.Replace(text, errno.Error(), Say(key), 1)
}

// Complaint is Explain as a whole sentence.
func Complaint(err error) string { return Sentence(Explain(err)) }

// systemPhrase is empty for an error that has none.
func systemPhrase(errno syscall.Errno) string {
	const windowsInUse, windowsDiskFull = 32, 112
	windows := runtime.GOOS == "windows"
	switch {
	case errno == syscall.ENOSPC || errno == syscall.EDQUOT || windows && errno == windowsDiskFull:
		return "refusals.system.full"
	case errno == syscall.EBUSY || windows && errno == windowsInUse:
		return "refusals.system.busy"
	case errno.Is(fs.ErrPermission):
		return "refusals.system.permission"
	case errno.Is(fs.ErrNotExist):
		return "refusals.system.missing"
	case errno.Is(fs.ErrExist):
		return "refusals.system.exists"
	case errno == syscall.EROFS:
		return "refusals.system.read_only"
	case errno == syscall.EIO:
		return "refusals.system.disk"
	case errno == syscall.EISDIR:
		return "refusals.system.folder"
	case errno == syscall.ENOTDIR:
		return "refusals.system.no_folder"
	default:
		return ""
	}
}
