// Package sample decodes recordings, and brings them to the mixer's rate.
package sample

import (
	"bytes"
	"errors"
	"fmt"
	"hash/maphash"
	"maps"
	"math"
	"slices"
	"sync"
	"weak"

	"nishiki/internal/lib/scalar"
)

// Hz is the mixer's rate.
const Hz = 48000

// The most that a recording may be.
const (
	MaxBytes   = 128 << 20
	maxSeconds = 300
)

// Sample is a recording at the mixer's rate. It never changes.
type Sample struct {
	Channels [][]float32 // one or two, of the same length
	Hash     uint64      // a hash of its file
	origin   *Sample     // the sample that a loop was made from; this keeps it in the cache
}

// decoded holds the samples in use, so that an edit to an event does not decode them again.
var decoded = struct {
	sync.Mutex
	seed    maphash.Seed
	byPrint map[uint64]weak.Pointer[Sample]
}{seed: maphash.MakeSeed(), byPrint: map[uint64]weak.Pointer[Sample]{}}

// Decode reads a WAV or Ogg Vorbis file.
func Decode(file []byte) (*Sample, error) {
	decoded.Lock()
	defer decoded.Unlock()
	hash := maphash.Bytes(decoded.seed, file)
	if s := decoded.byPrint[hash].Value(); s != nil {
		return s, nil
	}
	channels, hz, err := decode(file)
	if err != nil {
		return nil, err
	}
	s := &Sample{Hash: hash}
	for _, channel := range channels {
		s.Channels = append(s.Channels, resample(channel, hz))
	}
	maps.DeleteFunc(decoded.byPrint, func(_ uint64, p weak.Pointer[Sample]) bool { return p.Value() == nil })
	decoded.byPrint[hash] = weak.Make(s)
	return s, nil
}

// unsupportedFormats are sound files that are not read, by their first bytes.
var unsupportedFormats = []struct{ start, name string }{
	{"RF64", "RF64"}, {"BW64", "BW64"}, {"RIFX", "big-endian WAV (RIFX)"}, {"riff", "Wave64"},
	{"FORM", "AIFF"}, {"caff", "CAF"}, {"fLaC", "FLAC"}, {".snd", "AU"}, {"wvpk", "WavPack"},
	{"ID3", "MP3, or another file that begins with an ID3 tag,"}, {"\xff\xfb", "MP3"}, {"\xff\xf3", "MP3"},
}

func unsupported(form string) error {
	return fmt.Errorf("%s is not supported; save it as plain WAV (PCM or float) or Ogg Vorbis", form)
}

func decode(file []byte) (channels [][]float32, hz int, err error) {
	switch {
	case bytes.HasPrefix(file, []byte("RIFF")):
		channels, hz, err = decodeWAV(file)
	case bytes.HasPrefix(file, []byte("OggS")):
		channels, hz, err = decodeOgg(file)
	default:
		err = refuseOtherForm(file)
	}
	if err != nil {
		return nil, 0, err
	}
	return channels, hz, checkLevels(channels)
}

func refuseOtherForm(file []byte) error {
	for _, form := range unsupportedFormats {
		if bytes.HasPrefix(file, []byte(form.start)) {
			return unsupported(form.name)
		}
	}
	return errors.New("it is neither a WAV nor an Ogg file")
}

// checkLevels refuses values that are not valid sound, such as NaN.
func checkLevels(channels [][]float32) error {
	if len(channels[0]) == 0 {
		return errors.New("it holds no sound")
	}
	for _, channel := range channels {
		for _, x := range channel {
			if !(x > -100 && x < 100) {
				return fmt.Errorf("it has a sample of %g, where full scale is 1", x)
			}
		}
	}
	return nil
}

// checkFormat returns an error if the channels, rate or length of a recording are not supported.
func checkFormat(channels, hz, frames int) error {
	switch {
	case channels < 1 || channels > 2:
		return fmt.Errorf("sound in %d channels is not supported; save it as mono or stereo", channels)
	case hz < 4000 || hz > 384000:
		return fmt.Errorf("a rate of %d Hz is not supported; it must be from 4000 to 384000 Hz", hz)
	case frames > maxSeconds*hz:
		return fmt.Errorf("it is longer than %d minutes", maxSeconds/60)
	}
	return nil
}

// Looped fades the end into the beginning, so that the sample repeats with no click.
func (s *Sample) Looped(crossfadeS float32) *Sample {
	loop := &Sample{Hash: s.Hash, origin: s}
	for _, channel := range s.Channels {
		overlap := min(int(crossfadeS*Hz), len(channel)/2)
		rest := len(channel) - overlap
		joined := slices.Clone(channel[:rest])
		for i := range overlap {
			in, out := scalar.Sincos(math.Pi / 2 * scalar.Smoothstep(0, float32(overlap), float32(i)))
			joined[i] = channel[i]*in + channel[rest+i]*out
		}
		loop.Channels = append(loop.Channels, joined)
	}
	return loop
}
