package audio

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/components"
	"nishiki/internal/profile"
)

var (
	bigSplash = components.Sound{Event: "splash", SizeM: 1.2, SpeedMps: 5}
	east      = mgl32.Vec3{1, 0, 0}
)

// recording is mixed sound.
type recording [][2]float32

func record(m *Mixer, seconds float32, sounds ...components.Sound) (r recording) {
	for _, sound := range sounds {
		m.Post(sound)
	}
	var b block
	for range int(seconds / blockS) {
		m.mix(&b)
		r = append(r, b[:]...)
	}
	return r
}

func newMixer() *Mixer { return NewMixer(assets.Defaults(), nil) }

func tuned(t *testing.T, key, value string) *assets.Tuning {
	t.Helper()
	tuning, err := assets.Defaults().With(key, value)
	if err != nil {
		t.Fatal(err)
	}
	return tuning
}

// peak is NaN if any sample is.
func (r recording) peak() (peak float64) {
	for _, frame := range r {
		peak = max(peak, math.Abs(float64(frame[0])), math.Abs(float64(frame[1])))
	}
	return peak
}

func (r recording) energy(side int) (sum float64) {
	for _, frame := range r {
		sum += float64(frame[side] * frame[side])
	}
	return sum
}

// slope is the change from each sample to the next. It weighs sound by its pitch, so a click stands out.
func (r recording) slope() recording {
	slope := make(recording, len(r)-1)
	for i := range slope {
		slope[i] = [2]float32{r[i+1][0] - r[i][0], r[i+1][1] - r[i][1]}
	}
	return slope
}

func TestEventsAreAudibleAndClean(t *testing.T) {
	for event := range events {
		for _, sizeM := range []float32{0.05, 0.4, 1.2} {
			for _, speedMps := range []float32{0.5, 5} {
				sound := components.Sound{Event: event, SizeM: sizeM, SpeedMps: speedMps}
				r := record(newMixer(), 2, sound)
				if peak := r.peak(); !(peak > 0.03 && peak < 0.89) {
					t.Errorf("%v peaks at %.3f", sound, peak)
				}
				var sum float64
				for _, frame := range r {
					sum += float64(frame[0])
				}
				if mean := sum / float64(len(r)); math.Abs(mean) > 1e-6 {
					t.Errorf("%v has a DC offset of %g", sound, mean)
				}
				start := slices.IndexFunc(r, func(frame [2]float32) bool { return frame[0] != 0 })
				if start > sampleHz/100 || r[start:start+2].peak() > 0.001 || r[len(r)-blockFrames:].peak() != 0 {
					t.Errorf("%v must start within 10 ms, from silence, and end in silence; it starts at frame %d", sound, start)
				}
			}
		}
	}
}

func TestNothingClicks(t *testing.T) {
	low := tuned(t, "sound.plip_hz", "300") // so smooth that any break shows
	plip := components.Sound{Event: "plip", At: east}
	for name, upset := range map[string]func(*Mixer){
		"its start and end":    func(*Mixer) {},
		"a jump of the camera": func(m *Mixer) { m.Listen(mgl32.Vec3{50, 0, 0}, east, 1) },
		"a change of volume":   func(m *Mixer) { m.SetTuning(tuned(t, "sound.volume", "0")) },
		"the limiter":          func(m *Mixer) { record(m, 0, slices.Repeat([]components.Sound{plip}, 40)...) },
	} {
		m := NewMixer(low, nil)
		r := record(m, 0.03, plip)
		upset(m)
		r = append(r, record(m, 0.5)...)
		if bend := r.slope().slope().peak() / r.peak(); !(bend < 0.005) {
			t.Errorf("%s bends the wave by %.4f of its peak in one sample", name, bend)
		}
	}
}

func TestSplashesFollowSizeAndSpeed(t *testing.T) {
	splashes := func(sizeM, speedMps float32) (energy, brightness float64) {
		m := newMixer()
		var r recording
		for range 4 {
			r = append(r, record(m, 1, components.Sound{Event: "splash", SizeM: sizeM, SpeedMps: speedMps})...)
		}
		return r.energy(0), r.slope().energy(0) / r.energy(0)
	}
	small, smallBrightness := splashes(0.05, 0.5)
	large, largeBrightness := splashes(1.2, 0.5)
	fast, _ := splashes(1.2, 5)
	if large < 2*small || fast < 1.5*large {
		t.Errorf("energy is %.0f when small, %.0f when large and %.0f when also fast", small, large, fast)
	}
	if largeBrightness > smallBrightness/2 {
		t.Errorf("a large splash is not deeper: %.4f against %.4f", largeBrightness, smallBrightness)
	}
}

