// Package pacing chooses the moment between two ticks that each frame draws.
//
// A display shows frames evenly, but the times that we can measure are noisy, and motion that follows them is choppy.
// So there are two clocks, both in ticks:
//
//	measured  the older kept state, plus the time since the last tick:   | |   ||  |  |    | |  right on average
//	steady    one median frame a step, nudged toward the measured one:   |  |  |  |  |  |  |  |  even
//
// Frames draw the steady clock. When it is too far out for a nudge, or frames are too slow or irregular to have
// a refresh rate, it is set to the measured one. The time drawn never goes back: it waits for the clock instead.
package pacing

import "math"

const (
	// maxNudge is the share by which a step may differ from the median, too little to see.
	maxNudge = 0.011
	// nudgePerTick is the nudge for each tick of lag.
	nudgePerTick = 0.06
	// lagFrames is about how many frames the lag is averaged over.
	lagFrames = 8
	// reachTicks is how far from the midpoint of the kept states a frame may draw. Extrapolating is less visible than
	// stopping.
	reachTicks = 1.49
	// A lag over lostTicks, and over lostShare of a step, is too much to nudge away once it has lasted for
	// lostFrames and for lostForTicks. One late frame or tick does not last so long.
	lostTicks, lostShare     = 0.35, 0.6
	lostFrames, lostForTicks = 5, 3
	// stallTicks of lag is more than noise explains, even in one frame.
	stallTicks = 1.2
	// Frames have no refresh rate when their median is over slowSeconds, or when the middle half of
	// the durations of a span of them spreads over more than irregularTicks.
	slowSeconds, irregularTicks = 1.0 / 23, 0.7
	// minTickSeconds is shorter than any real tick. Ticks so close together tell nothing of their rate.
	minTickSeconds = 1e-4
)

// Pacer turns the times of ticks and frames into the time to draw. Its caller makes one call at a time.
type Pacer struct {
	tickHz        float64
	ticks, frames periodEstimator
	newest        float64 // the number of the newer kept state
	newestAt      float64 // when it was synchronised, in seconds

	steady float64 // the even clock, in ticks
	lag    float64 // how far it has lately been behind the measured clock, in ticks
	lost   streak  // frames in a row with too much lag or lead

	drawn, step float64 // of the last frame, in ticks
}

// New returns a pacer for a simulation that aims at tickHz ticks a second.
func New(tickHz float64) *Pacer { return &Pacer{tickHz: tickHz} }

// SetTickHz tells the pacer that the simulation now aims at another rate. Repeating the current one does nothing.
func (p *Pacer) SetTickHz(tickHz float64) {
	if tickHz != p.tickHz {
		p.tickHz, p.ticks = tickHz, periodEstimator{}
	}
}

// Tick notes that a tick was synchronised. After n calls the kept states are n-1 and n.
func (p *Pacer) Tick(seconds float64) {
	p.ticks.add(seconds)
	p.newest++
	p.newestAt = seconds
}

// Frame returns the time to draw, in ticks: 7.25 is a quarter of the way from the 7th tick to the 8th.
// It may lie up to a tick outside the kept states, and is 0 until the first tick.
func (p *Pacer) Frame(seconds float64) float64 {
	p.frames.add(seconds)
	if p.newest == 0 {
		return 0
	}
	hz := p.actualTickHz()
	measured := p.withinReach(p.newest - 1 + (seconds-p.newestAt)*hz)
	low, median, high := p.frames.quartiles()
	irregular := median > slowSeconds || (high-low)*span*hz > irregularTicks
	starting := p.frames.kept < span || p.newest == 1
	if starting || irregular || !p.advance(median*hz, measured) {
		p.steady, p.lag, p.lost = measured, 0, 0
	}
	next := max(p.drawn, p.withinReach(p.steady))
	p.drawn, p.step = next, next-p.drawn
	return p.drawn
}

// MedianFrameSeconds is the pacer's estimate of the display's period.
func (p *Pacer) MedianFrameSeconds() float64 {
	_, median, _ := p.frames.quartiles()
	return median
}

// StepTicks is how far the last frame advanced the time drawn.
func (p *Pacer) StepTicks() float64 { return p.step }

// advance moves the steady clock on by a nudged step, and reports whether it still follows the measured one.
func (p *Pacer) advance(step, measured float64) bool {
	p.steady += step * (1 + min(max(p.lag*nudgePerTick, -maxNudge), maxNudge))
	lag := measured - p.steady
	p.lag += (lag - p.lag) / lagFrames
	lost := p.lost.extend(lag, max(lostTicks, lostShare*step))
	return math.Abs(lag) < stallTicks && (lost < lostFrames || float64(lost)*step < lostForTicks)
}

// actualTickHz is the rate aimed at, unless most measurements disagree, as when the machine cannot keep up.
func (p *Pacer) actualTickHz() float64 {
	low, median, high := p.ticks.quartiles()
	if aim := 1 / p.tickHz; p.ticks.kept < span || low < minTickSeconds || low <= aim && aim <= high {
		return p.tickHz
	}
	return 1 / median
}

func (p *Pacer) withinReach(ticks float64) float64 {
	midpoint := p.newest - 0.5
	return min(max(ticks, midpoint-reachTicks), midpoint+reachTicks)
}
