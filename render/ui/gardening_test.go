package ui

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/item"
	"nishiki/render"
)

func (*table) GuestAt(mgl32.Vec2) c.ID { return c.Nobody }

func (tb *table) ThingAt(pixel mgl32.Vec2) c.ID {
	var places []*c.Placement
	for n, id := range tb.scene.World.Query(c.Placements.Into(&places)).Refresh() {
		if places[n].At.Sub(tb.Under(pixel, 0)).Len() < 1 {
			return id
		}
	}
	return c.Nobody
}

func (*table) Lift(c.ID, c.Placement) {}

func (*table) SetFade(render.Fade) {}

func (tb *table) Preview(ghosts []render.Ghost, fit bool) { tb.ghosts, tb.ghostsFit = ghosts, fit }

func TestADragOfTheSpadeIsOneStrokeAndEscTakesItBack(t *testing.T) {
	tb := newTable(t)
	a := mgl32.Vec2{1, 2}
	b := mgl32.Vec2{4, 2}
	tb.keys(ebiten.KeyDigit5, ebiten.KeyBracketRight)
	tb.mouse(a, press)
	tb.mouse(b, hold, hold, release)
	tb.mouse(a, up)
	tb.expect(c.Reshape{From: a, To: a, RadiusM: 1.3}, c.Reshape{From: a, To: b, RadiusM: 1.3, Continues: true})

	tb.keys(ebiten.KeyDigit6)
	tb.mouse(b, press)
	tb.play(Input{Primary: hold, Pressed: []ebiten.Key{ebiten.KeyEscape}})
	tb.mouse(a, hold, release)
	tb.expect(c.Reshape{From: b, To: b, RadiusM: 1.3, Fill: true}, c.Restore{})
}

func TestAnItemIsDraggedByWhereItWasGrippedAndTurned(t *testing.T) {
	tb := newTable(t)
	lantern := tb.scene.World.Create(c.Items.With(item.Item{Kind: item.Lantern}), c.Placements.With(c.Placement{At: mgl32.Vec2{2, 2}}))
	tb.keys(ebiten.KeyDigit4)
	tb.mouse(mgl32.Vec2{2.5, 2}, up, press)
	tb.mouse(mgl32.Vec2{5.5, 3}, hold, release, up)
	tb.keys(ebiten.KeyBracketRight)
	tb.expect(c.Move{Thing: lantern, To: c.Placement{At: mgl32.Vec2{5, 3}}}, c.Move{
		Thing: lantern, To: c.Placement{At: mgl32.Vec2{2, 2}, Turn: scalar.Tau / 16},
	})
}

func TestSettingsSendEveryValueOfAPresetAndSingleSwitches(t *testing.T) {
	tb := newTable(t)
	tb.push("Menu", "Graphics", "Low", "150%", "Caustics", "Wind in the plants")
	want := []c.Command{c.Pause{On: true}}
	for _, setting := range assets.Presets()[0].Settings {
		want = append(want, c.Tune(setting))
	}
	tb.expect(append(want, c.Tune{Key: "quality.render_scale", Value: "1.5"},
		c.Tune{Key: "water.caustics", Value: "false"}, c.Tune{Key: "ground.sway", Value: "0"})...)
	if !assets.Presets()[1].InForce(tb.scene.Tuning) {
		t.Error("the defaults are not the medium preset, so a first start would not choose one")
	}
}
