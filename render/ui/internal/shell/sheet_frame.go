package shell

import (
	"nishiki/assets"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

// The frame of a sheet, in points.
const (
	sheetPadX, sheetPadY     = 26, 23
	placedPadX, placedPadY   = 16, 12 // of a SheetPlacer
	sheetHeaderHeight        = widget.ButtonHeight + widget.GapLarge
	shortestCutSheet         = 420 // with its header
	sheetStampSize           = 28
	sheetSpareX, sheetSpareY = 80, 110 // what a sheet's contents leave of the window, at least
)

// Width is the width that a sheet gets if it asks for some. It is for a sheet that measures its height.
func (s *Sheets) Width(wanted float32) float32 { return min(wanted, s.ctx.Kit.Screen.W-sheetSpareX) }

func (s *Sheets) draw() {
	k := s.ctx.Kit
	k.Faded("sheet", s.AnyOpen(), func(shown float32) {
		k.Box(k.Screen, 0, k.Ink.Scale(0.5), k.ScrimOpacity)
		k.Cover(k.Screen)
		open := s.drawn
		outer, inner := s.place(open.Sheet)
		slide := 16 * (1 - shown)
		outer = outer.Moved(0, slide)
		k.Panel(outer, k.Corner+4)
		if !k.Hot(outer) && k.Clicked("scrim", k.Screen) {
			s.Close()
		}
		s.drawContents(open.Sheet, inner.Moved(0, slide))
	})
}

// place is the sheet's paper, and the room on it. It stays above a grave notice.
func (s *Sheets) place(sheet Sheet) (outer, inner widget.Rect) {
	room := s.ctx.Kit.Screen
	room.CutBottom(s.ctx.Notices.reserved)
	if placer, places := sheet.(SheetPlacer); places {
		outer = placer.Place(s.ctx, room)
		return outer, outer.Inset(placedPadX, placedPadY)
	}
	w, h := sheet.Size(s.ctx)
	screen := s.ctx.Kit.Screen
	inner = screen.Centred(s.Width(w), min(h, screen.H-sheetSpareY)+sheetHeaderHeight)
	// It gives way at its bottom, so that a notice does not move its controls from under the cursor. Only a small one moves up.
	if overlap := inner.Bottom() + sheetPadY + widget.GapTight - room.Bottom(); overlap > 0 {
		cut := min(overlap, max(inner.H-shortestCutSheet, 0))
		inner.H -= cut
		inner.Y = max(inner.Y-(overlap-cut), sheetPadY)
		inner.H = min(inner.H, room.Bottom()-sheetPadY-inner.Y)
	}
	return inner.Inset(-sheetPadX, -sheetPadY), inner
}

func (s *Sheets) drawContents(sheet Sheet, r widget.Rect) {
	k := s.ctx.Kit
	top := r.CutTop(sheetHeaderHeight)
	header := k.Row(top.CutTop(widget.ButtonHeight), widget.GapLarge)
	closePlace := header.CutRight(header.H).Moved(widget.GapSmall, 0)
	k.Stamp(header.Left(sheetStampSize).Middle(), sheetStampSize)
	header.Text(sheet.Title(), k.Title())
	header.CutLeft(widget.GapTight)
	if withHeader, has := sheet.(SheetHeader); has {
		withHeader.DrawHeader(s.ctx, header.Rect)
	}
	sheet.Draw(s.ctx, r)
	// It is drawn last, so that it is last in the focus order.
	closeButton := widget.Button{
		ID: "sheet.close", Icon: widget.Close, Tip: assets.Say("garden.close"), Hint: input.Cancel, Plain: true, Quiet: true,
	}
	if k.Button(closePlace, closeButton) {
		s.Close()
	}
}

// DrawEmptiness fills a place that has nothing to show with an icon, and words that say why.
func DrawEmptiness(k *widget.Kit, r widget.Rect, icon widget.Icon, iconSize float32, words string) {
	const widest = 400
	k.Middle(r.Centred(min(r.W, widest), r.H), func(column *widget.Column) {
		k.Icon(icon, column.CutTop(iconSize+widget.GapLarge).Middle(), iconSize, k.Gold)
		column.AtLeast(iconSize+widget.Gap, func() { column.Text(words, k.Faint().Centred()) })
	})
}

// DrawWayTo draws a button that leads from an empty page to the screen that can fill it. label is the key of its words.
func (ctx *Context) DrawWayTo(row *widget.Row, screen input.Action, label string) {
	control := ctx.Bars.Control(screen)
	button := control.Button()
	button.ID = "way to " + button.ID
	button.Label = assets.Say(label)
	button.Plain = false
	if row.ButtonRight(button) {
		control.Do()
	}
}
