package components

import (
	"encoding/binary"

	"nishiki/assets"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen/koicode"
	"nishiki/procgen/variety"
)

func eggSort() Sort {
	return Sort{Seal: "卵", form: &form{
		read:     readEggs,
		parts:    eggParts,
		identify: identifyEggs,
		called:   func(t *Thing) string { return assets.Count("things.eggs", t.Brood.Eggs) },
		measure:  func(*Thing, *Breeding) (float32, variety.Rarity) { return 0, variety.Common },
		encode:   encodeEggs,
		decode:   decodeEggs,
	}}
}

func readEggs(w *World, id ID, nowS float64) (Thing, bool) {
	eggs := ecs.Peek(Clutches, w, id)
	if eggs == nil {
		return Thing{}, false
	}
	return Thing{Kind: EggCard, AgeS: wholeSeconds(nowS - eggs.LaidS), Pedigree: eggs.Pedigree, Brood: eggs.Brood}, true
}

func eggParts(t *Thing, laidS float64, life *Breeding) []Part {
	return []Part{Clutches.With(Clutch{Brood: t.Brood, Pedigree: t.Pedigree, LaidS: laidS, HatchS: laidS + float64(life.HatchTime)})}
}

func identifyEggs(data []byte, t *Thing) []byte {
	data = appendKoi(data, &t.Brood.Parents[0])
	data = appendKoi(data, &t.Brood.Parents[1])
	return binary.LittleEndian.AppendUint64(data, t.Brood.Seed)
}

func encodeEggs(t *Thing) koicode.Card {
	brood := t.Brood
	return koicode.Card{Eggs: &koicode.Clutch{
		Parents: brood.Parents, Count: brood.Eggs, Seed: brood.Seed, Mutation: brood.Mutation, AgeS: t.AgeS, Pedigree: *t.Pedigree,
	}}
}

func decodeEggs(card koicode.Card) (Thing, bool) {
	eggs := card.Eggs
	if eggs == nil {
		return Thing{}, false
	}
	brood := &Brood{Parents: eggs.Parents, Eggs: eggs.Count, Seed: eggs.Seed, Mutation: eggs.Mutation}
	return Thing{Kind: EggCard, AgeS: eggs.AgeS, Pedigree: &eggs.Pedigree, Brood: brood}, true
}
