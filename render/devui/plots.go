package devui

import (
	"slices"
	"strconv"

	"nishiki/assets"
	"nishiki/internal/lib/profile"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/widget"
)

// plots shows lengths of time and mods' counters for the latest ticks or frames, the newest at the left.
type plots struct {
	frozen, zoomed bool
	all            []plot
	scroll         widget.Scroll
}

// plot is one series of values.
type plot struct {
	title, unit string
	color       assets.Color
	points      []point
	beside      []point // a second series on the same scale; may be nil
	median      float64
	least, most point
}

type point struct {
	value float64
	tick  int64
}

const plotted = 320

func newPlot(title, unit string, color assets.Color, records []profile.Record) plot {
	pl := plot{title: title, unit: unit, color: color}
	var values []float64
	for n, r := range records {
		at := point{profile.Milliseconds(r.Duration) + r.Value, r.Tick}
		if n == 0 || at.value > pl.most.value {
			pl.most = at
		}
		if at.value < pl.least.value {
			pl.least = at
		}
		pl.points, values = append(pl.points, at), append(values, at.value)
	}
	slices.Sort(values)
	if len(values) > 0 {
		pl.median = values[len(values)/2]
	}
	return pl
}

func timePlot(p *Panels, lane, span string, color assets.Color) plot {
	return newPlot(assets.Say("panels.plot."+span), " ms", color, p.latest(lane, span, plotted))
}

// scale is the range that a plot shows. It holds every point, unless it is zoomed to the median.
func (pl *plot) scale(zoomed bool) (bottom, top float64, above int) {
	top = roundUp(max(pl.most.value, 0.01))
	if zoomed && pl.median > 0 {
		top = min(top, roundUp(1.8*pl.median))
	}
	if pl.least.value < 0 {
		bottom = -roundUp(-pl.least.value)
	}
	for _, at := range pl.points {
		if at.value > top {
			above++
		}
	}
	return bottom, top, above
}

func (*plots) name() string { return "plots" }

func (ps *plots) refresh(p *Panels, _ bool) bool {
	if ps.frozen {
		return false
	}
	l, update := p.look, p.lane(profile.UpdateLane)
	ps.all = []plot{
		timePlot(p, profile.UpdateLane, profile.TickSpan, l.TickColor), timePlot(p, profile.LoopLane, profile.IntervalSpan, l.JobColor),
		timePlot(p, profile.LoopLane, profile.StrideSpan, l.MixColor), timePlot(p, profile.RenderLane, profile.FrameSpan, l.FrameColor),
	}
	ps.all[1].beside = timePlot(p, profile.LoopLane, profile.MedianSpan, l.SyncColor).points
	for _, counter := range update.Steps(profile.Counter) {
		ps.all = append(ps.all, newPlot(counter.Name, "", l.GainColor, update.Latest(counter, plotted)))
	}
	return true
}

func (ps *plots) draw(p *Panels, r widget.Rect) {
	const leastHeight = 78
	bar := r.CutTop(barHeight)
	p.toggle(&bar, &ps.frozen, "panels.freeze")
	p.toggle(&bar, &ps.zoomed, "panels.zoomed")
	drawKey(p.kit, &bar, assets.Say("panels.plot.median"), p.look.SyncColor)
	across := 1
	if isWide(r) {
		across = 2
	}
	rows := (len(ps.all) + across - 1) / across
	p.kit.List("panels.plots", r, &ps.scroll, rows, max((r.H-1)/float32(rows), leastHeight), func(row int, r widget.Rect) {
		r.CutTop(4)
		for n := row * across; n < min((row+1)*across, len(ps.all)); n++ {
			ps.all[n].draw(p, r.Part(n%across, across, 16), ps.zoomed)
		}
	})
}

func (pl *plot) word(value float64) string {
	if pl.unit == "" {
		return strconv.FormatFloat(value, 'g', 6, 64)
	}
	return ms(value) + pl.unit
}

func (pl *plot) draw(p *Panels, r widget.Rect, zoomed bool) {
	k := p.kit
	bottom, top, above := pl.scale(zoomed)
	title, style := r.CutTop(20), figures(k).Strong()
	k.Text(title.CutLeft(min(k.Width(pl.title, style)+8, title.W/2)), pl.title, style)
	k.Text(title, assets.Say("panels.plot.range", pl.word(pl.median), pl.word(pl.most.value), whole(pl.most.tick)), k.Fine().Flush())
	scale := r.CutLeft(54).Inset(3, 0)
	k.Text(scale.CutTop(14), strconv.FormatFloat(top, 'g', 4, 64)+pl.unit, k.Fine().Flush())
	k.Text(scale.CutBottom(14), strconv.FormatFloat(bottom, 'g', 4, 64), k.Fine().Flush())
	k.Box(r, 3, k.PaperShade, 0.4)
	k.Clipped(r, func() { drawLine(k, r, pl.beside, bottom, top, p.look.SyncColor) })
	drawLine(k, r, pl.points, bottom, top, pl.color)
	if above > 0 {
		words := assets.Say("panels.plot.clipped", whole(above))
		label := widget.Rect{X: r.Right() - k.Width(words, k.Warning()) - 8, Y: r.Y + 6, W: k.Width(words, k.Warning()) + 8, H: 16}
		k.Box(label, 3, k.Paper, 0.9)
		k.Text(label, words, k.Warning().Centred())
	}
	if n := int((k.Cursor()[0] - r.X) / r.W * plotted); k.Hot(r) && n < len(pl.points) {
		k.TipNow(widget.Around(k.Cursor(), 1, 20), assets.Say("panels.plot.point", pl.word(pl.points[n].value), whole(pl.points[n].tick)))
	}
}

// drawLine puts a red mark where a point lies above the top.
func drawLine(k *widget.Kit, r widget.Rect, points []point, bottom, top float64, color assets.Color) {
	const thickness = 1.5
	y := func(at point) float32 { return r.Y + (r.H-thickness)*float32(1-min((at.value-bottom)/(top-bottom), 1)) }
	k.Bars(func(add func(widget.Rect, assets.Color)) {
		for n, at := range points {
			x := r.X + r.W*float32(n)/plotted
			here, before := y(at), y(points[max(n-1, 0)])
			add(widget.Rect{X: x, Y: here, W: r.W / plotted, H: thickness}, color)
			add(widget.Rect{X: x, Y: min(here, before), W: 1, H: scalar.Abs(here-before) + thickness}, color)
			if at.value > top {
				add(widget.Rect{X: x - 1, Y: r.Y, W: r.W/plotted + 3, H: 5}, k.Seal)
			}
		}
	})
}
