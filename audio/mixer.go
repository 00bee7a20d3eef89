// Package audio turns the game's sound events into sound, as the files in assets/sounds describe.
//
//	event ──▶ layers ──▶ voices ──▶ pan, fade and volume ──▶ buses ──▶ DC filter ──▶ limiter ──▶ device
//	                                          └──▶ reverb ──────┘
package audio

import (
	"math/rand/v2"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/audio/internal/sample"
	"nishiki/audio/internal/score"
	"nishiki/audio/internal/synth"
	"nishiki/components"
	"nishiki/internal/lib/profile"
	"nishiki/internal/lib/scalar"
)

const (
	sampleHz    = sample.Hz
	blockFrames = 8 * synth.StepFrames
	blockS      = float32(blockFrames) / sampleHz
	// maxVoices and maxPlaying bound the cost of a block.
	maxVoices  = 256
	maxPlaying = 48
	// maxWaiting limits the events that can queue between two blocks, or while there is no device.
	maxWaiting = 256
)

// block is what is mixed at one time: frames of a left and a right sample.
type block [blockFrames][2]float32

// Mixer makes the sound of the garden. Any goroutine may call its methods. It is silent until given to Play.
type Mixer struct {
	waiting chan cue
	log     postLog
	own     profile.Bytes // its voices and buffers, which never grow

	mu       sync.Mutex // held only to copy these two
	controls controls
	meters   meters

	// The rest belongs to the mixing thread.
	now     controls
	lane    *profile.Lane
	random  *rand.Rand
	playing []*playing // oldest first; the spare capacity holds idle ones for reuse
	duck    float32    // the strength of the pause's ducking, from 0 to 1
	buses   [len(score.Buses)]block
	dry     block
	sent    [blockFrames]float32
	reverb  reverb
	dc      dcFilter
	limiter limiter
}

// controls are what other threads set.
type controls struct {
	bank     *Bank
	tunables *tunables
	listener listener
	paused   bool
}

// NewMixer returns a mixer that times its work in lane, which may be nil.
func NewMixer(bank *Bank, tuning *assets.Tuning, lane *profile.Lane) *Mixer {
	m := &Mixer{
		waiting:  make(chan cue, maxWaiting),
		controls: controls{tunables: section.Of(tuning)},
		lane:     lane,
		random:   rand.New(rand.NewPCG(1, 1)),
		playing:  make([]*playing, maxPlaying),
	}
	for i := range m.playing {
		m.playing[i] = new(playing)
	}
	m.own = profile.Weigh(&profile.Sizer{Others: []string{"nishiki/assets"}}, m)
	m.playing = m.playing[:0]
	m.controls.bank = bank
	return m
}

// Weigh adds the mixer's memory to heap.
func (m *Mixer) Weigh(heap *profile.Owner) {
	heap.Add(m.own, "audio", "voices and buffers")
	heap.Add(profile.Weigh(&profile.Sizer{}, m.currentBank()), "audio", "events and samples")
}

// Post plays an event, or keeps a loop alive. It never blocks. An unknown event is dropped, and so is any event when
// the queue is full.
func (m *Mixer) Post(sound components.Sound) {
	c := cueFor(sound)
	m.log.add(c, m.currentBank().events[c.event])
	m.send(c)
}

func (m *Mixer) send(c cue) {
	select {
	case m.waiting <- c:
	default:
	}
}

func (m *Mixer) control(change func(*controls)) {
	m.mu.Lock()
	defer m.mu.Unlock()
	change(&m.controls)
}

// Listen sets the listener to the camera, which looks at a point from distanceM away. right is its unit vector to the
// right.
func (m *Mixer) Listen(at, right mgl32.Vec3, distanceM float32) {
	m.control(func(c *controls) { c.listener = listener{at, right, distanceM} })
}

// SetTuning changes the volumes and the rest of tuning/sound.toml at once.
func (m *Mixer) SetTuning(tuning *assets.Tuning) {
	m.control(func(c *controls) { c.tunables = section.Of(tuning) })
}

// SetPaused lowers every bus except the interface's, or restores them.
func (m *Mixer) SetPaused(paused bool) { m.control(func(c *controls) { c.paused = paused }) }

// SetBank replaces the definitions of the events. A playing loop that has changed crossfades to its new version at
// once.
func (m *Mixer) SetBank(bank *Bank) { m.control(func(c *controls) { c.bank = bank }) }

func (m *Mixer) currentBank() (bank *Bank) {
	m.control(func(c *controls) { bank = c.bank })
	return bank
}

// mix fills out with the next block. It allocates nothing.
func (m *Mixer) mix(out *block) {
	defer m.lane.Begin("mix").End()
	last := m.now.bank
	m.control(func(c *controls) { m.now = *c })
	if m.now.bank != last {
		m.restartChangedLoops()
	}
	for range len(m.waiting) {
		m.handleCue(<-m.waiting)
	}
	t := m.now.tunables
	var paused float32
	if m.now.paused {
		paused = 1
	}
	m.duck = synth.FlushDenormal(scalar.Mix(m.duck, paused, scalar.Ease(blockS, t.PauseFadeS)))

	clear(m.buses[:])
	clear(m.sent[:])
	m.mixPlaying()
	*out = block{}
	for bus := range m.buses {
		for i, frame := range &m.buses[bus] {
			out[i][0] += frame[0]
			out[i][1] += frame[1]
		}
	}
	m.reverb.apply(out, &m.sent, t)
	m.dc.apply(out)
	m.limiter.apply(out, t)
	m.measure(out)
}

// mixPlaying mixes everything that is playing into its bus, and retires what has ended.
func (m *Mixer) mixPlaying() {
	spare, kept := maxVoices-m.voices(), 0
	for i, p := range m.playing {
		spare += p.Voices()
		more := m.play(p, spare-p.Voices())
		spare -= p.Voices()
		if more {
			m.playing[i], m.playing[kept] = m.playing[kept], p
			kept++
		}
	}
	m.playing = m.playing[:kept]
}

func (m *Mixer) voices() (n int) {
	for _, p := range m.playing {
		n += p.Voices()
	}
	return n
}
