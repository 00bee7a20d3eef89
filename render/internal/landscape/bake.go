package landscape

import (
	"image"
	"iter"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/procgen/terrain"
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

// Things is what stands on the ground, as scenery.Painter is.
type Things interface {
	// DrawShade draws the shade of an area onto an image.
	DrawShade(onto *ebiten.Image, lens *view.Lens, area view.Area)
	// Footings lists those of the solid things that may reach an area.
	Footings(area view.Area) iter.Seq[Footing]
}

// landKind is the constants of land.kage.
type landKind struct{ Bank, Worked, Snowy bool }

// landBatch is the cells that one kind of land paints.
type landBatch struct {
	paint.Batch
	shader *paint.Shader
}

// baker paints the pictures of tiles: the bed and the land, lit and shaded.
type baker struct {
	bed, edging     *paint.Shader // each shader is too costly to run where it does not show
	zero            *paint.Shader
	wet, edge       paint.Batch
	lands           [8]landBatch // by landKind.index
	rake            rake
	ground          *terrain.Ground
	snowy           bool
	terrain, covers *ebiten.Image // covers is nil while the garden has none
	noise, atlas    *ebiten.Image
	shade           *ebiten.Image // with covers, the rake's rings lie under the shade
}

func (k landKind) index() (index int) {
	for i, on := range [...]bool{k.Bank, k.Worked, k.Snowy} {
		if on {
			index |= 1 << i
		}
	}
	return index
}

func (b *baker) follow(ground *terrain.Ground) {
	shore, covers := ground.TakePixels()
	b.ground = ground
	b.terrain = paint.Fit(b.terrain, paint.Atlas("terrain"), ground.Columns, ground.Rows)
	b.terrain.WritePixels(shore)
	if covers == nil {
		b.covers = paint.Free(b.covers)
		return
	}
	b.covers = paint.Fit(b.covers, paint.Atlas("covers"), ground.Columns, 2*ground.Rows)
	b.covers.WritePixels(covers)
}

// compileLands compiles the kinds of land that a garden and a season need, and keeps those that it has.
func (b *baker) compileLands(files assets.Files, worked, snowy bool) error {
	for _, kind := range [...]landKind{{false, false, snowy}, {true, false, snowy}, {false, worked, snowy}, {true, worked, snowy}} {
		land := &b.lands[kind.index()]
		if land.shader != nil {
			continue
		}
		shader, err := paint.NewVariant(files, "land", kind, "ground", "stones", "turf", "covers")
		if err != nil {
			return err
		}
		fixSteady(shader)
		land.shader, shader.Blend = shader, ebiten.BlendCopy
		if kind.Bank {
			shader.Blend = overWithNoAlpha
		}
	}
	return nil
}

// fixSteady compiles in the tunables that no season changes.
func fixSteady(shader *paint.Shader) {
	shader.Fix(paint.NamesOf[Water]()...)
	shader.Fix(slices.DeleteFunc(paint.NamesOf[Ground](), func(name string) bool { return slices.Contains(seasonal, name) })...)
}

// dress gives the land its uniforms.
func (b *baker) dress(size *extent, water *Water, look *turf, light *paint.Light) {
	b.snowy = look.Snow > 0
	b.rake.spacingM, b.rake.reachM = look.RakeSpacing, look.ringsM()
	b.rake.sunward = mgl32.Vec2{light.SunDirection[0] + 0.001, light.SunDirection[2] + 0.001}.Normalize()
	paint.Bind(b.edging, &look.Ground)
	for i := range b.lands {
		if s := b.lands[i].shader; s != nil {
			paint.Bind(s, size)
			paint.Bind(s, water)
			paint.Bind(s, &look.Ground)
			paint.Bind(s, light)
			s.Uniforms["LeafSize"] = look.leafSize
		}
	}
}

// wholeViewTiles is more than a frame bakes, unless it bakes the whole view, as the first one does.
const wholeViewTiles = 48

func (b *baker) bake(queue []*tile, things Things) {
	size := ShadeSize
	if b.covers != nil {
		size.Y *= 2
	}
	b.shade = paint.Fit(b.shade, paint.Target("shade"), size.X, size.Y)
	b.bed.Images = [4]*ebiten.Image{b.terrain, b.noise, b.shade, b.covers}
	b.edging.Images, b.bed.Blend = b.bed.Images, ebiten.BlendCopy
	for some := range slices.Chunk(queue, shadeColumns*shadeColumns) {
		b.wet.Reset()
		b.edge.Reset()
		b.rake.Reset()
		paint.Cover(b.shade, b.zero)
		for i, t := range some {
			corner := image.Pt(i%shadeColumns, i/shadeColumns).Mul(shadePx)
			texelM := t.sideM / shadeInnerPx
			lens := view.Overhead(t.corner.Sub(mgl32.Vec2{texelM, texelM}), 1/texelM, shadePx)
			area := t.area().Grown(texelM)
			// Every image keeps room for the vertices of its largest draw, so the tiles share one.
			shade := b.shade.RecyclableSubImage(image.Rect(0, 0, shadePx, shadePx).Add(corner))
			things.DrawShade(shade, &lens, area)
			shade.Recycle()
			worked := b.ground.Worked(mgl32.Vec2{area.West, area.North}, mgl32.Vec2{area.East, area.South})
			if worked {
				b.rake.add(things, area, corner.Add(image.Pt(0, ShadeSize.Y)))
			}
			b.add(t, corner, worked)
		}
		b.rake.draw(b.shade)
		b.wet.Draw(b.atlas, b.bed)
		b.drawLands()
		b.edge.Draw(b.atlas, b.edging)
		if len(queue) > wholeViewTiles {
			paint.Drain()
		}
	}
}

func (b *baker) drawLands() {
	for i := range b.lands {
		land := &b.lands[i]
		if land.shader != nil {
			land.Vertices, land.shader.Images = b.wet.Vertices, b.bed.Images
			land.Draw(b.atlas, land.shader)
		}
		land.Indices = land.Indices[:0]
	}
}

// add lays a tile's cells for the shaders that they need.
func (b *baker) add(t *tile, shadeCorner image.Point, worked bool) {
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
	b.edge.Vertices = b.wet.Vertices
	marginM := 0.1 + 2*t.sideM/innerPx
	for i, cell := range cellStarts {
		s := t.spans[i]
		if s.wettestM > -marginM {
			addCell(&b.wet.Indices, first+cell)
		}
		if s.driestM < edgingOutM && s.wettestM > -edgingInM {
			addCell(&b.edge.Indices, first+cell)
		}
		if s.driestM < marginM {
			kind := landKind{Bank: s.wettestM >= -widestBankM, Worked: worked, Snowy: b.snowy}
			addCell(&b.lands[kind.index()].Indices, first+cell)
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
