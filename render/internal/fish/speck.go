package fish

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/components"
	"nishiki/internal/lib/parallel"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
)

// Speck is a swimming koi of a few pixels. It is one triangle, straight and level, with no shadow and in no order.
type Speck struct {
	X, Y, Z            float32 // of its shoulder
	HeadingX, HeadingZ float32
	LengthM            float32
	// These are as in a Koi. A speck with no opacity is skipped.
	Youth, Opacity, Highlight float32
}

const (
	// specksPerChunk makes a batch that stays in the CPU's cache until Ebitengine has copied it.
	specksPerChunk = 1024
	chunksPerRound = 8
	// speckFan is the spread of a speck's pectoral fins.
	speckFan = 0.5
	// A speck's triangle is this many times as wide and as long as its ribbon would be. It points backward.
	speckWidening, speckLengthening = 1.5, 1.9
)

// speckBuilder builds a round of specks, a chunk on each core.
type speckBuilder struct {
	scene    *scene
	specks   []Speck
	sketches []Sketch
	chunks   [chunksPerRound][]ebiten.Vertex
	// altered lists the specks that are left out, as a mod's gene has changed their looks. Each chunk has a list of its own at first.
	altered []int
	skipped [chunksPerRound][]int
	first   int      // the index of specks[0] among all
	indices []uint32 // counts upward, as specks share no vertices
}

// SpeckBelowPx is the length on screen under which a koi may be drawn as a speck.
func (p *Painter) SpeckBelowPx() float32 { return p.look.SpeckBelow / p.Detail }

// DrawSpecks draws the specks that the lens sees, and returns how many those are. Each has the sketch of the same index.
func (p *Painter) DrawSpecks(onto *ebiten.Image, lens *view.Lens, specks []Speck, sketches []Sketch) (drawn int) {
	p.aim(onto.Bounds().Min, lens, Underwater)
	drawn = p.specks.build(&p.scene, specks, sketches, func(batch paint.Batch) { batch.Draw(onto, p.shaders[farStyle]) })
	if len(p.specks.altered) > 0 {
		drawn += p.drawAlteredSpecks(onto, specks, sketches)
	}
	return drawn
}

// drawAlteredSpecks draws those that build has left out: their auras, and then each look in one call.
func (p *Painter) drawAlteredSpecks(onto *ebiten.Image, specks []Speck, sketches []Sketch) (drawn int) {
	left := p.specks.altered
	p.batch.Reset()
	for _, i := range left {
		k := &specks[i]
		p.addAura(&glower{
			at: mgl32.Vec3{k.X, k.Y, k.Z}, heading: mgl32.Vec2{k.HeadingX, k.HeadingZ}, lengthM: k.LengthM, opacity: k.Opacity, sketch: &sketches[i],
		})
	}
	p.batch.Draw(onto, p.aura)
	for len(left) > 0 {
		look, others := sketches[left[0]].figure.Look, left[:0]
		p.batch.Reset()
		for _, i := range left {
			var triangle [3]ebiten.Vertex
			if sketches[i].figure.Look != look {
				others = append(others, i)
				continue
			}
			shows := p.scene.speck(&triangle, &specks[i], &sketches[i])
			if shows {
				first := uint32(len(p.batch.Vertices))
				p.batch.Vertices = append(p.batch.Vertices, triangle[:]...)
				p.batch.Indices = append(p.batch.Indices, first, first+1, first+2)
				drawn++
			}
		}
		p.batch.Draw(onto, p.shader(farStyle, look))
		left = others
	}
	return drawn
}

