package audio

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/audio/internal/score"
	"nishiki/components"
	"nishiki/procgen/season"
)

// cue is a request to the mixing thread to play an event.
type cue struct {
	event  string
	from   components.ID
	at     mgl32.Vec3
	values score.Values
	// An audition plays with no distance fade, even in a pause. An audition with no event stops the others.
	audition bool
}

func cueFor(s components.Sound) cue {
	year := s.Sky.Year
	c := cue{event: s.Event, from: s.From, at: s.At, values: score.Values{
		score.Size: s.SizeM, score.Speed: s.SpeedMps,
		score.Rain: s.Sky.Rain, score.Wind: s.Sky.Wind, score.Cloud: s.Sky.Cloud, score.Dusk: s.Sky.Dusk, score.Hour: s.Sky.Hour,
		score.Snow: s.Sky.Snow, score.Spring: year.Share(season.Spring), score.Summer: year.Share(season.Summer),
		score.Autumn: year.Share(season.Autumn), score.Winter: year.Share(season.Winter),
	}}
	for p, spec := range score.Parameters {
		c.values[p] = spec.Clamp(c.values[p])
	}
	return c
}

// handleCue starts the cue's event if its limits allow. If that loop is playing already, the cue keeps it alive.
func (m *Mixer) handleCue(c cue) {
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
		count++
		if oldest == nil {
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

// restartChangedLoops restarts the loops whose definitions have changed in the bank. Other events finish unchanged.
func (m *Mixer) restartChangedLoops() {
	for _, p := range m.playing {
		event := m.now.bank.events[p.cue.event]
		if p.stopped || !p.Event.Loop || event != nil && event.Hash == p.Event.Hash {
			continue
		}
		p.stop(quickS)
		if event != nil && event.Loop {
			m.start(p.cue, event, quickS)
		}
	}
}
