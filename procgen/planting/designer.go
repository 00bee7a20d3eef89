package planting

import (
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/outskirts"
	"nishiki/procgen/stroke"
	"nishiki/procgen/terrain"
)

// usualThings is about the most plants and items in a garden for a few koi.
const usualThings = 445

// designer furnishes a sketch. A layout shapes the ground and places its landmarks, and then calls plantOut.
// Directions are given as in the sketch, before it was mirrored.
type designer struct {
	planner
	palette
	pools []terrain.Pool
	east  float32 // -1 in a mirrored garden, and else 1
	doors outskirts.Doors

	crowns occupancy      // of the trees
	clear  occupancy      // what no crown may hang over or stand before
	stops  []mgl32.Vec2   // the places that paths join, in order
	ways   [][]mgl32.Vec2 // the paths that have been laid
	aprons [][]mgl32.Vec2 // each from the landing of a bridge to its end
}

func newDesigner(water *terrain.Shore, sketch terrain.Sketch, seed uint64) *designer {
	const wallM = 0.35
	// Covers and hills move no bank, so the same shore serves for a map of the designer's own.
	land, shore := *water.Map, *water
	shore.Map = &land
	d := &designer{
		planner: planner{
			shore: &shore, seed: sketch.Seed, scale: sketch.Pools[0].Scale(), rng: rand.New(rand.NewPCG(seed, uint64(sketch.Seed))),
			taken: occupancy{}, bounds: terrain.Plot{Half: shore.Tended().Sub(mgl32.Vec2{wallM, wallM})},
		},
		pools: sketch.Pools, east: 1, doors: outskirts.DoorsOf(&land), crowns: occupancy{}, clear: occupancy{},
	}
	if sketch.Mirrored {
		d.east = -1
	}
	return d
}

// finish covers the paths, and fits the drawn things to the ground as it has become.
func (d *designer) finish() Garden {
	d.coverWays()
	for i, spot := range d.spots {
		if spot.Item.Size > 0 {
			d.spots[i].Item = stroke.Piece{Item: spot.Item, At: spot.At, Turn: spot.Turn}.Seated(d.shore)
		}
	}
	return Garden{d.shore, d.spots}
}

// spent reports whether a share of the garden's things has been placed.
func (d *designer) spent(share float32) bool {
	return float32(len(d.spots)) >= share*usualThings*min(4, scalar.Sqrt(d.scale))
}

// way mirrors a direction or an offset as the garden is.
func (d *designer) way(east, south float32) mgl32.Vec2 { return mgl32.Vec2{d.east * east, south} }

// inView is a place in shares of the first view, from -1 to 1 each way.
func (d *designer) inView(east, south float32) mgl32.Vec2 {
	return d.way(east*d.shore.Heart[0], south*d.shore.Heart[1])
}

// freeSide is -1 for the west or 1 for the east, whichever side of the main pond has no breeding pond.
func (d *designer) freeSide() float32 {
	if (d.pools[1].At[0]-d.pools[0].At[0])*d.east > 0 {
		return -1
	}
	return 1
}

// seen reports whether a place is in or at the edge of the first view.
func (d *designer) seen(at mgl32.Vec2) bool {
	heart := d.shore.Heart
	return scalar.Abs(at[0]) < heart[0]+2 && at[1] > -heart[1]-4 && at[1] < heart[1]+0.5
}

// bank is a place by a pool's outer bank, in some direction from its middle, whose Shore.Distance is depthM.
func (d *designer) bank(pool int, east, south, depthM float32) mgl32.Vec2 {
	p, way := &d.pools[pool], d.way(east, south).Normalize()
	least, most := p.Bounds()
	middle := least.Add(most).Mul(0.5)
	awayM := most.Sub(middle).Len()
	for awayM > 0 && p.Inside(middle.Add(way.Mul(awayM))) < 0 {
		awayM -= 0.1 * scalar.Sqrt(p.Scale())
	}
	at := d.contour(middle.Add(way.Mul(awayM)), 0)
	if depthM > -0.7 {
		return d.contour(at, depthM)
	}
	// Further inland, the slope may lead to other water.
	return at.Add(d.shore.Offshore(at).Mul(depthM))
}

// toWater is the direction of the nearest water, or south if that is unclear.
func (d *designer) toWater(at mgl32.Vec2) mgl32.Vec2 {
	way := d.shore.Offshore(at)
	if way.Len() < 0.1 {
		return mgl32.Vec2{0, 1}
	}
	return way.Normalize()
}

func oneOf[T any](d *designer, choices ...T) T { return choices[d.rng.IntN(len(choices))] }

// someOf keeps a few of the choices, so that no garden has them all.
func someOf[T any](d *designer, count int, choices ...T) []T {
	d.rng.Shuffle(len(choices), func(i, j int) { choices[i], choices[j] = choices[j], choices[i] })
	return choices[:count]
}

// carpet covers all of the tended ground.
func (d *designer) carpet(cover terrain.Cover) {
	half := d.shore.Tended()
	d.shore.LayShape(mgl32.Vec2{}, max(half[0], half[1])+1, cover, func(at mgl32.Vec2) float32 { return 0.9 - d.shore.Beyond(at) })
}

// patch covers an uneven oval that lies east and west.
func (d *designer) patch(cover terrain.Cover, middle mgl32.Vec2, radiusM float32) {
	const stretch = 1.3
	d.shore.LayShape(middle, 1.3*stretch*radiusM, cover, func(at mgl32.Vec2) float32 {
		awayM := scalar.Hypot((at[0]-middle[0])/stretch, at[1]-middle[1])
		if outM := awayM - 1.3*radiusM; outM > 0.75 { // too far for the noise to matter
			return -outM
		}
		uneven := 0.7 + 0.6*scalar.Noise(at[0]/radiusM, at[1]/radiusM, d.seed)
		return min(radiusM*uneven-awayM, 0.9-d.shore.Beyond(at))
	})
}

// beach covers a stretch of bank, and keeps it open.
func (d *designer) beach(cover terrain.Cover, bank mgl32.Vec2, reachM float32) {
	d.shore.LayShape(bank, reachM, cover, func(at mgl32.Vec2) float32 {
		out := at.Sub(bank).Len() / reachM
		return min(1.4*(1-out*out)+d.shore.Distance(at), reachM*(1-out))
	})
}

// hill raises the ground, as widely as its slope needs.
func (d *designer) hill(at mgl32.Vec2, heightM float32) { d.shore.Raise(at, at, 1.5, heightM) }
