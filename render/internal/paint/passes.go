package paint

import (
	"image"
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/lib/profile"
)

// Counts is an amount of drawing.
type Counts struct {
	Calls, Vertices int64
	Drains          int64 // calls of Drain
}

// Since is what has been added after an earlier count.
func (c Counts) Since(earlier Counts) Counts {
	return Counts{Calls: c.Calls - earlier.Calls, Vertices: c.Vertices - earlier.Vertices, Drains: c.Drains - earlier.Drains}
}

// submitted counts what the render thread has drawn.
var submitted Counts

// count notes a draw call, unless it is empty. Ebitengine may yet merge it with its neighbours.
func count(vertices int) {
	if vertices > 0 {
		submitted.Calls++
		submitted.Vertices += int64(vertices)
	}
}

// Passes times the passes of a frame, and lets a developer switch them off.
type Passes struct {
	// Fenced waits for the graphics card after each pass, which is the only way to time it, and slows the frame.
	Fenced bool
	// RedrawAll redraws the cached passes in every frame, as a moving camera does.
	RedrawAll bool
	// Ran is told of the vertices that each pass or step submitted. It may be nil.
	Ran func(name string, vertices int64)

	lane, fences *profile.Lane
	steps        []*profile.Step // in the order of a frame
	next         int             // where in steps a new one belongs
	drawing      map[string]bool
	flips        int

	watched      string
	alpha, stale bool
	view         *ebiten.Image
}

// NewPasses records in a profiler, which may be nil.
func NewPasses(profiler *profile.Profiler) *Passes {
	return &Passes{lane: profiler.Lane(profile.RenderLane), fences: profiler.Lane(profile.FenceLane), drawing: map[string]bool{}}
}

// Prepare runs a step that draws nothing, and that the others cannot do without.
func (p *Passes) Prepare(name string, work func()) {
	p.step(name)
	p.run(name, work)
}

func (p *Passes) run(name string, work func()) Counts {
	before := submitted
	p.lane.Do(name, work)
	counts := submitted.Since(before)
	if p.Ran != nil {
		p.Ran(name, counts.Vertices)
	}
	return counts
}

// Submitted counts all that has been drawn so far, inside passes or not.
func (p *Passes) Submitted() Counts { return submitted }

// Start is like Draw, for a pass that overwrites its whole target. If the pass is switched off, the target is cleared.
func (p *Passes) Start(name string, target *ebiten.Image, draw func()) {
	p.Draw(name, target, draw)
	if p.step(name).Off.Load() {
		target.Clear()
	}
}

// Draw runs a pass.
func (p *Passes) Draw(name string, target *ebiten.Image, draw func()) {
	step := p.step(name)
	var counts Counts
	p.drawing[name] = true
	if !step.Off.Load() {
		counts = p.run(name, draw)
	}
	step.Calls.Store(counts.Calls)
	step.Vertices.Store(counts.Vertices)
	if p.Fenced && !step.Off.Load() {
		p.fences.Do(name, func() { Fence(target) })
	}
	if name == p.watched {
		p.look(target)
	}
}

// step finds a step, or lists a new one after the one that ran last.
func (p *Passes) step(name string) *profile.Step {
	at := slices.IndexFunc(p.steps, func(s *profile.Step) bool { return s.Name == name })
	if at < 0 {
		at = p.next
		p.steps = slices.Insert(p.steps, p.next, &profile.Step{Name: name})
	}
	p.next = at + 1
	return p.steps[at]
}

// Steps lists all that have ever run, in the order of a frame.
func (p *Passes) Steps() []*profile.Step { return p.steps }

// Draws reports whether a step is a pass with a target.
func (p *Passes) Draws(name string) bool { return p.drawing[name] }

// Fence returns when the graphics card has finished an image.
func Fence(target *ebiten.Image) {
	corner := target.Bounds().Min
	pixel := target.RecyclableSubImage(image.Rectangle{Min: corner, Max: corner.Add(image.Pt(1, 1))})
	pixel.ReadPixels(make([]byte, 4))
	pixel.Recycle()
}

// Watch selects the pass whose target View shows, as colour or as alpha. An empty name selects none.
func (p *Passes) Watch(name string, alpha bool) {
	if name != p.watched || alpha != p.alpha {
		p.watched = name
		p.alpha = alpha
		p.stale = true
		p.view = Free(p.view)
	}
}

// View is a copy of the watched target, or nil.
func (p *Passes) View() *ebiten.Image { return p.view }

func (p *Passes) look(target *ebiten.Image) {
	const width = 768
	size := target.Bounds().Size()
	p.view = Fit(p.view, Target("panels"), width, max(1, width*size.Y/size.X))
	p.view.Fill(color.Black) // not a colour: nothing
	if p.alpha {
		p.view.Fill(color.White) // not a colour: all
	}
	// Targets hold data in alpha, so colour and alpha must not be multiplied.
	blend := ebiten.Blend{BlendFactorSourceRGB: ebiten.BlendFactorOne, BlendFactorDestinationRGB: ebiten.BlendFactorZero}
	if p.alpha {
		blend = ebiten.Blend{BlendFactorSourceRGB: ebiten.BlendFactorZero, BlendFactorDestinationRGB: ebiten.BlendFactorSourceAlpha}
	}
	blend.BlendFactorSourceAlpha = ebiten.BlendFactorZero
	blend.BlendFactorDestinationAlpha = ebiten.BlendFactorOne
	Stretch(p.view, p.view.Bounds(), target, &ebiten.DrawImageOptions{Blend: blend})
	if p.Fenced {
		Fence(p.view) // or the next pass would be charged for it
	}
}

// Due reports whether the cached passes must be redrawn in this frame, even if the camera has not moved.
func (p *Passes) Due() (due bool) {
	due, p.stale = p.stale || p.RedrawAll, false
	return due
}

// Flip switches a pass off or on again.
func (p *Passes) Flip(step *profile.Step) {
	step.Off.Store(!step.Off.Load())
	p.flips, p.stale = p.flips+1, true
}

// Flips counts the calls of Flip.
func (p *Passes) Flips() int { return p.flips }
