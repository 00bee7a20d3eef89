package tomlfile

import (
	"errors"
	"os"
	"testing"
)

func folderWith(t *testing.T, name, text string) *os.Root {
	t.Helper()
	root, err := os.OpenRoot(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { root.Close() })
	if err := root.WriteFile(name, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return root
}

func TestASaveThatCameBetweenReadingAndWritingStays(t *testing.T) {
	root := folderWith(t, "a.toml", "x = 1")
	file, err := Read(root, "a.toml")
	if err != nil {
		t.Fatal(err)
	}
	if err := root.WriteFile("a.toml", []byte("x = 2"), 0o644); err != nil {
		t.Fatal(err)
	}
	writeErr, removeErr := file.Write("x = 3"), file.Remove()
	text, _ := root.ReadFile("a.toml")
	if !errors.Is(writeErr, ErrChanged) || !errors.Is(removeErr, ErrChanged) || string(text) != "x = 2" {
		t.Errorf("the file is %q after %v and %v", text, writeErr, removeErr)
	}
}

func TestWritingGoesThroughALink(t *testing.T) {
	root := folderWith(t, "real.toml", "x = 1")
	if err := root.Symlink("real.toml", "link.toml"); err != nil {
		t.Skip("this system makes no links:", err)
	}
	file, err := Read(root, "link.toml")
	if err != nil {
		t.Fatal(err)
	}
	err = file.Write("x = 2")
	if text, _ := root.ReadFile("real.toml"); string(text) != "x = 2" {
		t.Errorf("the linked file is %q, %v", text, err)
	}
}
