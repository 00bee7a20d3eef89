package listing

import (
	"hash/crc32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/widget"
)

const tagHeight, tagPad = 16, 7

// TagColor follows from the name, so a tag has one colour wherever it shows.
func (l *List) TagColor(tag string) assets.Color {
	return l.Color(uint8(crc32.ChecksumIEEE([]byte(tag)) % c.FolderColors))
}

// DrawTags sets tags side by side. Those that do not fit become icons, and a tip names them all.
// align is 0 for the left of the place, and 0.5 for its middle.
func (l *List) DrawTags(r widget.Rect, list c.TagList, align float32) {
	k, tags := l.ctx.Kit, list.All()
	widths := make([]float32, len(tags))
	total := float32(-widget.GapHair)
	for n, tag := range tags {
		widths[n] = k.Width(tag, k.Fine()) + 2*tagPad
		total += widths[n] + widget.GapHair
	}
	for n := len(tags) - 1; n >= 0 && total > r.W; n-- {
		total -= widths[n] - tagHeight
		widths[n] = tagHeight
	}
	r = r.Centred(r.W, tagHeight)
	r.CutLeft(max(r.W-total, 0) * align)
	if all := (widget.Rect{X: r.X, Y: r.Y, W: min(total, r.W), H: r.H}); len(tags) > 0 && k.Hot(all) {
		k.Tip(all, assets.Count("roster.tag.list", len(tags), assets.List(tags)))
	}
	row := k.Row(r, widget.GapHair)
	for n, tag := range tags {
		if row.W < widths[n]-0.5 {
			return
		}
		color := l.TagColor(tag)
		place := row.Left(widths[n])
		if widths[n] == tagHeight {
			k.Icon(widget.TagLabel, place.Middle(), tagHeight-1, color)
			continue
		}
		k.Box(place, widget.Round, color, 0.2)
		k.Outline(place, widget.Round, 1, color, 0.55)
		k.Text(place, tag, k.Fine().In(color.Mix(k.Ink, 0.6)).Centred())
	}
}
