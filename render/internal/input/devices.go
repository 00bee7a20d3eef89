package input

import (
	"image"
	"runtime"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// Devices reads the real keyboard, mouse and gamepads.
type Devices struct {
	left, middle, right button
	focused             bool
	layout              *Layout
	pads                PadReader
	keys                keyQueue

	cursor              mgl32.Vec2
	mouseUsed, keysUsed bool

	composer         textinput.Composer
	typing           bool
	caret            image.Rectangle
	typed, composing string
}

// Poll reads a frame. caret is where text is being typed, in pixels, or empty if none is.
func (d *Devices) Poll(caret image.Rectangle) Frame {
	x, y := ebiten.CursorPositionF()
	_, wheel := ebiten.Wheel()
	f := Frame{
		Cursor:    mgl32.Vec2{float32(x), float32(y)},
		Primary:   d.left.poll(ebiten.MouseButtonLeft),
		Secondary: d.right.poll(ebiten.MouseButtonRight),
		Pan:       d.middle.poll(ebiten.MouseButtonMiddle),
		Zoom:      notches(wheel, runtime.GOOS),
		Pressed:   inpututil.AppendJustPressedKeys(nil),
		Held:      inpututil.AppendPressedKeys(nil),
		Released:  inpututil.AppendJustReleasedKeys(nil),
		Shift:     ebiten.IsKeyPressed(ebiten.KeyShift),
		Ctrl:      ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta),
		Alt:       ebiten.IsKeyPressed(ebiten.KeyAlt),
	}
	focused := d.isFocused(&f)
	f.LostFocus = d.focused && !focused
	if d.layout == nil || focused && !d.focused || d.layoutChanged(&f) {
		d.layout = ReadLayout(ebiten.KeyName)
	}
	f.Layout = d.layout
	d.focused = focused
	d.readPad(&f)
	d.noteUse(&f)
	d.compose(&f, caret)
	d.keys.pass(&f, d.typing)
	return f
}

// readPad leaves out what the player does in another window, because every program hears a gamepad.
func (d *Devices) readPad(f *Frame) {
	f.Pad = d.pads.Read(systemPads{})
	if !d.focused {
		f.Pad = Pad{Brand: f.Pad.Brand, Connected: f.Pad.Connected, Lost: f.Pad.Lost}
	}
}

func (d *Devices) noteUse(f *Frame) {
	const settleTicks = 10 // the cursor seems to move while the window is being placed
	d.mouseUsed = d.mouseUsed || f.Primary.Pressed || f.Cursor != d.cursor && ebiten.Tick() > settleTicks
	d.keysUsed = d.keysUsed || len(f.Pressed) > 0
	d.cursor = f.Cursor
	f.KeysOnly = d.keysUsed && !d.mouseUsed
}

// isFocused asks the system only now and then, because that waits for the main thread. Losing the focus releases the
// buttons, so it always asks then: a drag must be given up, and not dropped.
func (d *Devices) isFocused(f *Frame) bool {
	const askEvery = 16 // frames
	released := f.Primary.Released || f.Secondary.Released || f.Pan.Released
	pressed := f.Primary.Pressed || f.Secondary.Pressed || f.Pan.Pressed || len(f.Pressed) > 0
	if d.layout == nil || released || pressed || ebiten.Tick()%askEvery == askEvery/2 {
		return ebiten.IsFocused()
	}
	return d.focused
}

// telltaleKeys are a few keys of which at least one differs between most layouts.
var telltaleKeys = []ebiten.Key{ebiten.KeyQ, ebiten.KeyY, ebiten.KeySemicolon}

// layoutChanged reports whether the player has switched to another layout. Asking about a key waits for the main
// thread, so it asks about a few keys only, and only when the player presses something.
func (d *Devices) layoutChanged(f *Frame) bool {
	if len(f.Pressed) == 0 && !f.Primary.Pressed {
		return false
	}
	return slices.ContainsFunc(f.Pressed, d.relabelled) || slices.ContainsFunc(telltaleKeys, d.relabelled)
}

func (d *Devices) relabelled(key ebiten.Key) bool {
	return hasLabel(key) && d.layout[key] != strings.ToLower(ebiten.KeyName(key))
}

// compose collects text through the system's input method.
func (d *Devices) compose(f *Frame, caret image.Rectangle) {
	if caret.Empty() {
		if d.typing {
			d.composer.Cancel()
		}
		d.typing = false
		d.typed = ""
		d.composing = ""
		f.Typed = string(ebiten.AppendInputChars(nil)) // for a field that opens in this very frame
		return
	}
	d.caret = caret
	if !d.typing {
		d.typing = true
		d.composer.OnNewSession = func() *textinput.SessionOptions { return &textinput.SessionOptions{CaretBounds: d.caret} }
		d.composer.OnComposition = func(c *textinput.Composition) { d.composing = c.Text() }
		d.composer.OnCommit = func(c *textinput.Commit) { d.typed += c.Text() }
	}
	wasComposing := d.composing != ""
	handled, err := d.composer.Update()
	if err != nil { // no input method, so use the plain keys
		d.typed = string(ebiten.AppendInputChars(nil))
	}
	if f.Primary.Pressed {
		d.composer.Confirm()
	}
	// Plain typing counts as handled too, and an Enter in the same slow frame must not be lost with it.
	if d.composing != "" || handled && wasComposing {
		f.Pressed, f.Held = nil, nil
	}
	f.Typed = d.typed
	f.Composing = d.composing
	d.typed = ""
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
	b.owed = b.down && wentDown && wentUp
	b.down = (b.down || pressed) && !released
	return Button{Pressed: pressed, Down: b.down, Released: released}
}
