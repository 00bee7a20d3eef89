package waves

import "nishiki/internal/lib/parallel"

// These are the values that Pixels encodes as one half; waves.kage decodes them. The encoding x/(half+|x|) is precise
// for small ripples and still has room for a splash.
const (
	halfSlope     = 0.09
	halfHeightM   = 0.02
	halfCurvature = 1
)

// texels has four bytes for each cell.
type texels [4 * Side * Side]byte

// picture is the field as the shaders read it.
type picture struct {
	surface, lenses *texels // lenses is nil unless it is asked for
	stale           bool    // the spans have changed, so old waves may be left outside them
	of              Revision
}

// Revision tells one picture of the field from another.
type Revision struct {
	version    int
	t          float32
	withLenses bool
}

// Revision stays the same for as long as Pixels, with the same arguments, gives the same bytes.
func (f *Field) Revision(t float32, withLenses bool) Revision {
	return Revision{f.version, t, withLenses}
}

// Pixels gives the surface the share t of the way through the last step. In surface, R and G are the slopes to the
// east and south, B the height and A the wet mark. If asked for, lenses has the three second derivatives.
func (f *Field) Pixels(t float32, withLenses bool) (surface, lenses []byte) {
	p := &f.picture
	if revision := f.Revision(t, withLenses); revision != p.of {
		p.of = revision
		p.prepare(withLenses)
		areaM2 := f.CellM * f.CellM
		f.encoder = encodeLoop{f, encoding{
			t: t, slope: halfSlope * 2 * f.CellM, height: halfHeightM, curve: halfCurvature * areaM2, twist: halfCurvature * 4 * areaM2,
		}}
		parallel.For(len(f.spans), spansInChunk, &f.encoder)
	}
	if !withLenses {
		return p.surface[:], nil
	}
	return p.surface[:], p.lenses[:]
}

func (p *picture) prepare(withLenses bool) {
	if !withLenses {
		p.lenses = nil
	} else if p.lenses == nil {
		p.lenses = new(texels)
		p.stale = true
	}
	if !p.stale {
		return
	}
	p.stale = false
	p.surface.fill(level, level, level, level)
	if withLenses {
		p.lenses.fill(level, level, level, 0)
	}
}

func (t *texels) fill(texel ...byte) {
	for filled := copy(t[:], texel); filled < len(t); {
		filled += copy(t[filled:], t[:min(filled, 4*Side)])
	}
}

// encodeLoop turns spans into texels.
type encodeLoop struct {
	field    *Field
	encoding encoding
}

func (l *encodeLoop) Run(from, to int) {
	f := l.field
	for _, s := range f.spans[from:to] {
		encodeSpan(f.picture.surface, f.picture.lenses, f.before, f.now, f.wet, s, &l.encoding)
	}
}
