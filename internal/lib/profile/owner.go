package profile

import (
	"cmp"
	"fmt"
	"math"
	"runtime/metrics"
	"slices"
)

// Bytes is an amount of memory. Asked is what the program requested. Held includes rounding and spare capacity.
type Bytes struct{ Asked, Held int64 }

// Plus adds up two amounts.
func (b Bytes) Plus(more Bytes) Bytes { return Bytes{b.Asked + more.Asked, b.Held + more.Held} }

// Owner is a node in the tree of memory use. Its bytes include those of its parts.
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
	o.Bytes = o.Plus(b)
	if len(path) == 0 {
		return
	}
	at := slices.IndexFunc(o.Parts, func(p Owner) bool { return p.Name == path[0] })
	if at < 0 {
		at, o.Parts = len(o.Parts), append(o.Parts, Owner{Name: path[0]})
	}
	o.Parts[at].Add(b, path[1:]...)
	slices.SortStableFunc(o.Parts, func(a, b Owner) int { return cmp.Compare(b.Held, a.Held) })
}

// Unaccounted is the name of the part of a measured total that no owner claims.
const Unaccounted = "not accounted for"

// Complete adds an Unaccounted part, so that the owner's size equals a total that was measured in another way.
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

// Size words a number of bytes.
func Size(bytes float64) string {
	switch {
	case bytes == 0:
		return "0"
	case math.Abs(bytes) < 1<<10:
		return fmt.Sprintf("%.0f B", bytes)
	case math.Abs(bytes) < 1<<20:
		return fmt.Sprintf("%.1f KiB", bytes/(1<<10))
	default:
		return fmt.Sprintf("%.1f MiB", bytes/(1<<20))
	}
}
