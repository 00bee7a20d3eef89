package loop

import "time"

// tickSchedule says when the next tick is due. It counts from when the last one was due, not from when it ran, so it
// does not drift.
type tickSchedule struct {
	due time.Time
}

// next moves on to the following tick. At most catchUp missed ticks are made up, and the rest are dropped.
func (m *tickSchedule) next(now time.Time, period time.Duration, catchUp int) {
	m.due = m.due.Add(period)
	if missed := int(now.Sub(m.due) / period); missed > catchUp {
		m.due = m.due.Add(time.Duration(missed-catchUp) * period)
	}
}
