package input

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// Devices reads the real keyboard and mouse.
type Devices struct {
	left, middle, right button
	focused             bool

	composer         textinput.Composer
	typing           bool
	caret            image.Rectangle
	typed, composing string
}

// Poll reads a frame. caret is where text is being typed, in pixels, or empty if none is.
func (d *Devices) Poll(caret image.Rectangle) Frame {
	x, y := ebiten.CursorPositionF()
	_, wheel := ebiten.Wheel()
	focused := ebiten.IsFocused()
	f := Frame{
		Cursor: mgl32.Vec2{float32(x), float32(y)}, Wheel: float32(wheel),
		Left: d.left.poll(ebiten.MouseButtonLeft), Middle: d.middle.poll(ebiten.MouseButtonMiddle), Right: d.right.poll(ebiten.MouseButtonRight),
		Pressed: inpututil.AppendJustPressedKeys(nil), Held: inpututil.AppendPressedKeys(nil),
		Shift: ebiten.IsKeyPressed(ebiten.KeyShift), Alt: ebiten.IsKeyPressed(ebiten.KeyAlt),
		Ctrl:      ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta),
		LostFocus: d.focused && !focused,
	}
	d.focused = focused
	if f.Ctrl {
		byLabel(f.Pressed)
	}
	d.compose(&f, caret)
	return f
}

// byLabel swaps letter keys for those that the layout prints on them: Ctrl+Z is on the Z wherever that lies.
func byLabel(keys []ebiten.Key) {
	for i, key := range keys {
		if name := ebiten.KeyName(key); len(name) == 1 && name[0] >= 'a' && name[0] <= 'z' {
			keys[i] = ebiten.KeyA + ebiten.Key(name[0]-'a')
		}
	}
}

// compose collects text through the system's input method.
func (d *Devices) compose(f *Frame, caret image.Rectangle) {
	if caret.Empty() {
		if d.typing {
			d.composer.Cancel()
		}
		d.typing, d.typed, d.composing = false, "", ""
		f.Typed = string(ebiten.AppendInputChars(nil)) // for a field that opens in this very frame
		return
	}
	if d.caret = caret; !d.typing {
		d.typing = true
		d.composer.OnNewSession = func() *textinput.SessionOptions { return &textinput.SessionOptions{CaretBounds: d.caret} }
		d.composer.OnComposition = func(c *textinput.Composition) { d.composing = c.Text() }
		d.composer.OnCommit = func(c *textinput.Commit) { d.typed += c.Text() }
	}
	wasComposing := d.composing != ""
	handled, err := d.composer.Update()
	if err != nil { // no input method, so plain keys will have to do
		d.typed = string(ebiten.AppendInputChars(nil))
	}
	if f.Left.Pressed {
		d.composer.Confirm()
	}
	// Plain typing counts as handled too, and an Enter in the same slow frame must not be lost with it.
	if d.composing != "" || handled && wasComposing {
		f.Pressed, f.Held = nil, nil
	}
	f.Typed, f.Composing, d.typed = d.typed, d.composing, ""
}

// button puts a mouse button's changes in order, so that presses and releases always alternate.
type button struct {
	down bool
	owed bool // a press that came after a release in the same frame
}

func (b *button) poll(which ebiten.MouseButton) Button {
	return b.next(ebiten.IsMouseButtonPressed(which), inpututil.IsMouseButtonJustPressed(which), inpututil.IsMouseButtonJustReleased(which))
}

func (b *button) next(down, wentDown, wentUp bool) Button {
	pressed := !b.down && (down || b.owed)
	released := (b.down || pressed) && (wentUp || !down)
	b.owed, b.down = b.down && wentDown && wentUp, (b.down || pressed) && !released
	return Button{Pressed: pressed, Down: b.down, Released: released}
}
