package ui

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/game/snapshot"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

const (
	optionsWidth, optionsPad = 312, 13
	// The net grows by a step at each notch, from the smallest to the largest.
	netStep, smallestNet, largestNet = 1.35, -3, 4
)

// netOptions is the net's size and filter, and the panel that sets them.
type netOptions struct {
	sieve
	notch  int
	survey survey
}

func (o *netOptions) radius(k *widget.Kit) float32 {
	return k.NetRadius * float32(math.Pow(netStep, float64(o.notch)))
}

func (o *netOptions) read(scene *snapshot.Scene) {
	if o.browsing && o.topic == byVariety {
		o.survey.read(scene)
	}
}

func (o *netOptions) draw(k *widget.Kit, shown float32) {
	laid := o.lay(k, koiTopics, o.survey.varieties, optionsWidth-2*optionsPad, "garden.net.")
	r := widget.Rect{X: k.Margin, Y: k.Margin + barHeight + 8*shown, W: optionsWidth, H: 2*optionsPad + 32 + laid.height()}
	k.Panel(r, k.Corner)
	r = r.Inset(optionsPad, optionsPad)
	o.drawHeading(k, r.CutTop(32).Moved(0, -4).Inset(0, 3))
	laid.draw(k, r)
}

func (o *netOptions) drawHeading(k *widget.Kit, r widget.Rect) {
	larger := widget.Button{Icon: widget.Plus, Tip: assets.Say("garden.net.larger"), Key: "]", Chords: input.Keys(ebiten.KeyBracketRight), Disabled: o.notch >= largestNet}
	if k.Button(r.CutRight(r.H), larger) {
		o.notch++
	}
	r.CutRight(4)
	smaller := widget.Button{Icon: widget.Minus, Tip: assets.Say("garden.net.smaller"), Key: "[", Chords: input.Keys(ebiten.KeyBracketLeft), Disabled: o.notch <= smallestNet}
	if k.Button(r.CutRight(r.H), smaller) {
		o.notch--
	}
	r.CutRight(8)
	k.Text(r, assets.Say("garden.net.size"), k.Small().Flush())
	k.Text(r.Moved(2, 0), assets.Say("garden.net.title"), k.Heading().Sized(15))
}
