package tools

import (
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/procgen/plant"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// pollinator is the tool that picks a plant's mate in the garden. It has no place in the bar: the forecast starts it.
type pollinator struct {
	basicTool
	first   plant.Plant
	picked  func(mate c.ID)
	pointed c.ID
	mate    *plant.Plant // the pointed thing, if it is a plant
}

// PickPlantMate lets the player click a mate. picked gets c.Nobody if they go back by the sign.
func (t *Tools) PickPlantMate(first plant.Plant, picked func(mate c.ID)) {
	t.choose(&pollinator{first: first, picked: picked})
}

func (p *pollinator) use(t *Tools) {
	if p.mate != nil && plant.Objection(p.first, *p.mate) == "" {
		t.CursorShape = ebiten.CursorShapePointer
		if t.In.Primary().Pressed && t.Exposed {
			t.putAway()
			p.picked(p.pointed)
			return
		}
	}
	p.pointed = c.Nobody
	if t.Exposed {
		p.pointed = t.Garden.ThingAt(t.In.Cursor())
	}
}

func (p *pollinator) read(_ *Tools, scene *snapshot.Scene) {
	p.mate = nil
	if pointed := c.Plants.Get(scene.World, p.pointed); pointed != nil && !pointed.Species.Undergrowth() {
		p.mate = new(*pointed)
	}
}

func (p *pollinator) drawLabels(t *Tools) {
	const below = 34
	if p.mate == nil {
		return
	}
	if why := plant.Objection(p.first, *p.mate); why != "" {
		t.DrawCursorTag(below, widget.Barred, assets.Say(why), t.Kit.Seal)
	} else {
		t.DrawCursorTag(below, widget.Heart, p.mate.Variety(), t.Kit.Ink)
	}
}

func (p *pollinator) drawSign(t *Tools) {
	back := widget.Button{ID: "sign.crossing", Label: assets.Say("deck.cancel"), Tip: assets.Say("plants.stop_picking"), Hint: input.Cancel}
	sign := shell.Sign{Icon: widget.Heart, Phrase: "plants.sign", Name: assets.MidSentence(p.first.Species.Label()), Button: back}
	if t.Notices.DrawSign(true, sign) {
		t.putAway()
		p.picked(c.Nobody)
	}
}
