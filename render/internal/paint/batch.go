package paint

import (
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
	Count(len(b.Vertices) * min(len(b.Indices), 1))
	onto.DrawTrianglesShader32(b.Vertices, b.Indices, s.program, &s.DrawTrianglesShaderOptions)
}

// Blit draws one image on another.
func Blit(onto, from *ebiten.Image, options *ebiten.DrawImageOptions) {
	Count(4)
	onto.DrawImage(from, options)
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
