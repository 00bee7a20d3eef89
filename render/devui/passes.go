package devui

import (
	"image"

	"nishiki/assets"
	"nishiki/internal/lib/profile"
	"nishiki/render/internal/widget"
)

// passes lists the passes of a frame, and compares their times with a baseline.
type passes struct {
	report                 profile.Report
	baseline               *profile.Report // nil unless one is kept
	cpuChanges, gpuChanges map[string]profile.Change
	under                  conditions
	chosen                 string
	alpha                  bool
	table                  stepTable
}

// conditions are what a developer may change between two measurements. A reloaded shader makes a new tuning.
type conditions struct {
	tuning           *assets.Tuning
	flips            int
	fenced, restless bool
	window           image.Point
}

const (
	// interfacePass draws the panels too, so pointing at them changes its time.
	interfacePass = "interface"
	targetWidth   = 224
)

func (*passes) name() string { return "passes" }

func (ps *passes) refresh(p *Panels, due bool) bool {
	all := p.game.Renderer.Passes()
	now := conditions{p.tuning, all.Flips(), all.Fenced, all.RedrawAll, p.window}
	if now != ps.under && ps.under.tuning != nil {
		ps.restart(p)
	}
	ps.under = now
	p.game.Monitor.Heap(heapEvery)
	all.Watch(ps.chosen, ps.alpha)
	if due {
		ps.measure(p)
	}
	return false
}

func (ps *passes) restart(p *Panels) {
	p.game.Monitor.Restart(p.lane(profile.RenderLane), p.lane(profile.FenceLane))
	ps.cpuChanges, ps.gpuChanges = nil, nil
}

func (ps *passes) measure(p *Panels) {
	all := p.game.Renderer.Passes()
	ps.report = p.game.Monitor.Report()
	ps.table.rows = ps.table.rows[:0]
	for _, step := range all.Steps() {
		s := stepRow{name: step.Name, Timing: ps.report.PassCPUMs[step.Name]}
		if all.Draws(step.Name) {
			s.step = step
		}
		ps.table.rows = append(ps.table.rows, s)
	}
	delete(ps.report.PassCPUMs, span)
	delete(ps.report.PassCPUMs, interfacePass) // it stays in the table, but is neither a finding nor compared
	if ps.baseline != nil {
		ps.cpuChanges = compare(ps.baseline.PassCPUMs, ps.report.PassCPUMs, all.Steps())
		ps.gpuChanges = compare(ps.baseline.Passes, ps.report.Passes, all.Steps())
		delete(ps.cpuChanges, interfacePass)
		delete(ps.gpuChanges, interfacePass)
	}
}

func (ps *passes) draw(p *Panels, r widget.Rect) {
	k := p.kit
	bar := r.CutTop(barHeight)
	all := p.game.Renderer.Passes()
	p.toggle(&bar, &all.Fenced, "panels.fence")
	p.toggle(&bar, &all.RedrawAll, "panels.restless")
	if p.action(&bar, "panels.restart", false) {
		ps.restart(p)
	}
	if p.drawBaseline(&bar, &ps.baseline) {
		ps.restart(p)
	}
	switch {
	case all.Fenced:
		note(k, &r, assets.Say("panels.fenced"), k.Small().In(k.Seal))
	case ps.chosen == "":
		note(k, &r, assets.Say("panels.unfenced")+" "+assets.Say("panels.choose_pass"), k.Small())
	default:
		note(k, &r, assets.Say("panels.unfenced"), k.Small())
	}
	if ps.baseline != nil {
		note(k, &r, assets.Say("panels.noise"), k.Small())
	}
	switch {
	case ps.chosen == "":
		drawFindings(p, &r, ps.report.PassCPUMs, profile.RenderLane)
	case isNarrow(r):
		ps.drawTarget(p, r.CutBottom(r.H/2))
	default:
		ps.drawTarget(p, r.CutRight(targetWidth))
	}
	ps.table.draw(p, r, assets.Say("panels.pass"), ps.columns(p), tableActions{flip: all.Flip, choose: ps.choose, chosen: ps.chosen})
}

func (ps *passes) choose(s *stepRow) {
	if s.name == ps.chosen {
		ps.chosen = ""
	} else if s.step != nil {
		ps.chosen = s.name
	}
}

func (ps *passes) columns(p *Panels) []column {
	count := func(name string, worth int, of func(*profile.Step) int64) column {
		return column{name: name, width: 58, worth: worth, cell: func(line *row, s *stepRow, width float32) {
			switch {
			case s.step == nil || s.isOff():
				line.rest.CutLeft(width)
			case s.Count == 0 && ps.report.FrameCPUMs.Count > 0:
				line.number(width, assets.Say("panels.kept"))
			default:
				line.number(width, whole(of(s.step)))
			}
		}}
	}
	columns := append(timingColumns(p, ps.report.PassCPUMs, profile.RenderLane),
		count("calls", 5, func(step *profile.Step) int64 { return step.Calls.Load() }),
		count("vertices", 6, func(step *profile.Step) int64 { return step.Vertices.Load() }),
	)
	if len(ps.report.Passes) > 0 {
		gpu := timeColumn("gpu", 11, func(s *stepRow) float64 { return ps.report.Passes[s.name].P50 })
		timed := gpu.cell
		gpu.cell = func(line *row, s *stepRow, width float32) {
			if ps.report.Passes[s.name].Count > 0 {
				timed(line, s, width)
			} else {
				line.rest.CutLeft(width)
			}
		}
		columns = append(columns, gpu)
	}
	if ps.baseline != nil {
		columns = append(columns, changeColumn(p, "cpu_change", ps.cpuChanges))
	}
	if ps.baseline != nil && len(ps.baseline.Passes) > 0 && len(ps.report.Passes) > 0 {
		columns = append(columns, changeColumn(p, "gpu_change", ps.gpuChanges))
	}
	return columns
}

func (ps *passes) drawTarget(p *Panels, r widget.Rect) {
	k := p.kit
	view := p.game.Renderer.Passes().View()
	if view == nil {
		return
	}
	beside := r.W <= targetWidth
	r.CutLeft(8)
	r.CutTop(4)
	bar := r.CutTop(barHeight)
	p.toggle(&bar, &ps.alpha, "panels.alpha")
	k.Text(bar, assets.Say("panels.target", ps.chosen), k.Small().Strong())
	r.CutTop(4)
	if beside {
		note(k, &r, assets.Say("panels.enlarge"), k.Small())
	}
	shape := float32(view.Bounds().Dy()) / float32(view.Bounds().Dx())
	r.W = min(r.W, r.H/shape)
	place := r.CutTop(r.W * shape)
	k.Picture(place, view)
	k.Name("target", place)
	if beside && k.Hot(place) {
		p.enlarged = view
	}
}
