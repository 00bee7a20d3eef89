package terrain

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// Sketch is the water of a new garden, drawn for a few koi with the main pond about the origin.
type Sketch struct {
	// Pools begin with the main pond and the breeding pond.
	Pools []Pool
	// Bends lead the stream past the pools. It comes to the first from the north wall, and goes from the last to the east one.
	Bends       []mgl32.Vec2
	StreamHalfM float32
	// MeanderM is how far the stream strays from its bends. At 0 it is a canal, whose bends must keep clear of the pools.
	MeanderM float32
	Seed     uint32
	// Mirrored swaps east and west when the sketch is fitted.
	Mirrored bool

	heart mgl32.Vec2
	grid  Grid
}

// StreamClearM is the least distance from a pool to the middle of the stream.
const StreamClearM = 2.5

// Add slides a pool in some direction until a gap of land parts it from the others, and adds it there.
func (s *Sketch) Add(pool Pool, way mgl32.Vec2, gapM float32) {
	step := way.Normalize().Mul(0.1)
	for slices.ContainsFunc(s.Pools, func(other Pool) bool { return pool.gapM(&other) < gapM }) {
		pool.At = pool.At.Add(step)
	}
	s.Pools = append(s.Pools, pool)
}

// Bounds are the north-west and south-east corners of a box around all the pools.
func (s *Sketch) Bounds() (least, most mgl32.Vec2) {
	least, most = s.Pools[0].Bounds()
	for i := range s.Pools {
		northWest, southEast := s.Pools[i].Bounds()
		least, most = enclose(least, most, northWest)
		least, most = enclose(least, most, southEast)
	}
	return least, most
}

// Fitted returns the sketch in its place in the garden, with a main pond that gives each koi a square metre.
func (s Sketch) Fitted(koi int) Sketch {
	s.Pools = slices.Clone(s.Pools)
	s.Bends = s.meandering(s.Bends, s.MeanderM)
	s.grow(koi)
	s.centre()
	s.joinWalls()
	if s.Mirrored {
		s.mirror()
	}
	return s
}

// grow widens the main pond. The rest keeps its size, and moves out of the way.
func (s *Sketch) grow(koi int) {
	const spare = 1.04 // Measure is rough
	pond := &s.Pools[0]
	areaM2, _ := pond.Measure()
	growth := scalar.Sqrt(max(1, spare*float32(max(koi, mainPondM2))/areaM2)) - 1
	least, most := pond.Bounds()
	s.move(func(at mgl32.Vec2) mgl32.Vec2 {
		within := mgl32.Vec2{scalar.Clamp(at[0], least[0], most[0]), scalar.Clamp(at[1], least[1], most[1])}
		return at.Add(within.Sub(pond.At).Mul(growth))
	})
	pond.growth = growth
}

func (s *Sketch) move(to func(mgl32.Vec2) mgl32.Vec2) {
	for i, bend := range s.Bends {
		s.Bends[i] = to(bend)
	}
	for i := range slices.Backward(s.Pools) { // the main pond is the others' measure, so it goes last
		s.Pools[i].At = to(s.Pools[i].At)
	}
}

// centre moves the pools and the nearest reach of the stream into the first view, and sizes the garden around them.
func (s *Sketch) centre() {
	// The view is wider than it is deep, and looks a little east. Its spare depth goes behind the ponds, where the trees stand.
	const depthShare, eastM, headroomM = 0.6, 0.5, 0.5
	margin, around, leastTended := mgl32.Vec2{1.5, 1.2}, mgl32.Vec2{5.5, 7}, mgl32.Vec2{16.5, 14}
	least, most := s.Bounds()
	nearest, _ := Course{Points: s.Bends}.Nearest(least.Add(most).Mul(0.5))
	least, most = enclose(least, most, s.Bends[nearest])
	s.heart = most.Sub(least).Mul(0.5).Add(margin)
	s.heart[1] = max(s.heart[1]+headroomM, min(depthShare*s.heart[0], s.heart[1]+1.5))
	shift := s.heart.Sub(margin).Sub(most)
	if s.Mirrored {
		shift[0] -= eastM
	} else {
		shift[0] += eastM
	}
	s.move(func(at mgl32.Vec2) mgl32.Vec2 { return at.Add(shift) })
	cells := func(axis int) int { return 2 * int((max(s.heart[axis]+around[axis], leastTended[axis])+wildM)/cellM) }
	s.grid = Grid{cells(0), cells(1)}
}

// joinWalls carries the stream on to the rim. It meets each wall squarely, and well away from the corners.
func (s *Sketch) joinWalls() {
	const cornerM, straightM = 3, 1.5
	half, tended := s.grid.Half(), s.grid.Tended()
	bends := slices.DeleteFunc(s.Bends, func(at mgl32.Vec2) bool { return s.grid.Beyond(at) > -cornerM+0.5 })
	x := scalar.Clamp(bends[0][0], cornerM-tended[0], tended[0]-cornerM)
	z := scalar.Clamp(bends[len(bends)-1][1], cornerM-tended[1], tended[1]-cornerM)
	bends = slices.Concat([]mgl32.Vec2{{x, straightM - tended[1]}}, bends, []mgl32.Vec2{{tended[0] - straightM, z}})
	s.Bends = rounded(rounded(slices.Concat(
		[]mgl32.Vec2{{x, -half[1] - 2}, {x, -tended[1] - straightM}},
		s.meandering(bends, s.MeanderM*0.6),
		[]mgl32.Vec2{{tended[0] + straightM, z}, {half[0] + 2, z}},
	)))
}

func (s *Sketch) mirror() {
	s.move(func(at mgl32.Vec2) mgl32.Vec2 { return mgl32.Vec2{-at[0], at[1]} })
	for i := range s.Pools {
		s.Pools[i].mirrored = true
	}
}

// Map paints a fitted sketch.
func (s *Sketch) Map() *Map {
	m := newMap(s.grid)
	m.Heart = s.heart
	for i := range s.Pools {
		s.Pools[i].paint(m)
	}
	_, m.MainPond = s.Pools[0].Measure()
	_, m.BreedingPond = s.Pools[1].Measure()
	m.Stream = s.course(m.BreedingPond)
	m.paintCourse(s.StreamHalfM, min(0.22, s.MeanderM))
	return m
}

// course has wild koi pass through the part of the stream that is in or near the first view, and not far from a place.
func (s *Sketch) course(near mgl32.Vec2) Course {
	const reachM = 20
	c := Course{Points: s.Bends}
	nearest, _ := c.Nearest(near)
	seen := Plot{s.heart.Add(mgl32.Vec2{3.5, 4.5})}
	passed := func(i int) bool { return seen.Has(c.Points[i]) && c.Points[i].Sub(c.Points[nearest]).Len() < reachM }
	c.Source, c.Mouth = nearest, nearest
	for passed(c.Source - 1) {
		c.Source--
	}
	for passed(c.Mouth + 1) {
		c.Mouth++
	}
	return c
}
