package paint

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Batch collects triangles for one draw call, and keeps its memory between frames.
type Batch struct {
	Vertices []ebiten.Vertex
	Indices  []uint32
}

// Reset empties the batch.
func (b *Batch) Reset() { b.Vertices, b.Indices = b.Vertices[:0], b.Indices[:0] }

// Extend adds some vertices and returns them. They hold old values, so the caller must set every field.
// That is quicker than append, because copying a vertex that was just written stalls the CPU.
func (b *Batch) Extend(count int) []ebiten.Vertex {
	first := len(b.Vertices)
	b.Vertices = slices.Grow(b.Vertices, count)[:first+count]
	return b.Vertices[first:]
}

// Quad adds two triangles over four vertices, given in order around it.
func (b *Batch) Quad(p, q, r, s uint32) { b.Indices = append(b.Indices, p, q, r, p, r, s) }

// Rectangle adds a rectangle that shows the source image from a corner on, texel for pixel. v gives the other values.
func (b *Batch) Rectangle(to image.Rectangle, from image.Point, v ebiten.Vertex) {
	first := uint32(len(b.Vertices))
	for _, corner := range [...]image.Point{{0, 0}, {to.Dx(), 0}, {to.Dx(), to.Dy()}, {0, to.Dy()}} {
		v.DstX, v.DstY = float32(to.Min.X+corner.X), float32(to.Min.Y+corner.Y)
		v.SrcX, v.SrcY = float32(from.X+corner.X), float32(from.Y+corner.Y)
		b.Vertices = append(b.Vertices, v)
	}
	b.Quad(first, first+1, first+2, first+3)
}

// Draw draws the triangles in the order in which they were added.
func (b *Batch) Draw(onto *ebiten.Image, s *Shader) {
	if len(b.Indices) == 0 {
		return
	}
	if trace.on {
		trace.sum.addTriangles(onto, b, s.Images[:]...)
		trace.sum.addShader(s)
	}
	if isMuted(onto) {
		return
	}
	fillUnder(onto, b)
	noteDamage(onto, b)
	count(len(b.Vertices))
	if s.custom {
		b.drawCustom(onto, s)
		return
	}
	onto.DrawTrianglesShader32(b.Vertices, b.Indices, s.fastest(), &s.DrawTrianglesShaderOptions)
}

// Cover runs a shader over the whole of an image, with no blending. In software that is much quicker than Clear or Fill,
// which read a texture.
func Cover(onto *ebiten.Image, s *Shader) {
	covering.Reset()
	covering.Rectangle(onto.Bounds(), image.Point{}, ebiten.Vertex{})
	s.Blend = ebiten.BlendCopy
	covering.Draw(onto, s)
}

// covering is Cover's batch. It belongs to the render thread.
var covering Batch

// DrawFrom draws the triangles with an image's pixels, times the vertices' premultiplied colours.
func (b *Batch) DrawFrom(onto, source *ebiten.Image) {
	b.BlendFrom(onto, source, ebiten.BlendSourceOver)
}

// BlendFrom is like DrawFrom, with any blend.
func (b *Batch) BlendFrom(onto, source *ebiten.Image, blend ebiten.Blend) {
	if trace.on {
		trace.sum.addTriangles(onto, b, source)
	}
	if isMuted(onto) {
		return
	}
	fillUnder(onto, b)
	noteDamage(onto, b)
	count(len(b.Vertices))
	options := ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, Blend: blend}
	onto.DrawTriangles32(b.Vertices, b.Indices, source, &options)
}

// Blit draws one image on another.
func Blit(onto, from *ebiten.Image, options *ebiten.DrawImageOptions) {
	type blit struct {
		from  *ebiten.Image
		place ebiten.GeoM
		tint  ebiten.ColorScale
		blend ebiten.Blend
	}
	description := blit{from: from}
	if options != nil {
		description = blit{from, options.GeoM, options.ColorScale, options.Blend}
	}
	Direct(onto, 4, description, func() { onto.DrawImage(from, options) })
}

// Stretch draws one image over a part of another.
func Stretch(onto *ebiten.Image, part image.Rectangle, from *ebiten.Image, options *ebiten.DrawImageOptions) {
	options.Filter, options.DisableMipmaps = ebiten.FilterLinear, true
	options.GeoM.Scale(float64(part.Dx())/float64(from.Bounds().Dx()), float64(part.Dy())/float64(from.Bounds().Dy()))
	options.GeoM.Translate(float64(part.Min.X), float64(part.Min.Y))
	Blit(onto, from, options)
}

// ColorOnly is the blend that copies colour and clears alpha.
var ColorOnly = ebiten.Blend{
	BlendFactorSourceRGB: ebiten.BlendFactorOne, BlendFactorDestinationRGB: ebiten.BlendFactorZero,
	BlendFactorSourceAlpha: ebiten.BlendFactorZero, BlendFactorDestinationAlpha: ebiten.BlendFactorZero,
}

// OverColor is the blend that lays colour over, and leaves the destination's alpha alone.
var OverColor = ebiten.Blend{
	BlendFactorSourceRGB: ebiten.BlendFactorOne, BlendFactorDestinationRGB: ebiten.BlendFactorOneMinusSourceAlpha,
	BlendFactorSourceAlpha: ebiten.BlendFactorZero, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
}

// Dim is the blend that darkens by the source's alpha, and leaves the destination's alone.
var Dim = ebiten.Blend{
	BlendFactorSourceRGB: ebiten.BlendFactorZero, BlendFactorDestinationRGB: ebiten.BlendFactorOneMinusSourceAlpha,
	BlendFactorSourceAlpha: ebiten.BlendFactorZero, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
}

// Highest is the blend that keeps the larger value in each channel.
var Highest = ebiten.Blend{
	BlendFactorSourceRGB:        ebiten.BlendFactorOne,
	BlendFactorDestinationRGB:   ebiten.BlendFactorOne,
	BlendOperationRGB:           ebiten.BlendOperationMax,
	BlendFactorSourceAlpha:      ebiten.BlendFactorOne,
	BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
	BlendOperationAlpha:         ebiten.BlendOperationMax,
}
