package ui

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/procgen/plant"
)

func (tb *table) plantAt(p plant.Plant, at mgl32.Vec2) c.ID {
	return tb.scene.World.Create(c.Plants.With(p), c.Placements.With(c.Placement{At: at}))
}

func (tb *table) openPlantPanel(p plant.Plant) c.ID {
	at := mgl32.Vec2{2, 2}
	id := tb.plantAt(p, at)
	tb.mouse(at, up, up, click, up)
	tb.cursor = mgl32.Vec2{-1, -1}
	return id
}

func TestAClickedPlantIsFavouredCutAndCrossedWithAnother(t *testing.T) {
	tb := newTable(t)
	there := mgl32.Vec2{-2, 0}
	wild := tb.plantAt(plant.Plant{Species: plant.Iris, Seed: 2, Size: 1}, there)
	bred := tb.plantAt(plant.Showing(plant.Iris, 3, "wine"), mgl32.Vec2{5, 5})
	first := tb.openPlantPanel(plant.Plant{Species: plant.Iris, Seed: 1, Size: 1})
	tb.pushID("panel.favourite", "panel.cutting", "panel.cross", "cross")
	tb.expect(c.Favour{Cards: []c.ID{first}, On: true}, c.TakeCutting{Plant: first}, c.Cross{First: first, Second: bred})

	tb.mouse(mgl32.Vec2{2, 2}, up, up, click, up)
	tb.pushID("panel.cross", "cross.pick")
	tb.mouse(there, up, up, click, up)
	tb.pushID("cross")
	tb.expect(c.Cross{First: first, Second: wild})
}

func TestTheCrossingNamesWhatAParentCarriesInPlainWords(t *testing.T) {
	tb := newTable(t)
	carrier := plant.Showing(plant.Iris, 3, "wine")
	carrier.Genes = carrier.Genes.With(plant.Double, 2)
	tb.openPlantPanel(carrier)
	tb.pushID("panel.cross")
	tb.expectInSight(tb.look(), "Carries genes for", "Steps toward rare forms")
	if tb.reads(carrier.Genes.Notation(plant.Double)) {
		t.Error("the letters of the genes show unasked")
	}
}
