package terrain

import (
	"math/rand/v2"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/scalar"
)

const (
	mainPondM2   = 58 // the main pond's water at its smallest
	streamHalfM  = 0.95
	surroundingM = 17   // land kept around the main pond
	mostStretch  = 1.25 // no blob's outline swells or shrinks by more
)

// Start lays out a new garden: a main pond with an island, a breeding pond to the south-east, and a stream that
// passes between them. The main pond grows to give each koi a square metre.
func Start(seed uint64, koi int) *Map {
	rng := rand.New(rand.NewPCG(seed, 1))
	scale := max(1, scalar.Sqrt(float32(koi)/mainPondM2))
	pond := newBlob(rng, mgl32.Vec2{-2.4, 0.1}, mgl32.Vec2{5.3, 3.75}.Mul(scale), 0.05)
	pond.swell[1] = swell{0.085, 3.9 + rng.Float32()*0.5} // three lobes, with a headland facing the player
	island := newBlob(rng, pond.centre.Add(mgl32.Vec2{-1.5, -0.55}.Mul(scale)), mgl32.Vec2{1.2, 0.95}.Mul(scale), 0.07)
	breeding := newBlob(rng, pond.beyond(0.42, 3.7), mgl32.Vec2{2.15, 1.8}, 0.05)

	m := &Map{Grid: Grid{cellsFor(pond.radii[0]), cellsFor(pond.radii[1])}}
	m.Wet = slices.Repeat([]int16{-1000 * wetReachM}, m.Columns*m.Rows)
	m.MainPond, m.BreedingPond = pond.centre.Add(mgl32.Vec2{1.8 * scale, 0}), breeding.centre
	m.Heart = pond.radii.Mul(1.15).Add(mgl32.Vec2{2.9, 0.9})
	pond.paint(m, 1)
	island.paint(m, -1)
	breeding.paint(m, 1)
	m.paintStream(pond, breeding)
	return m
}

func cellsFor(pondRadiusM float32) int { return 2 * int((pondRadiusM*mostStretch+surroundingM)/CellM) }

func (m *Map) paintStream(pond, breeding blob) {
	half := m.Half()
	first, last := pond.beyond(-1.25, 4.2), breeding.centre.Add(mgl32.Vec2{4.6, -3.3})
	// Both ends meet the rim squarely, so that the repeated cells carry the stream on.
	bends := []mgl32.Vec2{{first[0] - 4, -half[1] - 2}, {first[0] - 4, -half[1] + 4}, first.Add(mgl32.Vec2{-3.5, -5}), first}
	for _, angle := range []float32{-0.95, -0.7} {
		bends = append(bends, pond.beyond(angle, 2.7))
	}
	for angle := float32(-0.5); pond.beyond(angle, 3)[1] < breeding.centre[1]-5.5; angle += 0.15 {
		bends = append(bends, pond.beyond(angle, 3))
	}
	bends = append(bends, breeding.centre.Add(mgl32.Vec2{0.9, -4.1}), last, last.Add(mgl32.Vec2{3, 3.5}),
		mgl32.Vec2{half[0] - 3, last[1] + 4}, mgl32.Vec2{half[0] + 2, last[1] + 4})
	points := rounded(rounded(bends))

	m.Stream.Points = points
	m.Stream.Source, _ = m.Stream.Nearest(first.Add(mgl32.Vec2{-3, -4}))
	m.Stream.Mouth, _ = m.Stream.Nearest(last.Add(mgl32.Vec2{2, 2}))
	for i := range len(points) - 1 {
		a, b := points[i], points[i+1]
		m.paint(a.Add(b).Mul(0.5), b.Sub(a).Len()/2+2*streamHalfM, 1, func(p mgl32.Vec2) float32 {
			return streamHalfM*(0.8+0.45*scalar.Noise(p[0]*0.45, p[1]*0.45, 1)) - distanceToSegment(p, a, b)
		})
	}
}

// blob is an ellipse whose outline swells and shrinks.
type blob struct {
	centre, radii mgl32.Vec2
	swell         [4]swell // two to five times around
}

type swell struct{ size, phase float32 }

func newBlob(rng *rand.Rand, centre, radii mgl32.Vec2, wobble float32) blob {
	b := blob{centre: centre, radii: radii}
	for i := range b.swell {
		b.swell[i] = swell{wobble * (0.5 + rng.Float32()) / float32(i+1), rng.Float32() * scalar.Tau}
	}
	return b
}

func (b blob) stretch(angle float32) float32 {
	stretch := float32(1)
	for i, s := range b.swell {
		stretch += s.size * scalar.Sin(float32(i+2)*angle+s.phase)
	}
	return stretch
}

// beyond is a point outside the outline. The angle runs from east toward south.
func (b blob) beyond(angle, metres float32) mgl32.Vec2 {
	sin, cos := scalar.Sincos(angle)
	stretch := b.stretch(angle)
	return b.centre.Add(mgl32.Vec2{cos * (b.radii[0]*stretch + metres), sin * (b.radii[1]*stretch + metres)})
}

func (b blob) paint(m *Map, sign int16) {
	m.paint(b.centre, b.radii[0]*mostStretch, sign, func(p mgl32.Vec2) float32 {
		x, z := (p[0]-b.centre[0])/b.radii[0], (p[1]-b.centre[1])/b.radii[1]
		out := scalar.Hypot(x, z)
		if far := (1 - out) * b.radii[1]; scalar.Abs(far) > b.radii[1]*(mostStretch-1)+wetReachM {
			return far
		}
		return (b.stretch(scalar.Atan2(z, x)) - out) * (b.radii[0] + b.radii[1]) / 2
	})
}
