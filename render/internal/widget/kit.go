// Package widget has the parts that screens are made of: text, shapes, buttons, lists, and the rows and columns that
// lay them out. It works in immediate mode: one call both draws a control and says whether it was used.
// Places and sizes are in points, which Kit scales to the window.
package widget

import (
	"cmp"
	"image"
	"math"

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

// Kit draws one frame of widgets after another, and remembers the little that they need in between.
type Kit struct {
	*Theme
	surface
	Screen  Rect // the whole window
	In      *input.State
	Dt      float32
	Seconds float64 // of real time
	// DecorationsStopped holds LoopedSeconds and DecorationDt still, so that the picture can come to rest.
	DecorationsStopped bool
	// InputBlocked makes controls ignore the player. It is reset in each frame.
	InputBlocked bool
	// CursorShape is the shape that the control under the cursor asks for.
	CursorShape ebiten.CursorShapeType
	// Caret is where text is being typed, in pixels. It is empty if no text is.
	Caret image.Rectangle
	// ReducedMotion makes things appear at once.
	ReducedMotion bool
	// Sound plays the sound of an event.
	Sound func(event string)
	// Clipboard serves text fields. It may be nil.
	Clipboard TextClipboard
	// Watch is told of what is drawn, so that a test can check a layout. It may be nil.
	Watch func(Mark)
	// WatchAside is the same for what is drawn on cards and postcards.
	WatchAside func(Mark)

	box, pool *paint.Shader
	gathering bool // shapes wait in the batch
	batch     paint.Batch
	queue     queue
	stamps    stamps
	font      *family
	texts     textCache
	icons     map[iconSize]*ebiten.Image

	frame     int
	stoppedS  float64 // for which decorations have stood still
	eased     map[easeKey]eased
	covers    covers
	byLabel   map[string]Rect
	byID      map[string]Rect
	pressed   string // the id of the control on which the primary button went down
	focus     *Focus // nil outside BeginFocus and EndFocus
	measuring bool
	wantsKeys bool
	tip       tooltip
	hints     []Hint
}

// surface is where the kit draws at the moment, and how.
type surface struct {
	PerPt float32 // pixels to a point
	Alpha float32 // fades all that is drawn; it is reset in each frame

	onto    *ebiten.Image
	clip    Rect // nothing outside it can be pointed at
	clipped bool // and nothing outside it shows
	layered bool // it is a layer of the window, whose lettering repeats from frame to frame
}

// New compiles the shaders and loads the font.
func New(files assets.Files) (*Kit, error) {
	k := &Kit{
		surface: surface{PerPt: 1},
		In:      &input.State{},
		Sound:   func(string) {},
		texts:   newTextCache(),
		icons:   map[iconSize]*ebiten.Image{},
		eased:   map[easeKey]eased{},
		byLabel: map[string]Rect{},
		byID:    map[string]Rect{},
	}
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

// SetTuning takes up the theme and the keys of a tuning.
func (k *Kit) SetTuning(tuning *assets.Tuning) {
	k.In.Keymap.Follow(tuning)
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

// ScaleWithStrip is the most pixels to a point at which every layout still fits over the strip of hints.
func ScaleWithStrip(size image.Point) float32 {
	return min(float32(size.X)/leastWidth, float32(size.Y)/(leastHeight+StripHeight))
}

// Begin starts to draw a frame. Its input is what In holds.
func (k *Kit) Begin(onto *ebiten.Image, perPt, dt float32) {
	k.closeQueue()
	if perPt != k.PerPt {
		k.forgetIcons()
	}
	size := onto.Bounds().Size()
	k.Screen = Rect{W: float32(size.X) / perPt, H: float32(size.Y) / perPt}
	k.surface = surface{onto: onto, PerPt: perPt, Alpha: 1, clip: k.Screen}
	k.Dt = dt
	k.Seconds += float64(dt)
	if k.DecorationsStopped {
		k.stoppedS += float64(dt)
	}
	k.followLanguage()
	k.stamps.beginFrame()
	k.InputBlocked = false
	k.CursorShape = ebiten.CursorShapeDefault
	k.Caret = image.Rectangle{}
	k.wantsKeys = false
	k.hints = k.hints[:0]
	k.covers.begin()
	clear(k.byLabel)
	clear(k.byID)
	k.frame++
}

// End finishes a frame with the tooltip.
func (k *Kit) End() {
	k.Alpha = 1
	k.covers.end(k.Exposed(k.In.Cursor()))
	k.drawTip()
	k.closeQueue()
	if !k.In.Primary().Down {
		k.pressed = ""
	}
	k.forgetUnusedEasing()
}

// WantKeys asks for the whole keyboard in the next frame, as a text field does.
func (k *Kit) WantKeys() { k.wantsKeys = true }

// WantsKeys reports whether anything in the last frame asked for the whole keyboard.
func (k *Kit) WantsKeys() bool { return k.wantsKeys || !k.Caret.Empty() }

// Points converts a place from pixels.
func (k *Kit) Points(pixel mgl32.Vec2) mgl32.Vec2 { return pixel.Mul(1 / k.PerPt) }

// Cursor is where the pointer is.
func (k *Kit) Cursor() mgl32.Vec2 { return k.Points(k.In.Cursor()) }

// Safe is the window less its margin.
func (k *Kit) Safe() Rect { return k.Screen.Inset(k.Margin, k.Margin) }

// LoopedSeconds is the time for what moves endlessly, as a decoration. It starts again every hour, which keeps it small
// enough for a float32.
func (k *Kit) LoopedSeconds() float32 { return float32(math.Mod(k.Seconds-k.stoppedS, 3600)) }

// DecorationDt is by how much LoopedSeconds has advanced in this frame.
func (k *Kit) DecorationDt() float32 {
	if k.DecorationsStopped {
		return 0
	}
	return k.Dt
}

// Pixels is the pixels that a rectangle takes.
func (k *Kit) Pixels(r Rect) image.Rectangle {
	round := func(pt float32) int { return scalar.Floor(pt*k.PerPt + 0.5) }
	return image.Rect(round(r.X), round(r.Y), round(r.Right()), round(r.Bottom()))
}

// Canvas is the part of the picture under a rectangle, for others to draw on.
func (k *Kit) Canvas(r Rect) *ebiten.Image {
	k.closeQueue() // the caller may draw on it at any time in this layer
	return paint.Part(k.onto, k.Pixels(r))
}

// Blocked draws something that ignores the player if blocked is true.
func (k *Kit) Blocked(blocked bool, draw func()) {
	was := k.InputBlocked
	k.InputBlocked = was || blocked
	draw()
	k.InputBlocked = was
}

// Beyond draws in a part of the window that Reserve has taken from Screen.
func (k *Kit) Beyond(r Rect, draw func()) {
	was := k.clip
	k.clip = r
	draw()
	k.clip = was
}

// Reserve takes some height off the bottom of Screen for the rest of the frame. Call it straight after Begin.
func (k *Kit) Reserve(height float32) {
	k.Screen.H -= height
	k.clip = k.Screen
}

// Clipped draws inside a rectangle only, and only there do its controls feel the cursor.
func (k *Kit) Clipped(r Rect, draw func()) {
	was := k.surface
	k.flush()
	k.onto = paint.Part(k.onto, k.Pixels(r))
	k.clip = r.Intersect(was.clip)
	k.clipped = true
	draw()
	k.flush()
	k.surface = was
}
