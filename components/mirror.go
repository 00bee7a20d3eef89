package components

import (
	"slices"

	"github.com/yohamta/donburi"
)

// Mirror copies snapshotted components from a simulation's world into a render world.
type Mirror struct {
	sim, render *World
	drawn       []Kind
	followers   []func()

	has    []Kind
	layout []donburi.IComponentType
}

// NewMirror links a simulation's world to a stage's.
func NewMirror(sim *World, stage *Stage) *Mirror {
	m := &Mirror{sim: sim, render: stage.scene.World}
	for _, kind := range kinds {
		if kind.Spec().Snapshot != NotDrawn {
			m.drawn = append(m.drawn, kind)
		}
		if kind.Spec().Snapshot == EveryTick {
			m.followers = append(m.followers, kind.follower(sim, m.render))
		}
	}
	return m
}

// Copy brings the render world up to date. The caller holds the stage.
func (m *Mirror) Copy() {
	m.sim.recycle()
	m.render.recycle()
	slices.Sort(m.sim.touched)
	for _, id := range slices.Compact(m.sim.touched) {
		m.copyEntity(id)
	}
	m.sim.touched = m.sim.touched[:0]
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
	for _, kind := range m.drawn {
		if from.HasComponent(kind.stored(m.sim)) {
			kind.mirror(from, to, m.render.attach(id, kind.stored(m.render)))
		} else if to.HasComponent(kind.stored(m.render)) {
			m.render.detach(id, kind.stored(m.render))
		}
	}
}

// copyNew makes an entity with its whole layout at once, as adding a component moves all the others.
func (m *Mirror) copyNew(id ID, from *donburi.Entry) {
	m.has, m.layout = m.has[:0], m.layout[:0]
	for _, kind := range m.drawn {
		if from.HasComponent(kind.stored(m.sim)) {
			m.has, m.layout = append(m.has, kind), append(m.layout, kind.stored(m.render))
		}
	}
	if len(m.has) == 0 {
		return
	}
	to := m.render.create(id, slices.Clone(m.layout))
	for _, kind := range m.has {
		m.render.settle(to, kind.stored(m.render))
		kind.mirror(from, to, true)
	}
}

func (t *Type[T]) mirror(from, to *donburi.Entry, fresh bool) {
	switch {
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
	from, to := sim.Query(t.Into(&values)), render.Query(t.PairsInto(&pairs))
	return func() {
		from.Refresh()
		to.Refresh()
		for i, pair := range pairs {
			pair.Before = pair.After
			pair.After = *values[i]
		}
	}
}
