package assets

import "sync/atomic"

// Trace learns which sections some work reads, so that only a change to those has it done again.
type Trace struct{ read []atomic.Bool }

// NewTrace starts with no section read.
func NewTrace() *Trace { return &Trace{make([]atomic.Bool, len(sections))} }

// Over is the tuning to give the work, on any thread.
func (tr *Trace) Over(t *Tuning) *Tuning { return &Tuning{values: t.values, trace: tr} }

// Differs reports whether two tunings differ in a section that has been read.
func (tr *Trace) Differs(a, b *Tuning) bool {
	for s := range tr.read {
		if a != b && tr.read[s].Load() && !a.values[s].Elem().Equal(b.values[s].Elem()) {
			return true
		}
	}
	return false
}
