package devui

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	c "nishiki/components"

	"nishiki/assets"
	"nishiki/internal/lib/profile"
	"nishiki/render/internal/widget"
)

// systems lists every system of the tick.
type systems struct {
	timings map[string]profile.Timing
	slowest bool
	scroll  widget.Scroll
}

func (*systems) name() string { return "systems" }

func (s *systems) refresh(p *Panels, due bool) bool {
	if due {
		fresh := profile.Timings(p.records(profile.UpdateLane, 4*time.Second))
		for _, step := range p.game.Profiler.Lane(profile.UpdateLane).Steps() {
			if step.Off.Load() { // it keeps its place, so that a second click switches the same one
				fresh[step.Name] = s.timings[step.Name]
			}
		}
		s.timings = fresh
	}
	return false
}

func (s *systems) draw(p *Panels, r widget.Rect) {
	k := p.kit
	bar := r.CutTop(barHeight)
	tick := s.timings[profile.TickSpan]
	p.toggle(&bar, &s.slowest, "panels.slowest_first", "")
	hz, _ := strconv.ParseFloat(p.tuning.Value("loop.tick_hz"), 64)
	k.Text(bar, assets.Say("panels.whole_tick", ms(tick.P50), ms(tick.P99), ms(1000/hz)), figures(k).Flush())
	steps := p.game.Profiler.Lane(profile.UpdateLane).Steps()
	if s.slowest { // by the slow ticks too, or a system that stalls now and then would sink out of sight
		weight := func(step *profile.Step) float64 { return s.timings[step.Name].P50 + s.timings[step.Name].P99/4 }
		slices.SortStableFunc(steps, func(a, b *profile.Step) int { return cmp.Compare(weight(b), weight(a)) })
	}
	const nameWidth, modWidth, numberWidth = 150, 110, 84
	head := heading(k, &r)
	head.words(switchWidth, assets.Say("panels.on"))
	head.words(nameWidth, assets.Say("panels.system"))
	head.words(modWidth, assets.Say("panels.mod"))
	for _, column := range [...]string{"entities", "median", "p99"} {
		head.number(numberWidth, assets.Say("panels."+column))
	}
	k.List("panels.systems", r, &s.scroll, len(steps), rowHeight, func(n int, r widget.Rect) {
		step := steps[n]
		line := newRow(k, r, n, false)
		off := step.Off.Load()
		if line.check(step.Name, !off) {
			p.game.Send(c.Switch{System: step.Name, Off: !off})
		}
		line.words(nameWidth, step.Name)
		line.words(modWidth, *cmp.Or(step.Mod.Load(), new("")))
		if t := s.timings[step.Name]; t.Count > 0 && !off {
			line.number(numberWidth, strconv.FormatInt(step.Entities.Load(), 10))
			line.number(numberWidth, ms(t.P50))
			line.number(numberWidth, ms(t.P99))
			line.bar(0, t.P99/tick.P99, p.look.TickColor, 0.3)
			line.bar(0, t.P50/tick.P99, p.look.TickColor, 1)
		}
	})
}
