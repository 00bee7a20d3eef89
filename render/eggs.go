package render

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/landscape"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
	"nishiki/render/internal/waves"
)

const (
	sprigsInTuft = 13
	// bearers is how many of the middle sprigs hold eggs.
	bearers = 5
	// sprigWidth is from a sprig's axis to the side of its quad, as a share of its length.
	sprigWidth = 0.36
	// leastEggPx is the radius that an egg keeps from afar, so that a clutch can still be found.
	leastEggPx = 1.3
)

// eggPainter draws clutches: beads that cling to a tuft of weed.
type eggPainter struct {
	shader *paint.Shader
	batch  paint.Batch
	look   *beadLook
	amber  assets.Color
}

// clutch is some eggs in one frame.
type clutch struct {
	brood       *c.Brood
	at          mgl32.Vec3
	tuftM, eggM float32 // radii
	turnRad     float32
	ageS        float32
	ripe        float32 // from 0 when laid to 1 at hatching
}

// sprig is one curved stem of a tuft.
type sprig struct {
	along, across mgl32.Vec3 // each is as long as the sprig
	bend          float32    // how far across its tip lies
}

func (p *eggPainter) open(files assets.Files) (err error) {
	p.shader, err = paint.NewShader(files, "egg")
	return err
}

func (p *eggPainter) aim(tuning *assets.Tuning, light paint.Light) {
	p.look = beadTuning.Of(tuning)
	p.amber = landscape.WaterTuning.Of(tuning).EggColor
	paint.Bind(p.shader, &light)
	paint.Bind(p.shader, p.look)
}

// addAfloat lays the garden's clutches on the waves, which would otherwise blur what grows in the eggs.
func (p *eggPainter) addAfloat(lens *view.Lens, f *frame, water *waves.Field) {
	for _, laid := range f.clutches {
		ageS := float32(f.gardenS - laid.what.LaidS)
		p.add(lens, clutch{
			brood: laid.what.Brood, at: mgl32.Vec3{laid.at[0], water.Height(laid.at), laid.at[1]},
			tuftM: p.look.TuftSize / 2 * scalar.Smoothstep(-0.6, 0.4, ageS), eggM: p.look.EggSize / 2, ageS: ageS,
			ripe: scalar.Clamp(ageS/float32(max(laid.what.HatchS-laid.what.LaidS, 1e-3)), 0, 1),
		})
	}
}

func (k *clutch) random(n, which int) float32 { return scalar.Hash(n, which, uint32(k.brood.Seed)) }

func (k *clutch) headingRad() float32 { return k.turnRad + scalar.Tau*k.random(0, 0) }

func (k *clutch) sprig(n int) sprig {
	const spreadRad = 3.6
	// The sprigs fan out to one side, and the middle ones are the longest.
	aside := 2*(float32(n)+0.2+0.6*k.random(n, 1))/sprigsInTuft - 1
	sin, cos := scalar.Sincos(k.headingRad() + aside*spreadRad/2)
	lengthM := k.tuftM * scalar.Mix(1.05, 1.5, k.random(n, 2)) * (1 - 0.55*scalar.Abs(aside))
	return sprig{
		along: mgl32.Vec3{cos * lengthM, 0, sin * lengthM}, across: mgl32.Vec3{-sin * lengthM, 0, cos * lengthM},
		bend: 0.16*(k.random(n, 3)-0.5) + 0.1*aside + 0.04*scalar.Sin(0.9*k.ageS+float32(n)),
	}
}

// stir is how far a fry has twitched, from -1 to 1. Each does so in short fits of its own, ever more often.
func (k *clutch) stir(egg int) float32 {
	n := float32(egg)
	fit := scalar.Smoothstep(1.45-1.5*k.ripe, 1.7-1.5*k.ripe, scalar.Sin(k.ageS*(1.7+0.13*float32(egg%7))+n*5))
	return fit * scalar.Sin(k.ageS*15+n)
}

