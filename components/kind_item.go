package components

import (
	"fmt"

	"nishiki/internal/lib/ecs"
	"nishiki/procgen/koicode"
	"nishiki/procgen/variety"
)

func itemSort() Sort {
	return Sort{Seal: "石", form: &form{
		read: func(w *World, id ID, _ float64) (Thing, bool) {
			stored := ecs.Peek(Items, w, id)
			if stored == nil {
				return Thing{}, false
			}
			return Thing{Kind: ItemCard, Item: *stored}, true
		},
		parts: func(t *Thing, _ float64, _ *Breeding) []Part { return []Part{Items.With(t.Item)} },
		identify: func(data []byte, t *Thing) []byte {
			data = fmt.Append(data, uint8(t.Item.Kind), t.Item.Seed, t.Item.Size)
			if t.Item.SpanM != 0 || t.Item.RiseM != 0 {
				data = fmt.Append(data, " span ", t.Item.SpanM, t.Item.RiseM+0) // the sum turns -0 into 0, as a save does
			}
			return appendColor(data, t.Item.Color)
		},
		called:  func(t *Thing) string { return t.Item.Kind.Label() },
		depths:  func(t *Thing) (leastM, mostM float32) { return t.Item.Kind.Depths() },
		measure: func(t *Thing, _ *Breeding) (float32, variety.Rarity) { return t.Item.Size, t.Item.Kind.Rarity() },
		encode: func(t *Thing) koicode.Card {
			sized := t.Item
			sized.Size = codeSize(sized.Size)
			return koicode.Card{Item: &sized}
		},
		decode: func(card koicode.Card) (Thing, bool) {
			if card.Item == nil {
				return Thing{}, false
			}
			return Thing{Kind: ItemCard, Item: *card.Item}, true
		},
	}}
}
