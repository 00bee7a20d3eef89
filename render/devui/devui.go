// Package devui is the developer's panels, which F3 opens over the game.
package devui

import (
	"fmt"
	"image"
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
	Renderer *render.Renderer
	Send     func(c.Command)
	// Visit has look called between two ticks, unless it reports false.
	Visit func(look func(*c.World)) bool
	// Heap is asked once a frame until it has weighed the heap.
	Heap func() (heap profile.Owner, done bool)
}

type look struct {
	TickColor, SyncColor, FrameColor, JobColor, MixColor, GainColor assets.Color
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
	inspector *inspector

	refreshed   time.Time
	cost        string
	redrawsLeft int           // frames still to be drawn since the cursor was on the panel
	enlarged    *ebiten.Image // a target to show over the table, or nil
	kept        *ebiten.Image // the panel as last drawn
}

// New makes closed panels.
func New(game Game) *Panels {
	p := &Panels{game: game, inspector: newInspector()}
	p.tabs = []tab{newTimeline(), &plots{}, &systems{}, &passes{}, newMemory(), p.inspector}
	p.last = p.tabs[0]
	return p
}

// Read takes what the panels need of the scene.
func (p *Panels) Read(scene *snapshot.Scene) {
	p.tuning = scene.Tuning
	p.look = lookTuning.Of(scene.Tuning)
	if p.open == p.inspector {
		p.inspector.read(scene.World)
	}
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
)

// IsOpen reports whether a panel shows.
func (p *Panels) IsOpen() bool { return p.open != nil }

// Draw draws the open panel.
func (p *Panels) Draw(k *widget.Kit) {
	if pressed := k.In.Take(input.DeveloperPanels); pressed && p.open == nil {
		p.show(p.last)
	} else if pressed {
		p.show(nil)
	}
	if p.open == nil {
		return
	}
	lane := p.game.Profiler.Lane(profile.RenderLane)
	defer lane.Begin(span).End()
	const width, height = 840, 556
	r := widget.Rect{X: k.Margin, Y: k.Margin, W: min(width, k.Safe().W), H: min(height, k.Safe().H)}
	now := time.Now()
	p.kit = k
	p.window = k.Pixels(k.Screen).Size()
	k.Cover(r)
	if k.Over(r) || k.In.Primary().Down || k.In.Primary().Released {
		p.redrawsLeft = redrawsAfterInput
	}
	due := now.Sub(p.refreshed).Seconds() > float64(p.look.RefreshTime)
	if due {
		frames := profile.Timings(p.records(profile.LoopLane, time.Second))[profile.IntervalSpan]
		p.refreshed = now
		own := lane.Latest(span, max(frames.Count, 1))
		sum := time.Duration(0)
		for _, length := range own {
			sum += length
		}
		p.cost = assets.Say("panels.cost", fmt.Sprintf("%.0f", 1000/max(frames.P50, 1)), ms(float64(sum)/1e6/float64(max(len(own), 1))))
	}
	// Setting a table's letters costs more than the whole garden, so the picture is kept while nothing happens.
	size, was := k.Pixels(r).Max, p.kept
	p.kept = paint.Fit(p.kept, paint.Target(span), size.X, size.Y)
	kept := p.kept
	if p.open.refresh(p, due) || due || kept != was || p.redrawsLeft > 0 {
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

func (p *Panels) drawPanel(r widget.Rect) {
	k, next := p.kit, p.open
	k.Box(r, k.Corner, k.Paper, 1)
	k.Outline(r, k.Corner, 1, k.Ink, 0.35)
	r = r.Inset(14, 10)
	bar := r.CutTop(30)
	for _, t := range p.tabs {
		if p.button(&bar, widget.Button{
			ID: "panels.tab." + t.name(), Label: assets.Say("panels.tab." + t.name()), On: t == p.open, Plain: true,
		}) {
			next = t
		}
	}
	if k.Button(bar.CutRight(30), widget.Button{
		ID: "panels.close", Icon: widget.Close, Tip: assets.Say("panels.close"), Hint: input.DeveloperPanels, Plain: true,
	}) {
		next = nil
	}
	k.Text(bar.Inset(8, 0), p.cost, k.Small().Flush())
	k.Rule(r.CutTop(14))
	p.enlarged = nil
	p.open.draw(p, r)
	if p.enlarged != nil {
		size := p.enlarged.Bounds().Size()
		r.W = min(r.W-230, r.H*float32(size.X)/float32(size.Y))
		k.Picture(r.CutTop(r.W*float32(size.Y)/float32(size.X)), p.enlarged)
	}
	if next != p.open {
		p.show(next)
	}
}

// button takes the next place in a bar.
func (p *Panels) button(bar *widget.Rect, b widget.Button) bool {
	defer bar.CutLeft(5)
	return p.kit.Button(bar.CutLeft(p.kit.ButtonWidth(b, bar.H)), b)
}

// toggle is a button that turns something on and off. phrase is the key of its label.
func (p *Panels) toggle(bar *widget.Rect, on *bool, phrase, tip string) {
	if p.button(bar, widget.Button{ID: phrase, Label: assets.Say(phrase), Tip: tip, On: *on}) {
		*on = !*on
	}
}

// records are a lane's latest.
func (p *Panels) records(lane string, length time.Duration) []profile.Record {
	return p.game.Profiler.Lane(lane).Records(time.Now().Add(-length))
}
