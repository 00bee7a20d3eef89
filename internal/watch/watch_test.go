package watch

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestEveryWayOfSavingIsSeen(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "look")
	path := filepath.Join(dir, "text", "en", "cards.toml")
	write := func(path, text string) error {
		return errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600))
	}
	if err := os.Mkdir(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	seen := make(chan string, 1000)
	stop, err := Folder(dir, func(touched Changes) {
		if text, _ := os.ReadFile(path); touched.Has("text") {
			seen <- string(text)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	defer stop()
	byRename := func(text string) error { return errors.Join(write(path+".tmp", text), os.Rename(path+".tmp", path)) }
	inPlace := func(text string) error { return write(path, text) }
	for _, way := range []struct {
		text string
		save func(string) error
	}{
		{"in new folders", inPlace},
		{"in place", inPlace},
		{"by rename", byRename},
		{"by rename again", byRename},
		{"with a backup", func(text string) error { return errors.Join(os.Rename(path, path+"~"), inPlace(text)) }},
		{"", func(string) error { return os.Remove(path) }},
		{"in a new root", func(text string) error { return errors.Join(os.RemoveAll(dir), inPlace(text)) }},
		{"after the root was moved away", func(text string) error { return errors.Join(os.Rename(dir, dir+".old"), inPlace(text)) }},
		{"and once more", inPlace},
	} {
		if err := way.save(way.text); err != nil {
			t.Fatal(err)
		}
		for got := "?"; got != way.text; {
			select {
			case got = <-seen:
			case <-time.After(30 * time.Second):
				t.Fatalf("missed the save %q", way.text)
			}
		}
	}
}
