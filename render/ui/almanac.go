package ui

import (
	"fmt"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/render/internal/widget"
)

// almanac is the state of the garden as a whole.
type almanac struct {
	tuning   *assets.Tuning
	clock    c.Clock
	breeding *c.Breeding
	progress c.Progress
	ponds    []c.PondCount
	nests    []nest

	eggs     *c.Query
	clutches []*c.Clutch
	places   []*c.Placement
}

type nest struct {
	id c.ID
	at mgl32.Vec2
	c.Clutch
}

func (a *almanac) read(scene *snapshot.Scene) {
	w := scene.World
	a.tuning, a.breeding = scene.Tuning, c.LifeTuning.Of(scene.Tuning)
	if clock := c.Clocks.Get(w, c.Garden); clock != nil {
		a.clock = *clock
	}
	if progress := c.Progresses.Get(w, c.Garden); progress != nil {
		a.progress = *progress
	}
	if census := c.Censuses.Get(w, c.Garden); census != nil {
		a.ponds = append(a.ponds[:0], census.Ponds...)
	}
	if a.eggs == nil {
		a.eggs = w.Query(c.Clutches.Into(&a.clutches), c.Placements.Into(&a.places))
	}
	a.nests = a.nests[:0]
	for n, id := range a.eggs.Refresh() {
		a.nests = append(a.nests, nest{id, a.places[n].At, *a.clutches[n]})
	}
}

// pondAt is the count of the water at a place. It reports false on land, and before the first census.
func (i *Interface) pondAt(at mgl32.Vec2) (c.PondCount, bool) {
	shore := i.garden.Shore()
	pond, wet := shore.PondAt(at)
	if !wet || len(i.almanac.ponds) != len(shore.Ponds) {
		return c.PondCount{}, false
	}
	return i.almanac.ponds[pond], true
}

func headcount(pond c.PondCount) string {
	return assets.Say("garden.headcount", strconv.Itoa(pond.Koi), strconv.Itoa(pond.Capacity))
}

func (a *almanac) drawFullPonds(i *Interface) {
	for n, pond := range a.ponds {
		i.kit.Faded(fmt.Sprint("full ", n), pond.Full(), func(float32) {
			// On the near bank it hides no koi. Where that is out of view, the middle has to do.
			for _, place := range [...]mgl32.Vec2{i.nearBank(pond.At), pond.At} {
				if at, _ := i.onScreen(place); i.kit.Safe().Has(at) {
					i.drawTag(at, widget.Barred, assets.Say("garden.full", headcount(pond)), i.kit.Seal)
					return
				}
			}
		})
	}
}

// nearBank is where the land begins on the way from a place in the water toward the camera.
func (i *Interface) nearBank(at mgl32.Vec2) mgl32.Vec2 {
	const strides, inlandM = 24, 0.25
	way := i.camera.Under(i.middlePx().Add(mgl32.Vec2{0, 50}), 0).Sub(i.camera.Under(i.middlePx(), 0)).Normalize()
	for range strides {
		at = at.Add(way.Mul(max(i.garden.Shore().Distance(at)+inlandM, 0)))
	}
	return at
}
