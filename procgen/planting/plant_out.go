package planting

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/plant"
	"nishiki/procgen/season"
	"nishiki/procgen/terrain"
)

// palette is what a garden is made of, between its landmarks. A species that is listed twice is used twice as often.
type palette struct {
	groves   []plant.Species // tall, along the walls
	trees    []plant.Species // behind the ponds
	shrubs   []plant.Species
	low      []plant.Species // at the feet of shrubs and stones
	margin   []plant.Species // at the water's edge
	floating []plant.Species
	// flowers has one for each season, in the order of season.All.
	flowers [len(season.All)]plant.Species

	bed, paving terrain.Cover
	steps       bool    // paths have stepping stones
	open        bool    // beds are few, and none is in the first view
	winding     float32 // how much paths wander; 0 for not at all
	stony       float32 // the share of banks and beds that have stones
}

// plantOut fills the garden from its palette. What matters most goes first.
func (d *designer) plantOut() {
	d.calendar()
	d.waterGarden()
	d.backdrop(7)
	d.margins()
	d.borders()
	d.beds()
}

// calendar gives each season a drift in the first view.
func (d *designer) calendar() {
	places := someOf(d, 4, d.inView(-0.75, 0.75), d.inView(-0.1, 0.85), d.inView(0.55, 0.85), d.inView(-0.9, -0.2), d.inView(0.85, -0.55))
	for i, species := range d.flowers {
		like, before := d.strain(species, 1.15), len(d.spots)
		rules := species.Planting()
		d.around(places[i], 6*d.spacing(), 1, func(at mgl32.Vec2) bool {
			if rules.Depths.LeastM > -2 {
				at = d.contour(at, (rules.Depths.LeastM+rules.Depths.MostM)/2)
			}
			if d.shore.Distance(at) < rules.Depths.MostM && d.taken.free(disc{at, 0.6}) {
				d.sweep(like, at, countFor(species))
			}
			return len(d.spots) > before
		})
	}
}

// countFor is how many plants make a drift of a species.
func countFor(species plant.Species) int {
	switch rules := species.Planting(); {
	case rules.HeightM > 0:
		return 1
	case rules.RoomM > 0.38:
		return 3
	default:
		return 5
	}
}

// waterGarden keeps floating plants to the bays, and leaves the open water to the koi.
func (d *designer) waterGarden() {
	bays := someOf(d, 3, south, mgl32.Vec2{-1, 0.6}, mgl32.Vec2{1, 0.6}, mgl32.Vec2{-1, -0.4}, mgl32.Vec2{1, -0.4})
	for i, bay := range bays {
		d.sweepBank(d.strain(d.floating[i%len(d.floating)], d.spacing()), 0, bay[0], bay[1], 3-2*min(i, 1))
	}
	for pool := 1; pool < len(d.pools); pool++ {
		d.sweepBank(d.strain(oneOf(d, d.floating...), 0.85), pool, 1, 0.6, 1)
	}
	for range int(3 * (scalar.Sqrt(d.scale) - 1)) {
		way := scalar.Direction(d.anyTurn())
		d.sweepBank(d.strain(oneOf(d, d.floating...), d.spacing()), 0, way[0], way[1], 7)
	}
}

// backdrop stands trees behind the ponds and at the sides of the first view, with shrubs before them.
func (d *designer) backdrop(trees float32) {
	count := int(trees * d.spacing() * d.spacing())
	for i := range count {
		across := 2*float32(i)/float32(count-1) - 1
		at := d.inView(1.05*across, -1.05+0.7*across*across*across*across).Add(scalar.Direction(d.anyTurn()))
		d.specimen(d.strain(oneOf(d, d.trees...), d.between(1, 1.25)*d.spacing()), at, 1.8)
		if i%2 == 0 {
			d.sweep(d.strain(oneOf(d, d.shrubs...), 1.25*d.spacing()), at.Add(south.Mul(1.4)), 3)
		}
	}
}

