package controls

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// wheel shows the controls of the bars in a ring, so that one tilt of the stick reaches any of them.
type wheel struct {
	*shell.Context
	open    bool
	opener  input.Action
	held    bool // the button that opened it is still down
	pointed bool // the player has pointed at something meanwhile
	pages   []wheelPage
	page    int
	lit     int
}

type wheelPage struct {
	title    string // the key of a phrase
	controls []shell.Control
}

// mostSpokes is how many controls a page holds. A longer list takes more pages.
const mostSpokes = 12

// WheelLayer is the wheel of tools and screens. It belongs over everything that the player can otherwise press.
func WheelLayer(ctx *shell.Context) shell.Layer {
	w := &wheel{Context: ctx}
	return shell.Layer{
		Input:  w.listen,
		Draw:   func() { w.Kit.Faded("wheel", w.open, w.draw) },
		Cancel: w.close,
		Blocks: func() bool { return w.open },
	}
}

// gather takes the controls from the bars, so that a new screen or a mod's action is on the wheel by itself.
func (w *wheel) gather() {
	of := func(bars ...shell.Bar) (controls []shell.Control) {
		for _, bar := range bars {
			controls = append(controls, w.Bars.Controls(bar)...)
		}
		return slices.DeleteFunc(controls, func(control shell.Control) bool { return control.Hidden || control.Held })
	}
	isScreen := func(control shell.Control) bool {
		return control.Action == input.PhotoMode || w.Bars.OpensScreen(control.Action)
	}
	var screens, others []shell.Control
	for _, control := range of(shell.CardBar, shell.ScreenBar, shell.GameBar, shell.CameraBar) {
		if isScreen(control) {
			screens = append(screens, control)
		} else {
			others = append(others, control)
		}
	}
	w.pages = nil
	for _, page := range [...]wheelPage{
		{"controls.wheel.tools", of(shell.ToolBar, shell.UndoBar)},
		{"controls.wheel.screens", screens},
		{"controls.wheel.game", others},
		{"controls.wheel.mods", of(shell.ModBar)},
	} {
		for controls := range slices.Chunk(page.controls, mostSpokes) {
			w.pages = append(w.pages, wheelPage{page.title, controls})
		}
	}
}

func (w *wheel) show(opener input.Action, page int) {
	w.Interrupt()
	w.gather()
	w.open, w.opener, w.held = true, opener, true
	w.Pointer.Suspended = true
	w.turnTo(page)
	w.Sound("open")
}

// turnTo lights the control that is on, such as the tool in use.
func (w *wheel) turnTo(page int) {
	w.page = (page + len(w.pages)) % len(w.pages)
	w.lit = max(slices.IndexFunc(w.pages[w.page].controls, func(control shell.Control) bool { return control.Button().On }), 0)
	w.pointed = false
}

func (w *wheel) close() bool {
	was := w.open
	w.open = false
	w.Pointer.Suspended = false
	return was
}

func (w *wheel) listen() {
	in := w.In
	switch {
	case in.Device != input.Gamepad:
		w.close()
	case w.open:
		w.steer()
		in.TakeKeys()
		in.TakeRightStick()
	case w.Popup.IsOpen() || w.Dragging():
	case !w.Sheets.AnyOpen() && in.Take(input.ToolWheel):
		w.show(input.ToolWheel, 0)
	case in.Take(input.ScreenWheel):
		w.show(input.ScreenWheel, 1)
	}
}

// steer chooses at a press. It also chooses when the button that opened it comes up, if the player pointed meanwhile.
func (w *wheel) steer() {
	const leastTilt = 0.5
	in := w.In
	count, was := len(w.pages[w.page].controls), w.lit
	tilt := in.TakeLeftStick()
	switch {
	case tilt.Len() > leastTilt:
		turns := scalar.Atan2(tilt[0], -tilt[1]) / scalar.Tau
		w.lit = (scalar.Floor(turns*float32(count)+0.5) + count) % count
		w.pointed = true
	case in.Take(input.Right) || in.Take(input.Down):
		w.lit = (w.lit + 1) % count
	case in.Take(input.Left) || in.Take(input.Up):
		w.lit = (w.lit + count - 1) % count
	}
	if w.lit != was {
		w.Sound("card_hover")
	}
	flicked := w.held && w.pointed && !in.Holding(w.opener)
	w.held = w.held && in.Holding(w.opener)
	switch {
	case in.Take(input.Confirm) || flicked:
		w.choose(w.pages[w.page].controls[w.lit])
	case in.Take(input.Previous):
		w.turnTo(w.page - 1)
	case in.Take(input.Next):
		w.turnTo(w.page + 1)
	case in.Take(input.ToolWheel) || in.Take(input.ScreenWheel):
		w.close()
	}
}

