package names

import "testing"

func TestPrintableSpellsOutOnlyWhatCouldMislead(t *testing.T) {
	for text, want := range map[string]string{
		`C:\錦鯉 👩‍🌾.png`:    `C:\錦鯉 👩‍🌾.png`,
		"\x1b]0;hi\a":      `\u001b]0;hi\u0007`,
		"a\r\nb\u009b\x7f": `a\u000d\u000ab\u009b\u007f`,
		"gnp.\u202eexe":    `gnp.\u202eexe`,
		"caf\xe9\x9b":      `caf\xe9\x9b`,
	} {
		if got := Printable(text); got != want {
			t.Errorf("%q gave %s", text, got)
		}
	}
}
