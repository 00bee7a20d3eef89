package ecs

import (
	"slices"
	"sync"
	"unsafe"

	"github.com/yohamta/donburi"
)

// ID names an entity for good, in both worlds. Donburi's own ids are reused and differ between worlds.
type ID uint64

// Nobody is the ID of no entity.
const Nobody ID = 0

// First is the ID of a world's first entity. It holds what there is only one of.
const First ID = 1

// World is a donburi world whose entities have IDs. One thread uses it at a time.
type World struct {
	ecs           donburi.World
	isRenderWorld bool
	entities      entityTable
	slabs         map[donburi.IComponentType]placer
	prepared      map[move]bool
	unshared      map[unsafe.Pointer]bool // the frozen values that may be written to
	lastID        ID
	resources     []any
	loops         map[loopKey]any

	structuralLog     []ID // the latest entities to gain or lose components, for queries to catch up with
	structuralDropped int  // how many older ones were dropped from the log

	dirtyForSnapshot []ID         // entities that gained or lost components since the last snapshot
	dirtyValues      []dirtyValue // single components that may have been written since then
	dirtyPages       []bool       // for each Page, whether it changed since Unsaved
	unsummedPages    []bool       // the same for Checksums, from the first parked page on; nil without those
	beforeSave       func()

	active     *Query
	newQueries *[]*Query // nil unless QueriesMadeBy is collecting them
	visited    int       // the most entities in a query since Visited
}

type dirtyValue struct {
	component Component
	id        ID
}

// Part is a component with its first value.
type Part struct {
	component donburi.IComponentType
	fill      func(*donburi.Entry)
}

var (
	identity = donburi.NewComponentType[ID]()
	// worldIDs guards the counter that donburi.NewWorld raises without a lock.
	worldIDs sync.Mutex
)

// NewWorld makes an empty world for a simulation.
func NewWorld() *World {
	worldIDs.Lock()
	defer worldIDs.Unlock()
	return &World{
		ecs: donburi.NewWorld(), entities: newEntityTable(), slabs: newSlabs(), prepared: map[move]bool{},
		resources: make([]any, resourceCount), loops: map[loopKey]any{}, unshared: map[unsafe.Pointer]bool{},
	}
}

// NewRenderWorld makes an empty world for a Mirror to fill.
func NewRenderWorld() *World {
	w := NewWorld()
	w.isRenderWorld = true
	return w
}

// Create makes an entity. IDs rise in the order of creation.
func (w *World) Create(parts ...Part) ID {
	w.lastID++
	layout := make([]donburi.IComponentType, len(parts))
	for i, part := range parts {
		layout[i] = part.component
	}
	e := w.create(w.lastID, layout)
	for _, part := range parts {
		w.settle(e, part.component)
		part.fill(e)
	}
	return w.lastID
}

// Destroy removes an entity, if it is alive.
func (w *World) Destroy(id ID) {
	if entity, alive := w.entities.find(id); alive {
		e := w.ecs.Entry(entity)
		for _, component := range e.Archetype().ComponentTypes() {
			w.vacate(e, component)
		}
		w.ecs.Remove(entity)
		w.entities.remove(id)
		w.dirtyForSave(id)
		w.logStructural(id)
	}
}

// Alive reports whether an entity exists.
func (w *World) Alive(id ID) bool { return w.entry(id) != nil }

// Len counts the entities.
func (w *World) Len() int { return w.entities.count }

// LastID is the ID of the entity that was made last.
func LastID(w *World) ID { return w.lastID }

// Visited is the most entities that any query has listed since the last call, or -1 if none was refreshed.
func Visited(w *World) (most int) {
	most, w.visited = w.visited, -1
	return most
}

func (w *World) create(id ID, layout []donburi.IComponentType) *donburi.Entry {
	entity := w.ecs.Create(append(layout, identity)...)
	w.entities.add(id, entity)
	e := w.ecs.Entry(entity)
	identity.SetValue(e, id)
	w.dirtyForSave(id)
	w.logStructural(id)
	return e
}

func (w *World) entry(id ID) *donburi.Entry {
	if entity, alive := w.entities.find(id); alive {
		return w.ecs.Entry(entity)
	}
	if w.entities.runs == nil {
		panic("this World was only lent, and has been taken back")
	}
	return nil
}

func (w *World) attach(id ID, component donburi.IComponentType) (added bool) {
	e := w.entry(id)
	if e.HasComponent(component) {
		return false
	}
	w.prepare(e, component)
	e.AddComponent(component)
	w.settle(e, component)
	w.logStructural(id)
	return true
}

func (w *World) detach(id ID, component donburi.IComponentType) {
	e := w.entry(id)
	if e == nil || !e.HasComponent(component) {
		return
	}
	w.prepare(e, component)
	w.vacate(e, component)
	e.RemoveComponent(component)
	w.logStructural(id)
}

// move is the gain or loss of a component by an archetype, which is known by its layout's address.
type move struct {
	from      *donburi.IComponentType
	component donburi.IComponentType
}

// prepare makes the archetype that a move leads to, by creating in it. If a move is the first to make one,
// donburi panics on a later Create.
func (w *World) prepare(e *donburi.Entry, component donburi.IComponentType) {
	from := e.Archetype().ComponentTypes()
	if w.prepared[move{&from[0], component}] {
		return
	}
	to := slices.DeleteFunc(slices.Clone(from), func(c donburi.IComponentType) bool { return c == component })
	if len(to) == len(from) {
		to = append(to, component)
	}
	w.ecs.Remove(w.ecs.Create(to...))
	w.prepared[move{&from[0], component}] = true
}

// structuralLogLimit bounds the changes that a query replays. Past it, gathering afresh is as quick.
const structuralLogLimit = 2048

func (w *World) logStructural(id ID) {
	if len(w.structuralLog) == structuralLogLimit {
		w.structuralLog = slices.Delete(w.structuralLog, 0, structuralLogLimit/2)
		w.structuralDropped += structuralLogLimit / 2
	}
	w.structuralLog = append(w.structuralLog, id)
	w.markForSnapshot(id)
}

func (w *World) markForSnapshot(id ID) {
	if n := len(w.dirtyForSnapshot); !w.isRenderWorld && (n == 0 || w.dirtyForSnapshot[n-1] != id) {
		w.dirtyForSnapshot = append(w.dirtyForSnapshot, id)
	}
}

// mostDirtyValues bounds the list in a world that no snapshot visits, or whose system reads the same values again and again.
const mostDirtyValues = 1 << 18

func (w *World) markValue(component Component, id ID) {
	mark := dirtyValue{component, id}
	n := len(w.dirtyValues)
	if w.isRenderWorld || n > 0 && w.dirtyValues[n-1] == mark {
		return
	}
	if n == mostDirtyValues {
		for _, old := range w.dirtyValues {
			w.markForSnapshot(old.id)
		}
		slices.Sort(w.dirtyForSnapshot)
		w.dirtyForSnapshot = slices.Compact(w.dirtyForSnapshot)
		w.dirtyValues = w.dirtyValues[:0]
	}
	w.dirtyValues = append(w.dirtyValues, mark)
}
