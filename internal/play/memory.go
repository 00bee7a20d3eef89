package play

import (
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/profile"
	"nishiki/systems"
)

// weighedWorld is the simulation's part of the heap.
type weighedWorld struct {
	heap    profile.Owner
	modData int64
}

// measureHeap divides a reading of the heap by owner. The update thread must measure its own world between two ticks, so
// call this once a frame until done is true. captured is the size of a benchmark's capture.
func (w *window) measureHeap(sampled *profile.Heap, captured profile.Bytes) (heap profile.Owner, done bool) {
	var world weighedWorld
	select {
	case world = <-w.heapResult:
	default:
		if w.heapResult == nil {
			w.askToWeighWorld()
		}
		return heap, false
	}
	heap, w.heapResult = world.heap, nil
	w.stage.Hold(func(scene *snapshot.Scene) { ecs.Weigh(scene.World, &heap, placeInHeap) })
	w.renderer.Weigh(&heap)
	w.mixer.Weigh(&heap)
	w.profiler.Weigh(&heap)
	heap.Add(captured, "profiler", "capture")
	if w.monitor != nil {
		w.monitor.Weigh(&heap)
	}
	addSampled(&heap, sampled, world.modData)
	heap.Complete(sampled.Live)
	return heap, true
}

func (w *window) askToWeighWorld() {
	result := make(chan weighedWorld, 1)
	accepted := w.loop.Visit(func(g *systems.Game) {
		world := weighedWorld{heap: profile.Owner{Name: "heap"}}
		world.modData = ecs.Weigh(g.World, &world.heap, placeInHeap)
		result <- world
	})
	if accepted {
		w.heapResult = result
	}
}

// Memory is in bytes, as really allocated.
type Memory struct {
	ImageBytes int64            `json:"image_bytes"`
	HeapBytes  int64            `json:"heap_bytes"`
	Owners     map[string]int64 `json:"owners"` // of the images
	HeapOwners map[string]int64 `json:"heap_owners"`
}

func newMemory(images, heap profile.Owner) Memory {
	m := Memory{ImageBytes: images.Held, HeapBytes: heap.Measured, Owners: map[string]int64{}, HeapOwners: map[string]int64{}}
	for _, branch := range images.Parts {
		if branch.Parts == nil {
			m.Owners[branch.Name] = branch.Held
		}
		for _, leaf := range branch.Parts {
			m.Owners[leaf.Name] = leaf.Held
		}
	}
	for _, branch := range heap.Parts {
		m.HeapOwners[branch.Name] = branch.Held
	}
	return m
}

// placeInHeap is where the Memory panel lists a component.
func placeInHeap(component c.Component, world string, onCards bool) []string {
	generated := component == c.Figures || component == c.Skins || component == c.Models
	switch {
	case onCards:
		return []string{"cards", world, component.Name()}
	case generated && world == ecs.SimulationWorld:
		return []string{"meshes and patterns", component.Name()}
	default:
		return []string{world, component.Name()}
	}
}
