package components

import (
	"math"

	"nishiki/internal/game/moddata"
	"nishiki/internal/game/show"
	"nishiki/internal/lib/origin"
)

// ClassOf is the class in which a koi is shown, and the points that the class adds for a mod's property.
func ClassOf(ladder *show.Ladder, koi *Face) (name string, bonus int) {
	class, bonus := ladder.ClassFor(&koi.Looks, modTraits{koi})
	return class.Name, bonus
}

// modTraits implements show.ModTraits.
type modTraits struct{ face *Face }

func (m modTraits) Allele(gene string) string {
	return moddata.ShownOnCard(gene, m.face.Extras, m.face.Genes.Seed)
}

func (m modTraits) Property(key string) (number float32, text string) {
	number = float32(math.NaN())
	for _, p := range Properties() {
		if p.Key != key {
			continue
		}
		_ = origin.Guard(p.owner, key, func() { // one that panics has no value, as on a card
			if p.Number != nil {
				number = p.Number(&Listed{Face: m.face})
			} else {
				text = p.Text(&Listed{Face: m.face})
			}
		})
	}
	return number, text
}
