package names_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"nishiki/internal/lib/names"
)

func TestPickedNamesAreShortCleanAndVaried(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	seen := map[string]bool{}
	for range 4096 {
		name := names.Pick(rng)
		if clean, err := names.Clean(name); err != nil || clean != name || len(name) > 10 {
			t.Fatalf("picked %q: %v", name, err)
		}
		seen[name] = true
	}
	if len(seen) < 500 {
		t.Errorf("only %d different names", len(seen))
	}
}

func TestCleanTakesAnyScript(t *testing.T) {
	for typed, want := range map[string]string{
		"  Momo \n":                   "Momo",
		"\u3000錦鯉":                    "錦鯉",
		"Zoe\u0308":                   "Zo\u00eb",
		"سمكة صغيرة":                  "سمكة صغيرة",
		"\U0001F469\u200d\U0001F33E":  "\U0001F469\u200d\U0001F33E",
		strings.Repeat("𩸽", 40) + " ": strings.Repeat("𩸽", 40),
	} {
		if got, err := names.Clean(typed); got != want || err != nil {
			t.Errorf("%q gives %q, %v", typed, got, err)
		}
	}
}

func TestCleanSaysWhyNot(t *testing.T) {
	for typed, want := range map[string]string{
		"":                      "empty",
		"\u200b":                "empty",
		"Mo\nmo":                "control",
		"Mo\x00":                "control",
		"\u202eomoM":            "control",
		"Mo\xff":                "UTF-8",
		strings.Repeat("鯉", 41): "at most 40 characters, and this one has 41",
	} {
		if _, err := names.Clean(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want a mention of %q", typed, err, want)
		}
	}
}

func TestALitterOfThousandsHasNoNameTwice(t *testing.T) {
	var litter names.Litter
	seen, form := map[string]bool{}, regexp.MustCompile(`^[A-Z][a-z]{1,9}$`)
	for seed := range uint32(1500) {
		name := litter.Name("Momo", seed)
		if seen[name] || !form.MatchString(name) {
			t.Fatalf("%q is repeated or ill-formed", name)
		}
		seen[name] = true
	}
}
