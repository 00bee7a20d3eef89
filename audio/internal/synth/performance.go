package synth

import (
	"math/rand/v2"

	"nishiki/audio/internal/score"
)

// maxVoices is the most that one performance sounds at once.
const maxVoices = 48

// Performance is one playing of an event.
type Performance struct {
	Event *score.Event
	// Values may change while it plays. Held notes follow them at once, and others from their next phrase.
	Values score.Values

	phrases [score.MaxLayers]phrase
	voices  [maxVoices]voice
	used    int
}

// Start begins an event afresh.
func (p *Performance) Start(event *score.Event, values score.Values, random *rand.Rand) {
	p.Event, p.Values, p.used = event, values, 0
	for i := range event.Layers {
		next := &p.phrases[i]
		next.draw(&event.Layers[i], &p.Values, random)
		next.waitS, next.done = next.now[score.DelayS], false
	}
}

// Voices is how many notes are sounding.
func (p *Performance) Voices() int { return p.used }

// Play adds a whole number of steps to out, and starts at most spare notes; cutting older ones short would click.
// It reports whether there is more to come.
func (p *Performance) Play(out [][2]float32, spare int, random *rand.Rand) (more bool) {
	for i := range p.used {
		if v := &p.voices[i]; v.layer.Held {
			v.now.follow(&v.drawn, v.layer, &p.Values)
		}
	}
	most := min(maxVoices, p.used+spare)
	for ; len(out) > 0; out = out[StepFrames:] {
		more = false
		for i := range p.Event.Layers {
			p.startNotes(&p.phrases[i], &p.Event.Layers[i], most, random)
			more = more || !p.phrases[i].done
		}
		for i := p.used - 1; i >= 0; i-- {
			v := &p.voices[i]
			v.play((*[StepFrames][2]float32)(out))
			if v.ended {
				p.used--
				*v = p.voices[p.used]
			}
		}
	}
	return more || p.used > 0
}

// startNotes starts a layer's notes that fall in this step.
func (p *Performance) startNotes(at *phrase, layer *score.Layer, most int, random *rand.Rand) {
	at.waitS -= stepS
	for at.waitS < 0 && !at.done {
		if layer.Held && p.used >= most {
			return // it has only this note, so it waits for a voice
		}
		if at.left > 0 {
			pitch, gain, pan, waitS := at.note(layer, &p.Values, random)
			if p.used < most {
				p.voices[p.used].start(layer, at, pitch, gain, pan, random)
				p.used++
			}
			if at.left > 0 {
				at.waitS += waitS
				continue
			}
		}
		at.done = !p.Event.Loop || layer.Held
		if !at.done {
			at.draw(layer, &p.Values, random)
			at.waitS += at.now[score.RepeatS]
		}
	}
}
