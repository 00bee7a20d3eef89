package audio

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/audio/internal/score"
	"nishiki/components"
)

// cue asks the mixing thread for an event.
type cue struct {
	event  string
	from   components.ID
	at     mgl32.Vec3
	values score.Values
	// An audition is heard from close by, even in a pause. One with no event ends the others.
	audition bool
}

func cueFor(s components.Sound) cue {
	c := cue{event: s.Event, from: s.From, at: s.At, values: score.Values{
		score.Size: s.SizeM, score.Speed: s.SpeedMps,
		score.Rain: s.Sky.Rain, score.Wind: s.Sky.Wind, score.Cloud: s.Sky.Cloud, score.Dusk: s.Sky.Dusk, score.Hour: s.Sky.Hour,
	}}
	for p, spec := range score.Parameters {
		c.values[p] = spec.Clamp(c.values[p])
	}
	return c
}

// take starts a cue's event if its limits allow, or hands the cue to the loop that it keeps going.
func (m *Mixer) take(c cue) {
	if c.audition {
		for _, p := range m.playing {
			if p.cue.audition && p.cue.event != c.event {
				p.stop(quickS)
			}
		}
	}
	event := m.now.bank.events[c.event]
	if event == nil {
		return
	}
	var oldest, newest *playing
	count := 0
	for _, p := range m.playing {
		if p.stopped || p.cue.event != c.event || p.cue.audition != c.audition {
			continue
		}
		if event.Loop && p.cue.from == c.from {
			p.cue, p.quietS = c, 0
			return
		}
		if count++; oldest == nil {
			oldest = p
		}
		newest = p
	}
	switch full := count >= event.Limit; {
	case event.Loop && full:
		return
	case !event.Loop && newest != nil && newest.quietS < event.GapS && !c.audition:
		return
	case full:
		oldest.stop(quickS)
	}
	if c.audition {
		m.start(c, event, quickS)
	} else {
		m.start(c, event, event.FadeS)
	}
}

// renewLoops replaces the loops that the bank now has otherwise. Other events play out as they began.
func (m *Mixer) renewLoops() {
	for _, p := range m.playing {
		event := m.now.bank.events[p.cue.event]
		if p.stopped || !p.Event.Loop || event != nil && event.Print == p.Event.Print {
			continue
		}
		p.stop(quickS)
		if event != nil && event.Loop {
			m.start(p.cue, event, quickS)
		}
	}
}