// margins edges the water with runs of stones and drifts, and leaves open bank between them.
func (d *designer) margins() {
	groups := occupancy{}
	d.scatter(0.6, -0.35, 0, func(at mgl32.Vec2) {
		if d.spent(0.53) || d.shore.Beyond(at) > -1 || !d.taken.free(disc{at, 0.5}) || !groups.claim(disc{at, 1.5 * d.spacing()}) {
			return
		}
		if d.rng.Float32() < d.stony {
			d.rocks(at, 3, d.between(0.4, 0.62)*d.spacing(), false, d.ashore)
			d.sweep(d.strain(oneOf(d, d.low...), 1.1), at.Sub(d.toWater(at).Mul(0.8)), 1)
			return
		}
		species := oneOf(d, d.margin...)
		d.sweep(d.strain(species, 1.15*d.spacing()), d.contour(at, min(-0.1, species.Planting().Depths.MostM-0.1)), countFor(species))
	})
}

// borders plants stretches of grove and shrubbery along the walls. They are low in the south and before the house.
func (d *designer) borders() {
	const insetM = 1.7
	half := d.shore.Tended().Sub(mgl32.Vec2{insetM, insetM})
	corners := [...]mgl32.Vec2{{-half[0], half[1]}, half.Mul(-1), {half[0], -half[1]}, half, {-half[0], half[1]}}
	for side := range len(corners) - 1 {
		span := corners[side+1].Sub(corners[side])
		stretches := min(int(span.Len()/(4.6*d.spacing())), 24)
		for i := range stretches {
			at := corners[side].Add(span.Mul((float32(i) + d.between(0, 0.3)) / float32(stretches)))
			low := side == 3 && i%3 != 0 || at.Sub(d.doors.House).Len() < 4.5
			d.border(at, low)
		}
	}
}

func (d *designer) border(at mgl32.Vec2, low bool) {
	d.patch(d.bed, at, 2.7*d.spacing())
	inward := at.Normalize().Mul(-1)
	if !low {
		d.hill(at.Add(inward), d.between(0.2, 0.5))
		d.sweep(d.strain(oneOf(d, d.groves...), d.between(1.15, 1.4)*d.spacing()), at, 3)
		at = at.Add(inward.Mul(1.3))
	}
	d.sweep(d.strain(oneOf(d, d.shrubs...), d.between(1.35, 1.7)*d.spacing()), at, 3)
}

// beds fills the ground that is left with mounds. Each has shrubs or a tree, and stones or flowers in front.
func (d *designer) beds() {
	// The widest gaps are filled first.
	for _, roomM := range [...]float32{2.1, 1.4, 0.85} {
		d.scatter(1.2*d.spacing()*d.spacing(), -1000, -roomM, func(at mgl32.Vec2) {
			if !d.spent(0.985) && d.shore.Beyond(at) < -1 && d.taken.free(disc{at, roomM * d.spacing()}) && d.crowns.free(disc{at, roomM / 3}) {
				d.bedAt(at, roomM)
			}
		})
	}
}

func (d *designer) bedAt(at mgl32.Vec2, roomM float32) {
	seen := d.seen(at)
	if d.open && (seen || roomM < 2) {
		return
	}
	d.patch(d.bed, at, 0.8*roomM*d.spacing())
	d.hill(at, 0.16*roomM)
	size := d.spacing() * d.between(1.1, 1.35)
	if !seen {
		size *= 1.2
	}
	flower := oneOf(d, append(d.flowers[:3:3], d.low...)...)
	if flower.Planting().Depths.LeastM > -2 {
		flower = oneOf(d, d.low...)
	}
	switch {
	case roomM < 1:
		d.sweep(d.strain(flower, size), at, max(3, countFor(flower)))
		return
	case roomM > 2 && !seen && (at[1] < 0 || scalar.Abs(at[0]) > d.shore.Heart[0]):
		d.specimen(d.strain(oneOf(d, d.trees...), 0.8*size), at, 1)
	case d.rng.Float32() < d.stony:
		d.boulders(at, 3, d.between(0.5, 0.75)*d.spacing())
	default:
		d.sweep(d.strain(oneOf(d, d.shrubs...), size), at.Sub(south.Mul(0.4)), 3)
	}
	d.sweep(d.strain(flower, size), at.Add(south.Mul(0.6*roomM)), max(3, countFor(flower)))
}
