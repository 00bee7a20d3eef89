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
	blocks    bool    // it is in the way
	clear     float32 // from 0 to 1, where only its foot shows
	lastRound int     // the last in which it was in view
}

// Fade is how far things give way to the view.
type Fade int

// The ways to fade.
const (
	FadeFully   Fade = iota
	FadeFaintly      // a player who is gardening can still see them, and pick them
	FadeLeast        // only what the eye is about to enter, as a photo may want a tree in front
)

// fader is what the fading of all things depends on.
type fader struct {
	fade     Fade
	busy     bool // some thing is fading out of the way, or back
	watching bool // the camera is aimed at the water or its bank
	nearBy   bool // the camera is near enough for a tree to hide much
	rounds   int  // of fadeBlockers
}

// SetFade sets how far things give way from now on.
func (p *Painter) SetFade(fade Fade) {
	p.fader.busy = p.fader.busy || fade != p.fader.fade
	p.fader.fade = fade
}

// fadeBlockers fades out what is in the way, and the rest back in. A thing fades as a whole, because half a crown
// would look broken. Only a move of the camera starts a fade, so what the player has just planted stays.
// A still shows no fade under way, and neither does a thing that comes into view.
func (p *Painter) fadeBlockers(dt float32) {
	clearest := p.look.TreeFading
	if p.fader.fade == FadeFaintly {
		clearest *= 1 - p.look.FadedOpacity
	}
	p.findWatching()
	moved := dt == 0 || p.lens != p.impostors.lens
	p.fader.busy = false
	p.fader.rounds++
	for i := range p.seen {
		s := &p.seen[i]
		f := &s.fading
		f.blocks = (f.blocks || moved) && p.blocks(s)
		goal, step := clearest*float32(flag(f.blocks)), dt/p.look.ChangeTime
		if dt == 0 || f.lastRound != p.fader.rounds-1 {
			step = 1
		}
		f.clear = scalar.Clamp(goal, f.clear-step, f.clear+step)
		f.lastRound = p.fader.rounds
		p.fader.busy = p.fader.busy || f.clear != goal
	}
}

// findWatching decides whether the player is watching the water, and whether from close by.
func (p *Painter) findWatching() {
	const bankM, farM = 0.6, 15
	p.fader.nearBy = p.fader.fade != FadeLeast && p.lens.DistanceM < farM*slackFor(p.fader.nearBy)
	p.fader.watching = p.sites.shore.Distance(mgl32.Vec2{p.lens.Target[0], p.lens.Target[2]}) > -bankM*slackFor(p.fader.watching)
}

// slackFor widens a limit for what is within it already, so that nothing flickers there.
func slackFor(within bool) float32 { return 1 + 0.15*float32(flag(within)) }

// blocks reports whether the eye is about to enter a thing, or the thing hides the water.
func (p *Painter) blocks(s *visibleThing) bool {
	const clearM = 0.7
	heightM := s.Model.HeightM * s.Scale
	if heightM < tallM || s.LiftM > 0 {
		return false
	}
	outM := mgl32.Vec2{p.lens.Eye[0], p.lens.Eye[2]}.Sub(s.At).Len() - 0.8*s.Model.RadiusM*s.Scale
	overM := p.lens.Eye[1] - s.origin[1] - heightM
	return max(outM, overM) < clearM*slackFor(s.fading.blocks) || p.fader.nearBy && p.hidesWater(s)
}

// hidesWater reports whether a thing is right before the eye, or before the middle of the picture, with water behind it.
// A tree at the side frames the view, and one before the land may be what the player wants to see.
func (p *Painter) hidesWater(s *visibleThing) bool {
	const crownShare, before, looming, middle = 0.78, 0.8, 0.42, 0.14
	const buildingM = 2.4 // the height from which an item is not just an ornament
	heightM, radiusM := s.Model.HeightM*s.Scale, s.Model.RadiusM*s.Scale
	slack := slackFor(s.fading.blocks)
	crown := mgl32.Vec3{s.At[0], min(s.origin[1]+crownShare*heightM, p.lens.Eye[1]), s.At[1]}
	share := crown.Sub(p.lens.Eye).Len() / p.lens.DistanceM / slack
	if share > before || s.Model.Solid && s.ID >= FirstBackdropID {
		return false
	}
	x, y, nearness := p.lens.Project(crown[0], crown[1], crown[2])
	behind := p.lens.Under(scalar.Clamp(x, 0, p.lens.Width), scalar.Clamp(y, 0, p.lens.Height), 0)
	if !p.fader.watching && p.sites.shore.Distance(behind) < -0.5*float32(flag(s.fading.blocks)) {
		return false
	}
	gapPx := scalar.Hypot(x-p.lens.Width/2, y-p.lens.Height/2) - 0.75*slack*radiusM*p.lens.FocalPx*nearness
	ornament := s.Model.Solid && (heightM < buildingM || radiusM < 1)
	return share < looming || !ornament && gapPx < middle*p.lens.Height
}

// A faded thing keeps its foot, so that the player knows where it is and can take it. That ends within footBands.
const footM, footBands = 0.85, 4

// turnClear fades the vertices of the mesh that was gathered last.
func (g *picture) turnClear(s *visibleThing, vertices []ebiten.Vertex) {
	points := s.Model.Meshes[s.level].Points
	for n, point := range g.used {
		share := s.fading.clear
		if p := &points[point]; s.Model.Solid || p.Closed() {
			share *= scalar.Smoothstep(0.3*footM, 0.85*footM, p.At[1])
		}
		vertices[n].ColorA = scalar.Mix(vertices[n].ColorA, 1, share)
	}
}

// bands is how many of its bands may show.
func (f *fading) bands() int {
	if f.clear == 1 {
		return footBands
	}
	return allBands
}
