package moddata

import (
	"fmt"
	"slices"

	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/origin"
	"nishiki/procgen/koicode"
)

// Gene is a mod's own gene. Package components has the face of it that mods see.
type Gene struct {
	name    string
	alleles []Allele
	// places is how release 0.1.0 stored the gene: as places in the list of alleles. It is read, and never written.
	places *ecs.Type[[]uint8]
}

// Allele is one form of a Gene.
type Allele struct {
	Name string
	Wild float32
}

var genes []*Gene

// RegisterGene adds a mod's gene. It reports false, and blames the mod, if the alleles will not do.
func RegisterGene(owner, name string, alleles []Allele) (*Gene, bool) {
	g := &Gene{name, alleles, ecs.Register[[]uint8](owner, name, ecs.Spec{Saved: true, Stays: true})}
	if len(alleles) < 2 || len(alleles) > 255 || !slices.ContainsFunc(alleles, func(a Allele) bool { return a.Wild > 0 }) {
		origin.Blame(owner, fmt.Errorf("the gene %q needs from 2 to 255 alleles, of which some are wild", name))
		return g, false
	}
	genes = append(genes, g)
	origin.OnRevoke(g.forget)
	return g, true
}

func (g *Gene) forget() {
	for _, allele := range g.alleles {
		_ = g.SetLook(allele.Name, nil) // it has that allele
	}
	genes = slices.DeleteFunc(genes, func(other *Gene) bool { return other == g })
}

func geneCalled(name string) *Gene {
	for _, g := range genes {
		if g.name == name {
			return g
		}
	}
	return nil
}

// OnCard is what a koi with some traded data and seed shows, and what it only carries.
func (g *Gene) OnCard(extras koicode.Extras, seed uint32) (shown, hidden string) {
	return g.visible(unpackGenotypes(extras), seed)
}

// Shows is the name of the allele that takes effect in a koi.
func (g *Gene) Shows(w *ecs.World, koi ecs.ID) string {
	shown, _ := g.visible(storedGenotypes(w, koi), SeedsOf(w, koi)[0])
	return shown
}

// Set gives a koi two alleles, by their places in the list.
func (g *Gene) Set(w *ecs.World, koi ecs.ID, first, second uint8) {
	given := g.resolve(genotypeOfPlaces(g.name, []uint8{first, second}))
	modGenes.Set(w, koi, storedGenotypes(w, koi).with(given))
	statuses.Of(w).regened = append(statuses.Of(w).regened, koi)
}

// visible is what a koi shows and what it only carries. Until its own copies can be named, it looks wild.
func (g *Gene) visible(has genotypes, seed uint32) (shown, hidden string) {
	own := g.resolve(has.find(g.name))
	if own.Shown == undecided {
		own = g.resolve(wildGenotype(g.name, seed))
	}
	return own.Copies[own.Shown-1].Allele, own.Copies[koiCopies-own.Shown].Allele
}

// resolve names the copies that have no name yet, and decides which of a koi's two shows. Both are then final.
func (g *Gene) resolve(t genotype) genotype {
	if t.Shown != undecided {
		return t
	}
	t.Copies = slices.Clone(t.Copies)
	for i, one := range t.Copies {
		switch {
		case one.Form == wildCopy:
			t.Copies[i] = geneCopy{Allele: g.wild(one.Number)[one.Side]}
		case one.Form == placedCopy && int(one.Number) < len(g.alleles):
			t.Copies[i] = geneCopy{Allele: g.alleles[one.Number].Name}
		}
	}
	if len(t.Copies) != koiCopies || t.Copies[0].Form != namedCopy || t.Copies[1].Form != namedCopy {
		return t
	}
	t.Shown = 1
	if g.rank(t.Copies[1].Allele) < g.rank(t.Copies[0].Allele) {
		t.Shown = 2
	}
	return t
}

// rank is an allele's place in the list. One that the mod no longer lists comes after all the others.
func (g *Gene) rank(allele string) int {
	for place, a := range g.alleles {
		if a.Name == allele {
			return place
		}
	}
	return len(g.alleles)
}

// wild draws the pair that a koi's seed stands for.
func (g *Gene) wild(seed uint32) (pair [koiCopies]string) {
	var sum float32
	for _, a := range g.alleles {
		sum += a.Wild
	}
	chance := geneChance(g.name, seed)
	for side := range pair {
		place := 0
		left := chance.Between(0, sum) - g.alleles[0].Wild
		for left >= 0 && place < len(g.alleles)-1 {
			place++
			left -= g.alleles[place].Wild
		}
		pair[side] = g.alleles[place].Name
	}
	return pair
}
