package tomlwalk_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2/unstable"

	"nishiki/internal/lib/tomlwalk"
)

const text = "# help\na = 1\r\n\n[b.c]\nlist = [\n  1,\n]\n\"d e\".f = 2\n"

func TestEachKeyComesWithItsLine(t *testing.T) {
	var got []string
	err := tomlwalk.Walk("x.toml", []byte(text), func(expression *unstable.Node, line int) error {
		key, _ := tomlwalk.DottedKey(expression)
		got = append(got, fmt.Sprint(line, " ", key))
		return nil
	})
	if err != nil || !slices.Equal(got, []string{"2 a", "4 b.c", "5 list", "8 d e.f"}) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAnErrorNamesTheFileAndTheLine(t *testing.T) {
	refusal := errors.New("no tables")
	err := tomlwalk.Walk("x.toml", []byte(text), func(expression *unstable.Node, _ int) error {
		if expression.Kind == unstable.Table {
			return refusal
		}
		return nil
	})
	if !errors.Is(err, refusal) || err.Error() != "x.toml:4: no tables" {
		t.Errorf("the visitor's error became %v", err)
	}
	err = tomlwalk.Walk("x.toml", []byte(text+"g = #abc\n"), func(*unstable.Node, int) error { return nil })
	if !strings.HasPrefix(fmt.Sprint(err), "x.toml:9: # starts a comment") {
		t.Errorf("a syntax error became %v", err)
	}
}
