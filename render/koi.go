package render

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/fish"
)

// carriedKoi draws carried koi at the cursor, which is a tick or two ahead of where the simulation has them.
type carriedKoi struct {
	at       mgl32.Vec2
	carrying bool
	offsets  map[c.ID]mgl32.Vec3 // added to each koi's position; it decays after a drop
	strength float32             // rises to 1 as the koi leave the water
}

// Carry sets the point at which carried koi are drawn in the next frame.
func (r *Renderer) Carry(at mgl32.Vec2) { r.carried.at, r.carried.carrying = at, true }

// Mark makes a koi glow in the coming frame, with a strength from 0 to 1.
func (r *Renderer) Mark(id c.ID, strength float32) { r.marked[id] = max(r.marked[id], strength) }

func (h *carriedKoi) apply(f *frame, dt float32) {
	held := false
	for id, flight := range f.flights {
		if k := f.find(id); k != nil && flight.Held && h.carrying {
			held = true
			h.offsets[id] = flight.InHand(&k.Pose, h.at).Sub(k.Pose.At).Mul(h.strength)
		}
	}
	h.strength += (1 - h.strength) * scalar.Ease(dt, 0.05)
	if !held {
		h.strength = 0
	}
	for id, lead := range h.offsets {
		k := f.find(id)
		if k == nil || !held && lead.Len() < 1e-3 {
			delete(h.offsets, id)
			continue
		}
		k.Pose.At = k.Pose.At.Add(lead)
		h.offsets[id] = lead.Mul(1 - scalar.Ease(dt, 0.06))
	}
	h.carrying = false
}

// sortKoi divides the frame's koi between the water and the air.
func (r *Renderer) sortKoi(dt float32) {
	f := &r.frame
	r.carried.apply(f, dt)
	for id, strength := range r.marked {
		if k := f.find(id); k != nil {
			k.Highlight = strength
		}
	}
	clear(r.marked)
	// The painter leaves out what is off the picture, so unless some koi is in the air nothing need be copied.
	r.swimming, r.leaping = f.koi, r.leaping[:0]
	for i := range f.koi {
		k := &f.koi[i]
		k.FloorM = f.ground.Height(k.Pose.Ground())
		if medium(k) == fish.Air {
			k.FloorM = max(k.FloorM, 0)
			if _, shows := r.lens.Sees(k.Pose.At[0], k.Pose.At[1], k.Pose.At[2], k.Pose.LengthM+1); shows {
				r.leaping = append(r.leaping, *k)
			}
		}
	}
	if len(r.leaping) > 0 {
		r.submerged = slices.DeleteFunc(append(r.submerged[:0], f.koi...), func(k fish.Koi) bool { return medium(&k) == fish.Air })
		r.swimming = r.submerged
	}
}

func medium(k *fish.Koi) fish.Medium {
	if k.Pose.At[1] > 0.02 {
		return fish.Air
	}
	return fish.Underwater
}

// KoiAt is the koi nearest to a pixel within some pixels, and the highest where several lie under it; or Nobody.
func (r *Renderer) KoiAt(pixel mgl32.Vec2, reachPx float32) c.ID {
	best, bestPx := c.Nobody, float32(math.MaxFloat32)
	r.eachNear(pixel, reachPx, func(id c.ID, k *fish.Koi, missPx float32) {
		missPx -= k.Pose.At[1]
		if missPx < bestPx {
			best, bestPx = id, missPx
		}
	})
	return best
}

// KoiAround appends the koi that come within some pixels of a pixel.
func (r *Renderer) KoiAround(ids []c.ID, pixel mgl32.Vec2, reachPx float32) []c.ID {
	r.eachNear(pixel, reachPx, func(id c.ID, _ *fish.Koi, _ float32) { ids = append(ids, id) })
	return ids
}

func (r *Renderer) eachNear(pixel mgl32.Vec2, reachPx float32, visit func(c.ID, *fish.Koi, float32)) {
	for i := range r.frame.koi {
		k := &r.frame.koi[i]
		at, perMetre := r.Camera.Pixel(k.Pose.At)
		if off, most := at.Sub(pixel), reachPx+1.5*perMetre; off.Dot(off) > most*most || k.Opacity < 0.3 {
			continue
		}
		if missPx := r.fish.Hit(&r.Camera.lens, k, medium(k), pixel[0], pixel[1]); missPx <= reachPx {
			visit(r.frame.ids[i], k, missPx)
		}
	}
}

// Pose is how a koi was last drawn. It reports false for one that is not in the garden.
func (r *Renderer) Pose(id c.ID) (c.Pose, bool) {
	if k := r.frame.find(id); k != nil {
		return k.Pose, true
	}
	if i, found := slices.BinarySearch(r.frame.everyID, id); found { // out of view, where only its place matters
		return c.Pose{At: r.frame.everyPlace[i], Heading: mgl32.Vec2{1, 0}}, true
	}
	return c.Pose{}, false
}
