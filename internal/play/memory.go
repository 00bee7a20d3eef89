package play

import (
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/profile"
	"nishiki/systems"
)

// measureHeap measures the heap by owner. The update thread must measure its own world between two ticks, so call this once a
// frame until done is true.
func (w *window) measureHeap() (heap profile.Owner, done bool) {
	select {
	case heap = <-w.heapResult:
	default:
		if w.heapResult == nil {
			heapResult := make(chan profile.Owner, 1)
			if w.loop.Visit(func(g *systems.Game) {
				heap := profile.Owner{Name: "heap"}
				ecs.Weigh(g.World, &heap, placeInHeap)
				heapResult <- heap
			}) {
				w.heapResult = heapResult
			}
		}
		return heap, false
	}
	w.heapResult = nil
	w.stage.Hold(func(scene *snapshot.Scene) { ecs.Weigh(scene.World, &heap, placeInHeap) })
	w.renderer.Weigh(&heap)
	w.mixer.Weigh(&heap)
	w.profiler.Weigh(&heap)
	heap.Complete(profile.LiveHeap())
	return heap, true
}

// Memory is in bytes, as really allocated.
type Memory struct {
	ImageBytes int64            `json:"image_bytes"`
	HeapBytes  int64            `json:"heap_bytes"`
	Owners     map[string]int64 `json:"owners"` // of the images
	HeapOwners map[string]int64 `json:"heap_owners"`
}

func newMemory(images, heap profile.Owner) Memory {
	m := Memory{ImageBytes: images.Held, HeapBytes: heap.Held, Owners: map[string]int64{}, HeapOwners: map[string]int64{}}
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
