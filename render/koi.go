package render

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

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

// sortKoi divides the frame's koi between the water and the air, and tells their painter of the garden.
func (r *Renderer) sortKoi(dt float32) {
	f := &r.frame
	r.around = fish.Surroundings{Light: &r.cached.light, Flames: r.scenery.Flames(), Seconds: f.seconds() * float64(f.liveliness())}
	r.fish.Around = &r.around
	r.carried.apply(f, dt)
	for id, strength := range r.marked {
		if k := f.find(id); k != nil {
			k.Highlight = strength
		} else if speck := f.crowd.speck(id); speck != nil {
			speck.Highlight = strength
		}
	}
	clear(r.marked)
	// The painter leaves out what is off the picture, so unless some koi is in the air nothing need be copied.
	r.swimming, r.leaping = f.koi, r.leaping[:0]
	r.leapingIDs = r.leapingIDs[:0]
	for i := range f.koi {
		k := &f.koi[i]
		if medium(k) == fish.Air {
			k.FloorM = max(f.ground.Height(k.Pose.Ground()), 0)
			if _, shows := r.lens.Sees(k.Pose.At[0], k.Pose.At[1], k.Pose.At[2], k.Pose.LengthM+1); shows {
				r.leaping = append(r.leaping, *k)
				r.leapingIDs = append(r.leapingIDs, f.ids[i])
			}
		}
	}
	if len(r.leaping) > 0 {
		r.submerged = slices.DeleteFunc(append(r.submerged[:0], f.koi...), func(k fish.Koi) bool { return medium(&k) == fish.Air })
		r.swimming = r.submerged
	}
}

// drawSwimming draws the koi under the water, and returns how many show.
func (r *Renderer) drawSwimming(onto *ebiten.Image) int {
	all := &r.frame.crowd
	specks := r.fish.DrawSpecks(onto, &r.lens, all.specks, all.sketches)
	return specks + r.fish.Draw(onto, &r.lens, r.swimming, fish.Underwater)
}

func medium(k *fish.Koi) fish.Medium {
	if k.Pose.At[1] > 0.02 {
		return fish.Air
	}
	return fish.Underwater
}

// Pose is how a koi was last drawn. It reports false for one that is not in the garden.
func (r *Renderer) Pose(id c.ID) (c.Pose, bool) {
	if k := r.frame.find(id); k != nil {
		return k.Pose, true
	}
	if k := r.frame.crowd.speck(id); k != nil { // too small or out of view, so how it bends does not matter
		return c.Pose{At: mgl32.Vec3{k.X, k.Y, k.Z}, Heading: mgl32.Vec2{k.HeadingX, k.HeadingZ}, LengthM: k.LengthM}, true
	}
	return c.Pose{}, false
}
