package scenery

import (
	"cmp"
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/landscape"
	"nishiki/render/internal/paint"
)

// impostors draws each distant thing as one textured square. The same picture, laid on the ground and flipped, is its
// shadow and its reflection. Pictures are baked again a few at a time as the view and the light change.
type impostors struct {
	upright, shade, mirror *paint.Shader

	atlas *ebiten.Image
	cells cellAllocator
	seen  []visibleThing // low ones first, and then far to near
	spare []visibleThing

	quads, shadows, mirrored paint.Batch
	tallFrom                 int // the first of the quads' indices that lies over distant meshes

	tuning     *assets.Tuning
	light      paint.Light // as of the latest version
	version    int         // rises when pictures would come out differently
	aims       int
	turn       int  // where in seen the next Refresh looks first
	unfinished bool // the last Aim left pictures to bake
	stale      bool // some may be out of date
	baker      impostorBaker
}

// picture is the baked image of a thing.
type picture struct {
	cell       image.Rectangle
	eye, right mgl32.Vec3 // in its own frame
	ambient    assets.Color
	version    int
	aim        int // the last in which it was in view
}

const (
	// margin is a cell's side over the width of the thing's sphere, which stretches toward the picture's corners.
	margin = 1.12
	// tallM separates what is drawn under bridges and boulders from what is drawn over them.
	tallM = 1.5
)

func (im *impostors) open(files assets.Files) error {
	var errs [3]error
	im.upright, errs[0] = paint.NewShader(files, "impostor")
	im.shade, errs[1] = paint.NewShader(files, "impostor_shade")
	im.mirror, errs[2] = paint.NewShader(files, "impostor_mirror", "mirror")
	if errs[2] == nil {
		im.mirror.Blend = ebiten.BlendCopy
	}
	return cmp.Or(errs[:]...)
}

// canBeImpostor is false for large solids, such as a bridge, which must line up with the ground at every moment.
func (s *visibleThing) canBeImpostor() bool {
	return s.LiftM == 0 && 2*margin*s.radiusPx <= float32(cellSides[len(cellSides)-1]) && (!s.Model.Solid || s.Model.RadiusM < 1)
}

// follow raises the version when the light has changed visibly.
func (im *impostors) follow(tuning *assets.Tuning, light *paint.Light) {
	const step = 0.06
	was := &im.light
	far := func(a, b mgl32.Vec3) bool { return a.Sub(b).Len() > step }
	if tuning != im.tuning || far(was.SunDirection.Mul(0.5), light.SunDirection.Mul(0.5)) ||
		far(mgl32.Vec3(was.SunColor), mgl32.Vec3(light.SunColor)) ||
		far(mgl32.Vec3{was.Lamps, was.Pallor, was.Soak}, mgl32.Vec3{light.Lamps, light.Pallor, light.Soak}) {
		im.tuning = tuning
		im.light = *light
		im.version++
	}
}

func (im *impostors) drop(s *site) {
	if s.picture != nil {
		im.cells.release(s.picture.cell)
		s.picture = nil
	}
}

// fitAtlas holds memory only while something is distant.
func (p *Painter) fitAtlas() {
	im, size := &p.impostors, image.Point{}
	if len(im.seen) > 0 {
		size = AtlasSize(p.ImpostorBytes)
	}
	if im.atlas == nil && size.X == 0 || im.atlas != nil && im.atlas.Bounds().Size() == size {
		return
	}
	for i := range p.sited {
		im.drop(&p.sited[i])
	}
	im.atlas = paint.Free(im.atlas)
	if size.X > 0 {
		im.atlas = paint.NewTarget(paint.Atlas("impostors"), size.X, size.Y)
		im.cells = newCells(size)
	}
	im.upright.Images[0] = im.atlas
	im.shade.Images[0] = im.atlas
	im.mirror.Images[0] = im.atlas
}

// AtlasSize is that of the impostors' atlas, given some bytes.
func AtlasSize(bytes int) image.Point {
	const height = 1024
	return image.Pt(bytes/4/height, height)
}

