package paint

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/profile"
)

// submitted counts what the render thread has drawn.
var submitted struct{ calls, vertices int64 }

// Count notes a draw call, unless it is empty. Ebitengine may yet merge it with its neighbours.
func Count(vertices int) {
	if vertices > 0 {
		submitted.calls++
		submitted.vertices += int64(vertices)
	}
}

// Passes times the passes of a frame, and lets a developer switch them off.
type Passes struct {
	// Fenced waits for the graphics card after each pass, which is the only way to time it, and slows the frame.
	Fenced bool
	// Restless draws the kept passes in every frame, as a moving camera does.
	Restless bool

	lane, fences *profile.Lane
	targets      map[string]*ebiten.Image
	flips        int
}

// NewPasses records in a profiler, which may be nil.
func NewPasses(profiler *profile.Profiler) *Passes {
	return &Passes{lane: profiler.Lane(profile.RenderLane), fences: profiler.Lane(profile.FenceLane), targets: map[string]*ebiten.Image{}}
}

// Prepare runs a step that draws nothing, and that the others cannot do without.
func (p *Passes) Prepare(name string, work func()) {
	p.lane.Step(name)
	p.lane.Do(name, work)
}

// Start is Draw for a pass that begins its target afresh. Switched off, it leaves that empty.
func (p *Passes) Start(name string, target *ebiten.Image, draw func()) {
	if p.Draw(name, target, draw); p.lane.Step(name).Off.Load() {
		target.Clear()
	}
}

// Draw runs a pass.
func (p *Passes) Draw(name string, target *ebiten.Image, draw func()) {
	step, before := p.lane.Step(name), submitted
	if p.targets[name] = target; !step.Off.Load() {
		p.lane.Do(name, draw)
	}
	step.Calls.Store(submitted.calls - before.calls)
	step.Vertices.Store(submitted.vertices - before.vertices)
	if p.Fenced && !step.Off.Load() {
		defer p.fences.Begin(name).End()
		Fence(target)
	}
}

// Fence returns when the graphics card has finished an image.
func Fence(target *ebiten.Image) {
	corner := target.Bounds().Min
	pixel := target.RecyclableSubImage(image.Rectangle{Min: corner, Max: corner.Add(image.Pt(1, 1))})
	pixel.ReadPixels(make([]byte, 4))
	pixel.Recycle()
}

// Target is what a pass last drew on, or nil for a step that draws nothing.
func (p *Passes) Target(name string) *ebiten.Image { return p.targets[name] }

// Flip switches a pass off or on again.
func (p *Passes) Flip(step *profile.Step) {
	step.Off.Store(!step.Off.Load())
	p.flips++
}

// Flips counts the calls of Flip, after each of which the kept passes are drawn again.
func (p *Passes) Flips() int { return p.flips }
