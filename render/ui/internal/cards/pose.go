package cards

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
	"nishiki/render/ui/internal/listing"
)

// tiltToward turns a card's face toward a point on it.
func (f *deckTuning) tiltToward(point mgl32.Vec2, pose card.Pose) mgl32.Vec2 {
	off := point.Sub(pose.Middle).Mul(2 / pose.Height)
	return mgl32.Vec2{scalar.Clamp(off[0]/card.Aspect, -1, 1), scalar.Clamp(off[1], -1, 1)}.Mul(mgl32.DegToRad(f.TiltAngle))
}

// easePose moves a pose a share of the way to another. Turning has its own share, because a card turns over slowly.
func easePose(pose *card.Pose, goal card.Pose, share, turn float32) {
	mix := func(a, b mgl32.Vec2, t float32) mgl32.Vec2 { return a.Add(b.Sub(a).Mul(t)) }
	goal.Middle = mix(pose.Middle, goal.Middle, share)
	goal.Tilt = mix(pose.Tilt, goal.Tilt, turn)
	goal.Bend = mix(pose.Bend, goal.Bend, turn)
	goal.Height = scalar.Mix(pose.Height, goal.Height, share)
	goal.RollRad = scalar.Mix(pose.RollRad, goal.RollRad, share)
	goal.Lift = scalar.Mix(pose.Lift, goal.Lift, share)
	goal.Fade = scalar.Mix(pose.Fade, goal.Fade, share)
	*pose = goal
}

func cardRect(pose card.Pose) widget.Rect {
	return widget.Around(pose.Middle, pose.Height*card.Aspect, pose.Height)
}

func drawTickBox(k *widget.Kit, middle mgl32.Vec2, chosen bool) {
	listing.DrawTickBox(k, middle, 22, chosen)
}

// tickPlace is on the left edge of a card, under a koi's points.
func tickPlace(pose card.Pose) mgl32.Vec2 {
	return pose.Middle.Add(mgl32.Rotate2D(pose.RollRad).Mul2x1(mgl32.Vec2{5 - pose.Height*card.Aspect/2, -0.19 * pose.Height}))
}
