package tools

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

// copier places a copy of what was selected at each click.
type copier struct {
	basicTool
	originals group // with the model of each copy
	title     string
	turnRad   float32
	landing   landing
	ghosts    []render.Ghost
}

func newCopier(t *Tools, chosen *selection) *copier {
	cp := &copier{title: assets.Say("building.copy_of", chosen.title())}
	for _, original := range chosen.things {
		if original.thing.Plant.Bred() {
			original.thing.Plant = original.thing.Plant.Cut()
			original.model = nil
		}
		if original.model == nil {
			original.model = t.ghosts.of(&original.thing)
		}
		cp.originals = append(cp.originals, original)
	}
	return cp
}

func (cp *copier) use(t *Tools) {
	cp.landing = cp.originals.landing(t, c.Placement{At: t.heldAt(t.Aim(), false), Turn: cp.turnRad})
	cp.ghosts = cp.ghosts[:0]
	for n, at := range cp.landing.places {
		cp.ghosts = append(cp.ghosts, render.Ghost{Placement: at, Model: cp.originals[n].model})
	}
	t.Garden.Preview(cp.ghosts, cp.landing.objection == "")
	t.showWhetherAllowed(cp.landing.objection)
	switch {
	case !t.In.Primary().Pressed || !t.Exposed:
	case cp.landing.objection != "":
		t.Sound("refuse")
	default:
		t.Send(c.Duplicate{Things: cp.originals.ids(), To: cp.landing.places})
	}
}

func (cp *copier) drawMarks(t *Tools) {
	if t.Playing() {
		t.drawPlot()
		t.drawLanding(cp.landing)
	}
}

func (cp *copier) drawLabels(t *Tools) { t.drawObjection(cp.landing.objection) }

func (cp *copier) drawOptions(t *Tools) {
	controls := turnControls()
	var done bool
	var pressed input.Action
	t.drawOptionsPanel(1, func(column *widget.Column) {
		done = drawPlacingHead(t.Kit, column, cp.title, assets.Say("building.hint.copy"))
		pressed = controls.draw(column)
	})
	cp.turnRad += turnOf(pressed)
	if done {
		t.putAway()
	}
}
