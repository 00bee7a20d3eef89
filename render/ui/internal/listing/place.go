package listing

import (
	"fmt"

	"nishiki/assets"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/ledger"
)

// Place is one line of the folders, ponds or tags at the left of a list.
type Place struct {
	Scope  ledger.Scope
	Icon   widget.Icon
	Color  assets.Color
	Name   string
	Count  string // may be empty
	Indent float32
	Takes  bool // what is being dragged over it can be dropped
}

// DrawPlace reports whether the place was pressed.
func (l *List) DrawPlace(r widget.Rect, place Place) (pressed bool) {
	const leastShare = 0.85
	k := l.ctx.Kit
	id := fmt.Sprint("place ", place.Scope)
	pressed = k.Pressed(id, place.Name, r)
	on := k.Lit(id, l.View.Scope == place.Scope)
	well := r.Inset(0, 1)
	k.Box(well, widget.RowCorner, k.Ink, on)
	k.Highlight(id, well, widget.RowCorner, k.Hot(r) || place.Takes)
	if place.Takes {
		k.Outline(well, widget.RowCorner, 2, k.Gold, 1)
	}
	if place.Color == k.Ink {
		place.Color = k.Ink.Mix(k.PaleGold, on)
	}
	r.CutLeft(3 + place.Indent)
	k.Icon(place.Icon, r.CutLeft(26).Middle(), 18, place.Color)
	r.CutRight(9)
	if place.Count != "" {
		k.Text(r.CutRight(k.Width(place.Count, k.Small())+5), place.Count, k.Small().Flush().In(k.FaintInk.Mix(k.PaleGold, on)))
	}
	r = r.Inset(1, 0)
	k.TextOrTip(r, place.Name, k.Shrunk(place.Name, r.W/0.97, leastShare, k.Body().In(k.Ink.Mix(k.Paper, on))))
	return pressed
}
