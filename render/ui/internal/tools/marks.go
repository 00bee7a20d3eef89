package tools

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/widget"
)

// drawKoiRings rings the koi under the cursor and the one whose panel is open. A glow alone is lost in a school.
func (t *Tools) drawKoiRings() {
	k, open := t.Kit, t.Panel.Koi()
	switch open {
	case c.Nobody:
	case t.Followed(): // the player was brought here, and has yet to pick it out
		t.drawKoiRing(open, k.PaleGold, 3.5, k.Fade("open mark", true))
	default:
		t.drawKoiRing(open, k.PaleGold, 2, k.Fade("open mark", true))
	}
	switch pointed := t.hover.koi.ID; {
	case pointed == c.Nobody:
	case pointed == t.Pointer.Koi() && t.Pointer.Aiming(): // it stands for the cursor
		t.drawKoiRing(pointed, k.Paper, 3.5, k.Fade("hover mark", true))
	case pointed != open && pointed != t.Followed():
		t.drawKoiRing(pointed, k.Paper, 1.5, k.Fade("hover mark", true))
	}
}

func (t *Tools) drawKoiRing(id c.ID, color assets.Color, width, shown float32) {
	const seemingDepth = 0.6 // of the true depth, seen through the water
	pose, there := t.Garden.Pose(id)
	if !there {
		return
	}
	middle := pose.Ground().Sub(pose.Heading.Mul((0.5 - c.Shoulder) * pose.LengthM))
	pixel, perMetre := t.Camera.Pixel(mgl32.Vec3{middle[0], max(pose.At[1], seemingDepth*pose.At[1]), middle[1]})
	radius := max(0.62*pose.LengthM*perMetre/t.Kit.PerPt, 12)
	// A koi that fills the window needs no ring.
	alpha := shown * min(1, (200-radius)/80)
	t.Kit.Ring(t.Kit.Points(pixel), radius*(1.2-0.2*shown), t.Squash(pixel), width, color, 0.9*alpha)
}

// drawFooting rings the place where one of some things stands. The rings of many are smaller.
func (t *Tools) drawFooting(at mgl32.Vec2, things int, color assets.Color) {
	k := t.Kit
	point, perMetre := t.OnScreen(at)
	radius := max(0.5*perMetre, 14)
	if things > 1 {
		radius = max(0.2*perMetre, 7)
	}
	k.Ring(point, radius, t.Squash(point.Mul(k.PerPt)), 2, color, 0.9)
}

// drawLanding rings where things would come down. In a group, only those that do not fit are marked.
func (t *Tools) drawLanding(l landing) {
	for n, place := range l.places {
		if l.refused[n] {
			t.drawFooting(place.At, len(l.places), t.Kit.Seal)
		} else if len(l.places) == 1 {
			t.drawFooting(place.At, 1, t.Kit.PaleGold)
		}
	}
}

// drawObjection says at the cursor why something cannot be put there, if that is so.
func (t *Tools) drawObjection(objection string) {
	if objection != "" && t.Exposed {
		t.DrawCursorTag(44, widget.Barred, objection, t.Kit.Seal)
	}
}

// drawPlot marks the edge of the player's land with dots.
func (t *Tools) drawPlot() {
	const dotsPerSide = 48
	k := t.Kit
	half := t.Garden.Shore().Map.Plot(t.State.Progress.LandM).Half
	for n := range dotsPerSide {
		along := 2*float32(n)/dotsPerSide - 1
		for _, dot := range [...]mgl32.Vec2{{along, -1}, {1, along}, {-along, 1}, {-1, -along}} {
			at, perMetre := t.OnScreen(mgl32.Vec2{dot[0] * half[0], dot[1] * half[1]})
			if perMetre > 0 && k.Screen.Has(at) {
				k.Box(widget.Around(at, 9, 9), widget.Round, k.Ink, 0.5)
				k.Box(widget.Around(at, 6, 6), widget.Round, k.PaleGold, 1)
			}
		}
	}
}
