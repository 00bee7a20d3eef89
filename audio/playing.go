package audio

import (
	"slices"

	"nishiki/audio/internal/score"
	"nishiki/audio/internal/synth"
	"nishiki/internal/lib/scalar"
)

const (
	// quickS is a fade that seems immediate and does not click.
	quickS = 0.04
	// A loop ends this long after it was last posted. That is long enough to survive a stall of the update thread.
	loopHoldS, auditionHoldS = 1.5, 600
)

// playing is an event that can be heard.
type playing struct {
	synth.Performance
	cue     cue
	quietS  float32 // since its last cue
	gain    float32 // as drawn from the event's range
	fade    float32 // from 0 to 1
	fadeS   float32 // the time for a complete fade
	stopped bool
	started bool       // whether a block has been mixed yet
	eased   [3]float32 // its gains for the left, the right and the reverb, as they follow their goals
	gains   [3]float32 // the same with its fade, as the last block ended
}

func (m *Mixer) start(c cue, event *score.Event, fadeS float32) {
	n := len(m.playing)
	if n == cap(m.playing) {
		return
	}
	m.playing = m.playing[:n+1]
	p := m.playing[n]
	p.Start(event, c.values, m.random)
	p.cue = c
	p.quietS = 0
	p.gain = event.Gain.Draw(m.random)
	p.stopped = false
	p.started = false
	p.fade = 1
	p.fadeS = fadeS
	p.gains = [3]float32{}
	if event.Loop {
		p.fade = 0
	}
}

func (p *playing) stop(fadeS float32) { p.stopped, p.fadeS = true, fadeS }

// advance moves fade and parameters on by a block.
func (p *playing) advance(t *tunables) {
	holdS := float32(loopHoldS)
	if p.cue.audition {
		holdS = auditionHoldS
	}
	p.quietS += blockS
	if p.Event.Loop && !p.stopped && p.quietS > holdS {
		p.stop(p.Event.FadeS)
	}
	if p.stopped {
		p.fade = max(0, p.fade-blockS/p.fadeS)
	} else {
		p.fade = min(1, p.fade+blockS/p.fadeS)
	}
	follow := scalar.Ease(blockS, t.FollowS)
	for i, goal := range p.cue.values {
		p.Values[i] = synth.FlushDenormal(scalar.Mix(p.Values[i], goal, follow))
	}
	p.Values[score.Hour] = p.cue.values[score.Hour] // at midnight it must not run back through the day
}

// goals is how loud an event should be at the left, at the right and in the reverb.
func (m *Mixer) goals(p *playing) [3]float32 {
	t, event := m.now.tunables, p.Event
	gain := score.Specs[score.Gain].Clamp(p.gain*event.Gain.Factor(&p.Values)) * t.volume(event.Bus)
	left := float32(1)
	right := float32(1)
	echo := float32(1)
	if !p.cue.audition {
		if event.Placed {
			left, right, echo = m.now.listener.gains(p.cue.at, t)
		}
		if event.Bus != score.Interface {
			gain *= scalar.Mix(1, t.Paused, m.duck)
		}
		if event.Loop &&
			slices.ContainsFunc(m.playing, func(o *playing) bool { return o.cue.audition && !o.stopped && o.cue.event == p.cue.event }) {
			gain = 0 // the audition takes its place
		}
	}
	return [3]float32{gain * left, gain * right, gain * echo * event.Reverb / 2}
}

// play adds a block of an event to its bus, and reports whether there is more. Gains slide, so no change clicks.
func (m *Mixer) play(p *playing, spare int) (more bool) {
	p.advance(m.now.tunables)
	goals, easeS := m.goals(p), float32(quickS)
	if p.Event.Loop && p.Event.Placed {
		easeS = m.now.tunables.FollowS
	}
	if !p.started {
		p.eased = goals
	}
	from := p.gains
	for i, goal := range goals {
		p.eased[i] = synth.FlushDenormal(scalar.Mix(p.eased[i], goal, scalar.Ease(blockS, easeS)))
		p.gains[i] = p.eased[i] * scalar.Smoothstep(0, 1, p.fade)
	}
	if !p.started && !p.Event.Loop {
		from = p.gains
	}
	p.started = true
	if p.Event.Loop && from == [3]float32{} && p.gains == from {
		return p.fade > 0 // a silent loop, such as rain on a fine day, costs nothing
	}

	m.dry = block{}
	more = p.Play(m.dry[:], spare, m.random)
	bus, to := &m.buses[p.Event.Bus], p.gains
	for i, frame := range &m.dry {
		along := float32(i) / blockFrames
		bus[i][0] += frame[0] * scalar.Mix(from[0], to[0], along)
		bus[i][1] += frame[1] * scalar.Mix(from[1], to[1], along)
		m.sent[i] += (frame[0] + frame[1]) * scalar.Mix(from[2], to[2], along)
	}
	return more && p.fade > 0
}