func (b *speckBuilder) build(s *scene, specks []Speck, sketches []Sketch, draw func(paint.Batch)) (built int) {
	for len(b.indices) < 3*specksPerChunk {
		b.indices = append(b.indices, uint32(len(b.indices)))
	}
	b.scene, b.altered = s, b.altered[:0]
	for from := 0; from < len(specks); from += chunksPerRound * specksPerChunk {
		b.specks, b.sketches, b.first = specks[from:], sketches[from:], from
		count := min(len(b.specks), chunksPerRound*specksPerChunk)
		parallel.For(count, specksPerChunk, b)
		for n, vertices := range b.chunks[:(count+specksPerChunk-1)/specksPerChunk] {
			b.altered = append(b.altered, b.skipped[n]...)
			if len(vertices) > 0 {
				draw(paint.Batch{Vertices: vertices, Indices: b.indices[:len(vertices)]})
				built += len(vertices) / 3
			}
		}
	}
	return built
}

// Run builds one chunk.
func (b *speckBuilder) Run(from, to int) {
	chunk := &b.chunks[from/specksPerChunk]
	skipped := b.skipped[from/specksPerChunk][:0]
	vertices, count := (*chunk)[:cap(*chunk)], 0
	for i := from; i < to; i++ {
		k := &b.specks[i]
		if k.Opacity <= 0 {
			continue
		}
		if b.sketches[i].altered {
			skipped = append(skipped, b.first+i)
			continue
		}
		if len(vertices) == 0 {
			vertices = make([]ebiten.Vertex, 3*specksPerChunk)
		}
		shows := b.scene.speck((*[3]ebiten.Vertex)(vertices[count:]), k, &b.sketches[i])
		if shows {
			count += 3
		}
	}
	*chunk = vertices[:count]
	b.skipped[from/specksPerChunk] = skipped
}

// speck fills in a triangle for koi_far.kage, with the vertices of a ribbon. It reports false for a koi that cannot show.
func (s *scene) speck(triangle *[3]ebiten.Vertex, k *Speck, sketch *Sketch) bool {
	lens, y := s.lens, s.flatten(k.Y)
	px, py, nearness := lens.Project(k.X, y, k.Z)
	lengthPx := k.LengthM * lens.FocalPx * nearness
	if !s.shows(px, py, nearness, lengthPx) {
		return false
	}
	toEye := vecOf(lens.Eye).minus(vec{k.X, y, k.Z}).unit()
	aheadX, aheadY := s.levelPixels(px, py, nearness, k.HeadingX*k.LengthM, k.HeadingZ*k.LengthM)

	pixel := 1 / lengthPx
	margin := pixel * (1 + 3*k.Highlight)
	half := speckWidening * (sketch.halfWidthWith(speckFan) + margin - pixel/2)
	wide := lengthPx * half / scalar.Sqrt(aheadX*aheadX+aheadY*aheadY+tiny)
	wideX, wideY := -aheadY*wide, aheadX*wide
	end := speckLengthening*(sketch.length+2*margin) - margin

	v := ebiten.Vertex{
		ColorR:  fastAtan2(-aheadX, -aheadY),
		ColorG:  fastAtan2(toEye.z*k.HeadingX-toEye.x*k.HeadingZ, toEye.y) * (1 - 0.8*s.showBack),
		ColorB:  float32(sketch.shape | fiveBits(speckFan, 0, 1)),
		ColorA:  k.Opacity + sketch.grades,
		Custom0: float32(sketch.pigments),
		Custom1: float32(sketch.marks),
		Custom2: float32(uint32(sketch.standIn) | nibble(k.Highlight)<<16),
		Custom3: float32(depthBits(k.Y) | tiltBits(toEye.x*k.HeadingX+toEye.z*k.HeadingZ) | nibble(k.Youth*sketch.lateBlack)<<16),
	}
	px, py = px+s.left, py+s.top
	noseX, noseY := px+aheadX*(components.Shoulder+margin), py+aheadY*(components.Shoulder+margin)
	putLike(&triangle[0], &v, noseX-wideX, noseY-wideY, -margin, -half)
	putLike(&triangle[1], &v, noseX+wideX, noseY+wideY, -margin, half)
	putLike(&triangle[2], &v, px+aheadX*(components.Shoulder-end), py+aheadY*(components.Shoulder-end), end, 0)
	return true
}
