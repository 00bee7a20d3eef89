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
		field := Grow(genome.Wild(rng)).Field(ThumbnailHeight)
		thumbnail := Pack(field.Pix)
		var pix [ThumbnailBytes]byte
		thumbnail.Unpack(&pix)
		if !bytes.Equal(pix[:], field.Pix) {
			t.Fatalf("%v was unpacked as %v", field.Pix, pix)
		}
		total += len(thumbnail.packed)
	}
	t.Log(total / count)
	if total > count*ThumbnailBytes/3 {
		t.Errorf("a thumbnail takes %d bytes on average", total/count)
	}
}
