package scenery

import (
	"cmp"
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
)

// impostor is a picture of a thing on a flat card, which stands in the plane that fits the thing best. So it turns
// with the thing as the camera moves, and needs baking again only when the thing's thickness would show.
type impostor struct {
	cell       image.Rectangle
	corners    [4]mgl32.Vec3 // in the model's frame: top left, top right, bottom left, bottom right
	swayM      [2]float32    // at the top and the bottom
	reachM     float32       // of its model
	thicknessM float32       // how far most of the thing lies from the card

	eye        mgl32.Vec3 // the direction from which it was baked
	perMetre   float32    // texels
	light      *paint.Light
	outdatedPx float32 // what a change to the thing, its ground or the tuning counts as
	lastAim    int     // the last in which it was in view
}

// texel is where one of its corners lies in the atlas.
func (im *impostor) texel(corner int) (x, y float32) {
	return float32(im.cell.Min.X+corner%2*(im.cell.Dx()-1)) + 0.5, float32(im.cell.Min.Y+corner/2*(im.cell.Dy()-1)) + 0.5
}

// impostors decides which things are impostors, and which of those to bake in a frame.
type impostors struct {
	atlas   *ebiten.Image // the one that their cells are in
	light   *paint.Light  // shared by those that were baked in it
	lens    view.Lens     // of the last frame
	aims    int
	density float32 // texels to a pixel
	// slack is how much more room than estimated a thing is given. It rises whenever the atlas turns out to be full.
	slack   float32
	full    bool // in this frame
	wants   []want
	lenders map[likeness]*impostor
	swamped bool // more pictures are missing than a frame can bake
	pending bool // some are left for a later frame
	baker   baker
}

// want is a thing to bake, and by how many pixels its picture is wrong.
type want struct {
	thing   *visibleThing
	errorPx float32
}

const (
	// largestPx is the radius up to which a plant is an impostor. A larger one would need baking in nearly every frame.
	largestPx = 150
	// Among dense plants, meshes would cost more than that baking.
	mostCrowdedPx = 240.0
	// A bridge or a wall must line up with the ground and its neighbours, so only a small solid is an impostor.
	largestSolidPx = 56
	// finest is the density at which filtering leaves an impostor as sharp as its mesh.
	finest = 1.35
	// An impostor is baked again when it is wrong by unseenPx, and whatever that costs when it is wrong by glaringPx.
	unseenPx, glaringPx = 0.6, 5
	// A moving picture hides an error of this share of the pixels by which it moves in a frame.
	maskedShare = 0.16
	// A borrowed picture counts as wrong by this share of its radius.
	borrowedShare = 0.15
	missingPx     = 1000
	// A picture counts as this wrong when its light or its place has changed, and when its model has.
	shiftedPx, remodelledPx = 2, missingPx / 2
	// The vertices that one frame may bake: usually, and for glaring or missing pictures.
	usualVertices, mostVertices = 4_500, 24_000
	// Finding and copying a cell costs about as much as this many.
	cellVertices = 40
)

// Settled reports whether every impostor's picture is up to date, and no thing is changing its look.
func (p *Painter) Settled() bool { return !p.impostors.pending && !p.changing && !p.fader.busy }

// Bake draws a frame's share of the impostors that the view lacks, and lets dt seconds of each change of look pass.
func (p *Painter) Bake(dt float32) {
	p.fadeFormers(dt)
	p.fadeBlockers(dt)
	p.chooseImpostors()
	p.bakeImpostors()
}

// chooseImpostors lists the things that need a new picture, the worst first.
func (p *Painter) chooseImpostors() {
	im := &p.impostors
	im.aims++
	if im.atlas != p.atlas.image {
		im.atlas = p.atlas.image
		for i := range p.sites.all {
			p.sites.all[i].impostor, p.sites.all[i].borrowed = nil, nil
		}
	}
	if im.light == nil || *im.light != p.view.Light {
		im.light = new(p.view.Light)
	}
	limitPx := p.shareAtlas()
	tolerancePx := float32(unseenPx)
	if !p.view.Still {
		tolerancePx += min(maskedShare*p.lens.MovedPx(&im.lens), glaringPx/2)
	}
	if im.lens != p.lens {
		im.slack *= 0.99
	}
	im.lens = p.lens
	// What the motion hides now must be mended when it stops.
	im.pending = tolerancePx > unseenPx
	im.wants = im.wants[:0]
	missingVertices := 0
	for i := range p.seen {
		s := &p.seen[i]
		s.waits = false
		ownLimitPx := p.limitPx(s, limitPx)
		s.small = s.radiusPx <= ownLimitPx
		switch {
		case !s.shows || s.fading.clear > 0:
		case s.impostor == nil && s.small:
			missingVertices += len(s.Model.Meshes[s.level].Points)
			im.wants = append(im.wants, want{s, missingPx + s.radiusPx})
		case s.radiusPx > 1.1*ownLimitPx:
			p.dropImpostor(s.site)
		case s.impostor != nil:
			s.impostor.lastAim = im.aims
			if errorPx := p.errorPx(s); errorPx > tolerancePx {
				im.wants = append(im.wants, want{s, errorPx})
			}
		}
	}
	im.swamped = missingVertices > mostVertices && !p.view.Still
	p.renewLoans()
	for i := range im.wants {
		if w := &im.wants[i]; im.swamped && w.thing.borrowed != nil {
			w.errorPx = borrowedShare * w.thing.radiusPx
		}
	}
	slices.SortFunc(im.wants, func(a, b want) int { return cmp.Compare(b.errorPx, a.errorPx) })
}

