package devui

import (
	"fmt"
	"math"

	"nishiki/assets"
	"nishiki/render/internal/widget"
)

const rowHeight, barHeight = 18, 26

// ms words a time with the digits that matter.
func ms(milliseconds float64) string {
	switch size := math.Abs(milliseconds); {
	case size >= 1000:
		return fmt.Sprintf("%.0f", milliseconds)
	case size >= 10:
		return fmt.Sprintf("%.1f", milliseconds)
	case size >= 0.1:
		return fmt.Sprintf("%.2f", milliseconds)
	default:
		return fmt.Sprintf("%.3f", milliseconds)
	}
}

func figures(k *widget.Kit) widget.Style { return k.Body().Sized(12.5) }

// row takes the cells of a table's line from left to right.
type row struct {
	*widget.Kit
	rest  widget.Rect
	style widget.Style
}

// newRow shades every other line.
func newRow(k *widget.Kit, r widget.Rect, number int, chosen bool) row {
	switch {
	case chosen:
		k.Box(r, 4, k.PaleGold, 1)
	case k.Hot(r):
		k.Box(r, 4, k.PaleGold, 0.5)
	case number%2 == 1:
		k.Box(r, 4, k.PaperShade, 0.45)
	}
	return row{k, r.Inset(6, 0), figures(k)}
}

// heading is the line over a list.
func heading(k *widget.Kit, r *widget.Rect) row {
	line := r.CutTop(rowHeight + 4)
	line.CutRight(widget.ScrollBarWidth)
	return row{k, line.Inset(6, 0), k.Small().Strong()}
}

func (r *row) words(width float32, text string) { r.Text(r.rest.CutLeft(width), text, r.style) }
func (r *row) number(width float32, text string) {
	r.Text(r.rest.CutLeft(width), text, r.style.Flush())
}

const switchWidth = 30

// check is a switch. It reports a click.
func (r *row) check(name string, on bool) bool {
	place := r.rest.CutLeft(switchWidth)
	box := widget.Around(place.Moved(-7, 0).Middle(), 14, 14)
	r.Name("switch "+name, place)
	if on {
		r.Box(box, 3, r.Ink, 1)
		r.Icon(widget.Tick, box.Middle(), 13, r.Paper)
	} else {
		r.Outline(box, 3, 1, r.Ink, 0.7)
		r.style.Color = r.FaintInk
	}
	return r.Clicked("switch "+name, place)
}

// bar fills the rest of the line between two shares.
func (r *row) bar(from, to float64, color assets.Color, alpha float32) {
	track := r.rest.Inset(0, 4)
	track.CutLeft(16)
	r.Box(widget.Rect{
		X: track.X + track.W*float32(from), Y: track.Y, W: max(1, track.W*float32(min(to, 1)-from)), H: track.H,
	}, 2, color, alpha)
}

func drawFold(k *widget.Kit, r widget.Rect, unfolded bool) {
	icon := widget.Forward
	if unfolded {
		icon = widget.Unfold
	}
	k.Icon(icon, r.Middle(), 13, k.Ink)
}
