package tools

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/procgen/item"
	"nishiki/procgen/stroke"
	"nishiki/render"
	"nishiki/render/internal/widget"
)

// drawer draws a path, a fence, a hedge, an edging or a bridge. Nothing is sent until the stroke ends.
type drawer struct {
	basicTool
	chooser
	pressed bool
	from    mgl32.Vec2 // the pixel that was pressed
	dragged bool
	path    []mgl32.Vec2

	aim       mgl32.Vec2
	joint     *mgl32.Vec2 // the end of a fence or a hedge near the aim, which the stroke snaps to
	objection string
	ghosts    []render.Ghost
}

func (d *drawer) style() item.Style { return item.Kind(d.Species.Number).Drawing().Style }

func (d *drawer) read(t *Tools, scene *snapshot.Scene) {
	d.joint = nil
	if d.style() != item.Barrier {
		return
	}
	nearestM := float32(snapM)
	for n := range t.rows.refresh(scene) {
		piece := stroke.Piece{Item: *t.rows.items[n], At: t.rows.places[n].At, Turn: t.rows.places[n].Turn}
		if piece.Item.Kind.Drawing().Style != item.Barrier {
			continue
		}
		from, to := piece.Ends()
		for _, end := range [...]mgl32.Vec2{from, to} {
			if awayM := end.Sub(d.aim).Len(); awayM < nearestM {
				nearestM, d.joint = awayM, &end
			}
		}
	}
}

// snapM is how near to the end of another fence a stroke must begin or end to join it.
const snapM = 0.4

func (d *drawer) use(t *Tools) {
	button := t.In.Primary()
	if aim := t.heldAt(t.Aim(), d.pressed); t.Garden.Shore().Contains(aim) {
		d.aim = aim
	}
	end := d.aim
	if d.joint != nil && d.joint.Sub(d.aim).Len() < snapM {
		end = *d.joint
	}
	if button.Pressed && t.Exposed {
		d.pressed, d.dragged, d.from, d.path = true, false, t.In.Cursor(), []mgl32.Vec2{end}
	}
	d.dragged = d.pressed && (d.dragged || t.Strayed(d.from))
	if d.dragged && end == d.aim && len(d.path) < stroke.MostPoints-1 && d.aim.Sub(d.path[len(d.path)-1]).Len() > 0.12 {
		d.path = append(d.path, d.aim)
	}
	points := d.stroke(t, end)
	d.show(t, points)
	if !d.pressed || button.Down {
		return
	}
	d.pressed = false
	if d.objection != "" {
		t.Sound("refuse")
		return
	}
	t.Send(c.DrawAlong{Choice: d.Choice, Points: points})
	d.Seed = item.SiblingSeed(d.Seed, t.freshSeed())
}

// stroke is what letting go would draw. Without a drag that is one piece, or the shortest bridge over some water.
func (d *drawer) stroke(t *Tools, end mgl32.Vec2) []mgl32.Vec2 {
	style := d.style()
	switch {
	case d.dragged && (t.In.Shift() || style == item.Crossing):
		return []mgl32.Vec2{d.path[0], end}
	case d.dragged:
		return append(slices.Clone(d.path), end)
	case style == item.Steps || style == item.Crossing && t.Garden.Shore().Distance(end) > 0:
		return []mgl32.Vec2{end}
	}
	ahead := c.Placement{At: end, Turn: d.turnRad}
	return []mgl32.Vec2{end, ahead.Place(mgl32.Vec2{d.Thing().Item.LengthM(), 0})}
}

func (d *drawer) show(t *Tools, points []mgl32.Vec2) {
	shore, like := t.Garden.Shore(), d.Thing().Item
	pieces, why := t.State.Progress.Lay(like, points, shore)
	d.objection = ""
	if why != nil {
		d.objection = why.String()
		pieces = stroke.Fit(like, points, shore)
	}
	if len(pieces) == 0 {
		pieces = []stroke.Piece{{Item: like, At: d.aim, Turn: d.turnRad}}
	}
	d.ghosts = d.ghosts[:0]
	for _, piece := range pieces {
		built := t.ghosts.of(&c.Thing{Kind: c.ItemCard, Item: piece.Item})
		d.ghosts = append(d.ghosts, render.Ghost{Placement: c.Placement{At: piece.At, Turn: piece.Turn}, Model: built})
	}
	t.Garden.Preview(d.ghosts, why == nil)
	t.showWhetherAllowed(d.objection)
}

func (d *drawer) cancel(*Tools) bool {
	was := d.pressed
	d.pressed = false
	return was
}

func (d *drawer) drawMarks(t *Tools) {
	if !t.Playing() {
		return
	}
	t.drawPlot()
	if d.joint != nil {
		at, _ := t.OnScreen(*d.joint)
		t.Kit.Box(widget.Around(at, 12, 12), widget.Round, t.Kit.PaleGold, 1)
	}
}

func (d *drawer) drawLabels(t *Tools) { t.drawObjection(d.objection) }

func (d *drawer) drawOptions(t *Tools) {
	if d.style() == item.Crossing {
		d.drawPanel(t, "building.hint.bridge")
	} else {
		d.drawPanel(t, "building.hint.draw")
	}
}
