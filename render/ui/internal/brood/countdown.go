package brood

import (
	"strconv"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
	"nishiki/render/ui/internal/wording"
)

// mostCountdowns is how many courtships, and how many clutches, get one.
const mostCountdowns = 8

// countdowns label the koi that court and the eggs that wait.
type countdowns struct {
	*shell.Context
	couples []couple

	courting   *c.Query
	courtships []*c.Courtship
}

type couple struct {
	koi c.ID
	c.Courtship
}

// CountdownLayer says how long courting koi and eggs have to go. It belongs under the panels.
func CountdownLayer(ctx *shell.Context) shell.Layer {
	d := &countdowns{Context: ctx}
	return shell.Layer{Read: d.read, Draw: d.draw}
}

func (d *countdowns) read(scene *snapshot.Scene) {
	if d.courting == nil {
		d.courting = scene.World.Query(c.Courtships.Into(&d.courtships))
	}
	d.couples = d.couples[:0]
	for n, id := range d.courting.Refresh() {
		if id < d.courtships[n].Mate && len(d.couples) < mostCountdowns {
			d.couples = append(d.couples, couple{id, *d.courtships[n]})
		}
	}
}

func (d *countdowns) draw() {
	if !d.Playing() {
		return
	}
	now := d.State.Clock.Seconds
	for _, one := range d.couples {
		first, here := d.Garden.Pose(one.koi)
		second, there := d.Garden.Pose(one.Mate)
		if !here || !there {
			continue
		}
		leftS := one.SpawnS - now
		at := first.Ground().Add(second.Ground()).Mul(0.5)
		d.drawHearts(first.Ground(), 0)
		d.drawHearts(second.Ground(), 0.25)
		words := assets.Say("brood.eggs_in", wording.Duration(leftS))
		d.drawCountdown(one.koi, at, 0.6, widget.Heart, words, 1-float32(leftS)/d.State.Breeding.CourtTime)
	}
	for _, nest := range d.State.Nests[:min(len(d.State.Nests), mostCountdowns)] {
		leftS := nest.HatchS - now
		words := assets.Say("brood.hatch_in", wording.Duration(leftS))
		d.drawCountdown(nest.ID, nest.At, 0.42, widget.Eggs, words, 1-float32(leftS/max(nest.HatchS-nest.LaidS, 1e-3)))
	}
}

// drawHearts lets two small hearts rise from a courting koi, over and over.
func (d *countdowns) drawHearts(at mgl32.Vec2, phase float32) {
	const riseS, risePt = 2.4, 34
	k := d.Kit
	point, perMetre := d.OnScreen(at)
	if k.ReducedMotion || perMetre <= 0 {
		return
	}
	alpha := k.Alpha
	for n := range 2 {
		risen := k.LoopedSeconds()/riseS + phase + 0.5*float32(n)
		risen -= float32(scalar.Floor(risen))
		k.Alpha = alpha * scalar.Sin(risen*scalar.Tau/2)
		heart := point.Add(mgl32.Vec2{6 * scalar.Sin(5*risen+3*float32(n)), -8 - risePt*risen})
		k.Icon(widget.SolidHeart, heart, 15, k.Paper)
		k.Icon(widget.SolidHeart, heart, 11, k.Seal)
	}
	k.Alpha = alpha
}

// drawCountdown sets a tag some metres under a place. A click on it brings the camera close.
func (d *countdowns) drawCountdown(of c.ID, at mgl32.Vec2, clearM float32, icon widget.Icon, words string, done float32) {
	const closeM = 3
	k := d.Kit
	point, perMetre := d.OnScreen(at)
	if perMetre <= 0 || !k.Safe().Has(point) {
		return
	}
	id := "countdown " + strconv.Itoa(int(of))
	k.Faded(id, true, func(float32) {
		below := clearM*perMetre*d.Squash(point.Mul(k.PerPt)) + widget.GapWide
		r := d.DrawTag(point.Add(mgl32.Vec2{0, below}), icon, words, k.Ink)
		line := r.Inset(widget.GapLarge, 0)
		k.Meter(line.CutBottom(2).Moved(0, -widget.GapHair), max(done, 0))
		if d.Dragging() {
			return
		}
		k.Cover(r)
		if k.Hot(r) {
			k.Tip(r, assets.Say("brood.watch_tip"))
			k.CursorShape = ebiten.CursorShapePointer
		}
		if k.Pressed(id, words, r) {
			d.Camera.Centre(at)
			d.Camera.Approach(closeM)
		}
	})
}
