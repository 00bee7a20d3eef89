// Package ui is what players see over the garden, and turns their input into commands and camera moves.
//
//	Step   keys, the camera and the tool in use, where the last frame left the garden uncovered
//	Read   the few facts that this frame shows
//	Draw   marks on the garden, then panels and sheets, whose controls answer as they are drawn
//
// A tool is a file that implements tool, listed in newTools. A screen is a file that implements sheet, opened
// by an action in a bar. Actions give the keys, the buttons and the help sheet alike.
package ui

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/procgen"
	"nishiki/render"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

// Input is what the player did in one frame.
type Input = input.Frame

// Button is the state of a mouse button in an Input.
type Button = input.Button

// Interface belongs to the render thread. Each frame calls Update, then Read while it holds the stage, then Draw.
type Interface struct {
	// Host does nothing until it is replaced.
	Host Host
	// Overlay draws over everything, and returns the place that it covers. It may be nil.
	Overlay  func(*widget.Kit) widget.Rect
	overlaid widget.Rect

	garden garden
	camera camera
	worker *procgen.Worker
	send   func(c.Command)
	play   func(c.Sound)
	kit    *widget.Kit

	devices input.Devices
	in      Input
	dt      float32
	moved   mgl32.Vec2 // the cursor's way since the last frame
	waiting bool       // for an errand
	exposed bool       // the cursor is over the garden
	pointer ebiten.CursorShapeType

	phrases *assets.Tuning // under which the bars were worded
	almanac almanac
	tools   []tool
	tool    tool
	bars    bars
	offers  []Action
	view    view
	hover   hover
	load    load
	haul    haul
	deck    deck
	popup   popup
	gallery gallery
	book    book
	guide   guide
	menu    mainMenu
	panel   panel
	sheets  sheets
	toasts  toasts
	welcome welcome
}

// New makes the interface. Slow work, such as a forecast, goes to the worker.
func New(files assets.Files, renderer *render.Renderer, worker *procgen.Worker, send func(c.Command), play func(c.Sound)) (*Interface, error) {
	return newInterface(files, renderer, &renderer.Camera, worker, send, play)
}

func newInterface(files assets.Files, g garden, cam camera, worker *procgen.Worker, send func(c.Command), play func(c.Sound)) (*Interface, error) {
	kit, err := widget.New(files)
	if err != nil {
		return nil, err
	}
	i := &Interface{Host: noHost{}, garden: g, camera: cam, worker: worker, send: send, play: play, kit: kit, tools: newTools()}
	i.tool, i.bars, kit.Sound = i.tools[0], newBars(i), i.sound
	i.deck.storage, i.deck.feel = newStorage(), deckTuning.Of(assets.Defaults())
	return i, i.gallery.open(i, files)
}

// Settled reports whether the last frame had all of its art.
func (i *Interface) Settled() bool { return i.gallery.settled() && !i.waiting }

// sound posts an event of the interface's own, which has no place in the garden.
func (i *Interface) sound(event string) { i.play(c.Sound{Event: event}) }

// Update reads the keyboard and mouse. dt is the real time since the last frame.
func (i *Interface) Update(dt float32) {
	if ebiten.CursorShape() != i.pointer {
		ebiten.SetCursorShape(i.pointer)
	}
	i.Step(i.devices.Poll(i.kit.Caret), dt)
}

// Step is Update with the input given, for tests and pictures.
func (i *Interface) Step(in Input, dt float32) {
	if !i.typing() {
		i.kit.Keymap.Apply(&in)
	}
	i.moved = in.Cursor.Sub(i.in.Cursor)
	i.in, i.dt, i.exposed, i.pointer = in, dt, i.kit.Exposed(in.Cursor), ebiten.CursorShapeDefault
	i.panel.listen(i)
	if i.deck.listen(i); !i.typing() && i.popup.open == nil {
		i.bars.listen(i)
	}
	if i.garden.Shore() == nil {
		return
	}
	switch escaped := !i.typing() && in.Struck(input.Chord{Key: ebiten.KeyEscape}); {
	case in.LostFocus:
		i.interrupt()
	case in.Right.Pressed && i.interrupt():
		i.in.Right = Button{}
	case escaped:
		i.back()
	}
	i.menu.step(i)
	i.deck.storage.step(i)
	i.view.step(i)
	i.hover.step(i)
	if i.sheets.open == nil && i.deck.grip.pressed == c.Nobody {
		i.tool.use(i)
	}
	i.load.step(i)
	i.haul.step(i)
	if i.panel.open {
		i.garden.Mark(i.panel.koi.id, 1)
	}
}

