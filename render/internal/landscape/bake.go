package landscape

import (
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
)

// A tile's shade has half its texels each way, which blurs it for free.
const (
	shadeInnerPx = innerPx/2 - 1
	shadePx      = shadeInnerPx + 2
	shadeColumns = 4
)

const (
	// widestBankM is how far inland land.kage lays pebbles, sand and roots.
	widestBankM = 1
	// How far the stones of edging.kage reach inland, and out into the water.
	edgingInM, edgingOutM = 0.7, 0.44
)

// overWithNoAlpha lays colour over the destination, and clears alpha where it does.
var overWithNoAlpha = ebiten.Blend{
	BlendFactorSourceRGB: ebiten.BlendFactorOne, BlendFactorDestinationRGB: ebiten.BlendFactorOneMinusSourceAlpha,
	BlendFactorSourceAlpha: ebiten.BlendFactorZero, BlendFactorDestinationAlpha: ebiten.BlendFactorOneMinusSourceAlpha,
}

// ShadeSize is that of the image which holds the shade of the tiles being baked.
var ShadeSize = image.Pt(256, 256)

// Shader draws the shade of an area onto an image, as scenery.Painter.DrawShade does.
type Shader func(onto *ebiten.Image, lens *view.Lens, area view.Area)

// baker paints the pictures of tiles: the bed and the land, lit and shaded.
type baker struct {
	bed, bank, land, edging *paint.Shader // each is too costly to run where it does not show
	shade                   *ebiten.Image
	wet, near, dry, edge    paint.Batch
	terrain                 *ebiten.Image
	noise, atlas            *ebiten.Image
}

func (b *baker) bake(queue []*tile, shade Shader) {
	b.shade = paint.Fit(b.shade, paint.Target("shade"), ShadeSize.X, ShadeSize.Y)
	b.bed.Images = [4]*ebiten.Image{b.terrain, b.noise, b.shade}
	b.land.Images, b.bank.Images, b.edging.Images = b.bed.Images, b.bed.Images, b.bed.Images
	b.bank.Blend = overWithNoAlpha
	b.bed.Blend, b.land.Blend = ebiten.BlendCopy, ebiten.BlendCopy
	for some := range slices.Chunk(queue, shadeColumns*shadeColumns) {
		b.wet.Reset()
		b.near.Reset()
		b.edge.Reset()
		b.dry.Reset()
		b.shade.Clear()
		for i, t := range some {
			corner := image.Pt(i%shadeColumns, i/shadeColumns).Mul(shadePx)
			texelM := t.sideM / shadeInnerPx
			lens := view.Overhead(t.corner.Sub(mgl32.Vec2{texelM, texelM}), 1/texelM, shadePx)
			shade(paint.Part(b.shade, image.Rect(0, 0, shadePx, shadePx).Add(corner)), &lens, t.area().Grown(texelM))
			b.add(t, corner)
		}
		b.wet.Draw(b.atlas, b.bed)
		b.near.Draw(b.atlas, b.bank)
		b.dry.Draw(b.atlas, b.land)
		b.edge.Draw(b.atlas, b.edging)
	}
}

// add lays a tile's cells for the shaders that they need.
func (b *baker) add(t *tile, shadeCorner image.Point) {
	const row = tileCells + 1
	first := uint32(len(b.wet.Vertices))
	for i := range t.points {
		x, y := float32(i%row*tilePx/tileCells), float32(i/row*tilePx/tileCells)
		v := ebiten.Vertex{DstX: float32(t.cell.X) + x, DstY: float32(t.cell.Y) + y}
		east, south := (x-1)/innerPx, (y-1)/innerPx
		v.SrcX, v.SrcY = float32(shadeCorner.X+1)+east*shadeInnerPx, float32(shadeCorner.Y+1)+south*shadeInnerPx
		v.Custom0, v.Custom1 = t.corner[0]+east*t.sideM, t.corner[1]+south*t.sideM
		v.Custom2 = t.sideM / innerPx
		b.wet.Vertices = append(b.wet.Vertices, v)
	}
	b.near.Vertices, b.dry.Vertices, b.edge.Vertices = b.wet.Vertices, b.wet.Vertices, b.wet.Vertices
	marginM := 0.1 + 2*t.sideM/innerPx
	for _, cell := range cellStarts {
		driestM, wettestM := t.banks(int(cell))
		if wettestM > -marginM {
			addCell(&b.wet.Indices, first+cell)
		}
		if driestM < edgingOutM && wettestM > -edgingInM {
			addCell(&b.edge.Indices, first+cell)
		}
		if wettestM < -widestBankM {
			addCell(&b.dry.Indices, first+cell)
		} else if driestM < marginM {
			addCell(&b.near.Indices, first+cell)
		}
	}
}

// cellStarts lists the north-west point of each of a tile's cells.
var cellStarts = func() (starts [tileCells * tileCells]uint32) {
	for i := range starts {
		starts[i] = uint32(i + i/tileCells)
	}
	return starts
}()

// addCell adds the two triangles of the cell that starts at a vertex.
func addCell(to *[]uint32, start uint32) {
	const row = tileCells + 1
	*to = append(*to, start, start+1, start+row+1, start, start+row+1, start+row)
}
