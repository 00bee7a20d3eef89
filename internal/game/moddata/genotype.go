package moddata

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/origin"
	"nishiki/procgen/koicode"
)

// modGenes is on koi and eggs. It belongs to the game, so that a gene is kept and inherited while its mod is absent.
var modGenes = ecs.Register[genotypes](origin.Game, "nishiki.genes", ecs.Spec{Saved: true, Snapshot: ecs.OnChange})

const (
	koiCopies = 2
	eggCopies = 4 // those of both parents

	// genePrefix and a gene's name make the name of its entry in a card's Extras.
	genePrefix = "_gene."
)

// genotypes are in order of the gene's name, and are never changed in place.
type genotypes []genotype

// genotype is what a koi or a clutch has of one mod's gene.
type genotype struct {
	Gene   string
	Copies []geneCopy
	Shown  uint8 // which of a koi's copies shows, counting from 1
}

const undecided = 0

// geneCopy is an allele's name, or else says how the gene's mod will find that name.
type geneCopy struct {
	Form   uint8
	Allele string
	Number uint32
	Side   uint8
}

// The forms of a geneCopy.
const (
	namedCopy  = iota
	placedCopy // Number is a place in the list of alleles
	wildCopy   // one Side of the wild pair of the koi whose seed is Number
)

// wildGenotype is that of a koi which was not bred with the gene, or of the eggs of two such.
func wildGenotype(gene string, seeds ...uint32) genotype {
	t := genotype{Gene: gene}
	for _, seed := range seeds {
		t.Copies = append(t.Copies, geneCopy{Form: wildCopy, Number: seed}, geneCopy{Form: wildCopy, Number: seed, Side: 1})
	}
	return t
}

func genotypeOfPlaces(gene string, places []uint8) genotype {
	t := genotype{Gene: gene}
	for _, place := range places {
		t.Copies = append(t.Copies, geneCopy{Form: placedCopy, Number: uint32(place)})
	}
	return t
}

func storedGenotypes(w *ecs.World, id ecs.ID) genotypes {
	if stored := ecs.Peek(modGenes, w, id); stored != nil {
		return *stored
	}
	return nil
}

func (all genotypes) search(gene string) (at int, found bool) {
	return slices.BinarySearchFunc(all, gene, func(t genotype, gene string) int { return strings.Compare(t.Gene, gene) })
}

// find gives a genotype with no copies if the gene is missing.
func (all genotypes) find(gene string) genotype {
	if at, found := all.search(gene); found {
		return all[at]
	}
	return genotype{Gene: gene}
}

func (all genotypes) with(t genotype) genotypes {
	at, found := all.search(t.Gene)
	if found {
		return slices.Concat(all[:at], genotypes{t}, all[at+1:])
	}
	return slices.Concat(all[:at], genotypes{t}, all[at:])
}

// pack writes a JSON list: Shown, and then each copy as a name, a place, or [seed, side].
func (t genotype) pack() modData {
	list := []any{t.Shown}
	for _, one := range t.Copies {
		switch one.Form {
		case namedCopy:
			list = append(list, one.Allele)
		case placedCopy:
			list = append(list, one.Number)
		default:
			list = append(list, []any{one.Number, one.Side})
		}
	}
	data, _ := json.Marshal(list) // numbers and strings always encode
	return modData{Name: genePrefix + t.Gene, Data: data}
}

// unpackGenotype reads an entry of a card's Extras, if that is a gene with the right number of copies.
func unpackGenotype(name string, data []byte, copies int) (t genotype, is bool) {
	gene, prefixed := strings.CutPrefix(name, genePrefix)
	if !prefixed {
		// Release 0.1.0 did not mark genes. While the mod is absent, only their shape tells.
		var places []uint8
		data = bytes.TrimPrefix(data, []byte(ecs.ExactMark))
		mayBeGene := geneCalled(name) != nil || ecs.Called(name) == nil && bytes.HasPrefix(data, []byte(`"`))
		if !mayBeGene || json.Unmarshal(data, &places) != nil || len(places) != copies {
			return genotype{}, false
		}
		return genotypeOfPlaces(name, places), true
	}
	var list []json.RawMessage
	if json.Unmarshal(data, &list) != nil || len(list) != 1+copies {
		return genotype{}, false
	}
	t = genotype{Gene: gene, Copies: make([]geneCopy, copies)}
	err := json.Unmarshal(list[0], &t.Shown)
	for i := range t.Copies {
		err = errors.Join(err, t.Copies[i].unpack(list[1+i]))
	}
	unnamed := slices.ContainsFunc(t.Copies, func(one geneCopy) bool { return one.Form != namedCopy })
	return t, err == nil && (t.Shown == undecided || copies == koiCopies && t.Shown <= koiCopies && !unnamed)
}

func (one *geneCopy) unpack(data []byte) error {
	switch data[0] {
	case '"':
		return json.Unmarshal(data, &one.Allele)
	case '[':
		var drawn [2]uint32
		err := json.Unmarshal(data, &drawn)
		*one = geneCopy{Form: wildCopy, Number: drawn[0], Side: uint8(drawn[1] % koiCopies)}
		return err
	default:
		one.Form = placedCopy
		return json.Unmarshal(data, &one.Number)
	}
}

// unpackGenotypes finds every gene in a koi's Extras.
func unpackGenotypes(extras koicode.Extras) genotypes {
	return genotypesIn(listExtras(extras), koiCopies)
}

func genotypesIn(entries []modData, copies int) (all genotypes) {
	for _, entry := range entries {
		t, is := unpackGenotype(entry.Name, entry.Data, copies)
		if is && (strings.HasPrefix(entry.Name, genePrefix) || all.find(t.Gene).Copies == nil) {
			all = all.with(t)
		}
	}
	return all
}
