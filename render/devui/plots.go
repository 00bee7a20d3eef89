package devui

import (
	"fmt"
	"slices"
	"time"

	"nishiki/assets"
	"nishiki/internal/lib/profile"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/widget"
)

// plots shows four lengths of time for each of the latest ticks or frames, the newest at the left.
type plots struct {
	frozen bool
	series map[string][]time.Duration
	totals map[string]profile.Timing
}

const plotted = 160

func (*plots) name() string { return "plots" }

func (pl *plots) refresh(p *Panels, due bool) bool {
	if pl.frozen {
		return false
	}
	pl.series = map[string][]time.Duration{}
	for lane, spans := range map[string][]string{
		profile.UpdateLane: {profile.TickSpan}, profile.RenderLane: {profile.FrameSpan},
		profile.LoopLane: {profile.IntervalSpan, profile.MedianSpan, profile.StrideSpan},
	} {
		for _, span := range spans {
			pl.series[span] = p.game.Profiler.Lane(lane).Latest(span, plotted)
		}
	}
	if due || pl.totals == nil {
		pl.totals = map[string]profile.Timing{}
		for span, series := range pl.series {
			pl.totals[span] = profile.Summarise(slices.Clone(series))
		}
	}
	return true
}

func (pl *plots) draw(p *Panels, r widget.Rect) {
	k := p.kit
	l := p.look
	bar := r.CutTop(barHeight)
	p.toggle(&bar, &pl.frozen, "panels.freeze", "")
	drawKey(k, &bar, assets.Say("panels.plot.median"), l.SyncColor)
	height := r.H / 4
	for _, plot := range []struct {
		span, scaleOf string
		color         assets.Color
	}{
		{profile.TickSpan, profile.TickSpan, l.TickColor}, {profile.IntervalSpan, profile.IntervalSpan, l.JobColor},
		{profile.StrideSpan, profile.IntervalSpan, l.MixColor}, {profile.FrameSpan, profile.FrameSpan, l.FrameColor},
	} {
		place := r.CutTop(height)
		total := pl.totals[plot.span]
		place.CutTop(6)
		title := place.CutTop(22)
		topMs := roundUp(max(0.01, 1.8*pl.totals[plot.scaleOf].P50))
		k.Text(title, assets.Say("panels.plot."+plot.span), k.Body().Strong())
		k.Text(title, assets.Say("panels.plot.figures", ms(total.P50), ms(total.P99)), k.Small().Flush())
		scale := place.CutLeft(58).Inset(3, 0)
		k.Text(scale.CutTop(14), fmt.Sprintf("%g ms", topMs), k.Small().Flush())
		k.Text(scale.CutBottom(14), "0", k.Small().Flush())
		k.Box(place, 3, k.PaperShade, 0.4)
		if plot.span == profile.IntervalSpan {
			drawLine(k, place, pl.series[profile.MedianSpan], topMs, l.SyncColor)
		}
		series := pl.series[plot.span]
		drawLine(k, place, series, topMs, plot.color)
		if n := int((k.Cursor()[0] - place.X) / place.W * plotted); k.Hot(place) && n < len(series) {
			k.TipNow(widget.Around(k.Cursor(), 1, 20), ms(float64(series[n])/1e6)+" ms")
		}
	}
}

func drawLine(k *widget.Kit, r widget.Rect, series []time.Duration, topMs float64, color assets.Color) {
	const thickness = 1.5
	y := func(d time.Duration) float32 { return r.Y + (r.H-thickness)*float32(1-min(float64(d)/1e6/topMs, 1)) }
	k.Bars(func(add func(widget.Rect, assets.Color)) {
		for n, d := range series {
			x := r.X + r.W*float32(n)/plotted
			here := y(d)
			before := y(series[max(n-1, 0)])
			add(widget.Rect{X: x, Y: here, W: r.W / plotted, H: thickness}, color)
			add(widget.Rect{X: x, Y: min(here, before), W: 1, H: scalar.Abs(here-before) + thickness}, color)
		}
	})
}
