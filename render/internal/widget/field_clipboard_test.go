package widget

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

type notepad struct{ text string }

func (n *notepad) CopyText(text string) { n.text = text }

func (n *notepad) PasteText() <-chan string {
	answer := make(chan string, 1)
	answer <- n.text
	return answer
}

func TestAFieldCutsCopiesAndPastesOneLine(t *testing.T) {
	d, pad := newDesk(t, "Hana錦"), &notepad{}
	d.kit.Clipboard = pad
	d.play(0.01, key(ebiten.KeyEnd), shift(ebiten.KeyArrowLeft), ctrl(ebiten.KeyX), key(ebiten.KeyHome), ctrl(ebiten.KeyV), ctrl(ebiten.KeyC))
	if d.field.Text() != "錦Hana" || pad.text != "錦" {
		t.Errorf("the field has %q, and the clipboard %q", d.field.Text(), pad.text)
	}
	pad.text = "two\r\nlines\x1b\n"
	d.play(0.01, ctrl(ebiten.KeyA), ctrl(ebiten.KeyV))
	if d.field.Text() != "two lines" {
		t.Errorf("it pasted %q", d.field.Text())
	}
	pad.text = strings.Repeat("x", 100000)
	d.play(0.01, ctrl(ebiten.KeyV), ctrl(ebiten.KeyV))
	if len(d.field.Text()) != fieldLimit {
		t.Errorf("it holds %d letters", len(d.field.Text()))
	}
}
