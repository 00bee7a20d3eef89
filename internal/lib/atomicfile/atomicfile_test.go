package atomicfile_test

import (
	"errors"
	"io/fs"
	"os"
	"testing"

	"nishiki/internal/lib/atomicfile"
)

func TestAFileIsOldOrNewAndNoDraftIsLeft(t *testing.T) {
	root, err := os.OpenRoot(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer root.Close()
	want := func(text string) {
		t.Helper()
		if got, err := root.ReadFile("a.txt"); string(got) != text {
			t.Errorf("the file has %q, %v; want %q", got, err, text)
		}
	}
	if err := atomicfile.Replace(root, "a.txt", []byte("first"), 0o644, nil); err != nil {
		t.Fatal(err)
	}

	refusal := errors.New("refused")
	err = atomicfile.Replace(root, "a.txt", []byte("second"), 0o644, func() error { return refusal })
	if !errors.Is(err, refusal) {
		t.Errorf("a failed check gave %v", err)
	}
	want("first")

	err = atomicfile.Replace(root, "a.txt", []byte("third"), 0o644, func() error {
		want("first")
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	want("third")

	if atomicfile.Replace(root, "missing/a.txt", nil, 0o644, nil) == nil {
		t.Error("it wrote into a folder that does not exist")
	}
	if entries, _ := fs.ReadDir(root.FS(), "."); len(entries) != 1 {
		t.Errorf("the folder has %v", entries)
	}
}
