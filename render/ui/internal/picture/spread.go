package picture

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/render/ui/internal/card"
	"nishiki/render/ui/internal/shell"
)

// Laid is a card in a spread.
type Laid struct {
	*c.Face
	Favourite  bool
	Tilt, Bend mgl32.Vec2 // in radians to the right and down, and from -1 to 1
}

// DrawSpread fills a picture with cards, in as many rows as show them largest.
func DrawSpread(ctx *shell.Context, screen *ebiten.Image, cards []Laid) {
	const roomAcross, roomDown = 0.8, 1.07 // of a card's height
	k := ctx.Kit
	beginPlate(ctx, screen)
	ctx.Painter.BeginFrame(ctx.State.Tuning)
	k.Box(k.Screen, 0, k.PoolDeep.Mix(k.Ink, 0.6), 1)
	r := k.Screen.Inset(12, 10)
	columns := 1
	height := float32(0)
	for across := 1; across <= len(cards); across++ {
		if fits := min(r.W/float32(across)/roomAcross, r.H/float32((len(cards)+across-1)/across)/roomDown); fits > height {
			columns, height = across, fits
		}
	}
	rows := (len(cards) + columns - 1) / columns
	for n, laid := range cards {
		middle := mgl32.Vec2{r.Part(n%columns, columns, 0).Middle()[0], r.Y + r.H*(float32(n/columns)+0.5)/float32(rows)}
		held := laid.Tilt.Len()+laid.Bend.Len() > 0
		pose := card.Pose{Middle: middle, Height: height, Tilt: laid.Tilt, Bend: laid.Bend, Live: held, Favourite: laid.Favourite}
		if held {
			pose.Lift = 0.6
		}
		ctx.Painter.Draw(laid.Face, pose)
	}
}