// assignImpostors gives the distant things pictures and squares. It returns some of those that have no picture yet.
func (p *Painter) assignImpostors() (waiting []visibleThing) {
	im := &p.impostors
	p.fitAtlas()
	p.bakeMissing()
	waiting = im.spare[:0]
	low := im.seen[:0]
	tall := p.found[:0]
	for i, vertices := 0, 0; i < len(im.seen); i++ {
		switch s := im.seen[i]; {
		case s.picture == nil:
			// Ebitengine keeps memory for the most vertices that a frame ever had, so the rest stay away for a few frames.
			vertices += len(s.mesh.Points)
			if vertices < mostWaitingVertices {
				waiting = append(waiting, s)
			}
		case s.Model.HeightM < tallM:
			low = append(low, s)
		default:
			tall = append(tall, s)
		}
	}
	for _, b := range [...]*paint.Batch{&im.quads, &im.shadows, &im.mirrored} {
		b.Reset()
	}
	for i := range low {
		p.square(&low[i])
	}
	im.tallFrom = len(im.quads.Indices)
	for i := range tall {
		p.square(&tall[i])
	}
	low = append(low, tall...)
	im.seen, im.spare, im.stale = low, waiting, true
	return waiting
}

const mostWaitingVertices = 8000

// square adds a thing, its shadow and its reflection.
func (p *Painter) square(s *visibleThing) {
	im := &p.impostors
	m := s.Model
	cell := s.picture.cell
	halfPx := s.radiusPx * margin
	// A tint keeps the picture matched to the light until it is baked again.
	tint := paint.Over(p.light.Ambient, s.picture.ambient)
	v := ebiten.Vertex{ColorR: tint[0], ColorG: tint[1], ColorB: tint[2], ColorA: s.haze}
	if s.shows {
		s.first = uint32(len(im.quads.Vertices))
		v.Custom0 = s.At[0]
		v.Custom1 = s.At[1]
		v.Custom2 = m.SwayM * float32(cell.Dx()) / (2 * margin * m.ReachM)
		lay(&im.quads, v, cell, s.middleX, s.middleY, halfPx, 0, 0, -halfPx)
	}
	middleM := s.origin[1] + m.HeightM/2*s.Scale
	if s.mirrors && p.water.Reflections {
		x, y, _ := p.lens.Project(s.At[0], -middleM, s.At[1])
		v.ColorA = middleM
		lay(
			&im.mirrored,
			v,
			cell,
			x*landscape.MirrorScale,
			y*landscape.MirrorScale,
			halfPx*landscape.MirrorScale,
			0,
			0,
			halfPx*landscape.MirrorScale,
		)
	}

	// On the ground, the picture's top points the way that the shadow falls.
	shift := p.light.ShadowShift()
	fall := middleM - s.floorM
	halfM := m.ReachM * s.Scale * margin
	length := scalar.Hypot(shift[0], shift[1]) + 1e-4
	wayX := shift[0] / length * halfM
	wayZ := shift[1] / length * halfM
	stretch := scalar.Hypot(1, 0.5*length*m.HeightM/m.ReachM)
	groundX, groundZ := s.At[0]+shift[0]*fall, s.At[1]+shift[1]*fall
	x, y, _ := p.lens.Project(groundX, s.floorM, groundZ)
	upX, upY, _ := p.lens.Project(groundX+wayX*stretch, s.floorM, groundZ+wayZ*stretch)
	rightX, rightY, _ := p.lens.Project(groundX-wayZ, s.floorM, groundZ+wayX)
	lay(
		&im.shadows,
		ebiten.Vertex{ColorA: p.look.ShadowStrength, ColorR: p.look.Seating * min(1, m.RadiusM*1.2)},
		cell,
		x,
		y,
		rightX-x,
		rightY-y,
		upX-x,
		upY-y,
	)
}

// lay adds a cell around a point, reaching some way to its right and up. Custom3 runs from 0 at its foot to 1.
func lay(to *paint.Batch, v ebiten.Vertex, cell image.Rectangle, x, y, rightX, rightY, upX, upY float32) {
	first := len(to.Vertices)
	to.Vertices = append(to.Vertices, v, v, v, v)
	left := float32(cell.Min.X) + 0.5
	top := float32(cell.Min.Y) + 0.5
	right := float32(cell.Max.X) - 0.5
	bottom := float32(cell.Max.Y) - 0.5
	set := func(n int, dstX, dstY, srcX, srcY, high float32) {
		v := &to.Vertices[first+n]
		v.DstX = dstX
		v.DstY = dstY
		v.SrcX = srcX
		v.SrcY = srcY
		v.Custom3 = high
	}
	set(0, x-rightX+upX, y-rightY+upY, left, top, 1)
	set(1, x+rightX+upX, y+rightY+upY, right, top, 1)
	set(2, x+rightX-upX, y+rightY-upY, right, bottom, 0)
	set(3, x-rightX-upX, y-rightY-upY, left, bottom, 0)
	to.Quad(uint32(first), uint32(first+1), uint32(first+2), uint32(first+3))
}
