//go:build unix

package exchange

import (
	"errors"
	"os"
	"syscall"
	"testing"
)

func TestNothingInAFolderIsPassedOverInSilence(t *testing.T) {
	t.Chdir(t.TempDir())
	things := manyThings(3)
	put(t, "in/.hidden.txt", textExport(things[0]))
	put(t, "in/.git/config", nil)
	put(t, "in/._a.txt", nil)
	put(t, "elsewhere/a.txt", textExport(things[1]))
	put(t, "b.txt", textExport(things[2]))
	err := errors.Join(
		os.Symlink("../elsewhere", "in/folder"), os.Symlink("../b.txt", "in/file"), os.Symlink("nowhere", "in/gone"),
		os.Symlink(".", "in/loop"), syscall.Mkfifo("in/pipe", 0o600), os.Mkdir("empty", 0o755),
	)
	if err != nil {
		t.Fatal(err)
	}
	var h Importer
	h.Paths("in", "empty")
	expect(
		t,
		h,
		things,
		"in/.git: a hidden folder",
		"in/gone: no such file",
		"in/loop: it leads to",
		"in/pipe: not a file",
		"empty: the folder has no files",
	)

	h = Importer{}
	h.Dropped("in/pipe")
	expect(t, h, nil, "pipe: not a file")
}

func TestAStoppedImportNamesWhatItDidNotRead(t *testing.T) {
	t.Chdir(t.TempDir())
	things, stop := manyThings(2), make(chan struct{})
	put(t, "in/a", textExport(things[0]))
	put(t, "in/b", textExport(things[1]))
	h := Importer{Stop: stop, Progress: func(share float64) {
		if share < 1 {
			close(stop)
		}
	}}
	h.Paths("in")
	expect(t, h, things[:1], "in/b: not read")
}
