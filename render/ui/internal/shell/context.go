package shell

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/procgen"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
)

// Context is what all layers and screens share.
type Context struct {
	Kit     *widget.Kit
	In      *input.State
	Painter *card.Painter
	Garden  Garden
	Camera  Camera
	Host    Host
	Send    func(c.Command)
	State   GardenState
	Ponds   Ponds
	// Reveal takes the player to a koi: the camera goes to one that swims, and a card is inspected.
	Reveal func(c.ID)

	Bars    Bars
	Sheets  Sheets
	Popup   Popup
	Notices Notices
	Pointer Pointer

	Dt          float32 // real seconds since the last frame
	Exposed     bool    // the cursor is over the garden, and nothing covers it there
	PhotoMode   bool    // the interface is hidden for a photo
	Ambient     bool    // the window is small, and only layers that are InAmbient run
	CursorShape ebiten.CursorShapeType

	guard   recordGuard
	layers  []Layer
	worker  *procgen.Worker
	play    func(c.Sound)
	waiting bool // for an AsyncResult
}

// Sound plays a sound of the interface's own, which has no place in the garden.
func (ctx *Context) Sound(event string) { ctx.play(c.Sound{Event: event}) }

// Refuse tells the player why something was not done.
func (ctx *Context) Refuse(reason string) {
	ctx.Notices.Tell(reason)
	ctx.Sound("refuse")
}

// Interrupt gives up every gesture that is under way, and reports whether there was one.
func (ctx *Context) Interrupt() (interrupted bool) {
	for _, layer := range ctx.layers {
		if isTrue(layer.Interrupt) {
			interrupted = true
		}
	}
	return interrupted
}

// Dragging reports whether the pointer carries anything.
func (ctx *Context) Dragging() bool {
	return slices.ContainsFunc(ctx.layers, func(layer Layer) bool { return isTrue(layer.Drags) })
}

// Playing reports whether the bars and panels of the garden show: no sheet is open, and no photo is being taken.
func (ctx *Context) Playing() bool { return !ctx.Sheets.AnyOpen() && !ctx.PhotoMode }
