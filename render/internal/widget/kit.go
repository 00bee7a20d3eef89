// Package widget is the paper and ink that screens are made of. It works in immediate mode: one call both draws a
// control and says whether it was used. Places and sizes are in points, which Kit scales to the window.
package widget

import (
	"cmp"
	"image"
	"maps"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/input"
	"nishiki/render/internal/paint"
)

// Every layout fits in the least size, and the interface grows with windows larger than the usual one.
const (
	leastWidth, leastHeight = 900, 600
	usualWidth, usualHeight = 1024, 640
)

// Instant is a time of easing that is over within a frame.
const Instant = 0.001

// Kit draws one frame of widgets after another, and remembers the little that they need in between.
type Kit struct {
	*Theme
	Screen  Rect    // the whole window
	PerPt   float32 // pixels to a point
	In      input.Frame
	Dt      float32
	Seconds float64 // of real time
	// Alpha fades all that is drawn, and Deaf makes controls ignore the player. Both are reset each frame.
	Alpha float32
	Deaf  bool
	// Pointer is the cursor that the control under it wants.
	Pointer ebiten.CursorShapeType
	// Caret is where text was being typed in the last frame, in pixels; empty if nowhere.
	Caret image.Rectangle
	// Keymap names the keys on caps.
	Keymap input.Keymap
	// Abrupt has things appear at once, for a player who wants less motion.
	Abrupt bool
	// Sound hears the events of controls.
	Sound func(event string)

	onto      *ebiten.Image
	box, pool *paint.Shader
	gathering bool // shapes wait in the batch
	batch     paint.Batch
	font      *family
	icons     map[iconSize]*ebiten.Image
	frame     int
	eased     map[string]eased
	covered   []Rect
	buttons   map[string]Rect // by label
	clip      Rect            // outside which nothing can be pointed at
	pressed   string          // the control that the mouse button went down on
	typing    bool            // a field had the keyboard in the last frame, so letters are no shortcuts
	tip       tooltip
}

type eased struct {
	value float32
	frame int
}

// New compiles the shaders and loads the font.
func New(files assets.Files) (*Kit, error) {
	k := &Kit{PerPt: 1, Sound: func(string) {}, icons: map[iconSize]*ebiten.Image{}, eased: map[string]eased{}, buttons: map[string]Rect{}}
	var errs [3]error
	k.box, errs[0] = paint.NewShader(files, "ui")
	k.pool, errs[1] = paint.NewShader(files, "ui_pool")
	k.font, errs[2] = newFamily()
	if err := cmp.Or(errs[:]...); err != nil {
		return nil, err
	}
	k.SetTuning(assets.Defaults())
	return k, nil
}

// SetTuning takes up the theme of a tuning.
func (k *Kit) SetTuning(tuning *assets.Tuning) {
	k.Keymap.Follow(tuning)
	if theme := Tuning.Of(tuning); theme != k.Theme {
		k.Theme = theme
		paint.Bind(k.box, theme)
		paint.Bind(k.pool, theme)
	}
}

// ScaleFor is the pixels to a point in a window of some pixels, on a display of some density.
func (t *Theme) ScaleFor(size image.Point, density float32) float32 {
	w, h := float32(size.X), float32(size.Y)
	// A larger window mostly shows more garden, so the interface grows more slowly than it does.
	growth := float32(math.Pow(float64(max(1, min(w/usualWidth, h/usualHeight)/density)), 0.7))
	return min(density*growth*t.Scale, w/leastWidth, h/leastHeight)
}

// Begin starts a frame.
func (k *Kit) Begin(onto *ebiten.Image, perPt float32, in input.Frame, dt float32) {
	if perPt != k.PerPt {
		k.forgetIcons()
	}
	size := onto.Bounds().Size()
	k.onto, k.PerPt, k.In, k.Dt, k.Seconds = onto, perPt, in, dt, k.Seconds+float64(dt)
	k.Screen = Rect{W: float32(size.X) / perPt, H: float32(size.Y) / perPt}
	k.typing = !k.Caret.Empty()
	k.Alpha, k.Deaf, k.Pointer, k.Caret = 1, false, ebiten.CursorShapeDefault, image.Rectangle{}
	k.covered, k.clip = k.covered[:0], k.Screen
	clear(k.buttons)
	k.frame++
}

