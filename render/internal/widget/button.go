package widget

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/render/internal/input"
)

// Button is an icon, a label or both in a pill.
type Button struct {
	ID    string // tells apart buttons that look alike
	Icon  Icon
	Label string
	// Tip is the tooltip, and Key the name of the key that it shows.
	Tip, Key string
	Chords   []input.Chord // press it from the keyboard while it is drawn

	On       bool // chosen, or the main one of several
	Plain    bool // has no well of its own until hovered
	Quiet    bool // makes no click, as what it does has a sound of its own
	Disabled bool // its Tip should say why
}

const (
	buttonPad = 11
	labelIcon = 16
)

func (k *Kit) labelStyle(height float32) Style { return k.Body().Sized(min(13.5, 6+height/4)) }

// ButtonWidth is the width that suits a button of some height.
func (k *Kit) ButtonWidth(b Button, height float32) float32 {
	if b.Label == "" {
		return height
	}
	return k.contentWidth(b, height) + 2*buttonPad
}

func (k *Kit) contentWidth(b Button, height float32) float32 {
	width := k.Width(b.Label, k.labelStyle(height))
	if b.Icon != "" {
		width += labelIcon + 4
	}
	return width
}

// Hot reports whether the cursor is in a place, and free to use what is there.
func (k *Kit) Hot(r Rect) bool { return !k.Deaf && k.Over(r) }

// Over reports whether the cursor is on the part of a place that shows.
func (k *Kit) Over(r Rect) bool { return r.Has(k.Cursor()) && k.clip.Has(k.Cursor()) }

// Busy reports whether the mouse button went down on a control, and is not yet up.
func (k *Kit) Busy() bool { return k.pressed != "" }

// Holds reports whether the mouse button went down on the control with some id, and is not yet up.
func (k *Kit) Holds(id string) bool { return k.pressed == id && k.In.Left.Down }

// Clicked reports a press and release that both fell in a place.
func (k *Kit) Clicked(id string, r Rect) bool {
	if k.Hot(r) && k.In.Left.Pressed {
		k.pressed = id
	}
	return k.Hot(r) && k.In.Left.Released && k.pressed == id
}

// Button draws a button and reports whether it was pressed.
func (k *Kit) Button(r Rect, b Button) bool {
	id, hot := b.ID+b.Label+b.Key+string(b.Icon), k.Hot(r)
	used := k.Clicked(id, r) || !k.Deaf && !k.typing && k.In.Struck(b.Chords...)
	if k.Name(cmp.Or(b.Label, b.Tip), r); hot && b.Tip != "" {
		k.Tip(r, b.Tip, b.Key)
	}
	if hot && !b.Disabled {
		k.Pointer = ebiten.CursorShapePointer
	}
	hover, on := k.Fade("hover "+id, hot && !b.Disabled), k.Fade("on "+id, b.On && !b.Disabled)
	well := r
	if hot && k.pressed == id && k.In.Left.Down {
		well = r.Inset(1, 1)
	}
	if !b.Plain {
		k.Box(well, Round, k.PaperShade, 1)
	}
	k.Box(well, Round, k.Ink, on)
	k.Box(well, Round, k.Gold, 0.24*hover)

	color := k.Ink.Mix(k.PaleGold, on)
	if b.Disabled {
		color = k.FaintInk.Mix(k.PaperShade, 0.45)
	}
	if b.Label == "" {
		k.Icon(b.Icon, r.Middle(), 0.62*min(r.W, r.H), color)
	} else {
		content := Around(r.Middle(), min(k.contentWidth(b, r.H), r.W-8), r.H)
		if b.Icon != "" {
			k.Icon(b.Icon, content.CutLeft(labelIcon+4).Middle().Sub(mgl32.Vec2{3, 0}), labelIcon, color)
		}
		k.Text(content, b.Label, k.labelStyle(r.H).In(color))
	}
	if used {
		k.Sounds(b)
	}
	return used && !b.Disabled
}

// Sounds makes the sound of pressing a button.
func (k *Kit) Sounds(b Button) {
	if b.Disabled {
		k.Sound("refuse")
	} else if !b.Quiet {
		k.Sound("click")
	}
}

// Name lets Find find something that is pressed like a button.
func (k *Kit) Name(label string, r Rect) {
	if !k.Deaf {
		k.buttons[label] = r
	}
}

// Find is where the last frame had the button with some label, or with that tooltip and no label.
func (k *Kit) Find(label string) (Rect, bool) {
	r, found := k.buttons[label]
	return r, found
}

// Flow lays out buttons of some height in rows across a width, from the corner 0, 0.
func (k *Kit) Flow(buttons []Button, width, height, gap float32) []Rect {
	places := make([]Rect, len(buttons))
	var x, y float32
	for i, b := range buttons {
		w := min(k.ButtonWidth(b, height), width)
		if x+w > width {
			x, y = 0, y+height+gap
		}
		places[i] = Rect{x, y, w, height}
		x += w + gap
	}
	return places
}
