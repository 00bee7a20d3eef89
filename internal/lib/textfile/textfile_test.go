package textfile_test

import (
	"fmt"
	"strings"
	"testing"

	"nishiki/internal/lib/textfile"
)

func TestEveryEncodingGivesTheSameText(t *testing.T) {
	for _, file := range []string{"ké", "\ufeffké", "\xff\xfek\x00\xe9\x00", "\xfe\xff\x00k\x00\xe9"} {
		raw, text, err := textfile.Read(strings.NewReader(file), "a.toml")
		if string(raw) != file || string(text) != "ké" || err != nil {
			t.Errorf("%q gave %q and %q, %v", file, raw, text, err)
		}
	}
}

func TestAFileOverTheLimitIsRefusedByName(t *testing.T) {
	full := strings.Repeat("x", textfile.MaxBytes)
	if _, _, err := textfile.Read(strings.NewReader(full), "a.toml"); err != nil {
		t.Error(err)
	}
	if _, _, err := textfile.Read(strings.NewReader(full+"x"), "a.toml"); !strings.HasPrefix(fmt.Sprint(err), "a.toml: larger") {
		t.Errorf("got %v", err)
	}
}
