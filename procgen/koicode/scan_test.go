package koicode

import (
	"regexp"
	"strings"
	"testing"
)

// scanned has a letter for each find: C for a card, and x for a problem.
func scanned(text string) (finds string) {
	for found := range Scan(text) {
		if found.Err == nil {
			finds += "C"
		} else {
			finds += "x"
		}
	}
	return finds
}

func TestACodeClippedAtEitherEndIsNamedOnce(t *testing.T) {
	code := encode(t, highborn("Momo", "Kohaku"))
	for cut := 1; cut <= len(code)-fewestLooseDigits; cut++ {
		if got := scanned(code + "\n" + code[cut:] + "\n" + code); got != "CxC" {
			t.Errorf("without its first %d characters: %s", cut, got)
		}
	}
	for keep := len("KOI-"); keep < len(code); keep++ {
		if got := scanned(code + "\n" + code[:keep] + "\nand " + code); got != "CxC" {
			t.Errorf("with only its first %d characters: %s", keep, got)
		}
	}
}

func TestScanAccountsForEveryCodeInMangledText(t *testing.T) {
	code := encode(t, highborn("Momo", "Kohaku"))
	wrap := func(text string) string { return regexp.MustCompile(`.{37}`).ReplaceAllString(text, "$0\n") }
	for name, test := range map[string]struct{ text, want string }{
		"run together":             {code + code + code, "CCC"},
		"cut, and run together":    {code[:60] + code, "xC"},
		"clipped, and run on":      {code + code[30:] + code, "CxC"},
		"no kind, and wrapped":     {wrap(code[4:]) + "\n" + code, "xC"},
		"no kind, in lower case":   {strings.ToLower(code[2:]), "x"},
		"no hyphen, and cut":       {"KOI" + code[4:60] + "\n" + code, "xC"},
		"a changed header":         {"KOI-XX" + code[6:], "x"},
		"a slip, and wrapped":      {wrap(code[:50]+code[51:]) + "\n" + code, "xC"},
		"cut, and then a clipped":  {code[:60] + "\n" + code[1:], "xx"},
		"talk":                     {"My koi-keeping is fine. Codes start with KOI-, see koi-01.png or item-04.jpg", ""},
		"hashes and other tokens":  {"9e47d7c0b8bc0a211d3afa5ba10270edc8740000 dGhpcyBpcyBub3QgYSBrb2kgY29kZQ 12345678901234567890123", ""},
		"a long word in capitals":  {"DONAUDAMPFSCHIFFFAHRTSGESELLSCHAFT", ""},
		"more misses than allowed": {strings.Repeat("KOI-0403 ", 2*mostMisses), strings.Repeat("x", mostMisses+1)},
	} {
		if got := scanned(test.text); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}
