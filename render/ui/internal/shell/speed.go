package shell

import (
	"slices"
	"strconv"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

// speeds are those that the player can choose.
var speeds = []int{1, 3, 10}

func speedWords(times int) string { return assets.Say("pond.speed.times", strconv.Itoa(times)) }

// speedControls are one button that goes round the speeds, and a key that goes back. The sign has that one's button.
func (ctx *Context) speedControls() []Control {
	return []Control{{
		Action: input.Faster, Bar: GameBar, Tip: "pond.speed.tip",
		Do: func() {
			next := max(slices.IndexFunc(speeds, func(times int) bool { return times > ctx.State.Speed }), 0)
			ctx.setSpeed(speeds[next])
		},
		Style: func(b *widget.Button) {
			b.Label = speedWords(ctx.State.Speed)
			b.On = ctx.State.Speed > 1
			if ctx.State.Speed >= speeds[len(speeds)-1] {
				b.Tip = assets.Say("pond.speed.usual_tip")
			}
		},
	}, {
		Action: input.Slower, Bar: GameBar, Tip: "pond.speed.slower_tip", Hidden: true, Do: ctx.slowDown,
	}}
}

func (ctx *Context) slowDown() {
	at, _ := slices.BinarySearch(speeds, ctx.State.Speed)
	ctx.setSpeed(speeds[max(at-1, 0)])
}

func (ctx *Context) setSpeed(times int) { ctx.Send(c.SetSpeed{Times: times}) }

// SpeedSignLayer says so while time is sped up. It belongs with the other signs.
func (ctx *Context) SpeedSignLayer() Layer {
	shown := 1 // stays while the sign fades
	return Layer{Draw: func() {
		fast := ctx.State.Speed > 1
		if fast {
			shown = ctx.State.Speed
		}
		slower := widget.Button{
			ID: "sign.speed", Label: assets.Say("pond.speed.slower"), Tip: assets.Say("pond.speed.slower_tip"), Hint: input.Slower,
		}
		sign := Sign{Icon: widget.FastForward, Phrase: "pond.speed.sign", Name: speedWords(shown), Button: slower}
		if ctx.Notices.DrawSign(fast && !ctx.State.Clock.Paused, sign) {
			ctx.slowDown()
		}
	}}
}
