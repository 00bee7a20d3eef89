package render

import (
	"testing"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/procgen/model"
)

// GuestHost is a set with one guest that moves.
type GuestHost struct {
	Stage *snapshot.Stage

	set      *set
	straight *model.Model
}

func NewGuestHost(t *testing.T, kind c.CardKind) GuestHost {
	s, guest := newSet(t), c.Guest{Kind: kind, Size: 1}
	shape, err := guest.Model(assets.Defaults())
	if err != nil {
		t.Fatal(err)
	}
	s.world.Create(c.Guests.With(guest), c.Trails.With(c.Placement{}), c.Models.With(c.Generated[*model.Model]{Value: shape}))
	return GuestHost{s.stage, s, shape}
}

// Frames draws some, and returns how far the last one raised the guest's first point.
func (h GuestHost) Frames(count int) (raisedM float32, told []c.Notice) {
	for range count {
		h.set.draw()
	}
	h.Stage.Hold(func(scene *snapshot.Scene) { told = scene.Notices })
	return h.set.guests.things[0].Model.Meshes[0].Points[0].At[1] - h.straight.Meshes[0].Points[0].At[1], told
}
