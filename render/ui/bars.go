package ui

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

// bars are the buttons in the corners. The bottom middle is left to the cards.
type bars struct{ tools, undo, game, camera, cards, book, mods []action }

// barHeight is the room that the upper bars take.
const barHeight = 50

var plusKeys, minusKeys = input.Keys(ebiten.KeyEqual, ebiten.KeyNumpadAdd), input.Keys(ebiten.KeyMinus, ebiten.KeyNumpadSubtract)

func newBars(i *Interface) bars {
	b := bars{mods: i.offered()}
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
		icon: widget.Undo, tip: assets.Say("garden.bar.undo"), key: "Ctrl+Z", chords: []input.Chord{{Key: ebiten.KeyZ, Ctrl: true}},
		do: func() { i.toasts.undo(i, c.Undo{}) },
	}}
	b.game = []action{{
		icon: widget.Pause, tip: assets.Say("garden.bar.pause"), key: "Space", chords: input.Keys(ebiten.KeySpace), anywhere: true,
		do: func() { i.send(c.Pause{On: !i.almanac.clock.Paused}) },
		dress: func(b *widget.Button) {
			if i.almanac.clock.Paused {
				b.Icon, b.Tip, b.On = widget.Play, assets.Say("garden.bar.resume"), true
			}
		},
	}, {
		icon: widget.Expand, tip: assets.Say("garden.bar.fullscreen"), key: "F11", chords: []input.Chord{{Key: ebiten.KeyF11}, {Key: ebiten.KeyEnter, Alt: true}}, anywhere: true,
		do: func() { ebiten.SetFullscreen(!ebiten.IsFullscreen()) },
	}, {
		icon: widget.Help, tip: assets.Say("garden.bar.help"), key: "F1", chords: input.Keys(ebiten.KeyF1, ebiten.KeySlash), anywhere: true,
		do: func() { i.sheets.toggle(i, help{}) }, quiet: true,
	}, photoAction(i), {
		icon: widget.Lines, tip: assets.Say("menu.title"), key: "Esc", chords: input.Keys(ebiten.KeyF10), anywhere: true, quiet: true,
		do: func() { i.sheets.toggle(i, &i.menu) },
	}}
	b.book = []action{{
		icon: widget.Book, label: assets.Say("book.title"), tip: assets.Say("book.tip"), key: "B", chords: input.Keys(ebiten.KeyB), anywhere: true, quiet: true,
		do: func() { i.book.toggle(i) }, dress: func(b *widget.Button) { b.On = i.book.answerable != nil },
	}}
	turn := func(way float32) func() { return func() { i.camera.Orbit(way*mgl32.DegToRad(i.kit.TurnStep), 0) } }
	zoom := func(notches float32) func() { return func() { i.view.zoom(i, notches, i.middlePx()) } }
	b.camera = []action{
		{icon: widget.TurnLeft, tip: assets.Say("garden.bar.turn_left"), key: "Q", do: turn(-1)},
		{icon: widget.TurnRight, tip: assets.Say("garden.bar.turn_right"), key: "E", do: turn(1)},
		{icon: widget.Tilt, tip: assets.Say("garden.bar.tilt"), key: "T", chords: input.Keys(ebiten.KeyT), do: func() { i.view.tilt(i) }},
		{icon: widget.Minus, tip: assets.Say("garden.bar.zoom_out"), key: "-", chords: minusKeys, do: zoom(-2)},
		{icon: widget.Plus, tip: assets.Say("garden.bar.zoom_in"), key: "+", chords: plusKeys, do: zoom(2)},
		{icon: widget.Home, tip: assets.Say("garden.bar.home"), key: "Home", chords: input.Keys(ebiten.KeyHome), do: func() { i.view.home(i) }},
	}
	b.cards = []action{{
		icon: widget.Chest, label: assets.Say("things.storage"), tip: assets.Say("deck.tip.storage"), key: "Tab", chords: input.Keys(ebiten.KeyTab), anywhere: true, quiet: true,
		do: func() { i.sheets.toggle(i, &i.deck.storage) },
	}, {
		icon: widget.Inward, tip: assets.Say("deck.tip.paste"), key: "Ctrl+V", chords: []input.Chord{{Key: ebiten.KeyV, Ctrl: true}}, anywhere: true,
		do: func() { i.Host.Paste() },
	}}
	return b
}

func (b *bars) all() []action {
	return slices.Concat(b.tools, b.undo, b.game, b.camera, b.cards, b.book, b.mods)
}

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
	for n := range b.mods { // down the left side
		safe.CutTop(8)
		row := safe.CutTop(small)
		drawBar(i.kit, row.CutLeft(i.kit.ButtonWidth(b.mods[n].button(), small-2*barPad)+2*barPad), b.mods[n:n+1])
	}
	drawBar(i.kit, top.CutLeft(barWidth(b.tools, barHeight)), b.tools)
	top.CutLeft(8)
	drawBar(i.kit, top.CutLeft(barWidth(b.undo, small)).Inset(0, (barHeight-small)/2), b.undo)
	drawBar(i.kit, top.CutRight(barWidth(b.game, small)).Inset(0, (barHeight-small)/2), b.game)
	top.CutRight(8)
	drawBar(i.kit, top.CutRight(i.kit.ButtonWidth(b.book[0].button(), small-2*barPad)+2*barPad).Inset(0, (barHeight-small)/2), b.book)
	drawBar(i.kit, bottom.CutRight(barWidth(b.camera, small)), b.camera)
	i.deck.drawBar(i, bottom.CutLeft(i.kit.ButtonWidth(b.cards[0].button(), small-2*barPad)+small+barGap), b.cards)
}
