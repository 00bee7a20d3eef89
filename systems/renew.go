package systems

import (
	"slices"

	"nishiki/assets"
	c "nishiki/components"
)

// renewal queues what one generator made with tunables that have changed since.
type renewal struct {
	g              *Game
	made           *c.Query
	trace          *assets.Trace
	tuning, traced *assets.Tuning
	// stale keeps its order, so that every entity has its turn while a slider is dragged.
	stale  []c.ID
	queued map[c.ID]bool
}

func newRenewal(g *Game, made *c.Query) *renewal {
	trace := assets.NewTrace()
	return &renewal{g: g, made: made, trace: trace, tuning: g.Tuning, traced: trace.Over(g.Tuning), queued: map[c.ID]bool{}}
}

// outdate has an entity's output made again from an input that has changed.
func (g *Game) outdate(input c.Component, id c.ID) {
	if renewing := g.renewals[input]; renewing != nil { // a schedule may leave the generator out
		renewing.queue(id)
	}
}

// follow takes up the game's tuning. If that matters to the generator it queues everything, what is in view first.
func (r *renewal) follow() {
	before := r.tuning
	if r.g.Tuning == before {
		return
	}
	r.tuning, r.traced = r.g.Tuning, r.trace.Over(r.g.Tuning)
	if !r.trace.Differs(before, r.tuning) {
		return
	}
	for _, anywhere := range [...]bool{false, true} {
		for _, id := range r.made.Refresh() {
			if anywhere || inView(r.g, id) {
				r.queue(id)
			}
		}
	}
}

// check queues a result that was out of date when it arrived.
func (r *renewal) check(id c.ID, madeWith *assets.Tuning) {
	if r.trace.Differs(madeWith, r.tuning) {
		r.queue(id)
	}
}

func (r *renewal) queue(id c.ID) {
	if !r.queued[id] {
		r.stale, r.queued[id] = append(r.stale, id), true
	}
}

// start offers each queued entity, and forgets those that are taken.
func (r *renewal) start(take func(c.ID) bool) {
	r.stale = slices.DeleteFunc(r.stale, func(id c.ID) bool {
		taken := take(id)
		if taken {
			delete(r.queued, id)
		}
		return taken
	})
}
