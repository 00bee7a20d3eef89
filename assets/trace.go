package assets

import "sync/atomic"

// Trace records which sections a job reads, so that the job is repeated only when one of them changes.
type Trace struct{ read []atomic.Bool }

// NewTrace starts with no section read.
func NewTrace() *Trace { return &Trace{make([]atomic.Bool, len(sections))} }

// Over returns a tuning with the same values that records its reads in the trace. Any thread may use it.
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
