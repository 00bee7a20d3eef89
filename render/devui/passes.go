package devui

import (
	"fmt"
	"image"
	"strconv"
	"time"

	"nishiki/assets"
	"nishiki/internal/lib/profile"
	"nishiki/render/internal/widget"
)

// passes lists the passes of a frame, and compares their times with a baseline.
type passes struct {
	now, baseline times
	since         time.Time // when the conditions last changed
	under         conditions
	chosen        string
	alpha         bool
	scroll        widget.Scroll
}

type times struct{ cpu, gpu map[string]profile.Timing }

// conditions are what a developer may change between two measurements. A reloaded shader makes a new tuning.
type conditions struct {
	tuning           *assets.Tuning
	flips            int
	fenced, restless bool
	window           image.Point
}

func (*passes) name() string { return "passes" }

func (ps *passes) refresh(p *Panels, due bool) bool {
	all := p.game.Renderer.Passes()
	if now := (conditions{p.tuning, all.Flips(), all.Fenced, all.RedrawAll, p.window}); now != ps.under {
		ps.under, ps.since = now, time.Now()
	}
	if due {
		ps.now = ps.measure(p)
	}
	all.Watch(ps.chosen, ps.alpha)
	return false
}

// measure sums up the frames since the conditions last changed.
func (ps *passes) measure(p *Panels) times {
	const longest = 20 * time.Second
	length := min(time.Since(ps.since), longest)
	return times{profile.Timings(p.records(profile.RenderLane, length)), profile.Timings(p.records(profile.FenceLane, length))}
}

func (ps *passes) draw(p *Panels, r widget.Rect) {
	k := p.kit
	bar := r.CutTop(barHeight)
	all := p.game.Renderer.Passes()
	p.toggle(&bar, &all.Fenced, "panels.fence", assets.Say("panels.fence_tip"))
	p.toggle(&bar, &all.RedrawAll, "panels.restless", assets.Say("panels.restless_tip"))
	if p.button(&bar, widget.Button{ID: "panels.keep", Label: assets.Say("panels.keep"), Tip: assets.Say("panels.keep_tip")}) {
		ps.baseline = ps.measure(p) // those shown may be some frames old
		ps.since = time.Now()
	}
	if all.Fenced {
		k.Text(r.CutBottom(20), assets.Say("panels.fenced"), figures(k).In(k.Seal))
	} else {
		k.Text(r.CutBottom(20), assets.Say("panels.unfenced"), k.Small())
	}
	if ps.baseline.cpu != nil {
		k.Text(r.CutBottom(18), assets.Say("panels.noise"), k.Small())
	}
	ps.drawTarget(p, r.CutRight(224))

	const nameWidth, numberWidth, changeWidth = 88, 58, 106
	head := heading(k, &r)
	head.words(switchWidth, assets.Say("panels.on"))
	head.words(nameWidth, assets.Say("panels.pass"))
	for _, column := range [...]string{"cpu", "gpu", "calls", "vertices"} {
		head.number(numberWidth, assets.Say("panels."+column))
	}
	if ps.baseline.cpu != nil {
		head.number(changeWidth, assets.Say("panels.cpu_change"))
		head.number(changeWidth, assets.Say("panels.gpu_change"))
	}
	steps := all.Steps()
	k.List("panels.passes", r, &ps.scroll, len(steps), rowHeight, func(n int, r widget.Rect) {
		step := steps[n]
		line := newRow(k, r, n, step.Name == ps.chosen)
		draws := all.Draws(step.Name)
		off := step.Off.Load()
		if !draws {
			line.rest.CutLeft(switchWidth)
		} else if line.check(step.Name, !off) {
			all.Flip(step)
		}
		k.Name(step.Name, line.rest)
		if draws && k.Clicked("pass "+step.Name, line.rest) {
			ps.chosen = step.Name
		}
		line.words(nameWidth, step.Name)
		cpu := ps.now.cpu[step.Name]
		gpu := ps.now.gpu[step.Name]
		for _, cell := range cells(step, draws, cpu, gpu, ps.now.cpu[profile.FrameSpan].Count > 0) {
			line.number(numberWidth, cell)
		}
		ps.drawChange(p, &line, changeWidth, cpu, ps.baseline.cpu[step.Name], off)
		ps.drawChange(p, &line, changeWidth, gpu, ps.baseline.gpu[step.Name], off)
	})
}

func cells(step *profile.Step, draws bool, cpu, gpu profile.Timing, measured bool) (cells [4]string) {
	switch {
	case step.Off.Load():
		return cells
	case cpu.Count > 0:
		cells[0] = ms(cpu.P50)
	case measured:
		cells[0] = assets.Say("panels.kept")
	}
	if gpu.Count > 0 {
		cells[1] = ms(gpu.P50)
	}
	if draws {
		cells[2] = strconv.FormatInt(step.Calls.Load(), 10)
		cells[3] = strconv.FormatInt(step.Vertices.Load(), 10)
	}
	return cells
}

func (*passes) drawChange(p *Panels, line *row, width float32, now, baseline profile.Timing, off bool) {
	if off {
		now.Count = baseline.Count // it is known to take no time
	}
	change, noise, known := now.Against(baseline)
	text := fmt.Sprintf("%+.2f ±%.2f", change, noise)
	style := line.style.In(line.FaintInk).Flush()
	switch {
	case baseline.Count == 0 || now.Count == 0:
		text = ""
	case !known:
		text = assets.Say("panels.measuring")
	case change > noise:
		style = style.In(line.Seal).Strong()
	case change < -noise:
		style = style.In(p.look.GainColor).Strong()
	}
	line.Text(line.rest.CutLeft(width), text, style)
}

func (ps *passes) drawTarget(p *Panels, r widget.Rect) {
	k := p.kit
	view := p.game.Renderer.Passes().View()
	r.CutLeft(8)
	if view == nil {
		r.CutTop(4)
		paragraph(k, &r, assets.Say("panels.choose_pass"), k.Small())
		return
	}
	k.Text(r.CutTop(rowHeight+4), assets.Say("panels.target", ps.chosen), k.Small().Strong())
	place := r.CutTop(min(r.W*float32(view.Bounds().Dy())/float32(view.Bounds().Dx()), r.H-40))
	k.Picture(place, view)
	r.CutTop(8)
	bar := r.CutTop(barHeight)
	p.toggle(&bar, &ps.alpha, "panels.alpha", "")
	k.Name("target", place)
	if k.Hot(place) {
		p.enlarged = view
	}
	r.CutTop(6)
	paragraph(k, &r, assets.Say("panels.enlarge"), k.Small())
}
