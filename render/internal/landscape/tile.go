package landscape

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/terrain"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
)

const (
	// tilePx is the side of a tile's picture. Its outermost texels repeat its neighbours', for filtering.
	tilePx  = 128
	innerPx = tilePx - 2
	// tileCells is how many cells of the ground's mesh lie along a tile.
	tileCells  = 4
	tilePoints = (tileCells + 1) * (tileCells + 1)
	// worldM is the side of the tile that holds all others.
	worldM = 4096
)

// tile is a square of the ground, in a quadtree. It has a coarse mesh, and may have a baked picture.
type tile struct {
	corner   mgl32.Vec2
	sideM    float32
	parent   *tile
	children *[4]tile // nil until it is split

	points      [tilePoints]point // row by row from the north-west
	lowM, highM float32
	spans       [tileCells * tileCells]span
	zones       zones
	tufts       []tuft // nil until they are needed

	cell      image.Point // of its picture in the atlas
	baked     bool
	light     *paint.Light // that it was baked in
	outdated  bool         // its ground, its shadows or the tuning has changed
	misshapen bool         // its waterline has moved
	shown     float32      // rises to 1 as a new picture fades in
	bakedIn   int          // how many tiles have a picture, of this one and those inside it
	lastAim   int          // the last in which its picture was wanted
}

// point is a corner of a cell.
type point struct {
	heightM float32 // as it is drawn
	bankM   float32 // Shore.Distance
	depthM  float32 // of the water
}

func (t *tile) area() view.Area {
	return view.Area{West: t.corner[0], North: t.corner[1], East: t.corner[0] + t.sideM, South: t.corner[1] + t.sideM}
}

// place is the x and z of one of its points.
func (t *tile) place(point int) (x, z float32) {
	cellM := t.sideM / tileCells
	return t.corner[0] + float32(point%(tileCells+1))*cellM, t.corner[1] + float32(point/(tileCells+1))*cellM
}

// shape measures the ground under the tile.
func (t *tile) shape(shore *terrain.Shore, flattening float32) {
	for i := range t.points {
		x, z := t.place(i)
		p := point{heightM: shore.Height(mgl32.Vec2{x, z}), bankM: shore.Distance(mgl32.Vec2{x, z})}
		if p.bankM > 0 { // the bed starts level, or a coarse cell across the waterline would pull that down
			p.depthM = terrain.Depth(p.bankM)
			p.heightM *= flattening * p.bankM / (p.bankM + 0.5)
		}
		if i == 0 {
			t.lowM, t.highM = p.heightM, p.heightM
		}
		t.lowM, t.highM = min(t.lowM, p.heightM), max(t.highM, p.heightM)
		t.misshapen = t.misshapen || t.baked && scalar.Abs(scalar.Clamp(p.bankM, -1, 1)-scalar.Clamp(t.points[i].bankM, -1, 1)) > 0.05
		t.points[i] = p
	}
	for cell, start := range cellStarts {
		t.spans[cell] = t.measure(shore, int(start))
	}
	t.zones, t.tufts = t.findZones(), nil
	between := min(0.1*t.sideM, terrain.HighestM) // how far the ground may stray between the points
	t.lowM -= between
	t.highM += between
}

func (t *tile) split(shore *terrain.Shore, flattening float32) {
	t.children = new([4]tile)
	for i := range t.children {
		child := &t.children[i]
		child.parent, child.sideM = t, t.sideM/2
		child.corner = t.corner.Add(mgl32.Vec2{float32(i % 2), float32(i / 2)}.Mul(child.sideM))
		child.shape(shore, flattening)
	}
}

// each visits the tiles whose pictures show some of an area.
func (t *tile) each(area view.Area, visit func(*tile)) {
	if !t.area().Grown(2 * t.sideM / shadeInnerPx).Overlaps(area) {
		return
	}
	visit(t)
	for i := 0; t.children != nil && i < len(t.children); i++ {
		t.children[i].each(area, visit)
	}
}

// setBaked notes that the tile has got its picture, or lost it.
func (t *tile) setBaked(baked bool) {
	t.baked = baked
	for ; t != nil; t = t.parent {
		if baked {
			t.bakedIn++
		} else {
			t.bakedIn--
		}
	}
}

// pictured is the tile itself or the smallest one around it that has a picture, or nil. It may be called on nil.
func (t *tile) pictured() *tile {
	for t != nil && !t.baked {
		t = t.parent
	}
	return t
}

// texel is where a place lies in the atlas.
func (t *tile) texel(x, z float32) (atX, atY float32) {
	perMetre := innerPx / t.sideM
	return float32(t.cell.X+1) + (x-t.corner[0])*perMetre, float32(t.cell.Y+1) + (z-t.corner[1])*perMetre
}

// coarseHeightM is the height that the parent's mesh has at one of the points.
func (t *tile) coarseHeightM(point int) float32 {
	const row = tileCells + 1
	// A point between two of the parent's lies on an edge, or on the diagonal from the north-west.
	step := point%row%2 + point/row%2*row
	return (t.points[point-step].heightM + t.points[point+step].heightM) / 2
}

// span is the least and the most Shore.Distance in a cell.
type span struct{ driestM, wettestM float32 }

// measure finds the span of the cell that starts at a point. The closer that is, the fewer cells each shader takes.
func (t *tile) measure(shore *terrain.Shore, start int) span {
	const nearM = 1.5 // no pass draws a line further from the waterline
	cellM, steps := t.sideM/tileCells, 1
	if scalar.Abs(t.points[start].bankM) < nearM+1.5*cellM {
		steps = 4
	}
	stepM := cellM / float32(steps)
	west, north := t.place(start)
	s := span{worldM, -worldM}
	for row := range steps + 1 {
		for column := range steps + 1 {
			bankM := shore.Distance(mgl32.Vec2{west + float32(column)*stepM, north + float32(row)*stepM})
			s = span{scalar.Clamp(s.driestM, -worldM, bankM), scalar.Clamp(s.wettestM, bankM, worldM)}
		}
	}
	// The waterline may bulge between the samples.
	bulgeM := stepM * min(stepM, 1.4) / 2
	return span{s.driestM - bulgeM, s.wettestM + bulgeM}
}
