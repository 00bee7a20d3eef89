package ui

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
)

// drawMarks rings the koi under the cursor and the one that is open, as a glow alone is lost in a school.
func (i *Interface) drawMarks() {
	k := i.kit
	if i.load.count > 0 || i.sheets.open != nil {
		return
	}
	if i.panel.open {
		i.drawMark(i.panel.koi.id, k.PaleGold, 2, k.Fade("open mark", true))
	}
	if id := i.hover.koi.id; id != c.Nobody && (!i.panel.open || id != i.panel.koi.id) {
		i.drawMark(id, k.Paper, 1.5, k.Fade("hover mark", true))
	}
}

func (i *Interface) drawMark(id c.ID, color assets.Color, width, shown float32) {
	const seemingDepth = 0.6 // of the true one, through the water
	pose, there := i.garden.Pose(id)
	if !there || id == i.view.followed.id { // that one is in the middle, to be watched
		return
	}
	middle := pose.Ground().Sub(pose.Heading.Mul((0.5 - c.Shoulder) * pose.LengthM))
	pixel, perMetre := i.camera.Pixel(mgl32.Vec3{middle[0], max(pose.At[1], seemingDepth*pose.At[1]), middle[1]})
	radius := max(0.62*pose.LengthM*perMetre/i.kit.PerPt, 12)
	// A koi that fills the window needs no pointing out.
	alpha := shown * min(1, (200-radius)/80)
	i.kit.Ring(i.kit.Points(pixel), radius*(1.2-0.2*shown), i.squash(pixel), width, color, 0.9*alpha)
}
