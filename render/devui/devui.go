// Package devui is the developer's panels, which F3 opens over the game.
package devui

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/profile"
	"nishiki/render"
	"nishiki/render/internal/input"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/widget"
)

// Game is what the panels look at.
type Game struct {
	Profiler *profile.Profiler
	Monitor  *profile.Monitor
	// Baseline is another run to compare with. It may be nil.
	Baseline *profile.Report
	Renderer *render.Renderer
	Send     func(c.Command)
	// Settled reports whether nothing is left to generate.
	Settled func() bool
	// Visit has look called between two ticks, unless it reports false.
	Visit func(look func(*c.World)) bool
	// Heap is asked once a frame until it has divided a reading of the heap by owner.
	Heap         func(*profile.Heap) (heap profile.Owner, done bool)
	SaveTrace    func(*profile.Capture)
	SaveProfiles func()
}

// FilesTopic is that of the notices about traces and profiles.
const FilesTopic = "profiles"

type look struct {
	TickColor, SyncColor, FrameColor, JobColor, MixColor, GainColor assets.Color
	WaitColor, CollectionColor                                      assets.Color
	RefreshTime                                                     float32 `range:"0.05,5" unit:"s"`
}

var lookTuning = assets.Register[look]("panels")

// tab is one panel.
type tab interface {
	name() string
	// refresh takes new figures if they are due, and reports whether there is anything new to draw.
	refresh(p *Panels, due bool) bool
	draw(p *Panels, r widget.Rect)
}

// Panels belongs to the render thread. Each frame calls Read while it holds the stage, and then Draw.
type Panels struct {
	game   Game
	kit    *widget.Kit
	tuning *assets.Tuning
	look   *look
	window image.Point

	tabs      []tab
	open      tab // nil while the panels are closed
	last      tab
	timeline  *timeline
	inspector *inspector
	summary   summary
	dock      dock

	settledFrames int
	tick          int64 // the garden's
	refreshed     time.Time
	cost          string
	message       string // about saved files
	messageAt     time.Time
	typing        bool          // a field had the keyboard when the panel was last drawn
	redrawsLeft   int           // frames still to be drawn since the cursor was on the panel
	enlarged      *ebiten.Image // a target to show over the table, or nil
	kept          *ebiten.Image // the panel as last drawn
}

// New makes closed panels.
func New(game Game) *Panels {
	p := &Panels{game: game, timeline: newTimeline(), inspector: newInspector()}
	p.tabs = []tab{p.timeline, &plots{}, &systems{baseline: game.Baseline}, &passes{baseline: game.Baseline}, newMemory(), p.inspector}
	p.last = p.tabs[0]
	return p
}

// Read takes what the panels need of the scene. That includes their notices, which an open panel might hide.
func (p *Panels) Read(scene *snapshot.Scene) {
	p.tuning = scene.Tuning
	p.look = lookTuning.Of(scene.Tuning)
	if clock := c.Clocks.Get(scene.World, c.Garden); clock != nil {
		p.tick = clock.Ticks
	}
	if p.open != nil {
		scene.Notices = slices.DeleteFunc(scene.Notices, p.takeNotice)
	}
	if p.open == p.inspector {
		p.inspector.read(scene.World)
	}
}

func (p *Panels) takeNotice(notice c.Notice) (taken bool) {
	switch {
	case notice.Topic == c.EditTopic:
		p.inspector.refusal = notice.Text
	case notice.Topic == FilesTopic && p.dock != docksSmall:
		p.message, p.messageAt = notice.Text, time.Now()
	default:
		return false
	}
	p.redrawsLeft = redrawsAfterInput
	return true
}

func (p *Panels) show(next tab) {
	p.open = next
	if next != nil {
		p.last = next
		p.refreshed = time.Time{}
		p.redrawsLeft = redrawsAfterInput
	} else {
		p.kept = paint.Free(p.kept)
	}
	// Nothing goes on slowing the frame unseen.
	passes := p.game.Renderer.Passes()
	passes.Fenced = false
	passes.RedrawAll = false
	passes.Watch("", false)
}

