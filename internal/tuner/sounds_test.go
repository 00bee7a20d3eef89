package tuner

import (
	"strings"
	"testing"
)

const (
	clickFile = "sounds/click.toml"
	click     = "[[layer]]\nsource = 'tone'\ngain = 0.1\nhz = [800, 850] # bright\n"
)

// edited is the click with some words replaced.
func edited(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(click) }

func typedOverClick(text string) step {
	return step{Do: "typeSound", File: clickFile, Was: click, Value: text}
}

func TestASoundsNumberFollowsItsLineAndKeepsHandEdits(t *testing.T) {
	d := newDesk(t)
	d.write(clickFile, "# New.\n"+edited("800", "700", "bright", "dull"))
	number := step{Do: "setSoundNumbers", File: clickFile, Was: click, Layer: 1, Key: "hz", Count: 2, Item: 1, Typed: []string{"900,5 Hz"}}
	d.do(number)
	d.want(clickFile, "# New.\n"+edited("800", "700", "850", "900.5", "bright", "dull"))

	d.write(clickFile, "# New.\n"+edited("800", "700", "850", "900.5", "bright", "dull", "0.1", "0.2"))
	d.do(undo)
	d.want(clickFile, "# New.\n"+edited("800", "700", "bright", "dull", "0.1", "0.2"))

	withoutLine := edited("hz = [800, 850] # bright\n", "")
	d.write(clickFile, withoutLine)
	if o := d.try(number); !strings.Contains(o.Refused, "changed elsewhere") {
		t.Errorf("with its line gone: %+v", o)
	}
	d.want(clickFile, withoutLine)
}

func TestOnlyValidTextIsSaved(t *testing.T) {
	d := newDesk(t)
	d.write(clickFile, click)
	for _, text := range []string{"", click + "dec", click + "decay_s = 0.", edited("800", "8"), edited("'tone'", "'gone.wav'")} {
		if o := d.try(typedOverClick(text)); !strings.Contains(o.Refused, "click.toml:") {
			t.Errorf("%q gave %+v", text, o)
		}
		d.want(clickFile, click)
	}
}

func TestTypedTextIsMergedWithAHandEdit(t *testing.T) {
	d := newDesk(t)
	d.write(clickFile, edited("\n", "\r\n", "bright", "gr\xfcn"))
	d.do(typedOverClick(edited("gain = 0.1\n", "gain = 0.3\npan = 1\n")))
	d.want(clickFile, edited("\n", "\r\n", "bright", "gr\xfcn", "0.1", "0.3\r\npan = 1"))

	for _, byHand := range []string{edited("0.1", "0.2"), click + "pan = 0\n"} {
		d.write(clickFile, byHand)
		if o := d.try(typedOverClick(edited("0.1", "0.3\npan = 1"))); o.Refused == "" {
			t.Errorf("it was saved over %q", byHand)
		}
		d.want(clickFile, byHand)
	}
}

func TestResettingASoundAsksAndCanBeUndone(t *testing.T) {
	d := newDesk(t)
	d.write(clickFile, click)
	reset := step{Do: "resetSound", File: clickFile}
	reset.Agreed = d.question(reset)
	d.do(reset)
	if s := d.sync(request{Show: clickFile}); s.Score.Text != s.Score.Original || !s.Looks[0].Worn {
		t.Errorf("%+v", s)
	}
	d.do(undo)
	d.want(clickFile, click)
}
