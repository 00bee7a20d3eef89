package devui

import (
	"math"
	"slices"
	"strconv"
	"time"

	"nishiki/assets"
	"nishiki/internal/lib/profile"
	"nishiki/render/internal/widget"
)

// timeline shows what each thread did, the newest at the left.
type timeline struct {
	lanes  []track
	now    time.Time
	frozen bool
	// The left edge is so far before now, and the width so long.
	pastS, widthS float64
	grabbedS      float64 // how long ago the moment under a drag was
}

type track struct {
	name    string
	records []profile.Record
}

const narrowestS, widestS = 0.0005, 6

func newTimeline() *timeline { return &timeline{widthS: 0.4} }

func (*timeline) name() string { return "timeline" }

func (t *timeline) refresh(p *Panels, _ bool) bool {
	if !t.frozen {
		t.take(p, t.widthS)
	}
	return !t.frozen
}

func (t *timeline) take(p *Panels, lengthS float64) {
	names := []string{profile.UpdateLane, profile.RenderLane, profile.AudioLane}
	for _, lane := range p.game.Profiler.Lanes() {
		if lane.Name != profile.LoopLane && lane.Name != profile.FenceLane && !slices.Contains(names, lane.Name) {
			names = append(names, lane.Name)
		}
	}
	t.now, t.lanes = time.Now(), t.lanes[:0]
	for _, name := range names {
		t.lanes = append(t.lanes, track{name, p.records(name, time.Duration(lengthS*float64(time.Second)))})
	}
}

// freeze keeps the moment that shows, and all that came before it.
func (t *timeline) freeze(p *Panels, on bool) {
	now := t.now
	t.frozen, t.pastS = on, 0
	if on {
		t.take(p, widestS)
		t.now = now
	}
}

// zoom keeps the moment at some share of the width in its place.
func (t *timeline) zoom(factor, share float64) {
	was := t.widthS
	t.widthS = min(max(was*factor, narrowestS), widestS)
	if t.frozen {
		t.pastS += (was - t.widthS) * share
	}
}

func (t *timeline) draw(p *Panels, r widget.Rect) {
	k, bar := p.kit, r.CutTop(barHeight)
	if p.button(&bar, widget.Button{ID: "panels.freeze", Label: assets.Say("panels.freeze"), On: t.frozen}) {
		t.freeze(p, !t.frozen)
	}
	if p.button(&bar, widget.Button{ID: "panels.zoom_in", Icon: widget.Plus, Tip: assets.Say("panels.zoom_in")}) {
		t.zoom(0.5, 0)
	}
	if p.button(&bar, widget.Button{ID: "panels.zoom_out", Icon: widget.Minus, Tip: assets.Say("panels.zoom_out")}) {
		t.zoom(2, 0)
	}
	l := p.look
	for _, key := range []struct {
		name  string
		color assets.Color
	}{
		{"job", l.JobColor}, {"mix", l.MixColor}, {"wait", k.Paper.Mix(l.FrameColor, 0.22)},
		{"frame", l.FrameColor}, {"sync", l.SyncColor}, {"tick", l.TickColor},
	} {
		drawKey(k, &bar, assets.Say("panels.legend."+key.name), key.color)
	}
	k.Text(r.CutBottom(20), assets.Say("panels.timeline_help"), k.Small())
	r.CutTop(10)
	axis := r.CutBottom(24)
	names := r.CutLeft(96)
	t.steer(p, r)
	t.drawAxis(k, r, axis)
	height := r.H / float32(len(t.lanes))
	for _, lane := range t.lanes {
		k.Text(names.CutTop(height), lane.name, k.Body())
		t.drawLane(p, r.CutTop(height).Inset(0, 5), lane)
	}
}

// drawKey takes the last place in a bar for a colour's meaning.
func drawKey(k *widget.Kit, bar *widget.Rect, meaning string, color assets.Color) {
	k.Text(bar.CutRight(k.Width(meaning, figures(k))+14), meaning, figures(k))
	k.Box(widget.Around(bar.CutRight(18).Middle(), 11, 11), 2, color, 1)
}

