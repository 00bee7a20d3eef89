package audio

import (
	"math"
	"slices"
	"sync"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/components"
)

var east = mgl32.Vec3{1, 0, 0}

const hum = "loop = true\nfade_s = 0.05\nplaced = true\n[[layer]]\nsource = 'tone'\ngain = 0.3\nhz = 200\nhz_by_size = [[0, 1], [1, 2]]\n"

func TestEveryEventIsAudibleAndClean(t *testing.T) {
	if testing.Short() {
		t.Skip("it mixes eleven seconds of every event")
	}
	for _, event := range shipped().Events() {
		m := newMixer(shipped())
		if err := m.Audition(event.Name, nil); err != nil {
			t.Fatal(err)
		}
		r := record(m, 6)
		m.StopAudition()
		r = append(r, record(m, 5)...)
		var sum float64
		for _, frame := range r {
			sum += float64(frame[0])
		}
		start := slices.IndexFunc(r, func(frame [2]float32) bool { return frame[0] != 0 })
		if peak, offset := r.peak(), sum/float64(len(r)); !(peak > 0.01 && peak < 0.89) || math.Abs(offset) > 1e-5 {
			t.Errorf("%s peaks at %.3f, with an offset of %g", event.Name, peak, offset)
		} else if r[start:start+2].peak() > 0.002 || r.last(0.01).peak() > 1e-5 {
			t.Errorf("%s does not start from silence and end in it", event.Name)
		}
	}
}

func TestNothingClicks(t *testing.T) {
	bank, other := bankWith(t, hum), bankWith(t, hum+"pitch = 1.3\n")
	for name, upset := range map[string]func(*Mixer){
		"its start and end":    func(*Mixer) {},
		"a jump of the camera": func(m *Mixer) { m.Listen(mgl32.Vec3{50, 0, 0}, east, 1) },
		"a change of volume":   func(m *Mixer) { m.SetTuning(tuned(t, "sound.master", "0")) },
		"a pause":              func(m *Mixer) { m.SetPaused(true) },
		"an edit":              func(m *Mixer) { m.SetBank(other) },
		"a parameter":          func(m *Mixer) { m.Post(components.Sound{Event: "test", SizeM: 1}) },
	} {
		m := newMixer(bank)
		r := record(m, 0.3, components.Sound{Event: "test"})
		upset(m)
		r = append(r, record(m, 2)...)
		if !(r.slope().slope().peak()/r.peak() < 0.005) || r.last(0.01).peak() > 1e-5 {
			t.Errorf("%s bends the wave by %.4f of its peak in one sample", name, r.slope().slope().peak()/r.peak())
		}
	}
}

func TestALoopFollowsParametersEditsAndPauses(t *testing.T) {
	m := newMixer(bankWith(t, hum))
	hear := func(sizeM float32) recording {
		return record(m, 1.4, components.Sound{Event: "test", SizeM: sizeM}).last(0.1)
	}
	low, high := hear(0), hear(1)
	m.SetBank(bankWith(t, hum+"pitch = 1.5\n"))
	edited := hear(1)
	for want, got := range map[float64]float64{200: low.hz(), 400: high.hz(), 600: edited.hz()} {
		if math.Abs(got/want-1) > 0.02 {
			t.Errorf("heard %.0f Hz, want %.0f", got, want)
		}
	}
	m.SetPaused(true)
	hear(1)
	if ducked := hear(1).rms(0) / edited.rms(0); math.Abs(ducked-0.3) > 0.03 {
		t.Errorf("a pause ducks it to %.2f", ducked)
	}
	if recent := m.recent(); len(recent) != 1 || recent[0].Values["size"] != 1 || m.readMeters()[1].Voices != 1 {
		t.Errorf("the monitor shows %+v and %+v", recent, m.readMeters())
	}
}

func TestSplashesFollowSizeAndSpeedAndVary(t *testing.T) {
	m := newMixer(shipped())
	splash := func(sizeM, speedMps float32) recording {
		return record(m, 4, components.Sound{Event: "splash", SizeM: sizeM, SpeedMps: speedMps})
	}
	small, large, fast := splash(0.05, 0.5), splash(1.2, 0.5), splash(1.2, 5)
	if large.rms(0) < 1.5*small.rms(0) || fast.rms(0) < 1.2*large.rms(0) || large.hz() > 0.7*small.hz() ||
		fast.peak() == splash(1.2, 5).peak() {
		t.Errorf("small: %.4f at %.0f Hz; large: %.4f at %.0f Hz; fast: %.4f", small.rms(0), small.hz(), large.rms(0), large.hz(), fast.rms(0))
	}
}

func TestSoundsPanAndFade(t *testing.T) {
	hear := func(x float32, right mgl32.Vec3, distanceM float32) (inLeft, inRight float64) {
		m := newMixer(bankWith(t, hum))
		m.Listen(mgl32.Vec3{10, 0, 0}, right, distanceM)
		r := record(m, 0.2, components.Sound{Event: "test", At: mgl32.Vec3{x, 0, 0}})
		return r.rms(0), r.rms(1)
	}
	left, right := hear(13, east, 6)
	turnedLeft, turnedRight := hear(13, east.Mul(-1), 6)
	near, _ := hear(10, east, 6)
	far, _ := hear(10, east, 40)
	if right < 1.4*left || turnedLeft < 1.4*turnedRight || far > near/2 {
		t.Errorf("aside: %.3f and %.3f; turned: %.3f and %.3f; near %.3f, far %.3f", left, right, turnedLeft, turnedRight, near, far)
	}
}

func TestAFloodKeepsToItsVoiceLimitAndUnderTheCeiling(t *testing.T) {
	m := newMixer(bankWith(t, "limit = 3\ngap_s = 0\n[[layer]]\nsource = 'noise'\ngain = 8\nhold_s = 1\n"))
	r := record(m, 0.5, slices.Repeat([]components.Sound{{Event: "test"}}, 20)...)
	if peak := r.peak(); !(peak > 0.8 && peak <= 0.8901) || m.voices() != 3 {
		t.Errorf("%d voices peak at %v", m.voices(), peak)
	}
}

func TestWildNumbersDoNotSpoilTheMix(t *testing.T) {
	for _, wild := range []float32{0, -1, 1e30, float32(math.Inf(1)), float32(math.NaN())} {
		m, place := newMixer(shipped()), mgl32.Vec3{wild, wild, wild}
		r := record(
			m,
			0.1,
			components.Sound{Event: "splash", At: place},
			components.Sound{Event: "lift", SizeM: wild, SpeedMps: wild},
			components.Sound{Event: "nonesuch"},
		)
		m.Listen(place, place, wild)
		if peak := append(r, record(m, 0.5)...).peak(); !(peak < 1) {
			t.Errorf("%v gives a peak of %v", wild, peak)
		}
	}
}

// busy is a mixer in a downpour of splashes.
func busy() (m *Mixer, next func()) {
	var b block
	m = newMixer(shipped())
	return m, func() {
		for _, event := range [...]string{"splash", "dig", "fill", "hatch", "lift", "spawn", "stream", "rain", "music"} {
			m.Post(components.Sound{Event: event, SizeM: 1, SpeedMps: 4, Sky: components.Sky{Rain: 1}})
		}
		m.mix(&b)
	}
}

func TestMixing64VoicesAllocatesNothing(t *testing.T) {
	m, next := busy()
	fewest := maxVoices
	for range 50 {
		next()
	}
	allocations := testing.AllocsPerRun(1, func() {
		for range 50 {
			next()
			fewest = min(fewest, m.voices())
		}
	})
	if allocations != 0 || fewest < 64 {
		t.Errorf("%v allocations, with %d voices or more", allocations, fewest)
	}
}

func TestAnyGoroutineMayCall(t *testing.T) {
	m, tuning := newMixer(shipped()), assets.Defaults()
	var callers sync.WaitGroup
	for range 4 {
		callers.Go(func() {
			for range 100 {
				m.Post(bigSplash)
				m.Listen(mgl32.Vec3{}, east, 5)
				m.SetTuning(tuning)
				m.SetBank(shipped())
				m.recent()
				m.readMeters()
			}
		})
	}
	r := record(m, 0.1)
	callers.Wait()
	if append(r, record(m, 0.1)...).peak() == 0 {
		t.Error("nothing was heard")
	}
}

// A block lasts 5.3 ms.
func BenchmarkMixABlock(b *testing.B) {
	m, next := busy()
	for b.Loop() {
		next()
	}
	b.ReportMetric(float64(m.voices()), "voices")
}
