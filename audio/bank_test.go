package audio

import (
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"nishiki/components"
)

// sineWAV is half a second at 441 Hz and half of full scale.
func sineWAV(hz, bits, channels int, floats bool) string {
	var data []byte
	for n := range hz / 2 * channels {
		x := 0.5 * math.Sin(2*math.Pi*441*float64(n/channels)/float64(hz))
		switch {
		case floats:
			data = binary.LittleEndian.AppendUint32(data, math.Float32bits(float32(x)))
		case bits == 8:
			data = append(data, byte(128+math.Round(128*x)))
		default:
			data = append(data, binary.LittleEndian.AppendUint32(nil, uint32(int32(x*(1<<31))))[4-bits/8:]...)
		}
	}
	code := map[bool]int{false: 1, true: 3}[floats]
	words := func(values ...int) (bytes []byte) {
		for _, value := range values {
			bytes = binary.LittleEndian.AppendUint32(bytes, uint32(value))
		}
		return bytes
	}
	frame := channels * bits / 8
	return fmt.Sprintf(
		"RIFF%sWAVELIST%sodd\x00fmt %sdata%s%s",
		words(48+len(data)),
		words(3),
		words(16, code|channels<<16, hz, hz*frame, frame|bits<<16),
		words(len(data)),
		data,
	)
}

func sineOgg(t *testing.T) string {
	// sox -n -r 44100 -c 2 sine.ogg synth 0.5 sine 441 vol 0.5
	data, err := os.ReadFile("testdata/sine.ogg")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestSamplesOfAnyRateAndDepthSoundTheSame(t *testing.T) {
	var level float64
	for name, file := range map[string]string{
		"8.wav": sineWAV(8000, 8, 1, false), "16.WAV": sineWAV(44100, 16, 2, false), "24.wav": sineWAV(96000, 24, 2, false),
		"32.wav": sineWAV(22050, 32, 1, false), "float.wav": sineWAV(48000, 32, 2, true), "sine.ogg": sineOgg(t),
	} {
		m := newMixer(bankWith(t, fmt.Sprintf("\ufeff[[layer]]\r\nsource = %q\r\n", name), name, file))
		r := record(m, 0.4, components.Sound{Event: "test"}).last(0.2)
		if level == 0 {
			level = r.rms(0)
		}
		if math.Abs(r.hz()/441-1) > 0.01 || math.Abs(r.rms(0)/level-1) > 0.05 || record(m, 0.3).last(0.1).peak() > 0.001 {
			t.Errorf("%s plays at %.1f Hz and %.3f, where another has %.3f", name, r.hz(), r.rms(0), level)
		}
	}
}

func TestALoopedSampleDoesNotClickAtItsJoin(t *testing.T) {
	m := newMixer(
		bankWith(t, "loop = true\nfade_s = 0.01\n[[layer]]\nsource = 'a.wav'\ncrossfade_s = 0.03\n", "a.wav", sineWAV(48000, 16, 1, false)),
	)
	r := record(m, 1.4, components.Sound{Event: "test"}).last(1.2)
	if bend := r.slope().slope().peak() / r.peak(); !(bend < 0.006) || r.last(0.1).peak() < 0.1 {
		t.Errorf("the wave bends by %.4f of its peak", bend)
	}
}

func TestMistakesNameTheFileTheLineAndTheCause(t *testing.T) {
	ogg := sineOgg(t)
	for want, layer := range map[string]string{
		`no key is called "gian"; the nearest is`: "gian = 1", "hz must be a number from 20 to 16000 Hz, not 5": "hz = 5",
		"belongs to the whole event": "loop = true", "must go up in size": "hz_by_size = [[1, 1], [0, 2]]",
		"no-break space": "gain =\u00a01", "curly quote": "source = \u2018tone\u2019", `cut\u200b.wav: the sounds folder has no`: "source = 'cut\u200b.wav'",
		"gone.wav": "source = 'gone.wav'", "cut.wav: it is cut short": "source = 'cut.wav'", "cut.ogg: it is damaged or cut short": "source = 'cut.ogg'",
		"song.wav: it is neither a WAV nor an Ogg file": "source = 'song.wav'", "../outside.wav": "source = '../outside.wav'",
	} {
		_, err := designed(
			t,
			"test.toml",
			"[[layer]]\n"+layer,
			"cut.wav",
			sineWAV(8000, 8, 1, false)[:99],
			"cut.ogg",
			ogg[:len(ogg)-9],
			"song.wav",
			"la la",
		)
		if err == nil || !strings.Contains(err.Error(), "test.toml:2: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %s", layer, err, want)
		}
	}
}