func TestEventsVary(t *testing.T) {
	for event := range events {
		m, sound := newMixer(), components.Sound{Event: event, SizeM: 0.4, SpeedMps: 2}
		if slices.Equal(record(m, 2, sound), record(m, 2, sound)) {
			t.Errorf("%s sounds the same twice", event)
		}
	}
}

func TestSoundsPanAndFade(t *testing.T) {
	hear := func(x float32, right mgl32.Vec3, distanceM float32) (inLeft, inRight float64) {
		m := newMixer()
		m.Listen(mgl32.Vec3{10, 0, 0}, right, distanceM)
		r := record(m, 0.2, components.Sound{Event: "plip", At: mgl32.Vec3{x, 0, 0}})
		return r.energy(0), r.energy(1)
	}
	if left, right := hear(13, east, 6); right < 2*left {
		t.Errorf("a sound to the right has energy %.2f at the left and %.2f at the right", left, right)
	}
	if left, right := hear(13, east.Mul(-1), 6); left < 2*right {
		t.Errorf("turned around, it has %.2f at the left and %.2f at the right", left, right)
	}
	near, nearRight := hear(10, east, 6)
	zoomedOut, _ := hear(10, east, 40)
	_, aside := hear(50, east, 6)
	if near != nearRight || zoomedOut > near/4 || aside > near/4 {
		t.Errorf("energy is %.2f and %.2f near, %.2f zoomed out and %.2f far aside", near, nearRight, zoomedOut, aside)
	}
}

func TestAFloodStaysUnderTheCeilingAndPasses(t *testing.T) {
	m := NewMixer(tuned(t, "sound.volume", "2"), nil)
	if peak := record(m, 2, slices.Repeat([]components.Sound{bigSplash}, 10*maxWaiting)...).peak(); !(peak > 0.8 && peak <= 0.8901) {
		t.Errorf("the flood peaks at %v", peak)
	}
	if len(m.voices) != 0 || m.limiter.cut > 0.001 {
		t.Errorf("afterward %d voices play and the limiter cuts %v", len(m.voices), m.limiter.cut)
	}
}

func TestUnknownEventsAreIgnored(t *testing.T) {
	if peak := record(newMixer(), 0.1, components.Sound{Event: "thunder", SizeM: 1}).peak(); peak != 0 {
		t.Errorf("heard %v", peak)
	}
}

func TestWildNumbersDoNotSpoilTheMix(t *testing.T) {
	for _, wild := range []float32{0, -1, 1e30, float32(math.Inf(1)), float32(math.NaN())} {
		m, place := newMixer(), mgl32.Vec3{wild, wild, wild}
		r := record(m, 0.1, components.Sound{Event: "splash", At: place}, components.Sound{Event: "splash", SizeM: wild, SpeedMps: wild})
		m.Listen(place, place, wild)
		if peak := append(r, record(m, 1.5)...).peak(); !(peak < 1) || len(m.voices) != 0 {
			t.Errorf("%v gives a peak of %v and leaves %d voices", wild, peak, len(m.voices))
		}
	}
}

func TestEveryTunableIsSafeAtItsLimits(t *testing.T) {
	for _, tunable := range assets.Tunables() {
		if !strings.HasPrefix(tunable.Key, "sound.") {
			continue
		}
		for _, limit := range []float64{tunable.Min, tunable.Max} {
			m := NewMixer(tuned(t, tunable.Key, fmt.Sprint(limit)), nil)
			if peak := record(m, 0.15, bigSplash, components.Sound{Event: "lift"}, components.Sound{Event: "plip"}).peak(); !(peak < 1) {
				t.Errorf("%s = %v peaks at %v", tunable.Key, limit, peak)
			}
		}
	}
}

func TestMixingIsTimedAndAllocatesNothing(t *testing.T) {
	lane := new(profile.Profiler).Lane("audio")
	m := NewMixer(assets.Defaults(), lane)
	var b block
	allocations := testing.AllocsPerRun(1, func() {
		for range 50 {
			m.Post(bigSplash)
			m.mix(&b)
		}
	})
	if spans := len(lane.Records(time.Time{})); allocations != 0 || spans != 100 || len(m.voices) < 64 {
		t.Errorf("%v allocations and %d spans in 100 blocks of %d voices", allocations, spans, len(m.voices))
	}
}

func TestAnyGoroutineMayCall(t *testing.T) {
	m, tuning := newMixer(), assets.Defaults()
	var callers sync.WaitGroup
	for range 4 {
		callers.Go(func() {
			for range 100 {
				m.Post(bigSplash)
				m.Listen(mgl32.Vec3{}, east, 5)
				m.SetTuning(tuning)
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
func BenchmarkMixASplashEveryBlock(b *testing.B) {
	m := newMixer()
	var out block
	for b.Loop() {
		m.Post(bigSplash)
		m.mix(&out)
	}
}
