package systems

import (
	"fmt"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/origin"
	"nishiki/procgen"
	"nishiki/procgen/model"
)

const (
	// jobLimit leaves part of a worker's queue to others.
	jobLimit = procgen.QueueLength * 3 / 4
	// scanLimit bounds how many waiting entities one tick considers.
	scanLimit = 1024
)

// Generate makes a system that gives each entity with the input component the output component, which build makes
// on a worker. To have an output made again, remove it. When a section of the tuning that build reads is changed,
// all are made again, and each old one stays until its successor is there.
//
// build must depend on nothing but its arguments, and no rule may read its output, which lands on no fixed tick.
func Generate[In comparable, Out any](
	name string,
	input *c.Type[In],
	output *c.Type[c.Generated[Out]],
	build func(In, *assets.Tuning) Out,
) System {
	mod := origin.Caller()
	return generate(name, plantWorker, input, output, func(from In, tuning *assets.Tuning) (made Out, err error) {
		err = origin.Guard(mod, "its generator "+name, func() { made = build(from, tuning) })
		if err == nil && any(output) == any(c.Models) { // the renderer will trust it
			err = origin.Failure(mod, "its generator "+name, any(made).(*model.Model).Check())
		}
		return made, err
	})
}

// infallible is for the game's own generators.
func infallible[In, Out any](build func(In, *assets.Tuning) Out) func(In, *assets.Tuning) (Out, error) {
	return func(from In, tuning *assets.Tuning) (Out, error) { return build(from, tuning), nil }
}

// generate tells the player of an error. A mod's generator is then switched off; the game's own has made a stand-in.
// An entity waits until it meets the conditions.
func generate[In comparable, Out any](
	name string, worker func(*procgen.Pool) *procgen.Worker,
	input *c.Type[In], output *c.Type[c.Generated[Out]], build func(In, *assets.Tuning) (Out, error), conditions ...ecs.Term,
) System {
	type result struct {
		id   c.ID
		from In
		with *assets.Tuning
		made Out
		err  error
	}
	return System{Name: name, WhilePaused: true, Start: func(g *Game) func() {
		waiting := g.World.Query(append([]ecs.Term{c.Has(input), c.Lacks(output)}, conditions...)...)
		results := make(chan result, jobLimit)
		started := map[c.ID]bool{}
		scanned := 0
		renewal := newRenewal(g, g.World.Query(c.Has(input), c.Has(output)))
		g.renewals[input] = renewal

		start := func(id c.ID, from In) bool {
			tuning, traced := g.Tuning, renewal.traced
			if worker(g.setup.Pool).Try(name, func() {
				made, err := build(from, traced)
				results <- result{id, from, tuning, made, err}
			}) {
				started[id] = true
			}
			return started[id]
		}
		restart := func(id c.ID) bool {
			from := ecs.Peek(input, g.World, id)
			return from == nil || len(started) < jobLimit && !started[id] && start(id, *from)
		}
		return func() {
			renewal.follow()
			for range len(results) {
				r := <-results
				delete(started, r.id)
				if r.err != nil && g.find(name).mod != "" {
					g.fail(g.find(name), r.err)
					return
				} else if r.err != nil {
					g.complain(name, assets.Complaint(r.err))
				}
				if now := ecs.Peek(input, g.World, r.id); now != nil && same(*now, r.from) && !ecs.IsParked(g.World, r.id) {
					appeared := g.synced + 1
					if old := output.Get(g.World, r.id); old != nil {
						appeared = old.Tick
					}
					output.Set(g.World, r.id, c.Generated[Out]{Value: r.made, Tick: appeared})
					renewal.check(r.id, r.with)
				}
			}
			ids := waiting.Refresh()
			// What is in view goes first, and a third of the jobs is kept for it.
			for _, anywhere := range [...]bool{false, true} {
				for n := range min(len(ids), scanLimit) {
					if len(started) >= jobLimit || anywhere && len(started) >= jobLimit*2/3 {
						break
					}
					if i := (scanned + n) % len(ids); !started[ids[i]] && (anywhere || inView(g, ids[i])) {
						start(ids[i], *ecs.Peek(input, g.World, ids[i]))
					}
				}
			}
			scanned += min(len(ids), scanLimit)
			renewal.start(restart)
			g.backlog += len(ids) + len(renewal.stale) + len(started)
		}
	}}
}

// same is ==, but for values that hold a NaN. Those equal nothing, so their results would be made again for ever.
func same[T comparable](a, b T) bool {
	twin := a
	return a == b || a != twin && fmt.Sprint(a) == fmt.Sprint(b)
}

func inView(g *Game, id c.ID) bool {
	at := g.focus.At
	if pose := c.Poses.Get(g.World, id); pose != nil {
		at = pose.Ground()
	} else if placement := ecs.Peek(c.Placements, g.World, id); placement != nil {
		at = placement.At
	}
	return at.Sub(g.focus.At).Len() <= g.focus.RadiusM
}