// End finishes a frame with the tooltip, which lies over everything.
func (k *Kit) End() {
	k.Alpha = 1
	k.drawTip()
	if !k.In.Left.Down {
		k.pressed = ""
	}
	maps.DeleteFunc(k.eased, func(_ string, e eased) bool { return e.frame != k.frame })
}

// Points converts a place from pixels.
func (k *Kit) Points(pixel mgl32.Vec2) mgl32.Vec2 { return pixel.Mul(1 / k.PerPt) }

// Cursor is where the mouse is.
func (k *Kit) Cursor() mgl32.Vec2 { return k.Points(k.In.Cursor) }

// Safe is the window less its margin.
func (k *Kit) Safe() Rect { return k.Screen.Inset(k.Margin, k.Margin) }

// Cover keeps the mouse in a place from reaching the garden.
func (k *Kit) Cover(r Rect) { k.covered = append(k.covered, r) }

// Clear reports whether nothing drawn so far in this frame covers any of a place.
func (k *Kit) Clear(r Rect) bool { return !slices.ContainsFunc(k.covered, r.Overlaps) }

// Exposed reports whether a pixel of the last frame showed the garden: it is in the window and not covered.
func (k *Kit) Exposed(pixel mgl32.Vec2) bool {
	at := k.Points(pixel)
	return k.Screen.Has(at) && !slices.ContainsFunc(k.covered, func(r Rect) bool { return r.Has(at) })
}

// Ease moves the value of some name toward a goal, and returns it. One that the last frame did not ask for starts at 0.
func (k *Kit) Ease(name string, goal float32) float32 {
	value := scalar.Mix(k.eased[name].value, goal, scalar.Ease(k.Dt, k.EaseTime))
	if scalar.Abs(value-goal) < 0.004 || k.Abrupt {
		value = goal
	}
	k.eased[name] = eased{value, k.frame}
	return value
}

// Fade eases toward 1 while on, and else toward 0.
func (k *Kit) Fade(name string, on bool) float32 {
	if on {
		return k.Ease(name, 1)
	}
	return k.Ease(name, 0)
}

// Faded draws something that comes and goes, with how far it has come. On its way out it ignores the player.
func (k *Kit) Faded(name string, on bool, draw func(shown float32)) {
	if shown := k.Fade(name, on); shown > 0 || on {
		alpha, deaf, covered := k.Alpha, k.Deaf, len(k.covered)
		k.Alpha, k.Deaf = alpha*shown, deaf || !on
		draw(shown)
		if k.Alpha, k.Deaf = alpha, deaf; !on {
			k.covered = k.covered[:covered]
		}
	}
}

// Pixels is the pixels that a rectangle takes.
func (k *Kit) Pixels(r Rect) image.Rectangle {
	round := func(pt float32) int { return scalar.Floor(pt*k.PerPt + 0.5) }
	return image.Rect(round(r.X), round(r.Y), round(r.Right()), round(r.Bottom()))
}

// Canvas is the part of the picture under a rectangle, for others to draw on.
func (k *Kit) Canvas(r Rect) *ebiten.Image { return k.onto.SubImage(k.Pixels(r)).(*ebiten.Image) }

// Deafened draws something that ignores the player while deaf.
func (k *Kit) Deafened(deaf bool, draw func()) {
	was := k.Deaf
	k.Deaf = was || deaf
	draw()
	k.Deaf = was
}

// Clipped draws inside a rectangle only, and only there do its controls feel the cursor.
func (k *Kit) Clipped(r Rect, draw func()) {
	whole, clip := k.onto, k.clip
	k.onto, k.clip = k.Canvas(r), r
	draw()
	k.onto, k.clip = whole, clip
}
