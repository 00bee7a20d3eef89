package synth_test

import (
	"math/rand/v2"
	"testing"

	"nishiki/assets"
	"nishiki/audio/internal/sample"
	"nishiki/audio/internal/score"
	"nishiki/audio/internal/synth"
	"nishiki/internal/lib/scalar"
)

type sound [][2]float32

// play runs one layer for a second, with so many voices, and reports whether it has more to play.
func play(t *testing.T, layer string, voices int) (out sound, more bool) {
	t.Helper()
	event, err := score.Parse(assets.Files{}, "sounds/test.toml", []byte("[[layer]]\n"+layer))
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 1))
	var performance synth.Performance
	performance.Start(event, score.Values{}, random)
	out = make(sound, sample.Hz)
	return out, performance.Play(out, voices, random)
}

func (s sound) between(fromS, toS float64) sound { return s[int(fromS*sample.Hz):int(toS*sample.Hz)] }

func (s sound) peak(channel int) (peak float32) {
	for _, frame := range s {
		peak = max(peak, scalar.Abs(frame[channel]))
	}
	return peak
}

func (s sound) hz() float32 {
	cycles := 0
	for i := 1; i < len(s); i++ {
		if s[i-1][0] < 0 && s[i][0] >= 0 {
			cycles++
		}
	}
	return float32(cycles) * sample.Hz / float32(len(s))
}

func TestAToneHasItsPitchAndEndsInSilence(t *testing.T) {
	out, more := play(t, "source='tone'\nhz=1000\ndelay_s=0.1\nhold_s=0.4\ndecay_s=0.1", 1)
	if hz := out.between(0.2, 0.4).hz(); scalar.Abs(hz-1000) > 10 {
		t.Errorf("its pitch is %v Hz", hz)
	}
	if more || out.between(0, 0.09).peak(0) != 0 || out.between(0.65, 1).peak(0) != 0 {
		t.Error("it sounds before its delay or after its decay")
	}
}

func TestAPhrasePlaysItsNotesInTurn(t *testing.T) {
	out, _ := play(t, "source='tone'\nhz=500\nnotes=[0,12]\norder='turn'\ncount=3\nstep_s=0.3\nhold_s=0.25\ndecay_s=0.01", 4)
	for note, want := range []float32{500, 1000, 500} {
		startS := 0.3 * float64(note)
		if hz := out.between(startS+0.02, startS+0.22).hz(); scalar.Abs(hz-want) > 10 {
			t.Errorf("note %d is %v Hz, want %v", note, hz, want)
		}
	}
}

func TestPanAndFiltersShapeANote(t *testing.T) {
	const tone = "source='tone'\nhz=2000\nhold_s=2\n"
	level := func(keys string, channel int) float32 {
		out, _ := play(t, tone+keys, 1)
		return out.between(0.5, 1).peak(channel)
	}
	plain := level("", 0)
	if left, right := level("pan=-1", 0), level("pan=-1", 1); left <= plain || right != 0 {
		t.Errorf("panned left it is %v and %v, and in the middle %v", left, right, plain)
	}
	if low, high := level("lowpass_hz=200", 0), level("highpass_hz=200", 0); low > plain/50 || high < 0.95*plain {
		t.Errorf("of %v, a low pass leaves %v and a high pass %v", plain, low, high)
	}
}

func TestWithNoSpareVoiceANoteIsDropped(t *testing.T) {
	if out, more := play(t, "source='noise'\nhold_s=2", 0); more || out.peak(0) != 0 {
		t.Errorf("its peak is %v", out.peak(0))
	}
}
