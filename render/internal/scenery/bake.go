package scenery

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/paint"
)

// baker draws the pictures of impostors. A shader cannot read the sprites from the image that it draws on, so pictures
// are drawn side by side on an easel, and then copied into the atlas.
type baker struct {
	easel  *ebiten.Image
	next   image.Point // where the next picture goes
	bottom int         // of the lowest picture
	mesh   gatherer    // one thing
	meshes paint.Batch // all that are on the easel
	copies paint.Batch
	flames []mgl32.Vec3
}

// bake gives a thing a new impostor, if the atlas has room. It returns how many vertices that took.
func (p *Painter) bake(thing *visibleThing) int {
	const border = 2 // clear texels, for filtering and for the outline's soft edge
	im, b := &p.impostors, &p.impostors.baker
	g := &b.mesh
	g.reset()
	b.flames = p.appendFlamesNear(b.flames[:0], thing.site)
	vertices := p.lightMesh(g, thing.site, thing.level, &p.lens, math.MaxFloat32, b.flames)
	if len(vertices) == 0 {
		return 0
	}
	g.finish()

	least, most := bounds(vertices)
	density := min(im.density, float32(EaselSize.Y-2*border-1)/max(most[0]-least[0], most[1]-least[1]))
	size := image.Pt(int((most[0]-least[0])*density)+2*border+1, int((most[1]-least[1])*density)+2*border+1)
	if !p.findCell(thing.site, size) {
		im.full = true
		return len(vertices)
	}
	least = least.Sub(mgl32.Vec2{border, border}.Mul(1 / density))
	card := thing.impostor
	*card = impostor{cell: card.cell, eye: thing.toward(p.lens.Eye), perMetre: thing.perMetre * density, light: im.light, lastAim: im.aims}
	card.reachM = thing.Model.ReachM
	half := mgl32.Vec2{0.5, 0.5}.Mul(1 / density)
	p.fitCard(thing, least.Add(half), least.Add(mgl32.Vec2{float32(size.X), float32(size.Y)}.Mul(1/density)).Sub(half))

	at := p.reserveEasel(card.cell)
	first := uint32(len(b.meshes.Vertices))
	for i := range vertices {
		vertices[i].DstX = float32(at.X) + (vertices[i].DstX-least[0])*density
		vertices[i].DstY = float32(at.Y) + (vertices[i].DstY-least[1])*density
	}
	b.meshes.Vertices = append(b.meshes.Vertices, vertices...)
	for _, index := range g.Indices {
		b.meshes.Indices = append(b.meshes.Indices, first+index)
	}
	return len(vertices)
}

func bounds(vertices []ebiten.Vertex) (least, most mgl32.Vec2) {
	left, top := vertices[0].DstX, vertices[0].DstY
	right, bottom := left, top
	for i := range vertices {
		x, y := vertices[i].DstX, vertices[i].DstY
		left, right = scalar.Clamp(left, -math.MaxFloat32, x), scalar.Clamp(right, x, math.MaxFloat32)
		top, bottom = scalar.Clamp(top, -math.MaxFloat32, y), scalar.Clamp(bottom, y, math.MaxFloat32)
	}
	return mgl32.Vec2{left, top}, mgl32.Vec2{right, bottom}
}

// findCell gives a thing an impostor with a cell of some size. If there is no room, it leaves it with none.
func (p *Painter) findCell(s *site, size image.Point) bool {
	card := s.impostor
	p.dropImpostor(s)
	cell := p.atlas.allocate(size)
	if cell.Empty() {
		p.dropUnseen()
		cell = p.atlas.allocate(size)
	}
	if cell.Empty() {
		return false
	}
	if card == nil {
		card = new(impostor)
	}
	card.cell = cell
	s.impostor = card
	return true
}

// fitCard stands a thing's card between two corners of the picture, in the plane nearest to the points just gathered.
func (p *Painter) fitCard(thing *visibleThing, topLeft, bottomRight mgl32.Vec2) {
	const samples = 48
	g, card := &p.impostors.baker.mesh, thing.impostor
	points := thing.Model.Meshes[thing.level].Points
	// In a picture, a plane's nearness is linear in x and y.
	var nearness, sway planeFit
	for n := 0; n < len(g.used); n += len(g.used)/samples | 1 {
		at := &g.spots[g.used[n]]
		x, y := at.x-thing.middleX, at.y-thing.middleY
		nearness.add(x, y, at.nearness/thing.nearness-1)
		sway.add(x, y, points[g.used[n]].SwayM())
	}
	flat, swaying := nearness.solve(), sway.solve()
	card.thicknessM = 1.5 * flat.residual / thing.nearness / thing.Scale
	for i := range card.corners {
		x := scalar.Mix(topLeft[0], bottomRight[0], float32(i%2))
		y := scalar.Mix(topLeft[1], bottomRight[1], float32(i/2))
		depthM := 1 / (thing.nearness * max(0.5, 1+flat.at(x-thing.middleX, y-thing.middleY)))
		corner := p.lens.Eye.Add(p.lens.Ray(x, y).Mul(depthM))
		card.corners[i] = thing.local(corner.Sub(thing.origin)).Mul(1 / thing.Scale)
		card.swayM[i/2] = swaying.at(0, y-thing.middleY)
	}
}

// reserveEasel returns the place on the easel of the picture for a cell.
func (p *Painter) reserveEasel(cell image.Rectangle) image.Point {
	b := &p.impostors.baker
	if b.next.X+cell.Dx() > EaselSize.X {
		b.next = image.Pt(0, b.bottom)
	}
	if b.next.Y+cell.Dy() > EaselSize.Y {
		p.flushEasel()
	}
	at := b.next
	// Edges are smoothed in blocks of 2×2 pixels, so only even places give the same picture every time.
	b.next.X += (cell.Dx() + 1) &^ 1
	b.bottom = max(b.bottom, at.Y+(cell.Dy()+1)&^1)
	b.copies.Rectangle(cell, at, ebiten.Vertex{ColorR: 1, ColorG: 1, ColorB: 1, ColorA: 1})
	return at
}

// flushEasel draws the waiting pictures, and copies them into the atlas.
func (p *Painter) flushEasel() {
	b := &p.impostors.baker
	b.easel = paint.Fit(b.easel, paint.Target("impostor easel"), EaselSize.X, EaselSize.Y)
	if b.bottom == 0 {
		return
	}
	paint.Cover(paint.Part(b.easel, image.Rect(0, 0, EaselSize.X, (b.bottom+63)&^63)), p.shaders.zero)
	p.shaders.picture.Images[0] = p.atlas.image
	b.meshes.Draw(b.easel, p.shaders.picture)
	b.copies.BlendFrom(p.atlas.image, b.easel, ebiten.BlendCopy)
	b.meshes.Reset()
	b.copies.Reset()
	b.next, b.bottom = image.Point{}, 0
}
