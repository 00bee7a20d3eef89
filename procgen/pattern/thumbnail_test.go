package pattern

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"nishiki/procgen/genome"
)

func TestThumbnailsAreSmallAndLoseNothing(t *testing.T) {
	const count = 60
	rng := rand.New(rand.NewPCG(1, 1))
	total := 0
	for range count {
		grown := Grow(genome.Wild(rng))
		field, thumbnail := grown.Field(ThumbnailHeight), grown.Thumbnail()
		var pix [ThumbnailBytes]byte
		thumbnail.Unpack(&pix)
		if !bytes.Equal(pix[:], field.Pix) {
			t.Fatalf("%v was unpacked as %v", field.Pix, pix)
		}
		total += len(thumbnail.packed)
	}
	t.Log(total / count)
	if total > count*ThumbnailBytes/16 {
		t.Errorf("a thumbnail takes %d bytes on average", total/count)
	}
}

func TestAThumbnailOfNoiseLosesNothing(t *testing.T) {
	var noise, pix [ThumbnailBytes]byte
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise[:])
	thumbnail := Pack(noise[:])
	thumbnail.Unpack(&pix)
	if pix != noise {
		t.Error("the pixels changed")
	}
}

func BenchmarkUnpack(b *testing.B) {
	thumbnail := Grow(genome.Wild(rand.New(rand.NewPCG(1, 1)))).Thumbnail()
	var pix [ThumbnailBytes]byte
	for b.Loop() {
		thumbnail.Unpack(&pix)
	}
}
