// Package audio turns the game's sound events into sound.
//
//	event ──▶ layers ──▶ voices ──▶ pan and fade ──▶ DC filter ──▶ limiter ──▶ device
package audio

import (
	"math/rand/v2"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/components"
	"nishiki/internal/profile"
)

const (
	sampleHz    = 48000
	blockFrames = 256
	blockS      = float32(blockFrames) / sampleHz
	// maxVoices bounds the cost of a block. Later voices are dropped, since cutting one short would click.
	maxVoices = 384
	// maxWaiting bounds the events between two blocks, and what piles up with no device.
	maxWaiting = 64
)

// block is what is mixed at one time: frames of a left and a right sample.
type block [blockFrames][2]float32

// Mixer makes the sound of the garden. Any goroutine may call its methods. It is silent until given to Play.
type Mixer struct {
	waiting chan components.Sound

	mu       sync.Mutex // held only to copy these two
	tunables *tunables
	listener listener

	// The rest belongs to the mixing thread.
	lane    *profile.Lane
	random  *rand.Rand
	voices  []voice
	dc      dcFilter
	limiter limiter
}

// NewMixer returns a mixer that times its work in lane, which may be nil.
func NewMixer(tuning *assets.Tuning, lane *profile.Lane) *Mixer {
	return &Mixer{
		waiting:  make(chan components.Sound, maxWaiting),
		tunables: section.Of(tuning),
		lane:     lane,
		random:   rand.New(rand.NewPCG(1, 1)),
		voices:   make([]voice, 0, maxVoices),
	}
}

// Post plays an event. It never blocks: an event that is unknown, or one too many, is not heard.
func (m *Mixer) Post(sound components.Sound) {
	select {
	case m.waiting <- sound:
	default:
	}
}

// Listen puts the ears at the camera, which looks at a point from distanceM away. right is its unit vector to the right.
func (m *Mixer) Listen(at, right mgl32.Vec3, distanceM float32) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.listener = listener{at, right, distanceM}
}

// SetTuning changes volume, pan and fade at once, and how events sound from the next one on.
func (m *Mixer) SetTuning(tuning *assets.Tuning) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.tunables = section.Of(tuning)
}

// mix fills out with the next block. It allocates nothing.
func (m *Mixer) mix(out *block) {
	defer m.lane.Begin("mix").End()
	m.mu.Lock()
	t, ears := m.tunables, m.listener
	m.mu.Unlock()

	for range len(m.waiting) {
		m.start(<-m.waiting, t)
	}
	*out = block{}
	for i := len(m.voices) - 1; i >= 0; i-- {
		v := &m.voices[i]
		if v.play(out, ears.gains(v.at, v.pan, t)); v.ended() {
			last := len(m.voices) - 1
			*v, m.voices = m.voices[last], m.voices[:last]
		}
	}
	m.dc.apply(out)
	m.limiter.apply(out, t)
}

func (m *Mixer) start(sound components.Sound, t *tunables) {
	event, known := events[sound.Event]
	if !known {
		return
	}
	for _, l := range event(sound, t) {
		for i := range min(l.voices, maxVoices-len(m.voices)) {
			m.voices = append(m.voices, l.voice(i, sound.At, t, m.random))
		}
	}
}
