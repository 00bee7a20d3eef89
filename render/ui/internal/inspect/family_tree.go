package inspect

import (
	"cmp"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/gametext"
	"nishiki/procgen/koicode"
	"nishiki/render/internal/widget"
)

// drawFamily draws a tree on its side, with each ancestor between its own parents.
func drawFamily(k *widget.Kit, r widget.Rect, face *c.Face) {
	const indent, rows = 46, 7
	p, pitch := face.Pedigree, r.H/rows
	place := func(row, generation int) widget.Rect {
		return widget.Rect{
			X: r.X + indent*float32(generation), Y: r.Y + pitch*float32(row), W: r.W - 2*indent, H: pitch,
		}.Inset(0, (pitch-min(pitch-8, 52))/2)
	}
	branch := func(row, generation, reach int) {
		x := place(row, generation).X + indent/2
		top := place(row-reach, 0).Middle()[1]
		bottom := place(row+reach, 0).Middle()[1]
		for _, line := range [...]widget.Rect{
			{X: x, Y: top, W: 1.5, H: bottom - top + 1.5}, {X: x, Y: top, W: indent, H: 1.5}, {X: x, Y: bottom, W: indent, H: 1.5},
		} {
			k.Box(line, 0, k.Gold.Mix(k.Paper, 0.3), 1)
		}
	}
	leaf := func(row, generation int, a koicode.Ancestor) {
		box := place(row, generation)
		ink := k.Ink
		faint := k.FaintInk
		switch {
		case generation == 0:
			k.Box(box, 9, k.Ink, 1)
			ink, faint = k.PaleGold, k.PaperShade
		case a.Known:
			k.Box(box, 9, k.PaperShade, 1)
		default:
			k.Box(box, 9, k.Paper, 1)
			k.Outline(box, 9, 1, k.Gold, 0.35)
			k.Text(box.Inset(12, 0), assets.Say("study.unknown"), k.Small())
			return
		}
		box = widget.Around(box.Middle(), box.W-24, 38)
		name := cmp.Or(a.Name, assets.Say("study.unnamed"))
		k.Text(box.CutTop(20), name, k.Shrunk(name, box.W, 0.7, k.Lead().Strong().In(ink)))
		k.Text(box, a.Variety, k.Shrunk(a.Variety, box.W, 0.75, k.Small().In(faint)))
	}
	branch(3, 0, 2)
	for n, parent := range p.Parents {
		row := 1 + 4*n
		branch(row, 1, 1)
		leaf(row, 1, parent)
		leaf(row-1, 2, p.Grandparents[2*n])
		leaf(row+1, 2, p.Grandparents[2*n+1])
	}
	leaf(3, 0, koicode.Ancestor{Known: true, Name: face.Called(), Variety: gametext.Title(face)})
}
