package components

import (
	"fmt"

	"nishiki/internal/lib/ecs"
	"nishiki/procgen/koicode"
	"nishiki/procgen/variety"
)

func plantSort() Sort {
	return Sort{Seal: "草", form: &form{
		read: func(w *World, id ID, _ float64) (Thing, bool) {
			stored := ecs.Peek(Plants, w, id)
			if stored == nil {
				return Thing{}, false
			}
			return Thing{Kind: PlantCard, Plant: *stored}, true
		},
		parts: func(t *Thing, _ float64, _ *Breeding) []Part { return []Part{Plants.With(t.Plant)} },
		identify: func(data []byte, t *Thing) []byte {
			p := &t.Plant
			data = fmt.Append(data, uint8(p.Species), p.Seed, p.Size)
			if p.Bred() {
				return fmt.Append(data, " genes ", p.Genes[0].Hue, p.Genes[0].Doses, p.Genes[1].Hue, p.Genes[1].Doses)
			}
			return appendColor(data, p.Color)
		},
		called: func(t *Thing) string { return t.Plant.Called() },
		measure: func(t *Thing, _ *Breeding) (float32, variety.Rarity) {
			return t.Plant.Size, t.Plant.Rarity()
		},
		depths: func(t *Thing) (leastM, mostM float32) { return t.Plant.Species.Depths() },
		encode: func(t *Thing) koicode.Card {
			sized := t.Plant.Mended()
			sized.Size = codeSize(sized.Size)
			return koicode.Card{Plant: &sized}
		},
		decode: func(card koicode.Card) (Thing, bool) {
			if card.Plant == nil {
				return Thing{}, false
			}
			return Thing{Kind: PlantCard, Plant: *card.Plant}, true
		},
	}}
}

// appendColor adds nothing for a thing whose colour is its seed's, so released ids stay.
func appendColor(data []byte, color uint8) []byte {
	if color == 0 {
		return data
	}
	return fmt.Append(data, " colour ", color)
}
