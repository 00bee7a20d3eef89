package loop

import "time"

// metronome says when ticks are due. It counts from when each was due, not from when it ran, so it does not drift.
type metronome struct {
	due time.Time
}

// next moves on to the following tick. Of those missed by now it makes up at most catchUp, and drops the rest.
func (m *metronome) next(now time.Time, period time.Duration, catchUp int) {
	m.due = m.due.Add(period)
	if missed := int(now.Sub(m.due) / period); missed > catchUp {
		m.due = m.due.Add(time.Duration(missed-catchUp) * period)
	}
}
