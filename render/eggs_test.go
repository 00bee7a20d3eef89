package render

import (
	"testing"

	"nishiki/internal/lib/scalar"
)

func TestFryStirMoreAsHatchingNears(t *testing.T) {
	stirring := func(ripe float32) (sum float32) {
		for step := range 1000 {
			k := clutch{ripe: ripe, ageS: 0.02 * float32(step)}
			sum += scalar.Abs(k.stir(step % 10))
		}
		return sum
	}
	if fresh, half, due := stirring(0), stirring(0.5), stirring(1); fresh != 0 || half == 0 || due < 1.5*half {
		t.Errorf("they stir by %v when laid, %v halfway and %v when due", fresh, half, due)
	}
}
