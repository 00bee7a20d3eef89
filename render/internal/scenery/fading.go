package scenery

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/lib/scalar"
)

// tallM is the height from which a thing can hide the pond.
const tallM = 1.4

// fading is how a tall thing gives way to the view.
type fading struct {
	blocks  bool    // it is in the way
	clear   float32 // from 0 to 1, where it does not show at all
	lastAim int     // the last in which it was in view
}

// ShowFaded keeps what has faded faintly in sight, so that a player who is gardening can see it and pick it.
func (p *Painter) ShowFaded(show bool) {
	p.fading = p.fading || show != p.showsFaded
	p.showsFaded = show
}

// fadeBlockers fades out what is in the way, and the rest back in. Half a tree or half a building would look broken, so
// each goes as a whole and in time. A still shows no fade under way, and neither does a thing that comes into view.
func (p *Painter) fadeBlockers(dt float32) {
	clearest := p.look.TreeFading
	if p.showsFaded {
		clearest *= 1 - p.look.FadedOpacity
	}
	before := p.fadeFrom()
	p.fading = false
	for i := range p.seen {
		s := &p.seen[i]
		f := &s.fading
		f.blocks = p.blocks(s, before)
		goal, step := clearest*float32(flag(f.blocks)), dt/p.look.ChangeTime
		if dt == 0 || f.lastAim != p.impostors.aims {
			step = 1
		}
		f.clear = scalar.Clamp(goal, f.clear-step, f.clear+step)
		f.lastAim = p.impostors.aims + 1
		p.fading = p.fading || f.clear != goal
	}
}

// fadeFrom is the share of the way from the eye to its target within which a tree before the target fades. Someone who
// looks at the land may want to see the tree itself, and from afar a tree hides little, so then it is smaller.
func (p *Painter) fadeFrom() float32 {
	target := mgl32.Vec2{p.lens.Target[0], p.lens.Target[2]}
	watching := scalar.Smoothstep(-4, -1.5, p.sites.shore.Distance(target)) * scalar.Smoothstep(19, 13, p.lens.DistanceM)
	return scalar.Mix(0.5, 0.78, watching)
}

// blocks reports whether a thing is right before the eye, or is a tree before the middle of the picture. A tree at its
// side frames the view.
func (p *Painter) blocks(s *visibleThing, before float32) bool {
	const crownShare, looming, middle = 0.78, 0.36, 0.14
	heightM, radiusM := s.Model.HeightM*s.Scale, s.Model.RadiusM*s.Scale
	if heightM < tallM || s.LiftM > 0 {
		return false
	}
	slack := 1 + 0.08*float32(flag(s.fading.blocks)) // so that it does not flicker at the limit
	crown := mgl32.Vec3{s.At[0], min(s.origin[1]+crownShare*heightM, p.lens.Eye[1]), s.At[1]}
	awayM := crown.Sub(p.lens.Eye).Len()
	if awayM-0.5*radiusM < slack*looming*p.lens.DistanceM {
		return true
	}
	if s.Model.Solid || awayM > slack*before*p.lens.DistanceM {
		return false
	}
	x, y, nearness := p.lens.Project(crown[0], crown[1], crown[2])
	gapPx := scalar.Hypot(x-p.lens.Width/2, y-p.lens.Height/2) - 0.75*radiusM*p.lens.FocalPx*nearness
	return gapPx < slack*middle*p.lens.Height
}

func turnClear(vertices []ebiten.Vertex, share float32) {
	for i := range vertices {
		vertices[i].ColorA = scalar.Mix(vertices[i].ColorA, 1, share)
	}
}
