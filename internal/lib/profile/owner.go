package profile

import (
	"cmp"
	"runtime/metrics"
	"slices"
)

// Bytes is memory as it was asked for, and as it is really held after rounding up and spare capacity.
type Bytes struct{ Asked, Held int64 }

// Plus adds up two amounts.
func (b Bytes) Plus(more Bytes) Bytes { return Bytes{b.Asked + more.Asked, b.Held + more.Held} }

// Owner is a branch of the tree of memory. Its bytes include its parts'.
type Owner struct {
	Name string
	Bytes
	Parts []Owner // the largest first
	// Measured is the total that Complete was given.
	Measured int64
}

// Add counts bytes for the part at the end of a path, and for each owner on the way.
func (o *Owner) Add(b Bytes, path ...string) {
	if b.Held == 0 {
		return
	}
	if o.Bytes = o.Plus(b); len(path) == 0 {
		return
	}
	at := slices.IndexFunc(o.Parts, func(p Owner) bool { return p.Name == path[0] })
	if at < 0 {
		at, o.Parts = len(o.Parts), append(o.Parts, Owner{Name: path[0]})
	}
	o.Parts[at].Add(b, path[1:]...)
	slices.SortStableFunc(o.Parts, func(a, b Owner) int { return cmp.Compare(b.Held, a.Held) })
}

// Unaccounted names what a total has beyond all that its owners know of.
const Unaccounted = "not accounted for"

// Complete adds a last part that brings the owner up to a total measured another way.
func (o *Owner) Complete(total int64) {
	rest := max(total-o.Held, 0)
	o.Measured = total
	o.Parts, o.Bytes = append(o.Parts, Owner{Name: Unaccounted, Bytes: Bytes{rest, rest}}), o.Plus(Bytes{rest, rest})
}

// LiveHeap is the heap that the last garbage collection left.
func LiveHeap() int64 {
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}
