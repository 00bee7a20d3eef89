package components

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"

	"nishiki/internal/lib/ecs"
)

// Fingerprint tells things apart in every garden and release. A name, an age or a place is no part of it.
type Fingerprint uint64

// Twins is on a thing that would otherwise have another's Fingerprint. It counts from 1, and travels in the thing's code.
var Twins = register[uint32]("nishiki.twin", Spec{Saved: true, Snapshot: OnChange})

// twinOf is a thing's twin number, or 0 as for nearly all.
func twinOf(w *World, id ID) uint32 {
	if twin := ecs.Peek(Twins, w, id); twin != nil {
		return *twin
	}
	return 0
}

// FingerprintOf is an entity's fingerprint. It reports false for one that is no Thing.
func FingerprintOf(w *World, id ID) (Fingerprint, bool) {
	if face := ecs.Peek(Faces, w, id); face != nil {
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
	data = t.form().identify(data, t)
	if t.Twin > 0 {
		data = fmt.Append(data, " twin ", t.Twin)
	}
	sum := sha256.Sum256(data)
	return Fingerprint(binary.BigEndian.Uint64(sum[:]))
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
	for _, id := range w.Query(Lacks(Passers)).Refresh() {
		if fingerprint, known := FingerprintOf(w, id); known {
			owned[fingerprint] = id
		}
	}
	return owned
}