const (
	span = "panels"
	// redrawsAfterInput lets a click take effect, and its control lose its highlight.
	redrawsAfterInput = 3
	// heapEvery is how often a panel that shows memory has the heap read, which takes a garbage collection.
	heapEvery = 4 * time.Second
)

// IsOpen reports whether a panel shows.
func (p *Panels) IsOpen() bool { return p.open != nil }

// Draw draws the open panel.
func (p *Panels) Draw(k *widget.Kit) {
	p.kit = k
	p.skipOpening()
	p.takeKeys()
	p.timeline.catchSlow(p)
	if p.open == nil {
		return
	}
	defer p.lane(profile.RenderLane).Begin(span).End()
	r := p.dock.place(k.Safe())
	p.window = k.Pixels(k.Screen).Size()
	k.Cover(r)
	if k.Over(r) || k.In.Primary().Down || k.In.Primary().Released || p.typing {
		p.redrawsLeft = redrawsAfterInput
	}
	due := time.Since(p.refreshed).Seconds() > float64(p.look.RefreshTime)
	if due {
		p.refreshed = time.Now()
		p.cost = p.measureCost()
	}
	// Setting a table's letters costs more than the whole garden, so the picture is kept while nothing happens.
	size, was := k.Pixels(r).Max, p.kept
	p.kept = paint.Fit(p.kept, paint.Target(span), size.X, size.Y)
	kept := p.kept
	if p.showing().refresh(p, due) || due || kept != was || p.redrawsLeft > 0 {
		p.redrawsLeft = max(p.redrawsLeft-1, 0)
		kept.Clear()
		reduced := k.ReducedMotion
		k.ReducedMotion = true // what is not drawn in every frame cannot ease
		k.Aside(kept, k.PerPt, func() { p.drawPanel(r) })
		k.ReducedMotion = reduced
	}
	if p.open != nil {
		paint.Blit(k.Canvas(k.Screen), kept, &ebiten.DrawImageOptions{})
	}
}

// skipOpening starts the figures afresh once the garden is generated and drawn, or its opening would be all the spikes.
func (p *Panels) skipOpening() {
	const frames = 10
	if p.settledFrames >= frames {
		p.game.Monitor.Heap(math.MaxInt64) // only the reading that allocations are counted from
		return
	}
	if p.game.Settled() {
		p.settledFrames++
	}
	if p.settledFrames == frames {
		lanes := slices.Clone(p.game.Profiler.Lanes())
		p.game.Monitor.Restart(slices.DeleteFunc(lanes, (*profile.Lane).IsWorker)...)
	}
}

func (p *Panels) takeKeys() {
	in := p.kit.In
	if pressed := in.Take(input.DeveloperPanels); pressed && p.open == nil {
		p.show(p.last)
	} else if pressed {
		p.show(nil)
	}
	if in.Take(input.SaveTrace) {
		p.saveTrace()
	}
	if in.Take(input.SaveProfiles) {
		p.game.SaveProfiles()
	}
}

// saveTrace saves what a frozen timeline shows, or else the last seconds.
func (p *Panels) saveTrace() {
	const length = 8 * time.Second
	if now := p.game.Profiler.Now(); p.open != p.timeline || !p.timeline.frozen {
		p.game.SaveTrace(p.game.Profiler.Between(now-length, now))
	} else {
		p.game.SaveTrace(p.timeline.capture)
	}
}

func (p *Panels) measureCost() string {
	const frames = 20
	interval := profile.Summarise(durations(p.latest(profile.LoopLane, profile.IntervalSpan, frames)))
	own := profile.Summarise(durations(p.latest(profile.RenderLane, span, frames)))
	return assets.Say("panels.cost", fmt.Sprintf("%.0f", 1000/max(interval.P50, 1)), ms(own.Mean))
}

func (p *Panels) lane(name string) *profile.Lane { return p.game.Profiler.Lane(name) }

// latest is a step's newest records, newest first.
func (p *Panels) latest(lane, step string, most int) []profile.Record {
	return p.lane(lane).Latest(p.lane(lane).Step(step), most)
}

func durations(records []profile.Record) (lengths []time.Duration) {
	for _, r := range records {
		lengths = append(lengths, r.Duration)
	}
	return lengths
}

func whole[N int | int64](n N) string { return strconv.FormatInt(int64(n), 10) }
