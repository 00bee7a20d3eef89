package render

import (
	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/procgen/item"
	"nishiki/procgen/model"
	"nishiki/procgen/outskirts"
	"nishiki/procgen/terrain"
	"nishiki/render/internal/air"
)

// fallingWater lists the water that falls from items and from the stream's cascade.
type fallingWater struct {
	spouts []air.Spout
	chutes []model.Chute

	// What the lists were made from.
	shore         *terrain.Shore
	thingsVersion int
}

func (fw *fallingWater) update(f *frame, w *c.World) {
	if f.shore == nil || fw.shore == f.shore && fw.thingsVersion == f.thingsVersion {
		return
	}
	fw.shore, fw.thingsVersion = f.shore, f.thingsVersion
	fw.spouts = fw.spouts[:0]
	fw.chutes = append(fw.chutes[:0], outskirts.Chutes(f.shore.Map)...)
	for _, thing := range f.things {
		if from := c.Items.Get(w, thing.ID); from != nil && thing.LiftM == 0 {
			fw.add(from, thing.Placement)
		}
	}
}

func (fw *fallingWater) add(from *item.Item, place c.Placement) {
	lip, pours := from.Spout()
	if !pours {
		return
	}
	groundM := max(0, fw.shore.Height(place.At))
	if chutes := from.Chutes(place.Turn, mgl32.Vec3{place.At[0], groundM, place.At[1]}); len(chutes) > 0 {
		foot := &chutes[len(chutes)-1].Path[3]
		foot[1] = max(0, fw.shore.Height(mgl32.Vec2{foot[0], foot[2]}))
		fw.chutes = append(fw.chutes, chutes...)
		return
	}
	at := place.Place(mgl32.Vec2{lip[0], lip[2]})
	spout := air.Spout{Lip: mgl32.Vec3{at[0], lip[1] + groundM, at[1]}, From: place.At}
	if from.CatchM() > 0 {
		spout.CatchM = groundM + from.CatchM()
	}
	fw.spouts = append(fw.spouts, spout)
}
