package terrain

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

const (
	mainPondM2   = 58 // the main pond's water at its smallest
	streamHalfM  = 0.72
	surroundingM = 17 // land kept around the main pond
)

// The outlines of the smallest garden, clockwise from the west, each about its own middle.
var (
	// Two pools with a waist between a northern and a southern headland. The island lies in the western one.
	pondPlan = outline{
		{-5.4, 0.7}, {-5.3, -1.6}, {-4.1, -3.3}, {-1.9, -3.6}, {-0.5, -2.9}, {0.3, -1.7}, {1.5, -2}, {2.3, -3.5}, {4.3, -3.6},
		{5.5, -1.9}, {4.8, 0.1}, {5.2, 2}, {4, 3.8}, {1.8, 3.9}, {0.7, 2.6}, {-0.3, 1.7}, {-1.2, 2.8}, {-2.6, 3.8}, {-4.6, 3},
	}
	islandPlan   = outline{{-1.3, 0.2}, {-0.8, -0.8}, {0.4, -0.85}, {1.3, -0.2}, {0.9, 0.75}, {-0.4, 0.85}}
	breedingPlan = outline{{-2.1, 0.1}, {-1.7, -1.5}, {-0.2, -1.8}, {0.9, -1.2}, {2.3, -0.7}, {2.2, 1}, {0.7, 1.9}, {-1.3, 1.7}}
	// The stream and the breeding pond keep their size, so they are placed from the main pond's eastern tip.
	streamPlan = []mgl32.Vec2{
		{4.2, -12},
		{1.9, -9},
		{1.9, -6.2},
		{3.2, -4.3},
		{3.1, -1.6},
		{4.4, 0.1},
		{6.3, -0.5},
		{8.2, 0.6},
		{8.1, 3.2},
		{9.8, 5.6},
		{12.4, 4.6},
	}
	breedingAt = mgl32.Vec2{3.85, 4.25}
)

// Start lays out the classic garden: a main pond with an island, a breeding pond to the south-east, and a stream that
// winds past both. The main pond grows to give each koi a square metre. Its island lies due west of MainPond.
func Start(seed uint64, koi int) *Map {
	rng := rand.New(rand.NewPCG(seed, 1))
	pond, island := pondPlan.varied(rng, 0.26), islandPlan.varied(rng, 0.12)
	scale := scalar.Sqrt(float32(max(koi, mainPondM2)) / (pond.areaM2() - island.areaM2()))
	middle := mgl32.Vec2{-2.6, 0.25}
	pond = pond.placed(middle, scale)
	island = island.placed(middle.Add(mgl32.Vec2{-2.45, -0.15}.Mul(scale)), scale)
	tip := slices.MaxFunc(pond, func(a, b mgl32.Vec2) int { return scalar.Floor((a[0] - b[0]) * 1000) })

	radii := mgl32.Vec2{5.3, 3.8}.Mul(scale)
	m := newMap(Grid{cellsFor(radii[0]), cellsFor(radii[1])})
	m.MainPond = middle.Add(mgl32.Vec2{2.7, -0.1}.Mul(scale))
	m.BreedingPond = mgl32.Vec2{tip[0], middle[1] - 1.9*scale}.Add(breedingAt)
	m.Heart = radii.Mul(1.1).Add(mgl32.Vec2{3.7, 1.1})
	pond.paint(m, 1)
	island.paint(m, -1)
	breedingPlan.varied(rng, 0.15).placed(m.BreedingPond, 1).paint(m, 1)
	m.paintStream(rng, m.BreedingPond.Sub(breedingAt))
	return m
}

// newMap is all land.
func newMap(grid Grid) *Map {
	return &Map{Grid: grid, Wet: slices.Repeat([]int16{-1000 * wetReachM}, grid.Columns*grid.Rows)}
}

func cellsFor(pondRadiusM float32) int { return 2 * int((pondRadiusM*1.2+surroundingM)/cellM) }

