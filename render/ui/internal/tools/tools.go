// Package tools is what the pointer does in the garden: the hand, the food, the net, placing, drawing, arranging, digging,
// pairing and photos, and moving the camera. To add a tool, write a file that implements tool, and list it in New.
package tools

import (
	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/render"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/koi"
	"nishiki/render/ui/internal/shell"
)

// Tools holds the tools, and the state that they share.
type Tools struct {
	*shell.Context
	Panel KoiPanel
	Cards CardHand
	// Suggested is the koi that Next goes to first, or c.Nobody.
	Suggested func() c.ID

	inBar       []tool // the first is the one that Esc goes back to
	current     tool
	camera      cameraControl
	hover       hover
	seeker      seeker
	koiDrag     koiDrag
	sceneryDrag sceneryDrag
	arrange     arrange
	rows        rowReader
	ghosts      ghostModels
	seeds       scalar.Chance // for what the player places and rolls
	revealed    c.ID          // the koi whose panel opens in the next frame
}

// KoiPanel is what the tools need of the screens about a koi.
type KoiPanel interface {
	Show(koi c.ID)
	// ShowPlant opens a plant's panel in the same place. SeekPlant also takes the view there.
	ShowPlant(plant c.ID)
	SeekPlant(plant c.ID)
	Close()
	// Koi is the one whose panel is open, or c.Nobody.
	Koi() c.ID
	// Forecast opens the sheet of a pair's likely brood.
	Forecast(first, second koi.Profile)
}

// CardHand is what the tools need of the hand of cards.
type CardHand interface {
	// StowPlace is where a thing would go as a card if it were let go now.
	StowPlace() (place c.FolderID, over bool)
	Stow(things []c.ID, to c.FolderID)
	// DrawStowing says what would come of letting some things go there.
	DrawStowing(count int, to c.FolderID)
	// LandTime is the longest that something dropped waits where it fell, in seconds.
	LandTime() float32
	// CardPressed reports whether the primary button went down on a card.
	CardPressed() bool
}

// New makes the tools. Set Panel, Cards and Suggested before the first frame.
func New(ctx *shell.Context) *Tools {
	dig, fill := newSpades()
	t := &Tools{Context: ctx}
	t.inBar = []tool{&hand{}, food{}, newNet(), &t.arrange, dig, fill, newBrush()}
	t.current = t.inBar[0]
	return t
}

// Controls are those of the tool bar and the camera bar.
func (t *Tools) Controls() []shell.Control {
	controls := t.camera.controls(t)
	for _, one := range t.inBar {
		control := one.control()
		control.Bar = shell.ToolBar
		control.Style = func(b *widget.Button) { b.On = t.current == one }
		control.Do = func() {
			t.choose(one)
			if !t.HandInUse() {
				t.Panel.Close()
			}
		}
		controls = append(controls, control)
	}
	return controls
}

func (t *Tools) choose(next tool) {
	t.Pointer.ToGarden()
	if next != t.current {
		t.Interrupt()
		if _, copying := next.(*copier); !copying && next != &t.arrange {
			t.arrange.chosen.things = nil
		}
		t.current = next
		_, t.PhotoMode = next.(*photo)
	}
}

// putAway goes back one step: from copying to the selection, from that to none, and from any tool to the hand.
// It reports whether there was a step to take.
func (t *Tools) putAway() bool {
	was := !t.HandInUse()
	_, copying := t.current.(*copier)
	switch {
	case copying:
		t.choose(&t.arrange)
	case t.current == &t.arrange && len(t.arrange.chosen.things) > 0:
		t.arrange.chosen.things = nil
	default:
		t.choose(t.inBar[0])
	}
	return was
}

// HandInUse reports whether the tool is the hand.
func (t *Tools) HandInUse() bool { return t.current == t.inBar[0] }

// InUse is the action that chooses the tool in use. It is empty for a tool that has no place in the bar.
func (t *Tools) InUse() input.Action { return t.current.control().Action }

// fade is how far trees give way to the tool in use.
func (t *Tools) fade() render.Fade {
	switch t.current.(type) {
	case *arrange, *placer, *drawer, *copier:
		return render.FadeFaintly
	case *photo:
		return render.FadeLeast
	default:
		return render.FadeFully
	}
}

// CarriesKoi reports whether the player is carrying koi, by hand or in the net.
func (t *Tools) CarriesKoi() bool { return t.koiDrag.count > 0 }

// Carrying reports whether the player is carrying anything that could become a card.
func (t *Tools) Carrying() bool { return t.CarriesKoi() || t.sceneryDrag.dragging }

// PointsAtKoi reports whether the cursor is on a koi.
func (t *Tools) PointsAtKoi() bool { return t.hover.koi.ID != c.Nobody }

// CancelGesture gives up what the tool has begun with this press.
func (t *Tools) CancelGesture() { t.current.cancel(t) }
