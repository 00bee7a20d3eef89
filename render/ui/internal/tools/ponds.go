package tools

import (
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/widget"
)

func headcount(pond c.PondCount) string {
	return assets.Say("garden.headcount", strconv.Itoa(pond.Koi), strconv.Itoa(pond.Capacity))
}

// drawFullPonds writes the count of each full pond on its bank.
func (t *Tools) drawFullPonds() {
	k := t.Kit
	for n, pond := range t.State.Ponds {
		k.Faded("full pond "+strconv.Itoa(n), pond.Full(), func(float32) {
			words := assets.Say("garden.full", headcount(pond))
			if named, known := t.Ponds.ByIndex(n); known {
				words = assets.Say("garden.pond.full", named.Name, headcount(pond))
			}
			// On the near bank it hides no koi. If that is out of view, it goes in the middle of the pond.
			for _, place := range [...]mgl32.Vec2{t.nearBank(pond.At), pond.At} {
				if at, _ := t.OnScreen(place); k.Safe().Has(at) {
					k.KeepClear(t.DrawTag(at, widget.Barred, words, k.Seal))
					return
				}
			}
		})
	}
}

// nearBank is where the land begins, on the way from a place in the water toward the camera.
func (t *Tools) nearBank(at mgl32.Vec2) mgl32.Vec2 {
	const strides, inlandM = 24, 0.25
	way := t.Camera.Under(t.MiddlePx().Add(mgl32.Vec2{0, 50}), 0).Sub(t.Camera.Under(t.MiddlePx(), 0)).Normalize()
	for range strides {
		at = at.Add(way.Mul(max(t.Garden.Shore().Distance(at)+inlandM, 0)))
	}
	return at
}
