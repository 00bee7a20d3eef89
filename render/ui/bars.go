package ui

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/ui/internal/input"
	"nishiki/render/ui/internal/widget"
)

// bars are the buttons in the corners. The bottom middle is left to the cards.
type bars struct{ tools, undo, game, camera, cards []action }

// barHeight is the room that the upper bars take.
const barHeight = 50

var plusKeys, minusKeys = input.Keys(ebiten.KeyEqual, ebiten.KeyNumpadAdd), input.Keys(ebiten.KeyMinus, ebiten.KeyNumpadSubtract)

func newBars(i *Interface) bars {
	var b bars
	for _, t := range i.tools {
		a := t.action()
		a.dress = func(b *widget.Button) { b.On = i.tool == t }
		a.do = func() {
			if i.choose(t); t != i.tools[0] {
				i.panel.close(i)
			}
		}
		b.tools = append(b.tools, a)
	}
	b.undo = []action{{
		icon: widget.Undo, tip: "Undo a release or a change", key: "Ctrl+Z", chords: []input.Chord{{Key: ebiten.KeyZ, Ctrl: true}},
		do: func() { i.toasts.undo(i, c.Undo{}) },
	}}
	b.game = []action{{
		icon: widget.Pause, tip: "Pause", key: "Space", chords: input.Keys(ebiten.KeySpace), anywhere: true,
		do: func() { i.send(c.Pause{On: !i.almanac.clock.Paused}) },
		dress: func(b *widget.Button) {
			if i.almanac.clock.Paused {
				b.Icon, b.Tip, b.On = widget.Play, "Resume", true
			}
		},
	}, {
		icon: widget.Expand, tip: "Fullscreen", key: "F11", chords: []input.Chord{{Key: ebiten.KeyF11}, {Key: ebiten.KeyEnter, Alt: true}}, anywhere: true,
		do: func() { ebiten.SetFullscreen(!ebiten.IsFullscreen()) },
	}, {
		icon: widget.Sliders, tip: "Settings", key: "F10", chords: input.Keys(ebiten.KeyF10), anywhere: true,
		do: func() { i.sheets.toggle(i, settings{}) },
	}, {
		icon: widget.Help, tip: "How to play", key: "F1", chords: input.Keys(ebiten.KeyF1, ebiten.KeySlash), anywhere: true,
		do: func() { i.sheets.toggle(i, help{}) },
	}}
	b.game = append(i.book.actions(i), b.game...)
	turn := func(way float32) func() { return func() { i.camera.Orbit(way*mgl32.DegToRad(i.kit.TurnStep), 0) } }
	zoom := func(notches float32) func() { return func() { i.view.zoom(i, notches, i.middlePx()) } }
	b.camera = []action{
		{icon: widget.TurnLeft, tip: "Turn anticlockwise", key: "Q", do: turn(-1)},
		{icon: widget.TurnRight, tip: "Turn clockwise", key: "E", do: turn(1)},
		{icon: widget.Tilt, tip: "Look from above", key: "T", chords: input.Keys(ebiten.KeyT), do: func() { i.view.tilt(i) }},
		{icon: widget.Minus, tip: "Zoom out", key: "-", chords: minusKeys, do: zoom(-2)},
		{icon: widget.Plus, tip: "Zoom in", key: "+", chords: plusKeys, do: zoom(2)},
		{icon: widget.Home, tip: "See the whole garden", key: "Home", chords: input.Keys(ebiten.KeyHome), do: func() { i.view.home(i) }},
	}
	b.cards = []action{{
		icon: widget.Chest, label: assets.Say("things.storage"), tip: assets.Say("deck.tip.storage"), key: "Tab", chords: input.Keys(ebiten.KeyTab), anywhere: true, quiet: true,
		do: func() { i.sheets.toggle(i, &i.deck.storage) },
	}, {
		icon: widget.Inward, tip: assets.Say("deck.tip.paste"), key: "Ctrl+V", chords: []input.Chord{{Key: ebiten.KeyV, Ctrl: true}}, anywhere: true,
		do: i.pasteCards,
	}}
	return b
}

func (b *bars) all() []action { return slices.Concat(b.tools, b.undo, b.game, b.camera, b.cards) }

func (b *bars) listen(i *Interface) {
	if len(i.in.Pressed) == 0 {
		return
	}
	for _, a := range b.all() {
		if i.in.Struck(a.chords...) && (a.anywhere || i.sheets.open == nil && i.garden.Shore() != nil) {
			a.strike(i)
		}
	}
}

func (b *bars) draw(i *Interface) {
	const small = 40
	safe := i.kit.Safe()
	top, bottom := safe.CutTop(barHeight), safe.CutBottom(small)
	drawBar(i.kit, top.CutLeft(barWidth(b.tools, barHeight)), b.tools)
	top.CutLeft(8)
	drawBar(i.kit, top.CutLeft(barWidth(b.undo, small)).Inset(0, (barHeight-small)/2), b.undo)
	drawBar(i.kit, top.CutRight(barWidth(b.game, small)).Inset(0, (barHeight-small)/2), b.game)
	drawBar(i.kit, bottom.CutRight(barWidth(b.camera, small)), b.camera)
	i.deck.drawBar(i, bottom.CutLeft(i.kit.ButtonWidth(b.cards[0].button(), small-2*barPad)+small+barGap), b.cards)
}
