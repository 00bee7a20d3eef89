package devui

import (
	"slices"
	"strings"

	"nishiki/assets"
	"nishiki/internal/lib/profile"
	"nishiki/render/internal/widget"
)

// drawFindings names the steps that spike or allocate, whatever their rank. It cuts off the room that it takes.
func drawFindings(p *Panels, r *widget.Rect, timings map[string]profile.Timing, lane string) {
	var place widget.Rect
	allocationRows := float32(1)
	if isWide(*r) {
		place, allocationRows = r.CutRight(430), 3
		place.CutLeft(10)
	} else {
		place = r.CutTop(3*rowHeight + 10)
	}
	place = place.Inset(0, 3)
	p.kit.Box(place, 4, p.kit.PaperShade, 0.45)
	place = place.Inset(6, 2)
	drawAllocations(p, place.CutBottom(allocationRows*rowHeight), timings, lane)
	drawSpikes(p, place, timings)
}

// drawSpikes has a line for as many as fit. A click shows the spike in the timeline, if that has kept it.
func drawSpikes(p *Panels, r widget.Rect, timings map[string]profile.Timing) {
	k, spiking := p.kit, profile.Spiking(timings)
	if len(spiking) == 0 {
		k.Text(r.CutTop(rowHeight), assets.Say("panels.no_spikes"), k.Small())
	}
	worst := profile.WorstSpiking(timings)
	for _, name := range spiking[:min(len(spiking), int(r.H/rowHeight+0.01))] {
		t, line := timings[name], r.CutTop(rowHeight)
		var ticks []string
		for _, tick := range t.SpikeTicks {
			ticks = append(ticks, whole(tick))
		}
		words := assets.Say("panels.spike", name, ms(t.Spike), whole(t.SpikeTick))
		if t.SpikeEvery > 0 {
			words = assets.Say("panels.spikes_every", name, ms(t.Spike), whole(t.SpikeEvery))
		} else if len(ticks) > 1 {
			words = assets.Say("panels.spikes", name, ms(t.Spike), strings.Join(ticks, ", "))
		}
		moment := momentOf(p, name, t)
		if moment != nil && k.Hot(line) {
			k.Box(line, 4, k.PaleGold, 0.7)
			k.Tip(line, assets.Say("panels.spike_tip"))
		}
		style := figures(k).In(k.FaintInk)
		if t.SpikesBeside(worst) {
			style = style.In(k.Seal)
		}
		k.TextOrTip(line, words, style)
		k.Name("spike "+name, line)
		if moment != nil && k.Clicked("spike "+name, line) {
			p.timeline.showMoment(moment)
			p.show(p.timeline)
			if p.dock == docksSmall {
				p.dock = docksBelow
			}
		}
	}
}

// momentOf is the kept tick or frame that holds a step's highest spike, or nil.
func momentOf(p *Panels, name string, t profile.Timing) *profile.Moment {
	for _, kind := range wholes {
		for _, moment := range p.game.Monitor.Worst(kind.span) {
			holds := func(r profile.Record) bool {
				return r.Name == name && profile.Milliseconds(r.Own()) == t.Spike && r.Start >= moment.Start && r.Start < moment.End()
			}
			if slices.ContainsFunc(moment.Around.Records[kind.lane], holds) {
				return moment
			}
		}
	}
	return nil
}

func drawAllocations(p *Panels, r widget.Rect, timings map[string]profile.Timing, lane string) {
	k, allocating := p.kit, profile.Allocating(timings)
	switch {
	case !p.game.Monitor.KnowsAllocations(lane):
		k.Text(r.CutTop(rowHeight), assets.Say("panels.allocations_coming"), k.Small())
	case len(allocating) == 0:
		k.Text(r.CutTop(rowHeight), assets.Say("panels.no_allocations"), k.Small())
	}
	for _, name := range allocating[:min(len(allocating), int(r.H/rowHeight+0.01))] {
		words := assets.Say("panels.allocation."+lane, name, profile.Size(timings[name].AllocBytes))
		k.TextOrTip(r.CutTop(rowHeight), words+" · "+timings[name].AllocAt, figures(k).In(p.look.JobColor))
	}
}
