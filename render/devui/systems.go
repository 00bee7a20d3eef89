package devui

import (
	"strconv"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/profile"
	"nishiki/render/internal/widget"
)

// systems lists every system of the tick with the spans inside it, or else the workers' jobs.
type systems struct {
	report   profile.Report
	parts    map[string]profile.Timing
	baseline *profile.Report // nil unless one is kept
	changes  map[string]profile.Change
	under    systemConditions
	jobs     bool
	table    stepTable
}

// systemConditions are what a developer may change between two measurements.
type systemConditions struct {
	tuning *assets.Tuning
	off    string
}

func (*systems) name() string { return "systems" }

func (s *systems) refresh(p *Panels, due bool) bool {
	p.game.Monitor.Heap(heapEvery)
	if !due {
		return false
	}
	lane := p.lane(profile.UpdateLane)
	steps, now := lane.Steps(profile.Work), systemConditions{tuning: p.tuning}
	for _, step := range steps {
		if step.Off.Load() {
			now.off += step.Name + "\n"
		}
	}
	if now != s.under && s.under.tuning != nil && s.baseline != nil {
		p.game.Monitor.Restart(lane)
	}
	s.under = now
	s.report = p.game.Monitor.Report()
	s.parts = s.report.TickParts()
	if s.baseline != nil {
		s.changes = compare(s.baseline.TickParts(), s.parts, steps)
	}
	s.list(steps)
	return false
}

func (s *systems) list(steps []*profile.Step) {
	s.table.rows = s.table.rows[:0]
	others := s.report.Jobs
	if !s.jobs {
		others = s.report.Spans
		for _, step := range steps {
			s.table.rows = append(s.table.rows, stepRow{step.Name, step, s.report.Systems[step.Name]})
		}
	}
	for _, name := range profile.Ranked(others) {
		s.table.rows = append(s.table.rows, stepRow{name: name, Timing: others[name]})
	}
}

func (s *systems) draw(p *Panels, r widget.Rect) {
	k := p.kit
	s.drawBar(p, r.CutTop(barHeight))
	hz, _ := strconv.ParseFloat(p.tuning.Value("loop.tick_hz"), 64)
	tick := s.report.TickMs
	note(k, &r, assets.Say("panels.whole_ticks", whole(tick.Count), ms(tick.Mean), ms(tick.Max), ms(1000/hz)), k.Small())
	drawFindings(p, &r, s.parts, profile.UpdateLane)
	runs := textColumn("runs", 56, 5, func(s *stepRow) string { return whole(s.Count) })
	title, columns := assets.Say("panels.job"), append(timingColumns(p, s.report.Jobs, profile.UpdateLane), runs)
	if !s.jobs {
		title, columns = assets.Say("panels.system"), append(systemColumns(), timingColumns(p, s.parts, profile.UpdateLane)...)
	}
	if !s.jobs && s.baseline != nil {
		columns = append(columns, changeColumn(p, "change", s.changes))
	}
	s.table.draw(p, r, title, columns, tableActions{flip: func(step *profile.Step) {
		p.game.Send(c.Switch{System: step.Name, Off: !step.Off.Load()})
	}})
}

func (s *systems) drawBar(p *Panels, bar widget.Rect) {
	lane, was := p.lane(profile.UpdateLane), s.jobs
	p.toggle(&bar, &s.jobs, "panels.jobs")
	if s.jobs != was {
		s.list(lane.Steps(profile.Work))
	}
	if p.action(&bar, "panels.restart", false) {
		p.game.Monitor.Restart(p.game.Profiler.Lanes()...)
	}
	if p.drawBaseline(&bar, &s.baseline) {
		s.changes = nil
		p.game.Monitor.Restart(lane)
	}
}

// drawBaseline has the buttons that keep a baseline and forget it. It reports whether one was kept.
func (p *Panels) drawBaseline(bar *widget.Rect, baseline **profile.Report) (kept bool) {
	kept = p.action(bar, "panels.keep", false)
	if kept {
		*baseline = new(p.game.Monitor.Report())
	}
	if *baseline != nil && p.button(bar, widget.Button{ID: "panels.forget", Icon: widget.Bin, Tip: assets.Say("panels.forget")}) {
		*baseline = nil
	}
	return kept
}

func systemColumns() []column {
	return []column{
		textColumn("mod", 84, 5, func(s *stepRow) string { return s.Mod }),
		textColumn("entities", 58, 2, func(s *stepRow) string {
			if s.step == nil {
				return ""
			}
			return whole(s.step.Entities.Load())
		}),
	}
}
