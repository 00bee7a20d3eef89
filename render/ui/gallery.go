package ui

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/ui/internal/card"
	"nishiki/render/ui/internal/widget"
)

// easel is what cards need of render.Renderer.
type easel interface{}

// gallery draws cards, and keeps the art of those that show.
type gallery struct{}

func (*gallery) open(*Interface, assets.Files) error { return nil }

func (*gallery) read(*Interface, *c.Scene) {}

// settled reports whether every card in the last frame had its finished art.
func (*gallery) settled() bool { return true }

// drawCard draws a card over what the kit has drawn so far.
func (i *Interface) drawCard(face *c.Face, pose card.Pose) {
	k, r := i.kit, widget.Around(pose.Middle, pose.Height*card.Aspect, pose.Height)
	k.Slip(r, 6)
	k.Text(r.Inset(6, 6), face.Called(), k.Small())
}

// inspect opens the sheet for one card, koi, plant or item.
func (i *Interface) inspect(c.ID) {}

// compare opens the sheet for two to four cards.
func (i *Interface) compare([]c.ID) {}