func (t *timeline) steer(p *Panels, r widget.Rect) {
	k := p.kit
	share := float64((k.Cursor()[0] - r.X) / r.W)
	if k.Hot(r) && k.In.Zoom() != 0 {
		t.zoom(math.Pow(0.7, float64(k.In.Zoom())), share)
	}
	k.Clicked("timeline", r)
	if k.Hot(r) && k.In.Primary().Pressed {
		if !t.frozen {
			t.freeze(p, true)
		}
		t.grabbedS = t.pastS + share*t.widthS
	}
	if k.Holds("timeline") {
		t.pastS = t.grabbedS - share*t.widthS
	}
	t.pastS = min(max(t.pastS, 0), widestS-t.widthS)
}

func (t *timeline) x(r widget.Rect, agoS float64) float32 {
	return r.X + r.W*float32((agoS-t.pastS)/t.widthS)
}

func (t *timeline) drawAxis(k *widget.Kit, r, axis widget.Rect) {
	stepS := roundUp(t.widthS / 8)
	for n := math.Ceil(t.pastS / stepS); n*stepS < t.pastS+0.94*t.widthS; n++ {
		x := t.x(r, n*stepS)
		label := strconv.FormatFloat(n*stepS*1000, 'g', 6, 64) + " ms"
		if n == 0 {
			label = assets.Say("panels.now")
		}
		k.Box(widget.Rect{X: x, Y: r.Y, W: 1, H: r.H + 16}, 0, k.Ink, 0.15)
		k.Text(widget.Rect{X: x + 4, Y: axis.Y, W: 80, H: axis.H}, label, k.Small())
	}
}

// roundUp gives the next 1, 2 or 5 times a power of ten.
func roundUp(x float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(x)))
	for _, digit := range [...]float64{1, 2, 5} {
		if x <= digit*power {
			return digit * power
		}
	}
	return 10 * power
}

// drawLane gives ticks, frames and jobs the lane's height, and the systems and passes in them its lower half.
func (t *timeline) drawLane(p *Panels, r widget.Rect, lane track) {
	k, l := p.kit, p.look
	k.Box(r, 3, k.PaperShade, 0.4)
	own, nested := map[string]assets.Color{profile.UpdateLane: l.TickColor, profile.RenderLane: l.FrameColor}[lane.name]
	if !nested {
		own = l.JobColor
	}
	if lane.name == profile.AudioLane {
		own = l.MixColor
	}
	if lane.name == profile.RenderLane { // between frames it waits for the graphics card and the display
		k.Box(r.Inset(0, r.H/4), 0, own, 0.22)
	}
	var pointed *profile.Record
	var pointedAt widget.Rect
	var labels []func()
	k.Bars(func(add func(widget.Rect, assets.Color)) {
		// A span ends after those inside it, so going backward draws it first.
		for n := range slices.Backward(lane.records) {
			record := &lane.records[n]
			from := t.x(r, t.now.Sub(record.End()).Seconds())
			to := t.x(r, t.now.Sub(record.Start).Seconds())
			if to < r.X || from > r.Right() {
				continue
			}
			bar := widget.Rect{X: max(from, r.X), Y: r.Y, W: min(to, r.Right()) - max(from, r.X), H: r.H}
			color := own
			switch outer := record.Name == profile.TickSpan || record.Name == profile.FrameSpan; {
			case record.Name == profile.SyncSpan:
				bar = bar.CutBottom(r.H / 2)
				color = l.SyncColor
			case nested && !outer && bar.W < 1:
				continue
			case nested && !outer:
				bar = bar.CutBottom(r.H / 2)
				color = own.Scale(0.62 + 0.18*float32(len(record.Name)%2))
			}
			if bar.W > 4 {
				bar.W-- // parts neighbours
			}
			bar.W = max(bar.W, 2)
			k.Name(record.Name, bar)
			add(bar, color)
			if k.Hot(bar.Inset(-2, 0)) {
				pointed, pointedAt = record, bar
			}
			if bar.W > 44 {
				labels = append(labels, func() { k.Text(bar.CutTop(r.H/2).Inset(4, 0), record.Name, k.Small().In(k.Paper)) })
			}
		}
	})
	for _, label := range labels {
		label()
	}
	if pointed != nil {
		k.Outline(pointedAt.Inset(-1, -1), 0, 1, k.Ink, 1)
		k.TipNow(widget.Around(k.Cursor(), 1, 20), pointed.Name+"  "+ms(float64(pointed.Duration)/1e6)+" ms")
	}
}
