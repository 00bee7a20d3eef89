package components

import (
	"fmt"
	"hash/crc32"
	"slices"

	"nishiki/assets"
	"nishiki/internal/origin"
)

// Gene is a mod's own gene. Every koi has two copies, one from each parent, and the more dominant shows.
// It is inherited apart from all others, and travels with koi and eggs.
type Gene struct {
	alleles []Allele
	copies  *Type[[]uint8] // a koi's two, or those of both parents of eggs
}

// Allele is one form of a Gene.
type Allele struct {
	Name string
	// Wild is how common it is, against the others, among koi that were not bred with the mod.
	Wild float32
}

var genes []*Gene

// RegisterGene adds a gene, with its alleles from the most dominant on. Later versions of a mod may add alleles only
// at the end. Cards show it and sort by it, under the phrase things.property.NAME. Call it in a package-level variable.
func RegisterGene(name string, alleles ...Allele) *Gene {
	g := &Gene{alleles, Register[[]uint8](name, Spec{Saved: true, Snapshot: OnChange})}
	if len(alleles) < 2 || len(alleles) > 255 || !slices.ContainsFunc(alleles, func(a Allele) bool { return a.Wild > 0 }) {
		origin.Blame(fmt.Errorf("the gene %q needs from 2 to 255 alleles, of which some are wild", name))
		return g
	}
	RegisterProperty(Property{Key: name, Text: func(card *Listed) string {
		if card.Face.Kind != KoiCard {
			return ""
		}
		stored, _ := g.copies.Of(&card.Face.Thing)
		pair := g.pair(stored, card.Face.Genes.Seed)
		shown, hidden := alleles[min(pair[0], pair[1])].Name, alleles[max(pair[0], pair[1])].Name
		if shown == hidden {
			return shown
		}
		return assets.Say("study.carries", shown, hidden)
	}})
	genes = append(genes, g)
	return g
}

// Shows is the name of the allele that takes effect in a koi.
func (g *Gene) Shows(w *World, koi ID) string {
	pair := g.of(w, koi)
	return g.alleles[min(pair[0], pair[1])].Name
}

// Set gives a koi two alleles, by their places in the list.
func (g *Gene) Set(w *World, koi ID, first, second uint8) {
	g.copies.Set(w, koi, []uint8{first, second})
}

func (g *Gene) of(w *World, koi ID) [2]uint8 {
	return g.pair(g.stored(w, koi), Genes.Get(w, koi).Seed)
}

func (g *Gene) stored(w *World, id ID) []uint8 {
	if stored := g.copies.Get(w, id); stored != nil {
		return *stored
	}
	return nil
}

// chance is the gene's own for one koi, so that the mod changes nothing else in a garden.
func (g *Gene) chance(seed uint32) *Chance {
	return &Chance{State: uint64(crc32.ChecksumIEEE([]byte(g.copies.name)))<<32 | uint64(seed)}
}

// pair is what is stored, or else the wild pair that a koi's seed stands for.
func (g *Gene) pair(stored []uint8, seed uint32) (pair [2]uint8) {
	if len(stored) == 2 && int(slices.Max(stored)) < len(g.alleles) {
		return [2]uint8(stored)
	}
	var sum float32
	for _, a := range g.alleles {
		sum += a.Wild
	}
	chance := g.chance(seed)
	for side := range pair {
		for left := chance.Between(0, sum) - g.alleles[0].Wild; left >= 0 && int(pair[side]) < len(g.alleles)-1; left -= g.alleles[pair[side]].Wild {
			pair[side]++
		}
	}
	return pair
}

// Lay has eggs remember what their parents had of each mod's gene.
func Lay(w *World, eggs, first, second ID) {
	for _, g := range genes {
		a, b := g.of(w, first), g.of(w, second)
		g.copies.Set(w, eggs, []uint8{a[0], a[1], b[0], b[1]})
	}
}

// Inherit gives a fry one copy of each mod's gene from either parent of its eggs.
func Inherit(w *World, fry, eggs ID) {
	for _, g := range genes {
		stored, chance := append(slices.Clip(g.stored(w, eggs)), 255, 255, 255, 255), g.chance(Genes.Get(w, fry).Seed)
		var pair []uint8
		for side, parent := range Clutches.Get(w, eggs).Brood.Parents {
			pair = append(pair, g.pair(stored[2*side:][:2], parent.Seed)[chance.Uint64()>>63])
		}
		g.copies.Set(w, fry, pair)
	}
}