func (m *Map) paintStream(rng *rand.Rand, from mgl32.Vec2) {
	half := m.Half()
	var bends []mgl32.Vec2
	for _, bend := range streamPlan {
		bends = append(bends, from.Add(bend).Add(nudge(rng, 0.15)))
	}
	for swing := float32(-2.2); bends[0][1] > 7-half[1]; swing = -swing {
		bends = slices.Insert(bends, 0, bends[0].Add(mgl32.Vec2{swing, -4}))
	}
	// Both ends meet the rim squarely, so that the repeated cells carry the stream on.
	x, z := bends[0][0], bends[len(bends)-1][1]+1
	bends = slices.Concat([]mgl32.Vec2{{x, -half[1] - 2}, {x, -half[1] + 2}}, bends, []mgl32.Vec2{{half[0] - 3, z}, {half[0] + 2, z}})
	m.Stream.Points = rounded(rounded(bends))
	m.Stream.Source, _ = m.Stream.Nearest(from.Add(streamPlan[1]))
	m.Stream.Mouth, _ = m.Stream.Nearest(from.Add(streamPlan[len(streamPlan)-2]))
	m.paintCourse(streamHalfM, 0.22)
}

// paintCourse adds the stream's water. Its width varies by a share.
func (m *Map) paintCourse(halfM, uneven float32) {
	points := m.Stream.Points
	for i := range len(points) - 1 {
		a, b := points[i], points[i+1]
		m.paint(a.Add(b).Mul(0.5), b.Sub(a).Len()/2+2*halfM, 1, func(p mgl32.Vec2) float32 {
			return halfM*(0.97+uneven*scalar.Noise(p[0]*0.6, p[1]*0.6, 1)) - distanceToSegment(p, a, b)
		})
	}
}

func nudge(rng *rand.Rand, mostM float32) mgl32.Vec2 {
	return mgl32.Vec2{2*rng.Float32() - 1, 2*rng.Float32() - 1}.Mul(mostM)
}

// outline is a closed line that runs clockwise.
type outline []mgl32.Vec2

// varied moves each corner a little, and then rounds them all.
func (o outline) varied(rng *rand.Rand, mostM float32) outline {
	o = slices.Clone(o)
	for i := range o {
		o[i] = o[i].Add(nudge(rng, mostM))
	}
	for range 3 {
		open := rounded(append(o, o[0]))
		o = open[1 : len(open)-1]
	}
	return o
}

func (o outline) placed(at mgl32.Vec2, scale float32) outline {
	moved := make(outline, len(o))
	for i, p := range o {
		moved[i] = at.Add(p.Mul(scale))
	}
	return moved
}

func (o outline) areaM2() (area float32) {
	for i, a := range o {
		b := o[(i+1)%len(o)]
		area += (a[0]*b[1] - b[0]*a[1]) / 2
	}
	return area
}

// inside is the distance to the line, negative outside it. The line is smooth, so its nearest corner tells where to measure.
func (o outline) inside(p mgl32.Vec2) float32 {
	nearest, least := 0, float32(math.MaxFloat32)
	for i, corner := range o {
		if x, z := corner[0]-p[0], corner[1]-p[1]; x*x+z*z < least {
			nearest, least = i, x*x+z*z
		}
	}
	a := o[(nearest+len(o)-1)%len(o)]
	b := o[nearest]
	c := o[(nearest+1)%len(o)]
	if distanceToSegment(p, b, c) < distanceToSegment(p, a, b) {
		a, b = b, c
	}
	if along, off := b.Sub(a), p.Sub(a); along[0]*off[1] < along[1]*off[0] {
		return -distanceToSegment(p, a, b)
	}
	return distanceToSegment(p, a, b)
}

func (o outline) paint(m *Map, sign int16) {
	middle, reachM := o[0].Add(o[len(o)/2]).Mul(0.5), float32(0)
	for _, p := range o {
		reachM = max(reachM, p.Sub(middle).Len())
	}
	m.paintFar(middle, reachM, sign, o.inside)
}

// paintFar is paint for a large shape. Cells saturate, so one measure far from the line serves for those around it.
func (m *Map) paintFar(middle mgl32.Vec2, reachM float32, sign int16, measure func(mgl32.Vec2) float32) {
	var measured mgl32.Vec2
	var inside float32
	m.paint(middle, reachM, sign, func(p mgl32.Vec2) float32 {
		if scalar.Hypot(p[0]-measured[0], p[1]-measured[1]) >= scalar.Abs(inside)-wetReachM {
			measured, inside = p, measure(p)
		}
		return inside
	})
}
