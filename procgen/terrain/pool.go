package terrain

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// Lobe is a disc, or a box with round corners if it has a Half.
type Lobe struct {
	At      mgl32.Vec2
	RadiusM float32
	Half    mgl32.Vec2 // of the box that the radius lies around
}

// inside is the distance to the lobe's edge, negative outside it.
func (l Lobe) inside(at mgl32.Vec2) float32 {
	x := scalar.Abs(at[0]-l.At[0]) - l.Half[0]
	z := scalar.Abs(at[1]-l.At[1]) - l.Half[1]
	return l.RadiusM - scalar.Hypot(max(x, 0), max(z, 0)) - min(max(x, z), 0)
}

// Pool is the shape of a pond in a [Sketch]: lobes that run together, less its islands. They lie about At.
// An island that touches the bank is a headland.
type Pool struct {
	At             mgl32.Vec2
	Lobes, Islands []Lobe
	BlendM         float32 // how widely two lobes run together; more than 0
	RaggedM        float32 // how far noise moves the bank
	Seed           uint32  // of the noise

	growth   float32 // its scale, less one
	mirrored bool
}

// Scale is how many times wider it has been made, to hold its koi.
func (p *Pool) Scale() float32 { return 1 + p.growth }

// Place is where a point given about the pool's middle lies in the garden.
func (p *Pool) Place(local mgl32.Vec2) mgl32.Vec2 {
	if p.mirrored {
		local[0] = -local[0]
	}
	return p.At.Add(local.Mul(p.Scale()))
}

// Inside is roughly the distance from a point to the bank: positive in the water.
func (p *Pool) Inside(at mgl32.Vec2) float32 {
	const grainM = 1.9
	at = at.Sub(p.At).Mul(1 / p.Scale())
	if p.mirrored {
		at[0] = -at[0]
	}
	inside := p.Lobes[0].inside(at)
	for _, lobe := range p.Lobes[1:] {
		inside = p.joined(inside, lobe.inside(at))
	}
	for _, island := range p.Islands {
		inside = -p.joined(-inside, island.inside(at))
	}
	ragged := p.RaggedM * (2*scalar.Noise(at[0]/grainM, at[1]/grainM, p.Seed) - 1)
	return (inside + ragged) * p.Scale()
}

// joined is the greater of two distances, with a fillet where they are near.
func (p *Pool) joined(a, b float32) float32 {
	overlap := max(0, 1-scalar.Abs(a-b)/p.BlendM)
	return max(a, b) + overlap*overlap*p.BlendM/4
}

// Bounds are the north-west and south-east corners of a box around the water.
func (p *Pool) Bounds() (least, most mgl32.Vec2) {
	least = p.Place(p.Lobes[0].At)
	most = least
	for _, lobe := range p.Lobes {
		reach := lobe.Half.Add(mgl32.Vec2{1, 1}.Mul(lobe.RadiusM + p.RaggedM))
		least, most = enclose(least, most, p.Place(lobe.At.Sub(reach)))
		least, most = enclose(least, most, p.Place(lobe.At.Add(reach)))
	}
	return least, most
}

func enclose(least, most, at mgl32.Vec2) (newLeast, newMost mgl32.Vec2) {
	return mgl32.Vec2{min(least[0], at[0]), min(least[1], at[1])}, mgl32.Vec2{max(most[0], at[0]), max(most[1], at[1])}
}

// Measure returns the water's area, and the point that lies furthest from any bank.
func (p *Pool) Measure() (areaM2 float32, deepest mgl32.Vec2) {
	least, most := p.Bounds()
	stepM := cellM * p.Scale()
	var mostM float32
	for z := least[1]; z < most[1]; z += stepM {
		for x := least[0]; x < most[0]; x += stepM {
			insideM := p.Inside(mgl32.Vec2{x, z})
			if insideM > 0 {
				areaM2 += stepM * stepM
			}
			if insideM > mostM {
				mostM, deepest = insideM, mgl32.Vec2{x, z}
			}
		}
	}
	return areaM2, deepest
}

// gapM is about the least land between two pools.
func (p *Pool) gapM(other *Pool) float32 {
	least := float32(math.MaxFloat32)
	for _, lobe := range p.Lobes {
		for _, corner := range [...]mgl32.Vec2{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}} {
			at := p.Place(lobe.At.Add(mgl32.Vec2{corner[0] * lobe.Half[0], corner[1] * lobe.Half[1]}))
			least = min(least, -other.Inside(at)-lobe.RadiusM-p.RaggedM)
		}
	}
	return least
}

func (p *Pool) paint(m *Map) {
	least, most := p.Bounds()
	size := most.Sub(least)
	m.paintFar(least.Add(most).Mul(0.5), max(size[0], size[1])/2+p.BlendM*p.Scale()/4, 1, p.Inside)
}
