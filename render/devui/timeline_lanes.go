package devui

import (
	"slices"
	"time"

	"nishiki/assets"
	"nishiki/internal/lib/profile"
	"nishiki/render/internal/widget"
)

// nested calls visit with each span and the number of spans that it lies in. A span comes before those inside it.
func nested(records []profile.Record, visit func(r *profile.Record, depth int)) {
	var starts []time.Duration // of the spans around this one
	// A span ends after those inside it, so going backward meets it first.
	for n := range slices.Backward(records) {
		r := &records[n]
		if r.Kind == profile.Counter {
			continue
		}
		for len(starts) > 0 && (r.End() <= starts[len(starts)-1] || r.IsWhole()) {
			starts = starts[:len(starts)-1]
		}
		depth := len(starts)
		starts = append(starts, r.Start)
		visit(r, depth)
	}
}

// bar is where a record lies in a lane.
func (t *timeline) bar(lane widget.Rect, record *profile.Record) (bar widget.Rect, visible bool) {
	from, to := t.x(lane, record.End()), t.x(lane, record.Start)
	left := max(from, lane.X)
	return widget.Rect{X: left, Y: lane.Y, W: min(to, lane.Right()) - left, H: lane.H}, to >= lane.X && from <= lane.Right()
}

func colorOf(l *look, lane string, record *profile.Record, depth int) assets.Color {
	own, known := map[string]assets.Color{
		profile.UpdateLane: l.TickColor, profile.RenderLane: l.FrameColor, profile.AudioLane: l.MixColor,
	}[lane]
	switch {
	case !known:
		return l.JobColor
	case record.Kind == profile.Wait:
		return l.WaitColor
	case record.Name == profile.SyncSpan:
		return l.SyncColor
	case depth > 0:
		return own.Scale(0.62 + 0.18*float32(len(record.Name)%2))
	default:
		return own
	}
}

// drawLane puts each span in the row below the one that it lies in.
func (t *timeline) drawLane(p *Panels, r widget.Rect, lane string) {
	k, rows := p.kit, depthOf(lane)
	height := r.H / float32(rows)
	k.Box(r, 3, k.PaperShade, 0.4)
	if lane == profile.RenderLane { // between frames it waits for the graphics card and the display
		k.Box(widget.Rect{X: r.X, Y: r.Y, W: r.W, H: height - 1}, 0, p.look.FrameColor, 0.22)
	}
	var pointed *profile.Record
	var pointedAt widget.Rect
	var labels []func()
	k.Bars(func(add func(widget.Rect, assets.Color)) {
		nested(t.capture.Records[lane], func(record *profile.Record, depth int) {
			bar, visible := t.bar(r, record)
			alwaysShown := depth == 0 || record.Name == profile.SyncSpan || record.Kind == profile.Wait
			if !visible || bar.W < 1 && !alwaysShown {
				return
			}
			bar.Y, bar.H = r.Y+height*float32(min(depth, rows-1)), height-1
			if bar.W > 4 {
				bar.W-- // parts neighbours
			}
			bar.W = max(bar.W, 2)
			k.Name(record.Name, bar)
			add(bar, colorOf(p.look, lane, record, depth))
			if record.Preempted > 0 { // only its share is known, and not when it came
				foot := bar
				foot.W *= float32(record.Preempted) / float32(record.Duration)
				add(foot.CutBottom(bar.H/5), k.Paper.Mix(k.Ink, 0.25))
			}
			if k.Hot(bar.Inset(-2, 0)) {
				pointed, pointedAt = record, bar
			}
			if bar.W > 44 && bar.H > 9 {
				labels = append(labels, func() { drawLabel(k, bar, record) })
			}
		})
	})
	for _, label := range labels {
		label()
	}
	if pointed != nil {
		pointAt(k, pointedAt, pointed)
	}
}

func drawLabel(k *widget.Kit, bar widget.Rect, record *profile.Record) {
	style, label := k.Small().Sized(min(12, bar.H)).In(k.Paper), record.Name
	if timed := label + "  " + ms(profile.Milliseconds(record.Duration)) + " ms"; k.Fits(timed, bar.W-8, style) {
		label = timed
	}
	if record.Preempted > 0 {
		split := record.Name + "  " + ms(profile.Milliseconds(record.Own())) + " ms + " +
			assets.Say("panels.preempted", ms(profile.Milliseconds(record.Preempted)))
		if k.Fits(split, bar.W-8, style) {
			label = split
		}
	}
	if record.Name == profile.TickSpan {
		style = style.In(k.Ink)
	}
	k.Text(bar.Inset(4, 0), label, style)
}

func pointAt(k *widget.Kit, bar widget.Rect, record *profile.Record) {
	k.Outline(bar.Inset(-1, -1), 0, 1, k.Ink, 1)
	words := assets.Say("panels.span", record.Name, ms(profile.Milliseconds(record.Duration)), whole(record.Tick))
	if record.Preempted > 0 {
		words += " · " + assets.Say("panels.preempted", ms(profile.Milliseconds(record.Preempted)))
	}
	k.TipNow(widget.Around(k.Cursor(), 1, 20), words)
}

// drawCollections crosses all lanes, because a garbage collection stops all threads.
func (t *timeline) drawCollections(p *Panels, r widget.Rect) {
	k, records := p.kit, t.capture.Records[profile.CollectorLane]
	for n := range records {
		bar, visible := t.bar(r, &records[n])
		if !visible {
			continue
		}
		bar.W = max(bar.W, 2)
		k.Box(bar, 0, p.look.CollectionColor, 0.55)
		k.Box(widget.Rect{X: bar.X - 3, Y: bar.Y - 3, W: bar.W + 6, H: 6}, 2, p.look.CollectionColor, 1)
		k.Name(records[n].Name, bar)
		if k.Hot(bar.Inset(-2, 0)) {
			pointAt(k, bar, &records[n])
		}
	}
}
