package render

import c "nishiki/components"

type speedQuery struct {
	query *c.Query
	pairs []*c.Pair[c.Speed]
}

// keepCalm takes what speeding up has gained out of a frame's clock, so that wind and water keep their usual pace.
func (r *reader) keepCalm(f *frame, w *c.World) {
	const longestTickS = 0.1 // time away makes one far longer
	f.gardenS = f.seconds()
	if r.speed.query == nil {
		r.speed.query = w.Query(c.Speeds.PairsInto(&r.speed.pairs))
	}
	for i := range r.speed.query.Refresh() {
		before, after := r.speed.pairs[i].Before, r.speed.pairs[i].After
		f.clock.Ticks -= after.GainedTicks
		f.clock.Seconds -= after.GainedS
		f.tickS = max(f.tickS-float32(after.GainedS-before.GainedS), 0)
	}
	f.tickS = min(f.tickS, longestTickS)
}
