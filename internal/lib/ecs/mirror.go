package ecs

import (
	"slices"

	"github.com/yohamta/donburi"
)

// keptDirtyValues is the longest list whose memory is used again. Opening a large garden makes a longer one, once.
const keptDirtyValues = 1 << 14

// Mirror copies snapshotted components from a simulation's world into a render world.
type Mirror struct {
	sim, render *World
	drawn       []Component
	followers   []func()

	has    []Component
	layout []donburi.IComponentType
}

// NewMirror links a simulation's world to a render world.
func NewMirror(sim, render *World) *Mirror {
	m := &Mirror{sim: sim, render: render}
	for _, component := range registry {
		if component.Spec().Snapshot != NotDrawn || Travels(component) {
			m.drawn = append(m.drawn, component)
		}
		if component.Spec().Snapshot == EveryTick {
			m.followers = append(m.followers, component.follower(sim, m.render))
		} else if Travels(component) {
			m.followers = append(m.followers, component.trailer(sim, m.render))
		}
	}
	return m
}

// Copy brings the render world up to date. No other thread may use that meanwhile.
func (m *Mirror) Copy() {
	m.sim.recycle()
	m.render.recycle()
	slices.Sort(m.sim.dirtyForSnapshot)
	for _, id := range slices.Compact(m.sim.dirtyForSnapshot) {
		m.copyEntity(id)
	}
	m.sim.dirtyForSnapshot = m.sim.dirtyForSnapshot[:0]
	for _, dirty := range m.sim.dirtyValues {
		from := m.sim.entry(dirty.id)
		if from != nil && from.HasComponent(dirty.component.stored(m.sim)) {
			dirty.component.mirror(m, from, m.render.entry(dirty.id), false)
		}
	}
	m.sim.dirtyValues = m.sim.dirtyValues[:0]
	if cap(m.sim.dirtyValues) > keptDirtyValues {
		m.sim.dirtyValues = nil
	}
	for _, follow := range m.followers {
		follow()
	}
}

func (m *Mirror) copyEntity(id ID) {
	from := m.sim.entry(id)
	if from == nil {
		m.render.Destroy(id)
		return
	}
	to := m.render.entry(id)
	if to == nil {
		m.copyNew(id, from)
		return
	}
	for _, component := range m.drawn {
		if from.HasComponent(component.stored(m.sim)) {
			component.mirror(m, from, to, m.render.attach(id, component.stored(m.render)))
		} else if to.HasComponent(component.stored(m.render)) {
			m.render.detach(id, component.stored(m.render))
		}
	}
}

// copyNew makes an entity with its whole layout at once, as adding a component moves all the others.
func (m *Mirror) copyNew(id ID, from *donburi.Entry) {
	m.has, m.layout = m.has[:0], m.layout[:0]
	for _, component := range m.drawn {
		if from.HasComponent(component.stored(m.sim)) {
			m.has = append(m.has, component)
			m.layout = append(m.layout, component.stored(m.render))
		}
	}
	if len(m.has) == 0 {
		return
	}
	to := m.render.create(id, slices.Clone(m.layout))
	for _, component := range m.has {
		m.render.settle(to, component.stored(m.render))
		component.mirror(m, from, to, true)
	}
}

func (t *Type[T]) mirror(m *Mirror, from, to *donburi.Entry, fresh bool) {
	switch {
	case t.frozen() && fresh:
		t.mirrorFrozen(m.sim, from, to)
	case t.frozen():
		if !t.equal(t.single.Get(from), t.single.Get(to)) {
			t.mirrorFrozen(m.sim, from, to)
			m.render.logStructural(*identity.Get(to)) // queries must take the new address
		}
	case t.pair == nil:
		*t.single.Get(to) = *t.single.Get(from)
	case fresh: // the follower moves it to Before, so a newcomer does not glide in from the origin
		t.pair.Get(to).After = *t.single.Get(from)
	}
}

// follower returns the function that shifts every Pair of this component on by a tick.
func (t *Type[T]) follower(sim, render *World) func() {
	var values []*T
	var pairs []*Pair[T]
	from := sim.Query(t.Into(&values))
	to := render.Query(t.PairsInto(&pairs))
	return func() {
		from.Refresh()
		to.Refresh()
		for i, pair := range pairs {
			pair.Before = pair.After
			pair.After = *values[i]
		}
	}
}

// trailStride is how many values of a component a trailer copies in a tick.
const trailStride = 512

// trailer returns the function that copies a component of the active entities in turn, whether or not it was marked as
// changed. So the interface can read from a thing all that its card would carry, however a mod has written it.
func (t *Type[T]) trailer(sim, render *World) func() {
	var values, copies []*T
	from := sim.Query(t.Into(&values))
	to := render.Query(t.Into(&copies))
	next := 0
	return func() {
		from.Refresh()
		to.Refresh()
		for range min(len(copies), trailStride) {
			next = (next + 1) % len(copies)
			*copies[next] = *values[next]
		}
	}
}
