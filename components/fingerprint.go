package components

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"

	"nishiki/procgen/genome"
)

// Fingerprint tells things apart in every garden and release. A name, an age or a place is no part of it.
type Fingerprint uint64

// Twins is on a thing that would otherwise have another's Fingerprint. It counts from 1, and travels in the thing's code.
var Twins = Register[uint32]("nishiki.twin", Spec{Saved: true, Snapshot: OnChange})

// TwinOf is a thing's twin number, or 0 as for nearly all.
func TwinOf(w *World, id ID) uint32 {
	if twin := Twins.Get(w, id); twin != nil {
		return *twin
	}
	return 0
}

// FingerprintOf is an entity's fingerprint. It reports false for one that is no Thing.
func FingerprintOf(w *World, id ID) (Fingerprint, bool) {
	if face := Faces.Get(w, id); face != nil {
		return (*face).Print, true
	}
	thing, known := plainThing(w, id)
	if !known {
		return 0, false
	}
	return thing.Fingerprint(), true
}

// String is sixteen hexadecimal digits.
func (f Fingerprint) String() string { return fmt.Sprintf("%016x", uint64(f)) }

// Fingerprint is the thing's own.
func (t *Thing) Fingerprint() Fingerprint {
	data := append(make([]byte, 0, 512), t.Kind...)
	switch t.Kind {
	case EggCard:
		data = binary.LittleEndian.AppendUint64(appendKoi(appendKoi(data, &t.Brood.Parents[0]), &t.Brood.Parents[1]), t.Brood.Seed)
	case PlantCard:
		data = fmt.Append(data, uint8(t.Plant.Species), t.Plant.Seed, t.Plant.Size)
	case ItemCard:
		data = fmt.Append(data, uint8(t.Item.Kind), t.Item.Seed, t.Item.Size)
	case KoiCard:
		data = appendKoi(data, &t.Genes)
	default:
		data = fmt.Append(data, " ", t.Guest.Seed)
	}
	if t.Twin > 0 {
		data = fmt.Append(data, " twin ", t.Twin)
	}
	sum := sha256.Sum256(data)
	return Fingerprint(binary.BigEndian.Uint64(sum[:]))
}

func appendKoi(data []byte, koi *genome.Koi) []byte {
	for i := range koi.Sets {
		for _, allele := range koi.Sets[i].Alleles {
			data = append(data, byte(allele))
		}
		for _, dose := range koi.Sets[i].Doses {
			data = binary.LittleEndian.AppendUint32(data, dose)
		}
	}
	return binary.LittleEndian.AppendUint32(data, koi.Seed)
}

// Owned maps the fingerprint of everything that the player has, on a card or in the garden, to its entity.
// It looks at every card.
func Owned(w *World) map[Fingerprint]ID {
	var faces []**Face
	cards := w.Query(Has(Cards), Faces.Into(&faces)).Refresh()
	owned := make(map[Fingerprint]ID, len(cards))
	for i, id := range cards {
		owned[(*faces[i]).Print] = id
	}
	for _, kind := range [...]Kind{Genes, Clutches, Plants, Items, Guests} {
		for _, id := range w.Query(Has(kind), Lacks(Passers)).Refresh() {
			fingerprint, _ := FingerprintOf(w, id)
			owned[fingerprint] = id
		}
	}
	return owned
}
