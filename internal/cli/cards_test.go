package cli

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestCardsAreImportedListedAndExported(t *testing.T) {
	dir := t.TempDir()
	garden := "--save=" + filepath.Join(dir, "mine")
	friend := "--save=" + filepath.Join(dir, "theirs")
	if got := output(t, "cards", "list", "--json", "--save="+t.TempDir()); got != "[]\n" {
		t.Errorf("in an empty folder it lists %q", got)
	}
	write(t, filepath.Join(dir, "in", "good.txt"), output(t, "specimen", "Showa", "--count", "3"))
	write(t, filepath.Join(dir, "in", "bad.txt"), "hello")
	for _, want := range []string{"added", "already"} {
		var out strings.Builder
		status := Run([]string{"cards", "import", filepath.Join(dir, "in"), "--folder", "Gifts/錦", garden}, &out, &out)
		if status == 0 || strings.Count(out.String(), want) != 3 || !strings.Contains(out.String(), "bad.txt: no card in it") {
			t.Errorf("status %d and %s", status, &out)
		}
	}
	cards := decoded[[]card](t, "cards", "list", "--folder", "Gifts", "--sort", "-length", garden)
	if len(cards) != 3 || cards[0].Folder != "Gifts/錦" ||
		!slices.IsSortedFunc(cards, func(a, b card) int { return int(1e4 * (b.LengthM - a.LengthM)) }) {
		t.Fatalf("%+v", cards)
	}
	path := strings.TrimSpace(output(t, "cards", "export", "--text", "--out", filepath.Join(dir, "out"), cards[1].ID, garden))
	if got := decoded[[]card](t, "cards", "import", path, friend); len(got) != 1 || got[0].Code != cards[1].Code {
		t.Errorf("the friend got %+v", got)
	}
	if left, _ := os.ReadDir(filepath.Join(dir, "out")); len(left) != 1 {
		t.Errorf("%d files were written", len(left))
	}
}
