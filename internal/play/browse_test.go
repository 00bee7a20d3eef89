package play

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"nishiki/render/ui"
)

func TestBrowsingStartsInDownloadsWithFoldersAndThenTheNewestFile(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it sets the home folder")
	}
	home := t.TempDir()
	for _, variable := range []string{"HOME", "XDG_CONFIG_HOME"} {
		t.Setenv(variable, home)
	}
	t.Setenv("XDG_DOWNLOAD_DIR", "")
	downloads := filepath.Join(home, "Downloads")
	files := fstest.MapFS{"a.PNG": {}, "b.sav": {}, "c.pdf": {}, ".d.png": {}, "Zoo/x": {}, "koi/x": {}}
	if err := os.CopyFS(downloads, files); err != nil {
		t.Fatal(err)
	}
	if err := os.Chtimes(filepath.Join(downloads, "a.PNG"), time.Time{}, time.Unix(0, 0)); err != nil {
		t.Fatal(err)
	}
	listing := browse("", ui.ForCards)
	var suiting []string
	for _, entry := range listing.Entries {
		if entry.Suits {
			suiting = append(suiting, entry.Name)
		}
	}
	if listing.Path != downloads || listing.Parent != home || !slices.Equal(suiting, []string{"koi", "Zoo", "b.sav", "a.PNG"}) {
		t.Errorf("%s has %q", listing.Path, suiting)
	}
	if typed := browse("~/Downloads/c.pdf", ui.ForCards); typed.Path != downloads || typed.Named != filepath.Join(downloads, "c.pdf") {
		t.Errorf("a typed file gave %+v", typed)
	}
	if gone := browse(filepath.Join(home, "gone"), ui.ForMods); gone.Problem == "" || gone.Parent != home {
		t.Errorf("a folder that is gone gave %+v", gone)
	}
}
