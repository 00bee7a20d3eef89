package launcher

import (
	"os"
	"strings"
	"testing"
)

func TestTheEntryQuotesAnyPathAndCanBeRemoved(t *testing.T) {
	dir := t.TempDir()
	path, err := Add(dir, `/my games/100% "koi"/$nishiki`, []byte("icon"))
	text, _ := os.ReadFile(path)
	if want := `Exec="/my games/100%% \\"koi\\"/\\$nishiki" --ambient`; err != nil || !strings.Contains(string(text), want) {
		t.Errorf("%v, and the entry is\n%s", err, text)
	}
	for range 2 {
		if err := Remove(dir); err != nil {
			t.Error(err)
		}
	}
	if _, err := os.Stat(path); err == nil {
		t.Error("it is still there")
	}
}