func (w *wheel) choose(control shell.Control) {
	w.close()
	if w.Sheets.AnyOpen() && !w.In.Keymap.WorksIn(control.Action, input.InSheet) {
		w.Sheets.CloseAll()
	}
	w.Pointer.ToGarden()
	w.Pointer.AwaitStickAtRest()
	w.Kit.Sounds(control.Button())
	control.Do()
}

// The sizes of the wheel, in points.
const wheelRadius, hubRadius, spokeSize = 196, 112, 58

func (w *wheel) draw(shown float32) {
	k := w.Kit
	page := w.pages[w.page]
	middle := k.Screen.Middle().Add(mgl32.Vec2{0, widget.GapWide})
	radius := wheelRadius * (0.9 + 0.1*shown)
	k.Box(k.Screen, 0, k.Ink.Scale(0.5), k.ScrimOpacity)
	k.Cover(k.Screen)
	disc := widget.Around(middle, 2*radius, 2*radius)
	k.Slip(disc, radius)
	k.Outline(disc.Inset(4, 4), widget.Round, 1, k.Gold, 0.4)
	k.Box(widget.Around(middle, 2*hubRadius, 2*hubRadius), widget.Round, k.PaperShade, 0.6)
	for n := range page.controls {
		sin, cos := scalar.Sincos(scalar.Tau * float32(n) / float32(len(page.controls)))
		w.drawSpoke(middle, mgl32.Vec2{sin, -cos}, (radius+hubRadius)/2-2, page.controls[n].Button(), n == w.lit)
	}
	lit := page.controls[w.lit].Button()
	k.Middle(widget.Around(middle, 1.6*hubRadius, hubRadius), func(column *widget.Column) {
		if lit.Label != "" && lit.Label != lit.Tip {
			column.Text(lit.Label, k.Heading().Centred())
			column.Text(lit.Tip, k.Cell().Centred())
		} else {
			column.Text(lit.Tip, k.PanelTitle().Centred())
		}
	})
	w.drawTitle(mgl32.Vec2{middle[0], disc.Y - widget.LargeHeight}, assets.Say(page.title))
	k.Hint("controls.hint.page", input.Previous, input.Next)
}

func (w *wheel) drawSpoke(middle, way mgl32.Vec2, radius float32, b widget.Button, lit bool) {
	k := w.Kit
	glow := k.Lit("spoke "+b.ID, lit)
	size := spokeSize * (1 + 0.12*glow)
	r := widget.Around(middle.Add(way.Mul(radius)), size, size)
	k.Name(b.Tip, r)
	k.Box(r, widget.Round, k.PaperShade.Mix(k.Ink, glow), 1)
	k.Box(widget.Around(middle.Add(way.Mul(hubRadius)), 9, 9), widget.Round, k.Seal, glow)
	if b.On {
		k.Outline(r, widget.Round, 2.5, k.Gold, 1)
	}
	color := k.Ink.Mix(k.PaleGold, glow)
	if b.Icon != "" {
		k.Icon(b.Icon, r.Middle(), spokeSize/2+2, color)
		return
	}
	const mostLetters = 3 // of a mod's action, which has no icon
	letters := []rune(cmp.Or(b.Label, b.Tip))
	k.Text(r, string(letters[:min(len(letters), mostLetters)]), k.Heading().In(color).Centred())
}

// drawTitle names the page, between the buttons that turn it and over a dot for each page.
func (w *wheel) drawTitle(middle mgl32.Vec2, title string) {
	const capRoom, dotPitch, leastWidth = 44, 12, 130
	k := w.Kit
	r := widget.Around(middle, max(k.Width(title, k.Heading()), leastWidth)+2*capRoom+widget.Gap, widget.LargeHeight+widget.Gap)
	k.Slip(r, widget.Round)
	k.Caps(r.CutLeft(capRoom).Moved(widget.GapLarge, 0), k.Ink, input.Previous)
	k.Caps(r.CutRight(capRoom).Moved(widget.GapTight+1, 0), k.Ink, input.Next)
	dots := r.CutBottom(widget.GapLarge).Moved(0, -widget.GapTight).Centred(dotPitch*float32(len(w.pages)), dotPitch)
	k.Text(r.Moved(0, 1), title, k.Heading().Centred())
	for n := range w.pages {
		alpha := float32(0.3)
		if n == w.page {
			alpha = 1
		}
		k.Box(dots.CutLeft(dotPitch).Centred(6, 6), widget.Round, k.Gold, alpha)
	}
}
