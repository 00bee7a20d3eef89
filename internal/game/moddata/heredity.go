package moddata

import (
	"hash/crc32"
	"slices"

	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/koicode"
)

// Lay has eggs remember what their parents had of each mod's gene, whether or not the mod is here.
func Lay(w *ecs.World, eggs, first, second ecs.ID) {
	var parents [2]genotypes
	var seeds [2]uint32
	for i, id := range [...]ecs.ID{first, second} {
		parents[i] = genotypesIn(tradedData(w, id), koiCopies)
		seeds[i] = SeedsOf(w, id)[0]
	}
	if laid := lay(gardenGenes(w), parents, seeds); laid != nil {
		modGenes.Set(w, eggs, laid)
	}
}

// Inherit gives a fry one copy of each mod's gene from either parent of its eggs, whether or not the mod is here.
func Inherit(w *ecs.World, fry, eggs ecs.ID) {
	laid := genotypesIn(tradedData(w, eggs), eggCopies)
	for _, gene := range gardenGenes(w) {
		if laid.find(gene).Copies == nil {
			laid = laid.with(wildGenotype(gene, SeedsOf(w, eggs)...))
		}
	}
	if laid != nil {
		modGenes.Set(w, fry, inherit(laid, SeedsOf(w, fry)[0]))
	}
}

// InheritedExtras is what a koi with some seed gets from two parents that are in no garden: the mods' genes.
func InheritedExtras(extras [2]koicode.Extras, seeds [2]uint32, seed uint32) koicode.Extras {
	parents := [...]genotypes{unpackGenotypes(extras[0]), unpackGenotypes(extras[1])}
	laid := lay(registeredGenes(), parents, seeds)
	return packGenotypes(inherit(laid, seed))
}

func packGenotypes(all genotypes) koicode.Extras {
	var entries []modData
	for _, t := range all {
		entries = append(entries, t.pack())
	}
	packed, _ := fitExtras(entries)
	return packed
}

// lay joins the parents' copies of some genes, and of any other that either parent has.
func lay(wanted []string, parents [2]genotypes, seeds [2]uint32) (laid genotypes) {
	for _, t := range slices.Concat(parents[:]...) {
		wanted = append(wanted, t.Gene)
	}
	for _, gene := range sortedSet(wanted) {
		both := genotype{Gene: gene}
		for side, parent := range parents {
			own := parent.find(gene)
			if own.Copies == nil {
				own = wildGenotype(gene, seeds[side])
			}
			both.Copies = append(both.Copies, own.Copies...)
		}
		laid = append(laid, resolveIfHere(both))
	}
	return laid
}

func inherit(laid genotypes, seed uint32) (fry genotypes) {
	for _, both := range laid {
		own, chance := genotype{Gene: both.Gene}, geneChance(both.Gene, seed)
		for parent := range slices.Chunk(both.Copies, koiCopies) {
			own.Copies = append(own.Copies, parent[chance.Uint64()>>63])
		}
		fry = append(fry, resolveIfHere(own))
	}
	return fry
}

func resolveIfHere(t genotype) genotype {
	if g := geneCalled(t.Gene); g != nil {
		return g.resolve(t)
	}
	return t
}

// geneChance is a gene's own for one koi, so that the mod changes nothing else in a garden.
func geneChance(gene string, seed uint32) *scalar.Chance {
	return &scalar.Chance{State: uint64(crc32.ChecksumIEEE([]byte(gene)))<<32 | uint64(seed)}
}

func registeredGenes() (names []string) {
	for _, g := range genes {
		names = append(names, g.name)
	}
	return names
}

// gardenGenes are those that all of a garden's koi have: the genes of its mods, present or absent.
func gardenGenes(w *ecs.World) []string {
	if record := ecs.Peek(modRecords, w, ecs.First); record != nil {
		return append(registeredGenes(), record.Genes...)
	}
	return registeredGenes()
}

// fixGenes stores, by name, what a koi or a clutch has of each gene that is here. After that no change to the mod
// can change it. It reports whether there was anything new to store.
func fixGenes(w *ecs.World, id ecs.ID) (changed bool) {
	seeds := SeedsOf(w, id)
	if seeds == nil {
		return false
	}
	all := storedGenotypes(w, id)
	for _, g := range genes {
		stored := all.find(g.name)
		own := stored
		if places := ecs.Peek(g.places, w, id); places != nil {
			if own.Copies == nil && len(*places) == koiCopies*len(seeds) {
				own = genotypeOfPlaces(g.name, *places)
			}
			g.places.Remove(w, id)
		}
		if own.Copies == nil {
			own = wildGenotype(g.name, seeds...)
		}
		own = g.resolve(own)
		if own.Shown != stored.Shown || !slices.Equal(own.Copies, stored.Copies) {
			all, changed = all.with(own), true
		}
	}
	if changed {
		modGenes.Set(w, id, all)
	}
	return changed
}

func sortedSet(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }
