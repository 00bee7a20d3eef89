package widget

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/input"
)

// fieldLimit bounds what a stuck key can pile up. Checks set lower limits, and say why.
const fieldLimit = 400

// Field is one line of text to edit.
type Field struct {
	// Check tidies what was typed, or says why it will not do.
	Check func(typed string) (string, error)

	line
	editing, selecting bool
	scroll             float32
	idleS              float32 // since the last edit, for the caret's blink
	repeating          ebiten.Key
	repeatS            float32       // until it next repeats; 0 while no key does
	pasted             <-chan string // nil unless text from the clipboard is on its way
}

var movingKeys = []ebiten.Key{
	ebiten.KeyHome, ebiten.KeyEnd, ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowRight,
	ebiten.KeyBackspace, ebiten.KeyDelete,
}

// Edit starts editing a text, with all of it selected.
func (f *Field) Edit(text string) {
	*f = Field{Check: f.Check, editing: true, line: line{runes: []rune(text)}}
	f.selectAll()
}

// Editing reports whether the field has the keyboard.
func (f *Field) Editing() bool { return f.editing }

// Text is what has been typed.
func (f *Field) Text() string { return string(f.runes) }

// Problem is why the text cannot be accepted, or nil.
func (f *Field) Problem() error {
	_, err := f.Check(f.Text())
	return err
}

// Finish stops editing, and returns the tidied text if it will do.
func (f *Field) Finish() (text string, accepted bool) {
	if !f.editing {
		return "", false
	}
	f.editing = false
	text, err := f.Check(f.Text())
	return text, err == nil
}

// edit applies a frame's keys. Enter accepts the text if it will do, and Esc gives up.
func (f *Field) edit(in *input.State, dt float32, theme *Theme) (text string, accepted bool) {
	pressed, held, typed := in.Text()
	byWord := in.Ctrl() || in.Alt()
	f.idleS += dt
	if in.Take(input.SelectAllText) {
		f.selectAll()
	}
	if f.repeatS == 0 || !slices.Contains(held, f.repeating) || slices.Contains(pressed, f.repeating) {
		f.repeatS = 0
	} else {
		for f.repeatS -= dt; f.repeatS <= 0; f.repeatS += theme.RepeatTime {
			f.press(f.repeating, in.Shift(), byWord)
			f.idleS = 0
		}
	}
	for _, key := range pressed {
		if slices.Contains(movingKeys, key) {
			f.press(key, in.Shift(), byWord)
			f.repeating = key
			f.repeatS = theme.RepeatDelay
			f.idleS = 0
		}
	}
	if typed != "" && len(f.runes) < fieldLimit {
		f.replace(typed)
		f.idleS, f.repeatS = 0, 0
	}
	switch {
	case in.Take(input.CancelText):
		f.editing = false
	case in.Take(input.AcceptText) && f.Problem() == nil:
		return f.Finish()
	}
	return "", false
}

// FieldPad is the room between a field's edge and its text.
const FieldPad = 8

// FieldCorner is the rounding of a field.
const FieldCorner = 7

// Field shows a value that a click makes editable, and returns a new one when the player has settled on it.
// While it is being edited, it captures the keyboard.
func (k *Kit) Field(id string, r Rect, f *Field, value string, s Style) (text string, accepted bool) {
	if k.measuring {
		return "", false
	}
	hot := k.Hot(r)
	inner := r.Inset(FieldPad, 0)
	if hot {
		k.CursorShape = ebiten.CursorShapeText
	}
	_, entered := k.Focusable(id, r)
	switch {
	case f.editing && k.In.Primary().Pressed && !hot:
		text, accepted = f.Finish()
	case f.editing:
		k.In.Capture()
		k.selectByMouse(f, inner, hot, s)
		f.useClipboard(k.In, k.Clipboard)
		text, accepted = f.edit(k.In, k.Dt, k.Theme)
		if f.editing && k.focusLeaves(id) {
			text, accepted = f.Finish()
		}
	case entered || hot && k.In.Primary().Pressed:
		f.Edit(value)
	}
	if !f.editing {
		k.Box(r, FieldCorner, k.PaperShade, k.Hovered(id, hot))
		k.Text(inner, value, k.Shrunk(value, inner.W, 0.7, s))
		return text, accepted
	}
	rim := k.Gold
	if f.Problem() != nil && len(f.runes) > 0 {
		rim = k.Seal
	}
	k.Box(r, FieldCorner, k.PaperShade, 0.5)
	k.Outline(r, FieldCorner, 1.5, rim, 1)
	k.drawEditing(f, inner, s)
	return text, accepted
}

func (k *Kit) selectByMouse(f *Field, inner Rect, hot bool, s Style) {
	pressed := hot && k.In.Primary().Pressed
	if pressed || f.selecting {
		x := k.Cursor()[0] - inner.X + f.scroll
		nearest := 0
		miss := float32(math.MaxFloat32)
		for at := range len(f.runes) + 1 {
			if off := scalar.Abs(k.offset(f.runes, at, s) - x); off < miss && !f.joined(at) {
				nearest, miss = at, off
			}
		}
		f.place(nearest, !pressed || k.In.Shift())
		f.selecting = k.In.Primary().Down
		f.idleS = 0
	}
}

func (k *Kit) drawEditing(f *Field, inner Rect, s Style) {
	shown := line{slices.Clone(f.runes), f.caret, f.anchor}
	composedFrom, _ := shown.selection()
	if k.In.Composing() != "" {
		shown.replace(k.In.Composing())
	}
	x := func(at int) float32 { return k.offset(shown.runes, at, s) }
	caret := x(shown.caret)
	width := k.Width(string(shown.runes), s)
	f.scroll = scalar.Clamp(scalar.Clamp(f.scroll, caret-inner.W, caret), 0, max(0, width-inner.W))
	span := func(from, to int) Rect {
		left := min(x(from), x(to)) // some scripts run leftward
		right := max(x(from), x(to))
		return Rect{inner.X - f.scroll + left, inner.Middle()[1] - 0.62*s.Size, right - left, 1.24 * s.Size}
	}
	bar := span(shown.caret, shown.caret)
	bar.W = max(1.5, 1/k.PerPt)
	k.Caret = k.Pixels(bar)
	k.Clipped(inner.Inset(-3, 0), func() {
		k.Box(span(shown.selection()), 2, k.PaleGold, 1)
		k.Text(Rect{inner.X - f.scroll, inner.Y, width, inner.H}, string(shown.runes), s)
		if k.In.Composing() != "" {
			under := span(composedFrom, shown.caret)
			k.Box(under.CutBottom(1.5), 0, k.Ink, 1)
		}
		if math.Mod(float64(f.idleS/k.BlinkTime), 1) < 0.6 {
			k.Box(bar, 0, k.Ink, 1)
		}
	})
}
