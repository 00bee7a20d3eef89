package moddata

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"nishiki/internal/lib/ecs"
	"nishiki/procgen/koicode"
	"nishiki/procgen/koilook"
)

// LookTable has the look of every allele that has one. Those never change: SetLook makes another table.
type LookTable struct {
	genes []lookingGene // in order of name, which is the order in which looks combine
	// onCards remembers the effect of a card's genes, by their entries. Lists ask for it again and again.
	onCards sync.Map
}

type lookingGene struct {
	*Gene
	looks map[string]koilook.Look // by allele
}

var lookTable atomic.Pointer[LookTable]

// Looks is the table in force. It is nil if no allele has ever had a look.
func Looks() *LookTable { return lookTable.Load() }

// SetLook replaces an allele's look, or with nil removes it. Any thread may call it.
func (g *Gene) SetLook(allele string, look *koilook.Look) error {
	if g.rank(allele) == len(g.alleles) {
		return fmt.Errorf("the gene %q has no allele called %q", g.name, allele)
	}
	if look != nil {
		if err := look.Check(); err != nil {
			return fmt.Errorf("the look of the allele %q of the gene %q: %w", allele, g.name, err)
		}
	}
	for swapped := false; !swapped; {
		old := lookTable.Load()
		swapped = old == nil && look == nil || lookTable.CompareAndSwap(old, old.with(g, allele, look))
	}
	return nil
}

func (t *LookTable) with(g *Gene, allele string, look *koilook.Look) *LookTable {
	next := &LookTable{}
	if t != nil {
		next.genes = slices.Clone(t.genes)
	}
	at, found := slices.BinarySearchFunc(next.genes, g.name, func(g lookingGene, name string) int { return cmp.Compare(g.name, name) })
	if !found {
		next.genes = slices.Insert(next.genes, at, lookingGene{looks: map[string]koilook.Look{}})
	}
	looks := maps.Clone(next.genes[at].looks)
	if look == nil {
		delete(looks, allele)
	} else {
		looks[allele] = look.Clone()
	}
	next.genes[at] = lookingGene{g, looks}
	return next
}

// Of is what the mods' genes do to the looks of a koi, in either world.
func (t *LookTable) Of(w *ecs.World, koi ecs.ID) koilook.Effect {
	if t == nil {
		return koilook.Effect{}
	}
	return t.effect(storedGenotypes(w, koi), SeedsOf(w, koi)[0])
}

// OnCard is Of for a koi with some traded data and seed.
func (t *LookTable) OnCard(extras koicode.Extras, seed uint32) koilook.Effect {
	if t == nil {
		return koilook.Effect{}
	}
	var entries []byte
	for name, data := range extras.All() {
		if strings.HasPrefix(name, genePrefix) {
			entries = append(append(append(entries, name...), data...), 0)
		}
	}
	if known, found := t.onCards.Load(string(entries)); found {
		return known.(koilook.Effect)
	}
	has := unpackGenotypes(extras)
	effect := t.effect(has, seed)
	dependsOnSeed := slices.ContainsFunc(t.genes, func(g lookingGene) bool { return has.find(g.name).Shown == undecided })
	if !dependsOnSeed {
		t.onCards.Store(string(entries), effect)
	}
	return effect
}

func (t *LookTable) effect(has genotypes, seed uint32) koilook.Effect {
	var shown []koilook.Named
	for _, g := range t.genes {
		allele, _ := g.visible(has, seed)
		if look, changes := g.looks[allele]; changes {
			shown = append(shown, koilook.Named{Allele: allele, Look: look})
		}
	}
	return koilook.Combine(shown)
}

// LookOdds is a look that some share of a pair's fry will have.
type LookOdds struct {
	Look  koilook.Effect
	Share float32
}

// mostOdds bounds the work of Odds, which doubles with each gene that a pair may pass on.
const mostOdds = 256

// Odds lists the looks of the fry of two koi, the likeliest first. With very many, it leaves out the least likely.
func (t *LookTable) Odds(extras [2]koicode.Extras, seeds [2]uint32) []LookOdds {
	type branch struct {
		shown []koilook.Named
		share float32
	}
	branches := []branch{{share: 1}}
	if t == nil {
		return []LookOdds{{Share: 1}}
	}
	parents := [...]genotypes{unpackGenotypes(extras[0]), unpackGenotypes(extras[1])}
	for _, g := range t.genes {
		shares := g.shares(parents, seeds)
		var next []branch
		for _, b := range branches {
			for _, allele := range slices.Sorted(maps.Keys(shares)) {
				shown := b.shown
				if look, changes := g.looks[allele]; changes {
					shown = append(slices.Clip(shown), koilook.Named{Allele: allele, Look: look})
				}
				next = append(next, branch{shown, b.share * shares[allele]})
			}
		}
		slices.SortStableFunc(next, func(a, b branch) int { return cmp.Compare(b.share, a.share) })
		branches = next[:min(len(next), mostOdds)]
	}
	odds := make([]LookOdds, len(branches))
	for i, b := range branches {
		odds[i] = LookOdds{koilook.Combine(b.shown), b.share}
	}
	return odds
}

// shares is how many of a pair's fry show each allele. Those with no look count together, under an empty name.
func (g lookingGene) shares(parents [2]genotypes, seeds [2]uint32) map[string]float32 {
	var copies [2][koiCopies]string
	for side, parent := range parents {
		copies[side][0], copies[side][1] = g.visible(parent, seeds[side])
	}
	shares := map[string]float32{}
	for _, first := range copies[0] {
		for _, second := range copies[1] {
			shown := first
			if g.rank(second) < g.rank(first) {
				shown = second
			}
			if _, changes := g.looks[shown]; !changes {
				shown = ""
			}
			shares[shown] += 1.0 / (koiCopies * koiCopies)
		}
	}
	return shares
}
