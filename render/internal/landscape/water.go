package landscape

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/render/internal/paint"
	"nishiki/render/internal/waves"
)

// Mirror is the reflection buffer with the waves next to it. They share an image because a shader reads only four.
type Mirror struct {
	whole, waves *ebiten.Image
	uploaded     waves.Revision
	// Buffer is nil while reflections are off.
	Buffer *ebiten.Image
}

// MirrorSize is that of the image which holds both, for a picture.
func MirrorSize(picture image.Point, reflections bool) image.Point {
	buffer, field := mirrorParts(picture, reflections)
	return buffer.Union(field).Max
}

// mirrorParts puts the waves under the buffer or beside it, whichever makes the smaller texture.
func mirrorParts(picture image.Point, reflections bool) (buffer, field image.Rectangle) {
	field = image.Rect(0, 0, waves.Side, waves.Side)
	if !reflections {
		return image.Rectangle{}, field
	}
	buffer = image.Rect(0, 0, int(float32(picture.X+1)*MirrorScale), int(float32(picture.Y+1)*MirrorScale))
	under, beside := field.Add(image.Pt(0, buffer.Dy())), field.Add(image.Pt(buffer.Dx(), 0))
	if paint.Texture(buffer.Union(beside).Max).Held < paint.Texture(buffer.Union(under).Max).Held {
		return buffer, beside
	}
	return buffer, under
}

// Fit sizes the mirror for a picture.
func (m *Mirror) Fit(picture image.Point, reflections bool) {
	buffer, field := mirrorParts(picture, reflections)
	whole := buffer.Union(field)
	if m.whole != nil && m.whole.Bounds() == whole && m.waves.Bounds() == field {
		return
	}
	m.uploaded = waves.Revision{}
	m.whole = paint.Fit(m.whole, paint.Target("reflections and waves"), whole.Dx(), whole.Dy())
	m.waves, m.Buffer = paint.Part(m.whole, field), nil
	if reflections {
		m.Buffer = paint.Part(m.whole, buffer)
	}
}

// SetWaves uploads the surface the share t of the way through its last step.
func (p *Painter) SetWaves(m *Mirror, field *waves.Field, t float32, caustics bool) {
	surface, lenses := field.Pixels(t, caustics)
	changed := m.uploaded != field.Revision(t, caustics)
	m.uploaded = field.Revision(t, caustics)
	if changed {
		m.waves.WritePixels(surface)
	}
	if caustics {
		p.lenses = paint.Fit(p.lenses, paint.Target("caustics"), waves.Side, waves.Side)
		if changed {
			p.lenses.WritePixels(lenses)
		}
	} else {
		p.lenses = paint.Free(p.lenses)
	}
	for _, s := range [...]*paint.Shader{p.caustics, p.water, p.glitter} {
		s.Uniforms["WaveCorner"] = field.Corner
		s.Uniforms["WaveCell"] = field.CellM
		s.Uniforms["WaveTexel"] = mgl32.Vec2{float32(m.waves.Bounds().Min.X), float32(m.waves.Bounds().Min.Y)}
	}
}

// HasCaustics reports whether SetWaves was asked for them.
func (p *Painter) HasCaustics() bool { return p.lenses != nil }

// DrawCaustics adds the waves' light to the bed, as far as its alpha says that the sun reaches it, and clears that alpha.
func (p *Painter) DrawCaustics(onto *ebiten.Image, m *Mirror) {
	p.caustics.Images = [4]*ebiten.Image{p.lenses, m.whole}
	p.caustics.Blend = ebiten.Blend{
		BlendFactorSourceRGB: ebiten.BlendFactorDestinationAlpha, BlendFactorDestinationRGB: ebiten.BlendFactorOneMinusSourceAlpha,
		BlendFactorSourceAlpha: ebiten.BlendFactorZero, BlendFactorDestinationAlpha: ebiten.BlendFactorZero,
	}
	p.mesh.wet.Draw(onto, p.caustics)
}

// DrawWater draws the water, the shore that it touches and the dry land. In above, alpha is what plants, items and koi
// cover. If onto still holds the last picture of this view, stale says where that is out of date. Else it is nil.
func (p *Painter) DrawWater(onto, underwater, above, relief *ebiten.Image, m *Mirror, stale *paint.Damage) {
	p.water.Images = [4]*ebiten.Image{underwater, m.whole, above, relief}
	p.cover.water.Draw(onto, p.water)
	p.dry.Images[0] = above
	p.excerpt.For(paint.Whole(onto), &p.cover.dry.Batch, p.cover.staleLand(stale)).Draw(onto, p.dry)
}
