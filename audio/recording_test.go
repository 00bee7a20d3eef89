package audio

import (
	"math"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"nishiki/assets"
	"nishiki/components"
)

var (
	bigSplash = components.Sound{Event: "splash", SizeM: 1.2, SpeedMps: 5}
	shipped   = sync.OnceValue(func() *Bank {
		bank, err := Load(assets.Files{})
		if err != nil {
			panic(err)
		}
		return bank
	})
)

// designed lays files over the sounds folder: a name, then its content.
func designed(t testing.TB, files ...string) (*Bank, error) {
	t.Helper()
	dir := t.TempDir()
	for i := 0; i < len(files); i += 2 {
		path := filepath.Join(dir, "sounds", files[i])
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(files[i+1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	opened, err := assets.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	return Load(opened)
}

// bankWith has one more event, called test.
func bankWith(t testing.TB, event string, files ...string) *Bank {
	t.Helper()
	bank, err := designed(t, append(files, "test.toml", event)...)
	if err != nil {
		t.Fatal(err)
	}
	return bank
}

func newMixer(bank *Bank) *Mixer { return NewMixer(bank, assets.Defaults(), nil) }

func tuned(t *testing.T, key, value string) *assets.Tuning {
	t.Helper()
	tuning, err := assets.Defaults().With(key, value)
	if err != nil {
		t.Fatal(err)
	}
	return tuning
}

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

// peak is NaN if any sample is.
func (r recording) peak() (peak float64) {
	for _, frame := range r {
		peak = max(peak, math.Abs(float64(frame[0])), math.Abs(float64(frame[1])))
	}
	return peak
}

func (r recording) rms(side int) float64 {
	var sum float64
	for _, frame := range r {
		sum += float64(frame[side] * frame[side])
	}
	return math.Sqrt(sum / float64(len(r)))
}

// slope is the change from each sample to the next. It weighs sound by its pitch, so a click stands out.
func (r recording) slope() recording {
	slope := make(recording, len(r)-1)
	for i := range slope {
		slope[i] = [2]float32{r[i+1][0] - r[i][0], r[i+1][1] - r[i][1]}
	}
	return slope
}

// hz is the pitch of a sine wave, and of anything else how bright it is.
func (r recording) hz() float64 { return math.Asin(r.slope().rms(0)/r.rms(0)/2) * sampleHz / math.Pi }

func (r recording) last(seconds float32) recording { return r[len(r)-int(seconds*sampleHz):] }
