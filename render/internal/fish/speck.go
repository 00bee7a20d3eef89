package fish

import (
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
	indices  []uint32 // counts upward, as specks share no vertices
}

// SpeckBelowPx is the length on screen under which a koi may be drawn as a speck.
func (p *Painter) SpeckBelowPx() float32 { return p.look.SpeckBelow / p.Detail }

// DrawSpecks draws the specks that the lens sees, and returns how many those are. Each has the sketch of the same index.
func (p *Painter) DrawSpecks(onto *ebiten.Image, lens *view.Lens, specks []Speck, sketches []Sketch) (drawn int) {
	p.aim(onto.Bounds().Min, lens, Underwater)
	return p.specks.build(&p.scene, specks, sketches, func(batch paint.Batch) { batch.Draw(onto, p.shaders[farStyle]) })
}

func (b *speckBuilder) build(s *scene, specks []Speck, sketches []Sketch, draw func(paint.Batch)) (built int) {
	for len(b.indices) < 3*specksPerChunk {
		b.indices = append(b.indices, uint32(len(b.indices)))
	}
	b.scene = s
	for from := 0; from < len(specks); from += chunksPerRound * specksPerChunk {
		b.specks, b.sketches = specks[from:], sketches[from:]
		count := min(len(b.specks), chunksPerRound*specksPerChunk)
		parallel.For(count, specksPerChunk, b)
		for _, vertices := range b.chunks[:(count+specksPerChunk-1)/specksPerChunk] {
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
	vertices, count := (*chunk)[:cap(*chunk)], 0
	for i := from; i < to; i++ {
		k := &b.specks[i]
		if k.Opacity <= 0 {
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
