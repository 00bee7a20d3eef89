package scenery

import (
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/paint"
)

// impostorBaker draws the pictures of impostors, a batch at a time.
type impostorBaker struct {
	wipes, meshes paint.Batch
	points        []point
}

// The most vertices that one frame may bake: for things that have no picture, and for those that need a better one.
const firstBakeVertices, rebakeVertices = 24_000, 3_000

// bakeMissing finds each distant thing a cell that suits its size, as far as this frame's budget goes.
func (p *Painter) bakeMissing() {
	im := &p.impostors
	im.aims, im.unfinished = im.aims+1, false
	var areaPx float32
	for i := range im.seen {
		s := &im.seen[i]
		areaPx += 4 * margin * margin * s.radiusPx * s.radiusPx
		if s.picture != nil {
			s.picture.aim = im.aims
		}
	}
	// Pictures are a little finer than they show, unless a crowd has to share the room.
	const finest, packing = 1.3, 0.6
	density := min(finest, scalar.Sqrt(packing*float32(p.ImpostorBytes/4)/(areaPx+1)))
	swept := false

	for _, resizing := range [...]bool{false, true} {
		for i := range im.seen {
			s := &im.seen[i]
			wantedPx := scalar.Clamp(2*margin*s.radiusPx/s.Scale*density, float32(cellSides[0]), float32(cellSides[len(cellSides)-1]))
			if (s.picture != nil) != resizing || resizing && s.picture.suits(wantedPx) {
				continue
			}
			if printed := len(im.baker.meshes.Vertices); printed > firstBakeVertices || resizing && printed > rebakeVertices {
				im.unfinished = true
				break
			}
			class, _ := slices.BinarySearch(cellSides[:], int(wantedPx))
			cell := im.cells.allocate(cellSides[class])
			if cell.Empty() && !swept {
				swept = true
				p.freeUnseen()
			}
			for ; cell.Empty() && class >= 0 && (!resizing || cellSides[class] >= int(wantedPx)); class-- {
				cell = im.cells.allocate(cellSides[class])
			}
			if !cell.Empty() {
				im.drop(s.site)
				s.picture = &picture{cell: cell, aim: im.aims}
				p.bake(s)
			}
		}
	}
	p.pull()
}

// suits has a tolerance, or else pictures would be baked again throughout a zoom.
func (p *picture) suits(wantedPx float32) bool {
	return float32(p.cell.Dx()) > 0.8*wantedPx && float32(p.cell.Dx()) < 1.7*wantedPx
}

// freeUnseen frees the cells of what is out of view.
func (p *Painter) freeUnseen() {
	for i := range p.sited {
		if s := &p.sited[i]; s.picture != nil && s.picture.aim != p.impostors.aims {
			p.impostors.drop(s)
		}
	}
}

// Refresh bakes again a few pictures that no longer match the view or the light. It reports whether there were any.
func (p *Painter) Refresh() (changed bool) {
	const askew = 0.05 // about radians
	im := &p.impostors
	looked := 0
	for ; im.stale && looked < len(im.seen) && len(im.baker.meshes.Vertices) < rebakeVertices; looked++ {
		im.turn = (im.turn + 1) % len(im.seen)
		s := &im.seen[im.turn]
		eye, right := p.viewOf(s)
		if s.picture.version != im.version || eye.Sub(s.picture.eye).Len()+right.Sub(s.picture.right).Len() > askew {
			p.bake(s)
			for n := 0; s.shows && n < 4; n++ { // it is in the present light now
				v := &im.quads.Vertices[int(s.first)+n]
				v.ColorR, v.ColorG, v.ColorB = 1, 1, 1
			}
		}
	}
	im.stale = im.stale && looked < len(im.seen)
	changed = len(im.baker.wipes.Vertices) > 0
	p.pull()
	return changed
}

// Unfinished reports whether the last Aim left impostors without the right picture, so that another is due.
func (p *Painter) Unfinished() bool { return p.impostors.unfinished }

// Settled reports whether every impostor's picture is up to date.
func (p *Painter) Settled() bool { return !p.impostors.unfinished && !p.impostors.stale }

func (p *Painter) viewOf(s *visibleThing) (eye, right mgl32.Vec3) {
	return s.local(p.lens.Eye.Sub(s.origin).Normalize()), s.local(p.lens.Right)
}

// bake adds a thing to the batch to bake, at its full size.
func (p *Painter) bake(thing *visibleThing) {
	im, grown := &p.impostors, *thing.site
	grown.sin /= grown.Scale
	grown.cos /= grown.Scale
	grown.Scale = 1
	cell := thing.picture.cell
	s := visibleThing{site: &grown, mesh: &thing.Model.Meshes[1]}
	thing.picture.eye, thing.picture.right = p.viewOf(thing)
	thing.picture.version = im.version
	thing.picture.ambient = p.light.Ambient

	b, half := &im.baker.meshes, float32(cell.Dx())/2
	x, y := float32(cell.Min.X)+half, float32(cell.Min.Y)+half
	lay(&im.baker.wipes, ebiten.Vertex{}, image.Rectangle{}, x, y, half, 0, 0, half)
	im.baker.points = p.project(b, im.baker.points[:0], &s, 0)
	middleX, middleY, nearness := p.lens.Project(s.At[0], s.origin[1]+s.Model.HeightM/2, s.At[1])
	zoom := (half - 0.5) / (margin * s.Model.ReachM * p.lens.FocalPx * nearness)
	for i := int(s.first); i < len(b.Vertices); i++ {
		v := &b.Vertices[i]
		v.DstX = x + scalar.Clamp((v.DstX-middleX)*zoom, 1-half, half-1)
		v.DstY = y + scalar.Clamp((v.DstY-middleY)*zoom, 1-half, half-1)
	}
	b.Indices = appendShowing(b.Indices, s.mesh.Indices, b.Vertices, s.first)
}

func (p *Painter) pull() {
	im := &p.impostors
	if len(im.baker.wipes.Vertices) > 0 {
		p.leaves.Blend = ebiten.BlendClear
		im.baker.wipes.Draw(im.atlas, p.leaves)
		p.leaves.Blend = ebiten.BlendSourceOver
		im.baker.meshes.Draw(im.atlas, p.leaves)
	}
	im.baker.wipes.Reset()
	im.baker.meshes.Reset()
}
