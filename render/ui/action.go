package ui

import (
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

// action is something that has both a button and a key.
type action struct {
	icon            widget.Icon
	label, tip, key string
	chords          []input.Chord // empty for a key that works for as long as it is held
	do              func()
	dress           func(*widget.Button) // shows the present state; may be nil
	objection       string               // why it cannot be done now
	anywhere        bool                 // its key works under a sheet, and before there is a garden
	quiet           bool                 // it has a sound of its own
}

func (a action) button() widget.Button {
	b := widget.Button{Icon: a.icon, Label: a.label, Tip: a.tip, Key: a.key, Plain: true, Quiet: a.quiet}
	if a.objection != "" {
		b.Disabled, b.Tip, b.Key = true, a.objection, ""
	}
	if a.dress != nil {
		a.dress(&b)
	}
	return b
}

func (a action) draw(k *widget.Kit, r widget.Rect) {
	if k.Button(r, a.button()) {
		a.do()
	}
}

// strike is for its key, which has no tooltip to say what is in the way.
func (a action) strike(i *Interface) {
	if a.objection != "" {
		i.refuse(a.objection)
		return
	}
	i.kit.Sounds(a.button())
	a.do()
}

const barPad, barGap = 4, 2

func barWidth(actions []action, height float32) float32 {
	return float32(len(actions))*(height-2*barPad+barGap) - barGap + 2*barPad
}

func drawBar(k *widget.Kit, r widget.Rect, actions []action) {
	k.Slip(r, widget.Round)
	k.Cover(r)
	drawActions(k, r, actions)
}

func drawActions(k *widget.Kit, r widget.Rect, actions []action) {
	for n, a := range actions {
		a.draw(k, r.Inset(barPad, barPad).Column(n, len(actions), barGap))
	}
}
