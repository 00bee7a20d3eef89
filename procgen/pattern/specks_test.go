package pattern_test

import (
	"math/rand/v2"
	"testing"

	"nishiki/procgen/genome"
	"nishiki/procgen/pattern"
)

func TestAFieldHoldsExactlyTheListedSpecks(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 20 {
		koi := genome.Wild(rng)
		specks, grown := pattern.Specks(&koi), pattern.Grow(koi)
		for _, height := range []int{16, 32, 64, 128} {
			f := grown.Field(height)
			for _, s := range specks {
				if level := f.Pix[4*(s.Around*f.Height/4096*f.Width+s.Along*f.Width/4096)+3]; level > 140 {
					t.Errorf("at height %d, the speck %+v has the level %d", height, s, level)
				}
			}
			if height < 128 {
				continue
			}
			if got := countSpecks(f); got != len(specks) {
				t.Errorf("the field has %d specks, want %v", got, specks)
			}
		}
	}
}

// countSpecks wipes out one speck of a field after another.
func countSpecks(f pattern.Field) (count int) {
	var wipe func(texel int) bool
	wipe = func(texel int) bool {
		if f.Pix[4*texel+3] >= 128 {
			return false
		}
		f.Pix[4*texel+3] = 255
		for _, step := range [...]int{-1, 1, -f.Width, f.Width} {
			wipe(texel + step)
		}
		return true
	}
	for texel := range f.Width * f.Height {
		if wipe(texel) {
			count++
		}
	}
	return count
}

func TestSpecksChangeNoMask(t *testing.T) {
	clean := specimen(t, "Sanke", rand.New(rand.NewPCG(1, 1)))
	specked := clean
	for i := range clean.Sets {
		clean.Sets[i].Merits[genome.Clarity] = 1<<genome.QualityGenes - 1
		specked.Sets[i].Merits[genome.Clarity] = 0
	}
	if none, many := len(pattern.Specks(&clean)), len(pattern.Specks(&specked)); none > 0 || many < 9 {
		t.Fatalf("the best clarity gives %d specks and the worst %d", none, many)
	}
	for layer := range genome.LayerCount {
		if pattern.Grow(clean).Mask(layer) != pattern.Grow(specked).Mask(layer) {
			t.Errorf("specks change layer %d", layer)
		}
	}
}