func (p *eggPainter) add(lens *view.Lens, k clutch) {
	tuftPx, seen := lens.Sees(k.at[0], k.at[1], k.at[2], k.tuftM)
	if !seen {
		return
	}
	sin, cos := scalar.Sincos(k.headingRad())
	root := k.at.Sub(mgl32.Vec3{cos, 0, sin}.Mul(0.5 * k.tuftM))
	var sprigs [sprigsInTuft]sprig
	for n := range sprigs {
		sprigs[n] = k.sprig(n)
		p.addSprig(lens, root, sprigs[n], tuftPx*sprigs[n].along.Len()/k.tuftM, k.random(n, 4))
	}
	for n := range k.brood.Eggs {
		// Eggs cling to every other sprig in a row, on alternate sides of its stem.
		bearer := 2 + 2*(n%bearers)
		s := &sprigs[bearer]
		inRow := n / bearers % 4
		out := 0.3 + 0.16*k.random(bearer, 5) + (1.9*float32(inRow)+0.5*k.random(n, 6))*k.eggM/s.along.Len()
		aside := s.bend*out*out + 0.028*float32(1-inRow%2*2)
		radiusM := k.eggM * scalar.Mix(0.88, 1.08, k.random(n, 7)) * scalar.Smoothstep(-0.2, 0.5, k.ageS-0.04*float32(n))
		stir := p.look.Stirring * k.stir(n)
		at := root.Add(s.along.Mul(out)).Add(s.across.Mul(aside + 0.004*stir))
		p.addEgg(lens, at, radiusM, k.ripe, scalar.Tau*k.random(n, 8), stir)
	}
}

func (p *eggPainter) addSprig(lens *view.Lens, root mgl32.Vec3, s sprig, lengthPx, own float32) {
	const pastTip = 1.1
	first := uint32(len(p.batch.Vertices))
	for _, corner := range [...]mgl32.Vec2{{0, -sprigWidth}, {pastTip, -sprigWidth}, {pastTip, sprigWidth}, {0, sprigWidth}} {
		at := root.Add(s.along.Mul(corner[0])).Add(s.across.Mul(corner[1]))
		x, y, _ := lens.Project(at[0], at[1], at[2])
		p.batch.Vertices = append(p.batch.Vertices, ebiten.Vertex{
			DstX: x, DstY: y, SrcX: s.bend, SrcY: own, ColorA: 1, Custom0: corner[0], Custom1: corner[1], Custom2: lengthPx, Custom3: -1,
		})
	}
	p.batch.Quad(first, first+1, first+2, first+3)
}

func (p *eggPainter) addEgg(lens *view.Lens, at mgl32.Vec3, radiusM, ripe, turnRad, stir float32) {
	x, y, nearness := lens.Project(at[0], at[1], at[2])
	radiusPx := max(radiusM*lens.FocalPx*nearness, leastEggPx)
	reach := 1 + 1/radiusPx
	first := uint32(len(p.batch.Vertices))
	for _, corner := range [...]mgl32.Vec2{{-reach, -reach}, {reach, -reach}, {reach, reach}, {-reach, reach}} {
		p.batch.Vertices = append(p.batch.Vertices, ebiten.Vertex{
			DstX: x + corner[0]*radiusPx, DstY: y + corner[1]*radiusPx, SrcX: turnRad, SrcY: stir,
			ColorR: p.amber[0], ColorG: p.amber[1], ColorB: p.amber[2], ColorA: 1,
			Custom0: corner[0], Custom1: corner[1], Custom2: radiusPx, Custom3: ripe,
		})
	}
	p.batch.Quad(first, first+1, first+2, first+3)
}

// draw draws what was added, behind what stands above the water. above may be nil.
func (p *eggPainter) draw(onto, above *ebiten.Image) {
	if len(p.batch.Indices) == 0 {
		return
	}
	p.shader.Images[0] = above
	p.batch.Draw(onto, p.shader)
	p.batch.Reset()
}
