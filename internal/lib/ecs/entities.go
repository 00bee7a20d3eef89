package ecs

import (
	"maps"
	"slices"

	"github.com/yohamta/donburi"
)

// runLength is how many IDs in a row share an entry of the table.
const runLength = 16

// entityTable finds donburi's entity for an ID. Entities that were made together mostly last together, so a map of runs
// takes a third of the memory that a map of IDs would.
type entityTable struct {
	runs  map[ID]*[runLength]donburi.Entity
	count int
}

func newEntityTable() entityTable { return entityTable{runs: map[ID]*[runLength]donburi.Entity{}} }

func (t *entityTable) find(id ID) (entity donburi.Entity, alive bool) {
	if run := t.runs[id/runLength]; run != nil {
		entity = run[id%runLength]
	}
	return entity, entity != donburi.Null
}

func (t *entityTable) add(id ID, entity donburi.Entity) {
	run := t.runs[id/runLength]
	if run == nil {
		run = new([runLength]donburi.Entity)
		t.runs[id/runLength] = run
	}
	if run[id%runLength] == donburi.Null {
		t.count++
	}
	run[id%runLength] = entity
}

// remove takes an ID that is alive.
func (t *entityTable) remove(id ID) {
	run := t.runs[id/runLength]
	run[id%runLength] = donburi.Null
	t.count--
	if *run == [runLength]donburi.Entity{} {
		delete(t.runs, id/runLength)
	}
}

// ids lists those that are alive, in order.
func (t *entityTable) ids() []ID {
	ids := make([]ID, 0, t.count)
	for _, key := range slices.Sorted(maps.Keys(t.runs)) {
		for i, entity := range t.runs[key] {
			if entity != donburi.Null {
				ids = append(ids, key*runLength+ID(i))
			}
		}
	}
	return ids
}
