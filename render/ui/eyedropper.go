package ui

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
	"nishiki/render/ui/internal/cards"
	"nishiki/render/ui/internal/shell"
)

// Eyedropper lets an artist click something to see its tunables in the tuner. A click with Alt always does that.
type Eyedropper interface {
	// Armed reports whether the tuner has asked for the next click.
	Armed() bool
	Disarm()
	// SightAt says what the garden shows at a pixel.
	SightAt(pixel mgl32.Vec2) render.Sight
	Pick(render.Sight)
}

// CardColorKeys names the tunables that give a card its own frame and backdrop.
func CardColorKeys(face *c.Face) []string { return card.ColorKeys(face.Rarity, face.Pedigree != nil) }

// eyedropperLayer takes a picking click before any other layer can act on it.
type eyedropperLayer struct {
	*Interface
	deck    *cards.Deck
	pressed bool // the button is still down from a pick
}

func (e *eyedropperLayer) layer() shell.Layer {
	return shell.Layer{Input: e.input, Draw: e.draw, Cancel: e.cancel}
}

func (e *eyedropperLayer) armed() bool { return e.Eyedropper != nil && e.Eyedropper.Armed() }

func (e *eyedropperLayer) input() {
	s := e.shell
	if e.Eyedropper == nil || s.Dragging() {
		return
	}
	button := s.In.Primary()
	if button.Pressed && (e.armed() || s.In.Alt()) {
		e.pressed = true
		e.Eyedropper.Pick(e.sight())
		s.Notices.Tell(assets.Say("eyedropper.picked"))
	}
	if e.pressed {
		s.In.TakePrimary()
		e.pressed = button.Down
	}
}

func (e *eyedropperLayer) sight() render.Sight {
	switch {
	case e.deck.PointedCard() != c.Nobody:
		return render.Sight{Surfaces: []render.Surface{render.CardSurface}, ID: e.deck.PointedCard()}
	case !e.shell.Exposed:
		return render.Sight{Surfaces: []render.Surface{render.InterfaceSurface}, ID: c.Nobody}
	default:
		return e.Eyedropper.SightAt(e.shell.In.Cursor())
	}
}

func (e *eyedropperLayer) draw() {
	const tagAbove = -40 // the tools' own tags go under the cursor
	if !e.armed() {
		return
	}
	k := e.shell.Kit
	k.CursorShape = ebiten.CursorShapeCrosshair
	e.shell.DrawCursorTag(tagAbove, widget.Crosshair, assets.Say("eyedropper.armed"), k.Ink)
}

func (e *eyedropperLayer) cancel() bool {
	if !e.armed() {
		return false
	}
	e.Eyedropper.Disarm()
	return true
}