// Find is the pixel at which to press the button with some label, if the last frame had one.
func (i *Interface) Find(label string) (mgl32.Vec2, bool) {
	r, found := i.kit.Find(label)
	return r.Middle().Mul(i.kit.PerPt), found
}

func (i *Interface) typing() bool {
	return i.panel.name.Editing() || !i.kit.Caret.Empty() || i.menu.rebinding != ""
}

// bringing reports whether the player carries something that could become a card.
func (i *Interface) bringing() bool { return i.load.count > 0 || i.haul.dragging }

// engaged reports whether the mouse carries anything.
func (i *Interface) engaged() bool {
	return i.bringing() || i.deck.grip.carrying() || i.deck.storage.folders.dragging
}

// refuse says why something was not done.
func (i *Interface) refuse(why string) {
	i.toasts.add(c.Notice{Text: why})
	i.sound("refuse")
}

// interrupt gives up whatever the mouse is in the middle of, and reports whether there was something.
func (i *Interface) interrupt() bool {
	return cmp.Or(i.load.putBack(i), i.haul.cancel(), i.deck.grip.cancel(i), i.deck.storage.folders.cancel(), i.tool.cancel(i))
}

// back undoes the innermost thing that the player has opened or begun.
func (i *Interface) back() {
	switch {
	case i.popup.close(), i.interrupt():
	case i.sheets.open == &i.menu && i.menu.gardens.back(i):
	case i.sheets.open != nil:
		i.sheets.close(i)
	case i.deck.ChooseNone():
	case i.tool != i.tools[0]:
		i.choose(i.tools[0])
	case i.panel.open:
		i.panel.close(i)
	case i.view.followed.id != c.Nobody:
		i.view.unfollow()
	default:
		i.sheets.show(i, &i.menu)
	}
}

// Read copies what the interface shows out of the scene.
func (i *Interface) Read(scene *snapshot.Scene) {
	i.kit.SetTuning(scene.Tuning)
	i.kit.Abrupt = c.ClimateTuning.Of(scene.Tuning).ReducedMotion
	i.almanac.read(scene)
	if i.phrases != scene.Tuning { // a reload of the text makes a new tuning too
		i.phrases, i.bars = scene.Tuning, newBars(i)
	}
	i.toasts.take(scene)
	i.hover.koi.read(scene)
	i.hover.thing.read(scene)
	i.view.followed.read(scene)
	i.panel.koi.read(scene)
	i.tool.read(i, scene)
	i.deck.read(scene)
	i.gallery.read(i, scene)
	i.book.read(i, scene)
	i.guide.read(i, scene)
}

// Draw draws over the garden, on a display with some pixels to each point.
func (i *Interface) Draw(screen *ebiten.Image, density float64) {
	k := i.kit
	k.Begin(screen, k.ScaleFor(screen.Bounds().Size(), float32(density)), i.in, i.dt)
	i.waiting = false
	i.in, i.dt = i.in.Rest(), 0 // drawing again repeats the picture, not the clicks
	if i.garden.Shore() != nil {
		k.Deafened(k.Over(i.overlaid), i.drawLayers)
	}
	if i.welcome.drawVeil(i); i.Overlay != nil {
		k.Alpha = 1
		i.overlaid = i.Overlay(k)
	}
	k.End()
	if k.Pointer != ebiten.CursorShapeDefault {
		i.pointer = k.Pointer
	}
}

// drawLayers goes from the bottom up. A layer is deaf while one above it has the player's input.
func (i *Interface) drawLayers() {
	k, d := i.kit, &i.deck
	d.grip.begin(i)
	d.fan.arrange(i)
	asking, covered := i.popup.open != nil, i.sheets.open != nil
	k.Deafened(asking || covered || i.engaged() || d.fan.hot, func() {
		if !i.photographing() {
			i.almanac.drawFullPonds(i)
			i.drawMarks()
		}
		i.panel.draw(i)
		k.Faded("bars", !covered && !i.photographing(), func(float32) { i.bars.draw(i) })
		i.tool.draw(i)
		i.guide.draw(i)
	})
	k.Deafened(asking || i.engaged(), func() {
		k.Deafened(d.fan.hot, func() { i.sheets.draw(i) })
		k.Faded("hand", d.inReach(i), func(float32) { d.fan.draw(i) })
		i.toasts.draw(i)
	})
	i.load.draw(i)
	i.haul.draw(i)
	d.storage.folders.drawDragged(i)
	d.grip.draw(i)
	i.popup.draw(i)
}
