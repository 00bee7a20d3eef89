package inspect

import (
	"cmp"
	"strconv"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/gametext"
	"nishiki/procgen/variety"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/koi"
	"nishiki/render/ui/internal/shell"
)

// drawFamily draws a tree on its side, with each ancestor between its own parents.
// A parent that is here is a link.
func drawFamily(ctx *shell.Context, r widget.Rect, face *c.Face, parents [2]koi.Parent) {
	const indent, rows = 46, 7
	k := ctx.Kit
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
	branch(3, 0, 2)
	for n, parent := range parents {
		row := 1 + 4*n
		branch(row, 1, 1)
		if !parent.Known { // it has not been looked for yet
			parent.Ancestor = p.Parents[n]
		}
		drawLeaf(ctx, place(row, 1), parent, "study.parent "+strconv.Itoa(n+1))
		drawLeaf(ctx, place(row-1, 2), koi.Parent{Ancestor: p.Grandparents[2*n]}, "")
		drawLeaf(ctx, place(row+1, 2), koi.Parent{Ancestor: p.Grandparents[2*n+1]}, "")
	}
	k.Box(place(3, 0), leafCorner, k.Ink, 1)
	drawNames(k, place(3, 0), face.Called(), gametext.Title(face), k.Lead().Strong().In(k.PaleGold), k.PaperShade)
}

const leafCorner = 9

// drawLeaf draws an ancestor. id is that of its link, if it has one.
func drawLeaf(ctx *shell.Context, r widget.Rect, a koi.Parent, id string) {
	k := ctx.Kit
	name := cmp.Or(a.Name, assets.Say("study.unnamed"))
	style := k.Lead().Strong()
	switch {
	case !a.Known:
		k.Box(r, leafCorner, k.Paper, 1)
		k.Outline(r, leafCorner, 1, k.Gold, 0.35)
		k.Text(r.Inset(12, 0), assets.Say("study.unknown"), k.Small())
	case a.Whereabouts == koi.Here:
		k.Box(r, leafCorner, k.PaperShade, 1)
		k.Outline(r, leafCorner, 1.5, k.Gold, 1)
		linkTo(ctx, id, r, a)
		k.Icon(widget.Forward, r.CutRight(widget.LinkArrow).Moved(-widget.GapLarge, 0).Middle(), 18, k.Gold)
		line, style := drawNames(k, r, name, variety.Called(a.Variety), style, k.FaintInk)
		k.Underline(line, name, style)
	default:
		k.Box(r, leafCorner, k.PaperShade, 1)
		linkTo(ctx, id, r, a)
		if a.Whereabouts == koi.Gone {
			gone := assets.Say("study.gone")
			k.Text(r.CutRight(k.Width(gone, k.Fine())).Moved(-widget.Gap, 0), gone, k.Fine())
			style.Color = k.FaintInk
		}
		drawNames(k, r, name, variety.Called(a.Variety), style, k.FaintInk)
	}
}

// drawNames sets a name over a variety, and returns where and how it set the name.
func drawNames(k *widget.Kit, r widget.Rect, name, variety string, style widget.Style, faint assets.Color) (widget.Rect, widget.Style) {
	r = r.Centred(r.W-24, 38)
	line := r.CutTop(20)
	style = k.Shrunk(name, r.W, 0.7, style)
	k.Text(line, name, style)
	k.Text(r, variety, k.Shrunk(variety, r.W, 0.7, k.Small().In(faint)))
	return line, style
}
