package paint

import (
	"image"
	"math/bits"

	"github.com/hajimehoshi/ebiten/v2"
)

// Batch collects triangles for one draw call, and keeps its memory between frames.
type Batch struct {
	Vertices []ebiten.Vertex
	Indices  []uint32
}

// Reset empties the batch.
func (b *Batch) Reset() { b.Vertices, b.Indices = b.Vertices[:0], b.Indices[:0] }

// Quad adds two triangles over four vertices, given in order around it.
func (b *Batch) Quad(p, q, r, s uint32) { b.Indices = append(b.Indices, p, q, r, p, r, s) }

// Draw draws the triangles in the order in which they were added.
func (b *Batch) Draw(onto *ebiten.Image, s *Shader) {
	onto.DrawTrianglesShader32(b.Vertices, b.Indices, s.program, &s.DrawTrianglesShaderOptions)
}

// NewTarget makes an image with a texture of its own, outside Ebitengine's atlases.
func NewTarget(width, height int) *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rect(0, 0, width, height), &ebiten.NewImageOptions{Unmanaged: true})
}

// Fit returns target if it has that size, and else frees it and makes one that has.
func Fit(target *ebiten.Image, width, height int) *ebiten.Image {
	if target != nil && target.Bounds().Size() == image.Pt(width, height) {
		return target
	}
	Free(target)
	return NewTarget(width, height)
}

// Free releases a target, if there is one, and returns nil.
func Free(target *ebiten.Image) *ebiten.Image {
	if target != nil {
		target.Deallocate()
	}
	return nil
}

// ColorOnly is the blend that copies colour and clears alpha.
var ColorOnly = ebiten.Blend{
	BlendFactorSourceRGB: ebiten.BlendFactorOne, BlendFactorDestinationRGB: ebiten.BlendFactorZero,
	BlendFactorSourceAlpha: ebiten.BlendFactorZero, BlendFactorDestinationAlpha: ebiten.BlendFactorZero,
}

// Highest is the blend that keeps the larger value in each channel.
var Highest = ebiten.Blend{
	BlendFactorSourceRGB: ebiten.BlendFactorOne, BlendFactorDestinationRGB: ebiten.BlendFactorOne, BlendOperationRGB: ebiten.BlendOperationMax,
	BlendFactorSourceAlpha: ebiten.BlendFactorOne, BlendFactorDestinationAlpha: ebiten.BlendFactorOne, BlendOperationAlpha: ebiten.BlendOperationMax,
}

// Bytes is the memory that a target really takes: textures round up to a power of two.
func Bytes(target *ebiten.Image) int {
	if target == nil {
		return 0
	}
	side := func(n int) int { return 1 << bits.Len(uint(n-1)) }
	return 4 * side(target.Bounds().Dx()) * side(target.Bounds().Dy())
}
