package fish

import (
	"slices"

	"nishiki/procgen/genome"
)

// ColorKeys names the tunables that give a koi its own colours, from its skin up.
func ColorKeys(t *genome.Traits) (keys []string) {
	add := func(name string) {
		if key := "koi." + name; !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	metals := map[uint32]string{platinumColumn: "platinum", goldColumn: "gold", copperColumn: "copper"}
	for _, pigment := range append([]genome.Pigment{t.Base}, t.Layers[:]...) {
		if metal, isMetal := metals[column(pigment, t.Metallic)]; isMetal {
			add(metal)
		} else if pigment != genome.NoPigment {
			add(pigment.String())
		}
	}
	switch netOf(t) {
	case asagiNet, koromoNet:
		add("net_color")
	case goshikiNet:
		add("net_color")
		add("ink_color")
	case pineconeNet:
		add("ink_color")
	case shusuiRow:
		add("indigo")
	}
	if t.Ginrin {
		add("silver_glitter")
		add("gold_glitter")
	}
	return keys
}
