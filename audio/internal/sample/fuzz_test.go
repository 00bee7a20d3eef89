package sample

import (
	"math"
	"slices"
	"testing"
)

// wantSoundOrError fails if a file is accepted with something that the mixer cannot play.
func wantSoundOrError(t *testing.T, file []byte) {
	channels, hz, err := decode(file)
	if err != nil {
		return
	}
	frames := len(channels[0])
	if len(channels) > 2 || frames == 0 || hz < 4000 || frames > (maxSeconds+3)*hz {
		t.Fatalf("accepted %d channels of %d frames at %d Hz", len(channels), frames, hz)
	}
	for _, channel := range channels {
		peak := math.Abs(float64(slices.Max(channel)))
		if len(channel) != frames || math.IsNaN(peak) || peak >= 100 {
			t.Fatalf("a channel has %d of %d frames, and a peak of %g", len(channel), frames, peak)
		}
	}
}

func FuzzWAV(f *testing.F) {
	for _, form := range wavForms {
		f.Add(form.file())
	}
	f.Fuzz(wantSoundOrError)
}

// FuzzOgg mends the checksums, or else no change would get past them.
func FuzzOgg(f *testing.F) {
	pages := sinePages(f)
	f.Add(oggFile(pages...))
	f.Add(oggFile(slices.Concat(pages[:6], pages[:6])...))
	f.Add(oggFile(firstPage("OpusHead")))
	f.Fuzz(func(t *testing.T, file []byte) {
		file = slices.Clone(file)
		for rest := file; pageSize(rest) > 0; rest = rest[pageSize(rest):] {
			little.PutUint32(rest[22:], pageSum(rest[:pageSize(rest)]))
		}
		wantSoundOrError(t, file)
	})
}
