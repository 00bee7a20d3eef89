package components

import "github.com/yohamta/donburi"

// Mirror copies snapshotted components from a simulation's world into a render world.
type Mirror struct {
	sim, render *World
	drawn       []Kind
	followers   []func()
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
	for _, id := range m.sim.touched {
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
	for _, kind := range m.drawn {
		if !from.HasComponent(kind.stored(m.sim)) {
			m.render.detach(id, kind.stored(m.render))
			continue
		}
		if m.render.entry(id) == nil {
			m.render.create(id, nil)
		}
		fresh := m.render.attach(id, kind.stored(m.render))
		kind.mirror(from, m.render.entry(id), fresh)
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
