package cli

import (
	"slices"
	"strings"
	"testing"
)

func TestLinesOfCardsFollowTheLanguageAndTheirJSONDoesNot(t *testing.T) {
	t.Cleanup(func() { output(t, "catalogue") }) // speak English again
	koi := strings.TrimSpace(output(t, "specimen", "Kohaku"))
	for _, command := range [][]string{{"catalogue"}, {"breed", koi, koi, "--count", "2"}} {
		run := func(flags ...string) string { return output(t, slices.Concat(command, flags)...) }
		for line := range strings.Lines(run("--language", "ru")) {
			words := line[:strings.LastIndex(line, " ")] // the code comes last
			if strings.ContainsAny(words, "aeiou") {
				t.Errorf("%s prints English in Russian: %s", command[0], words)
			}
		}
		if russian := run("--json", "--language", "ru"); russian != run("--json") {
			t.Errorf("the JSON of %s follows the language: %s", command[0], russian)
		}
	}
}
