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

// Fade is how far things give way to the view.
type Fade int

// The ways to fade.
const (
	FadeFully   Fade = iota
	FadeFaintly      // a player who is gardening can still see them, and pick them
	FadeLeast        // only what the eye is about to enter, as a photo may want a tree in front
)

// SetFade sets how far things give way from now on.
func (p *Painter) SetFade(fade Fade) {
	p.fading = p.fading || fade != p.fade
	p.fade = fade
}

// fadeBlockers fades out what is in the way, and the rest back in. Half a tree or half a building would look broken, so
// each goes as a whole and in time. Only a move of the camera starts a fade, so what the player has just planted stays.
// A still shows no fade under way, and neither does a thing that comes into view.
func (p *Painter) fadeBlockers(dt float32) {
	clearest := p.look.TreeFading
	if p.fade == FadeFaintly {
		clearest *= 1 - p.look.FadedOpacity
	}
	p.findWatching()
	moved := dt == 0 || p.lens != p.impostors.lens
	p.fading = false
	for i := range p.seen {
		s := &p.seen[i]
		f := &s.fading
		f.blocks = (f.blocks || moved) && p.blocks(s)
		goal, step := clearest*float32(flag(f.blocks)), dt/p.look.ChangeTime
		if dt == 0 || f.lastAim != p.impostors.aims {
			step = 1
		}
		f.clear = scalar.Clamp(goal, f.clear-step, f.clear+step)
		f.lastAim = p.impostors.aims + 1
		p.fading = p.fading || f.clear != goal
	}
}

// findWatching decides whether the player is watching the water. Someone who looks at the land may want to see the tree
// itself, and from afar a tree hides little.
func (p *Painter) findWatching() {
	const bankM, farM = 0.6, 15
	slack := slackFor(p.watching)
	atWater := p.sites.shore.Distance(mgl32.Vec2{p.lens.Target[0], p.lens.Target[2]}) > -bankM*slack*slack
	p.watching = p.fade != FadeLeast && atWater && p.lens.DistanceM < farM*slack
}

// slackFor widens a limit for what is within it already, so that nothing flickers there.
func slackFor(within bool) float32 { return 1 + 0.15*float32(flag(within)) }

// blocks reports whether the eye is about to enter a thing, or it stands before the water in the middle of the picture.
// A tree at the side frames the view.
func (p *Painter) blocks(s *visibleThing) bool {
	const crownShare, clearM, before, looming, middle = 0.78, 0.7, 0.8, 0.42, 0.14
	heightM, radiusM := s.Model.HeightM*s.Scale, s.Model.RadiusM*s.Scale
	if heightM < tallM || s.LiftM > 0 {
		return false
	}
	slack := slackFor(s.fading.blocks)
	outM := mgl32.Vec2{p.lens.Eye[0], p.lens.Eye[2]}.Sub(s.At).Len() - 0.8*radiusM
	if max(outM, p.lens.Eye[1]-s.origin[1]-heightM) < slack*clearM {
		return true
	}
	crown := mgl32.Vec3{s.At[0], min(s.origin[1]+crownShare*heightM, p.lens.Eye[1]), s.At[1]}
	share := crown.Sub(p.lens.Eye).Len() / p.lens.DistanceM / slack
	if !p.watching || share > before || s.Model.Solid && s.ID >= FirstBackdropID {
		return false
	}
	if share < looming {
		return true
	}
	x, y, nearness := p.lens.Project(crown[0], crown[1], crown[2])
	gapPx := scalar.Hypot(x-p.lens.Width/2, y-p.lens.Height/2) - 0.75*slack*radiusM*p.lens.FocalPx*nearness
	return !s.Model.Solid && gapPx < middle*p.lens.Height
}

func turnClear(vertices []ebiten.Vertex, share float32) {
	for i := range vertices {
		vertices[i].ColorA = scalar.Mix(vertices[i].ColorA, 1, share)
	}
}
