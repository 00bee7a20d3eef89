package widget

import (
	"fmt"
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
	repeatS            float32 // until it next repeats; 0 while no key does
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

// Type applies a frame's keys. Enter accepts the text if it will do, and Esc gives up.
func (f *Field) Type(in *input.Frame, dt float32, theme *Theme) (text string, accepted bool) {
	f.idleS += dt
	if in.Struck(input.Chord{Key: ebiten.KeyA, Ctrl: true}) {
		f.selectAll()
	}
	f.repeat(in, dt, theme)
	for _, key := range in.Pressed {
		if slices.Contains(movingKeys, key) {
			f.press(key, in.Shift, in.Ctrl || in.Alt)
			f.repeating, f.repeatS, f.idleS = key, theme.RepeatDelay, 0
		}
	}
	if in.Typed != "" && len(f.runes) < fieldLimit {
		f.replace(in.Typed)
		f.idleS, f.repeatS = 0, 0
	}
	switch {
	case in.Struck(input.Chord{Key: ebiten.KeyEscape}):
		f.editing = false
	case in.Struck(input.Keys(ebiten.KeyEnter, ebiten.KeyNumpadEnter)...) && f.Problem() == nil:
		return f.Finish()
	}
	return "", false
}

func (f *Field) repeat(in *input.Frame, dt float32, theme *Theme) {
	if f.repeatS == 0 || !slices.Contains(in.Held, f.repeating) || slices.Contains(in.Pressed, f.repeating) {
		f.repeatS = 0
		return
	}
	for f.repeatS -= dt; f.repeatS <= 0; f.repeatS += theme.RepeatTime {
		f.press(f.repeating, in.Shift, in.Ctrl || in.Alt)
		f.idleS = 0
	}
}

// FieldPad is the room between a field's edge and its text.
const FieldPad = 8

// Field shows a value that a click makes editable, and returns a new one when the player has settled on it.
// While it is being edited it takes the keys, so that no control drawn later hears them.
func (k *Kit) Field(r Rect, f *Field, value string, s Style) (text string, accepted bool) {
	hot, inner := k.Hot(r), r.Inset(FieldPad, 0)
	if hot {
		k.Pointer = ebiten.CursorShapeText
	}
	switch {
	case f.editing && k.In.Left.Pressed && !hot:
		text, accepted = f.Finish()
	case f.editing:
		k.selectByMouse(f, inner, hot, s)
		text, accepted = f.Type(&k.In, k.Dt, k.Theme)
		k.In.Pressed = nil
	case hot && k.In.Left.Pressed:
		f.Edit(value)
	}
	if !f.editing {
		k.Box(r, 7, k.PaperShade, k.Fade(fmt.Sprintf("field %p", f), hot))
		k.Text(inner, value, k.Shrunk(value, inner.W, 0.7, s))
		return text, accepted
	}
	rim := k.Gold
	if f.Problem() != nil && len(f.runes) > 0 {
		rim = k.Seal
	}
	k.Box(r, 7, k.PaperShade, 0.5)
	k.Outline(r, 7, 1.5, rim, 1)
	k.drawEditing(f, inner, s)
	return text, accepted
}

func (k *Kit) selectByMouse(f *Field, inner Rect, hot bool, s Style) {
	pressed := hot && k.In.Left.Pressed
	if pressed || f.selecting {
		x, nearest, miss := k.Cursor()[0]-inner.X+f.scroll, 0, float32(math.MaxFloat32)
		for at := range len(f.runes) + 1 {
			if off := scalar.Abs(k.offset(f.runes, at, s) - x); off < miss && !f.joined(at) {
				nearest, miss = at, off
			}
		}
		f.place(nearest, !pressed || k.In.Shift)
		f.selecting, f.idleS = k.In.Left.Down, 0
	}
}

func (k *Kit) drawEditing(f *Field, inner Rect, s Style) {
	shown := line{slices.Clone(f.runes), f.caret, f.anchor}
	composedFrom, _ := shown.selection()
	if k.In.Composing != "" {
		shown.replace(k.In.Composing)
	}
	x := func(at int) float32 { return k.offset(shown.runes, at, s) }
	caret, width := x(shown.caret), k.Width(string(shown.runes), s)
	f.scroll = scalar.Clamp(scalar.Clamp(f.scroll, caret-inner.W, caret), 0, max(0, width-inner.W))
	span := func(from, to int) Rect {
		left, right := min(x(from), x(to)), max(x(from), x(to)) // some scripts run leftward
		return Rect{inner.X - f.scroll + left, inner.Middle()[1] - 0.62*s.Size, right - left, 1.24 * s.Size}
	}
	bar := span(shown.caret, shown.caret)
	bar.W = max(1.5, 1/k.PerPt)
	k.Caret = k.Pixels(bar)
	k.Clipped(inner.Inset(-3, 0), func() {
		k.Box(span(shown.selection()), 2, k.PaleGold, 1)
		k.Text(Rect{inner.X - f.scroll, inner.Y, width, inner.H}, string(shown.runes), s)
		if k.In.Composing != "" {
			under := span(composedFrom, shown.caret)
			k.Box(under.CutBottom(1.5), 0, k.Ink, 1)
		}
		if math.Mod(float64(f.idleS/k.BlinkTime), 1) < 0.6 {
			k.Box(bar, 0, k.Ink, 1)
		}
	})
}
