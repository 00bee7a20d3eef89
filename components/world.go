package components

import (
	"slices"
	"sync"

	"github.com/yohamta/donburi"
)

// ID names an entity for good, in both worlds. Donburi's own ids are reused and differ between worlds.
type ID uint64

// Nobody is the ID of no entity.
const Nobody ID = 0

// World is a donburi world whose entities have IDs. One thread uses it at a time.
type World struct {
	ecs      donburi.World
	drawn    bool // the render world
	entities map[ID]donburi.Entity
	slabs    map[donburi.IComponentType]placer
	prepared map[move]bool
	lastID   ID

	reshaped  []ID // the latest entities to gain or lose components, for queries to catch up with
	forgotten int  // how many older ones were dropped from reshaped
	touched   []ID // entities changed since the last snapshot

	soiled   []bool // for each Page, whether it changed since Unsaved
	uncarded *Query
	visited  int // the most entities in a query since Visited

	reconciled ID       // the last entity that has been fitted to the mods
	absent     []string // the components that the save had, and no mod here has
	unread     []string // the components whose data was set aside, until the player is told
	waiting    func() []SavedCommand
}

// Part is a component with its first value.
type Part struct {
	kind donburi.IComponentType
	fill func(*donburi.Entry)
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
	return &World{ecs: donburi.NewWorld(), entities: map[ID]donburi.Entity{}, slabs: newSlabs(), prepared: map[move]bool{}}
}

// Create makes an entity. IDs rise in the order of creation.
func (w *World) Create(parts ...Part) ID {
	w.lastID++
	layout := make([]donburi.IComponentType, len(parts))
	for i, part := range parts {
		layout[i] = part.kind
	}
	e := w.create(w.lastID, layout)
	for _, part := range parts {
		w.settle(e, part.kind)
		part.fill(e)
	}
	return w.lastID
}

// Destroy removes an entity, if it is alive.
func (w *World) Destroy(id ID) {
	if entity, alive := w.entities[id]; alive {
		e := w.ecs.Entry(entity)
		for _, kind := range e.Archetype().ComponentTypes() {
			w.vacate(e, kind)
		}
		w.ecs.Remove(entity)
		delete(w.entities, id)
		w.soil(id)
		w.reshape(id)
	}
}

// Len counts the entities.
func (w *World) Len() int { return len(w.entities) }

// LastID is the ID of the entity that was made last.
func (w *World) LastID() ID { return w.lastID }

// Visited is the most entities that any query has listed since the last call, or -1 if none was refreshed.
func (w *World) Visited() (most int) {
	most, w.visited = w.visited, -1
	return most
}

func (w *World) create(id ID, layout []donburi.IComponentType) *donburi.Entry {
	entity := w.ecs.Create(append(layout, identity)...)
	w.entities[id] = entity
	e := w.ecs.Entry(entity)
	identity.SetValue(e, id)
	w.soil(id)
	w.reshape(id)
	return e
}

func (w *World) entry(id ID) *donburi.Entry {
	if entity, alive := w.entities[id]; alive {
		return w.ecs.Entry(entity)
	}
	if w.entities == nil {
		panic("this World was only lent, and has been taken back")
	}
	return nil
}

func (w *World) attach(id ID, kind donburi.IComponentType) (added bool) {
	e := w.entry(id)
	if e.HasComponent(kind) {
		return false
	}
	w.prepare(e, kind)
	e.AddComponent(kind)
	w.settle(e, kind)
	w.reshape(id)
	return true
}

func (w *World) detach(id ID, kind donburi.IComponentType) {
	e := w.entry(id)
	if e == nil || !e.HasComponent(kind) {
		return
	}
	w.prepare(e, kind)
	w.vacate(e, kind)
	e.RemoveComponent(kind)
	w.reshape(id)
}

// move is the gain or loss of a component by an archetype, which is known by its layout's address.
type move struct {
	from *donburi.IComponentType
	kind donburi.IComponentType
}

// prepare makes the archetype that a move leads to, by creating in it. If a move is the first to make one,
// donburi panics on a later Create.
func (w *World) prepare(e *donburi.Entry, kind donburi.IComponentType) {
	from := e.Archetype().ComponentTypes()
	if w.prepared[move{&from[0], kind}] {
		return
	}
	to := slices.DeleteFunc(slices.Clone(from), func(c donburi.IComponentType) bool { return c == kind })
	if len(to) == len(from) {
		to = append(to, kind)
	}
	w.ecs.Remove(w.ecs.Create(to...))
	w.prepared[move{&from[0], kind}] = true
}

// reshapedLimit bounds the changes that a query replays. Past it, gathering afresh is as quick.
const reshapedLimit = 2048

func (w *World) reshape(id ID) {
	if len(w.reshaped) == reshapedLimit {
		w.reshaped = slices.Delete(w.reshaped, 0, reshapedLimit/2)
		w.forgotten += reshapedLimit / 2
	}
	w.reshaped = append(w.reshaped, id)
	w.touch(id)
}

func (w *World) touch(id ID) {
	if n := len(w.touched); !w.drawn && (n == 0 || w.touched[n-1] != id) {
		w.touched = append(w.touched, id)
	}
}
