package widget

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/render/internal/input"
)

// Button is an icon, a label or both in a pill.
type Button struct {
	// ID tells it from every other control on the screen. It must not depend on the label.
	ID    string
	Icon  Icon
	Label string
	Tip   string
	// Pad has pictures of a gamepad's buttons drawn in place of an icon and a label.
	Pad input.PadButton
	// Action presses the button while it is drawn. The tip shows its key.
	Action input.Action
	// Hint is an action whose key the tip shows, but which other code listens for.
	Hint input.Action

	On       bool // it is chosen, or the main one of several
	Plain    bool // it has no background until the cursor is on it
	Quiet    bool // it makes no click, because what it does has a sound of its own
	Disabled bool // its Tip should say why
}

// Refuse disables the button, and has its tip say why. An empty reason changes nothing.
func (b *Button) Refuse(reason string) {
	if reason != "" {
		b.Disabled = true
		b.Tip = reason
	}
}

const (
	buttonPad     = 11
	labelIconSize = 16
)

func (k *Kit) labelStyle(height float32) Style { return k.Body().Sized(min(13.5, 6+height/4)) }

// ButtonWidth is the width that suits a button of some height.
func (k *Kit) ButtonWidth(b Button, height float32) float32 {
	return k.paddedWidth(b, height, buttonPad)
}

// LeastButtonWidth is the width that a button needs if room is short.
func (k *Kit) LeastButtonWidth(b Button, height float32) float32 {
	return k.paddedWidth(b, height, GapSmall)
}

func (k *Kit) paddedWidth(b Button, height, pad float32) float32 {
	if b.Label == "" {
		return height
	}
	width := k.Width(b.Label, k.labelStyle(height)) + 2*pad
	if b.Icon != "" {
		width += labelIconSize + GapTight
	}
	return width
}

// Hot reports whether the cursor is in a place, and free to use what is there.
func (k *Kit) Hot(r Rect) bool { return !k.InputBlocked && !k.covers.underCursor && k.Over(r) }

// Over reports whether the cursor is on the part of a place that is not clipped away.
func (k *Kit) Over(r Rect) bool { return r.Has(k.Cursor()) && k.clip.Has(k.Cursor()) }

// Busy reports whether the primary button went down on a control, and is not yet up.
func (k *Kit) Busy() bool { return k.pressed != "" }

// Holds reports whether the primary button went down on the control with some id, and is not yet up.
func (k *Kit) Holds(id string) bool { return k.pressed == id && k.In.Primary().Down }

// Clicked reports a press and a release that both fell in a place.
func (k *Kit) Clicked(id string, r Rect) bool {
	if !k.Hot(r) {
		return false
	}
	if k.In.Primary().Pressed {
		k.pressed = id
	}
	return k.In.Primary().Released && k.pressed == id
}

// Pressed makes a place that the caller draws work like a button, for the pointer and for the focus.
func (k *Kit) Pressed(id, label string, r Rect) bool {
	k.Name(label, r)
	_, entered := k.Focusable(id, r)
	clicked := k.Clicked(id, r)
	return entered || clicked
}

// Take consumes an action's key and reports whether it was pressed, unless input is blocked.
func (k *Kit) Take(action input.Action) bool { return !k.InputBlocked && k.In.Take(action) }

// Button draws a button and reports whether it was pressed.
func (k *Kit) Button(r Rect, b Button) bool {
	focused, entered := k.Focusable(b.ID, r)
	if k.measuring {
		return false
	}
	k.rankButton(b)
	k.hintButton(b, focused)
	hot := k.Hot(r)
	clicked := k.Clicked(b.ID, r)
	used := clicked || entered || k.Take(b.Action)
	k.Name(cmp.Or(b.Label, b.Tip), r)
	if b.Tip != "" && (hot || focused && (b.Label == "" || b.Disabled)) {
		k.tipFor(r, b)
	}
	if hot && !b.Disabled {
		k.CursorShape = ebiten.CursorShapePointer
	}
	k.paintButton(r, b, hot)
	if used {
		k.Sounds(b)
	}
	return used && !b.Disabled
}

func (k *Kit) rankButton(b Button) {
	switch {
	case b.Disabled:
	case b.Action == input.Confirm:
		k.adjustStop(b.ID, func(stop *focusStop) { stop.rank = mainRank })
	case b.On:
		k.adjustStop(b.ID, func(stop *focusStop) { stop.rank = litRank })
	}
}

func (k *Kit) tipFor(r Rect, b Button) {
	switch {
	case b.Disabled:
		k.Tip(r, b.Tip)
	case b.Icon == Close && b.Hint == input.Cancel && k.In.Mouseless(): // the focus often starts there, and the strip says the same
	default:
		k.TipWithKey(r, b.Tip, cmp.Or(b.Hint, b.Action))
	}
}

func (k *Kit) paintButton(r Rect, b Button, hot bool) {
	on := k.Lit(b.ID, b.On && !b.Disabled)
	background := r
	if hot && k.Holds(b.ID) {
		background = r.Inset(1, 1)
	}
	if !b.Plain {
		k.Box(background, Round, k.PaperShade, 1)
	}
	k.Box(background, Round, k.Ink, on)
	k.Highlight(b.ID, background, Round, hot && !b.Disabled)

	color := k.Ink.Mix(k.PaleGold, on)
	if b.Disabled {
		color = k.FaintInk.Mix(k.PaperShade, 0.45)
	}
	if b.Pad != 0 {
		k.padCaps(r.Centred(k.padCapsWidth(b.Pad), r.H), color, b.Pad)
		return
	}
	if b.Label == "" {
		k.Icon(b.Icon, r.Middle(), 0.62*min(r.W, r.H), color)
		return
	}
	content := r.Centred(min(k.paddedWidth(b, r.H, 0), r.W-2*GapTight), r.H)
	if b.Icon != "" {
		k.Icon(b.Icon, content.CutLeft(labelIconSize+GapTight).Middle().Sub(mgl32.Vec2{3, 0}), labelIconSize, color)
	}
	k.Text(content, b.Label, k.labelStyle(r.H).In(color))
}

// Highlight tints a control while the cursor is on it.
func (k *Kit) Highlight(id string, r Rect, radius float32, hot bool) {
	k.Box(r, radius, k.Gold, 0.24*k.Hovered(id, hot))
}

// Sounds makes the sound of pressing a button.
func (k *Kit) Sounds(b Button) {
	if b.Disabled {
		k.Sound("refuse")
	} else if !b.Quiet {
		k.Sound("click")
	}
}

// Name lets Find find something by the words on it.
func (k *Kit) Name(label string, r Rect) {
	if !k.InputBlocked {
		k.byLabel[label] = r
	}
}

// Find is where the button with some label was drawn, or the one with that tip and no label.
// It is for tests and pictures, which play as a player does.
func (k *Kit) Find(label string) (Rect, bool) {
	r, found := k.byLabel[label]
	return r, found
}

// PlaceOf is where the control with some id has been drawn in this frame. It has no size if it has not been drawn.
func (k *Kit) PlaceOf(id string) Rect { return k.byID[id] }
