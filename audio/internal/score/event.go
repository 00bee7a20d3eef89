// Package score reads the files that say how each event sounds. docs/sound.md describes them.
package score

import "nishiki/audio/internal/sample"

// Event is one file. It never changes once read.
type Event struct {
	Name, Help string
	// Hash changes when the event's file or one of its samples does.
	Hash uint64

	Bus          Bus
	Loop, Placed bool
	Limit        int // how many may sound at once
	GapS, FadeS  float32
	Reverb       float32
	Gain         Value
	Example      Values
	Layers       []Layer
}

// Bus is a group of events with one volume.
type Bus uint8

// The buses.
const (
	Effects Bus = iota
	Ambience
	Music
	Interface
)

// Buses holds the name of each bus.
var Buses = [...]string{"effects", "ambience", "music", "interface"}

// The most that an event may have.
const (
	MaxLayers   = 16
	MaxPartials = 12
)

// Layer is one ingredient of an event. It plays phrases of notes, each note on a voice of its own.
type Layer struct {
	Source   Source
	Samples  []*sample.Sample // one is drawn for each note
	Held     bool             // it is one note, as long as its loop
	Stereo   bool             // a noise differs between the ears
	Partials []Partial
	Bend     Curve // multiplies the pitch, over the note's length from 0 to 1

	Notes, Endings []float32 // semitones
	Order          Order
	Beats          []float32

	Values [Keys]Value
}

// Source is what a note is made of.
type Source uint8

// The sources.
const (
	Tone Source = iota
	Noise
	Recording
)

var sources = []string{"tone", "noise"}

// Partial is one sine wave of a tone.
type Partial struct {
	Ratio, Gain float32
	Lasts       float32 // its share of the note's decay
}

// Order is how a phrase picks from its notes.
type Order uint8

// The orders.
const (
	InTurn Order = iota
	Random
	Walk
)

var orders = []string{"turn", "random", "walk"}

// Key is one of a layer's numbers.
type Key uint8

// The keys.
const (
	Gain Key = iota
	Hz
	Pitch
	Q
	Pan

	AttackS
	HoldS
	DecayS
	Cycles
	Glide

	LowpassHz
	HighpassHz
	Sweep

	Vibrato
	VibratoHz
	Tremolo
	TremoloHz
	Drift
	DriftPitch
	DriftHz

	DelayS
	RepeatS
	Chance
	Count
	StepS
	StepGain
	StepPitch
	StepTime
	ScatterPitch
	ScatterGain
	ScatterPan

	Keys
)

// Specs describes each key.
var Specs = [Keys]Spec{
	Gain:  {"gain", "", 0, 8, 1},
	Hz:    {"hz", "Hz", 20, 16000, 440},
	Pitch: {"pitch", "", 0.125, 8, 1},
	Q:     {"q", "", 0.3, 100, 0.7},
	Pan:   {"pan", "", -1, 1, 0},

	AttackS: {"attack_s", "s", 0.001, 30, 0.002},
	HoldS:   {"hold_s", "s", 0, 600, 0},
	DecayS:  {"decay_s", "s", 0.005, 60, 0.3},
	Cycles:  {"cycles", "", 0, 10000, 0},
	Glide:   {"glide", "", 0.1, 10, 1},

	LowpassHz:  {"lowpass_hz", "Hz", 20, 20000, 20000},
	HighpassHz: {"highpass_hz", "Hz", 0, 16000, 0},
	Sweep:      {"sweep", "", 0.01, 100, 1},

	Vibrato:    {"vibrato", "semitones", 0, 12, 0},
	VibratoHz:  {"vibrato_hz", "Hz", 0.01, 200, 5},
	Tremolo:    {"tremolo", "", 0, 1, 0},
	TremoloHz:  {"tremolo_hz", "Hz", 0.01, 200, 5},
	Drift:      {"drift", "", 0, 1, 0},
	DriftPitch: {"drift_pitch", "semitones", 0, 24, 0},
	DriftHz:    {"drift_hz", "Hz", 0.01, 200, 0.2},

	DelayS:       {"delay_s", "s", 0, 600, 0},
	RepeatS:      {"repeat_s", "s", 0.001, 3600, 1},
	Chance:       {"chance", "", 0, 1, 1},
	Count:        {"count", "", 0, 200, 1},
	StepS:        {"step_s", "s", 0, 60, 0.1},
	StepGain:     {"step_gain", "", 0.1, 2, 1},
	StepPitch:    {"step_pitch", "", 0.5, 2, 1},
	StepTime:     {"step_time", "", 0.5, 2, 1},
	ScatterPitch: {"scatter_pitch", "semitones", 0, 36, 0},
	ScatterGain:  {"scatter_gain", "", 0, 1, 0},
	ScatterPan:   {"scatter_pan", "", 0, 1, 0},
}

// Span returns the range of a parameter that the event's curves cover. used is false if no curve follows it.
func (e *Event) Span(p Parameter) (from, to float32, used bool) {
	from, to = Parameters[p].Max, Parameters[p].Min
	widen := func(v Value) {
		for _, d := range v.Curves {
			if d.On == p {
				from = min(from, d.Curve[0][0])
				to = max(to, d.Curve[len(d.Curve)-1][0])
				used = true
			}
		}
	}
	widen(e.Gain)
	for _, layer := range e.Layers {
		for _, v := range layer.Values {
			widen(v)
		}
	}
	return from, to, used
}
