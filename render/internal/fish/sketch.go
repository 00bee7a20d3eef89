package fish

import (
	"nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/genome"
	"nishiki/procgen/pattern"
)

// Sketch caches what a small koi or a shadow needs to know of an individual. Keeping it between frames saves several
// CPU cache misses for each koi. The zero value is ready, and it resets itself when it is used for another koi.
type Sketch struct {
	genes   *genome.Koi
	figure  *components.Figure
	pattern *pattern.Thumbnail

	pigments, marks             uint32 // of its coat
	grades, lateBlack           float32
	shape                       int32 // of its ribbon, but for the pectorals' spread
	halfWidth, pectoral, length float32
	slot                        int32 // the slot in which its thumbnail was last found
	standIn                     place
	slotless                    bool
	altered                     bool     // a mod's gene has changed its looks
	glow                        [3]uint8 // the colour of its aura, once that is known
}

func (k *Koi) sketch() *Sketch {
	if s := k.Sketch; s == nil || s.figure != k.Figure || s.pattern != k.Pattern {
		k.drawSketch()
	}
	return k.Sketch
}

func (k *Koi) drawSketch() {
	if k.Sketch == nil {
		k.Sketch = new(Sketch)
	}
	*k.Sketch = NewSketch(k.Genes, k.Figure, k.Pattern)
}

// NewSketch makes the sketch of an individual.
func NewSketch(genes *genome.Koi, figure *components.Figure, thumbnail *pattern.Thumbnail) Sketch {
	traits, size := &figure.Traits, &figure.Body
	s := Sketch{
		genes: genes, figure: figure, pattern: thumbnail, standIn: standInPlace(standInFor(thumbnail)),
		shape:  fiveBits(size.Length, 0.95, 1.35)<<5 | fiveBits(size.PectoralReach, 0.1, 0.4)<<10 | widthBits(size.HalfWidth)<<15,
		grades: pigmentGrades(traits), lateBlack: traits.Quality[genome.LateBlack],
		halfWidth: size.HalfWidth, pectoral: size.PectoralReach * (1 - 0.2*size.Flow), length: size.Length,
	}
	s.pigments, s.marks = dyes(traits)
	s.altered = !figure.Look.Plain()
	if s.altered {
		s.pigments = markedColumns(s.pigments, genes, traits, figure.Look)
	}
	return s
}

// Become makes a koi the individual of a sketch, and keeps that as its cache.
func (k *Koi) Become(s *Sketch) {
	k.Genes, k.Figure, k.Pattern = s.genes, s.figure, s.pattern
	k.Sketch = s
}

// halfWidthWith holds the pectoral fins at some spread, in koi lengths.
func (s *Sketch) halfWidthWith(fan float32) float32 { return s.halfWidth + s.pectoral*(0.55+0.35*fan) }

// widthBits counts from -32 to 31, for a half width from about 0.04 to 0.16. Its sign is a 21st bit, which costs a float no precision.
func widthBits(halfWidth float32) int32 {
	return int32(scalar.Clamp(float32(scalar.Floor((halfWidth-0.07)*(31/0.06)+0.5))-16, -32, 31))
}

func fiveBits(value, least, most float32) int32 {
	return int32(scalar.Clamp((value-least)*(31/(most-least)), 0, 31) + 0.5)
}