// limitPx is the largest radius at which a thing is an impostor, given that for most things.
func (p *Painter) limitPx(s *visibleThing, usualPx float32) float32 {
	switch {
	case s.LiftM > 0:
		return 0
	case s.Model.Solid:
		return min(usualPx, largestSolidPx)
	default:
		return usualPx * min(s.crowding, mostCrowdedPx/largestPx)
	}
}

// shareAtlas sets the density, and returns the largest radius of an impostor. If the atlas is too small for them all
// to be sharp, the largest become meshes, as far as a frame can afford their vertices.
func (p *Painter) shareAtlas() (limitPx float32) {
	const smallestLimitPx, step = 26, 0.88
	// A small picture is meant for a slow machine, and a crowd of impostors has its own cost.
	affordable := int(50*min(p.lens.Height, 1200)) - cellVertices*len(p.seen)/2
	limitPx = largestPx / (p.view.Detail * p.view.Detail)
	density, _ := p.tryLimit(limitPx)
	for density < 0.82*finest*p.view.Scale && limitPx > smallestLimitPx {
		denser, meshVertices := p.tryLimit(step * limitPx)
		if meshVertices > affordable {
			break
		}
		density, limitPx = denser, step*limitPx
	}
	p.impostors.density = density
	return limitPx
}

// tryLimit returns the density at which the impostors under a limit fit the atlas, and the vertices of all else.
func (p *Painter) tryLimit(limitPx float32) (density float32, meshVertices int) {
	const fill = 3.2 // the room that a thing takes against its radius squared, the shelves' waste included
	var areaPx float32
	for i := range p.seen {
		if s := &p.seen[i]; s.shows && s.radiusPx <= p.limitPx(s, limitPx) {
			areaPx += (fill + p.impostors.slack) * (s.radiusPx + 1.5) * (s.radiusPx + 1.5)
		} else if s.shows {
			meshVertices += len(s.Model.Meshes[s.level].Points)
		}
	}
	return min(finest*p.view.Scale, scalar.Sqrt(float32(p.atlas.roomPx())/(areaPx+1))), meshVertices
}

// errorPx estimates how wrong a thing's picture is. Blur and old light count as the shift that is as easy to see.
func (p *Painter) errorPx(s *visibleThing) float32 {
	was := s.impostor
	turned := s.toward(p.lens.Eye).Sub(was.eye).Len()
	errorPx := turned*was.thicknessM*s.perMetre + turned*turned*s.radiusPx
	zoom := s.perMetre * p.impostors.density / was.perMetre
	errorPx += 6*max(zoom-1.08, 0) + 5*max(1/zoom-1.1, 0)
	if was.light != p.impostors.light {
		errorPx += 25 * was.light.Difference(p.impostors.light)
	}
	return errorPx + was.outdatedPx
}

// bakeImpostors bakes as many of the wanted pictures as one frame may.
func (p *Painter) bakeImpostors() {
	im := &p.impostors
	im.full = false
	vertices := 0
	shrinking := false // some pictures are still to give room back
	for _, w := range im.wants {
		budget := usualVertices
		if w.errorPx > missingPx || w.errorPx > glaringPx && !im.swamped {
			budget = mostVertices
		}
		hopeless := im.full && w.thing.impostor == nil
		if !hopeless && (vertices < budget || p.view.Still && vertices < 4*mostVertices) {
			vertices += p.bake(w.thing) + cellVertices
		} else {
			im.pending = true
			shrinking = shrinking || !hopeless && w.thing.impostor != nil && w.thing.impostor.perMetre > 1.2*w.thing.perMetre*im.density
		}
	}
	p.standIn()
	if im.full && !shrinking {
		im.slack = 1.05*im.slack + 0.2
	}
	im.pending = im.pending || im.full
	p.flushEasel()
}

// standIn settles how the things that still have no picture are drawn. Ebitengine keeps memory for the most vertices that
// a frame ever had, so only so many can be meshes.
func (p *Painter) standIn() {
	im := &p.impostors
	p.renewLoans()
	vertices := 0
	for _, w := range im.wants {
		if w.thing.card() == nil {
			vertices += len(w.thing.Model.Meshes[w.thing.level].Points)
			w.thing.waits = vertices > mostVertices
		}
	}
}

func (p *Painter) dropImpostor(s *site) {
	if s.impostor != nil && p.impostors.atlas == p.atlas.image {
		p.atlas.release(s.impostor.cell)
		s.impostor.cell = image.Rectangle{} // which ends its loans
	}
	s.impostor = nil
}

// dropUnseen frees the cells of what is out of view.
func (p *Painter) dropUnseen() {
	for i := range p.sites.all {
		if s := &p.sites.all[i]; s.impostor != nil && s.impostor.lastAim != p.impostors.aims {
			p.dropImpostor(s)
		}
	}
}
