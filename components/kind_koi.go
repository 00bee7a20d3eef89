package components

import (
	"encoding/binary"

	"nishiki/internal/lib/ecs"
	"nishiki/procgen/genome"
	"nishiki/procgen/koicode"
	"nishiki/procgen/variety"
)

func koiSort() Sort {
	return Sort{Seal: "鯉", form: &form{
		read:     readKoi,
		parts:    koiParts,
		identify: func(data []byte, t *Thing) []byte { return appendKoi(data, &t.Genes) },
		called:   func(t *Thing) string { return t.Name },
		measure: func(t *Thing, life *Breeding) (float32, variety.Rarity) {
			return life.LengthM(t.Genes.Traits().Size, float32(t.AgeS)), variety.Common
		},
		encode: func(t *Thing) koicode.Card {
			return koicode.Card{Koi: &koicode.Record{Koi: t.Genes, Name: t.Name, AgeS: t.AgeS, Pedigree: *t.Pedigree}}
		},
		decode: func(card koicode.Card) (Thing, bool) {
			if card.Koi == nil {
				return Thing{}, false
			}
			return KoiThing(*card.Koi), true
		},
	}}
}

// KoiThing is the koi of a code.
func KoiThing(r koicode.Record) Thing {
	return Thing{Kind: KoiCard, Name: r.Name, Genes: r.Koi, AgeS: r.AgeS, Pedigree: &r.Pedigree}
}

func readKoi(w *World, id ID, nowS float64) (Thing, bool) {
	genes := ecs.Peek(Genes, w, id)
	if genes == nil {
		return Thing{}, false
	}
	who := ecs.Peek(Identities, w, id)
	ageS := wholeSeconds(nowS - ecs.Peek(Lives, w, id).BornS)
	koi := Thing{Kind: KoiCard, Name: who.Name, Genes: *genes, AgeS: ageS, Pedigree: who.Pedigree}
	if won := ecs.Peek(Honours, w, id); won != nil {
		koi.Ribbons = *won
	}
	return koi, true
}

func koiParts(t *Thing, bornS float64, life *Breeding) []Part {
	parts := []Part{
		Genes.With(t.Genes),
		Identities.With(Identity{Name: t.Name, Pedigree: t.Pedigree}),
		Lives.With(Life{BornS: bornS, Size: t.Genes.Traits().Size, Adult: float32(t.AgeS) >= life.AdultAge}),
	}
	if t.Ribbons != "" {
		parts = append(parts, Honours.With(t.Ribbons))
	}
	return parts
}

func appendKoi(data []byte, koi *genome.Koi) []byte {
	for i := range koi.Sets {
		for _, allele := range koi.Sets[i].Alleles {
			data = append(data, byte(allele))
		}
		for _, dose := range koi.Sets[i].Doses {
			data = binary.LittleEndian.AppendUint32(data, dose)
		}
		if koi.Generator > genome.FirstGenerator {
			data = append(data, koi.Sets[i].Merits[:]...)
		}
	}
	return binary.LittleEndian.AppendUint32(data, koi.Seed)
}
