package chooser

import (
	"strconv"

	"nishiki/assets"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

const iconRoom, iconSize = 32, 17

func (ch *sheet) drawPlaces(ctx *shell.Context, column *widget.Column) {
	k := ctx.Kit
	for n, place := range ch.listing.Places {
		icon := widget.Folder
		if place.IsDrive {
			icon = widget.Drive
		}
		if n > 0 && place.IsDrive && !ch.listing.Places[n-1].IsDrive {
			column.Rule(widget.GapLarge)
		}
		r := column.CutTop(widget.ButtonHeight)
		if drawRow(k, &r, "files.place "+strconv.Itoa(n), place.Name, icon, place.Path == ch.listing.Path) {
			ch.browse(ctx, place.Path)
		}
		k.TextOrTip(r, place.Name, k.Shrunk(place.Name, r.W, 0.7, k.Body()))
	}
}

// drawRow draws the background and the icon of a line, and cuts off the icon's room. It reports a press.
func drawRow(k *widget.Kit, r *widget.Rect, id, name string, icon widget.Icon, lit bool) bool {
	pressed := k.Pressed(id, name, *r)
	if pressed {
		k.Sound("click")
	}
	if lit {
		k.Box(r.Inset(0, 1), widget.RowCorner, k.PaleGold, 1)
	}
	k.Highlight(id, r.Inset(0, 1), widget.RowCorner, k.Hot(*r))
	k.Icon(icon, r.CutLeft(iconRoom).Middle(), iconSize, k.Gold.Mix(k.Ink, 0.3))
	return pressed
}

func (ch *sheet) drawEntries(ctx *shell.Context, r widget.Rect) {
	const emptyIconSize = 40
	k := ctx.Kit
	k.Box(r, widget.LabelCorner, k.PaperShade, 0.45)
	r = r.Inset(widget.GapTight, widget.GapTight)
	switch {
	case ch.coming != nil:
		k.Text(r, assets.Say("files.reading"), k.Faint().Centred())
	case ch.listing.Problem != "":
		shell.DrawEmptiness(k, r, widget.Barred, emptyIconSize, ch.listing.Problem)
	case len(ch.shown) == 0:
		shell.DrawEmptiness(k, r, widget.Folder, emptyIconSize, assets.Say("files.empty"))
	default:
		k.PageKeys(&ch.scroll, r.H/widget.RowHeight)
		k.List("files.list", r, &ch.scroll, len(ch.shown), widget.RowHeight, func(n int, row widget.Rect) { ch.drawEntry(ctx, row, n) })
	}
}

func (ch *sheet) drawEntry(ctx *shell.Context, r widget.Rect, n int) {
	const sizeWidth = 76
	k, entry := ctx.Kit, ch.shown[n]
	icon := widget.Page
	if entry.IsFolder {
		icon = widget.Folder
	} else if ch.chosen[entry.Path] {
		icon = widget.Tick
	}
	if drawRow(k, &r, "files.entry "+strconv.Itoa(n), entry.Name, icon, ch.chosen[entry.Path]) {
		ch.press(ctx, n)
	}
	r.CutRight(widget.Gap)
	row := k.Row(r, widget.Gap)
	if !entry.IsFolder {
		row.TextRight(assets.Date(entry.ModifiedAt), k.Small())
		k.Text(row.Right(sizeWidth), sizeWords(entry.Bytes), k.Small().Flush())
	}
	k.TextOrTip(row.Rect, entry.Name, k.Body())
}

func sizeWords(bytes int64) string {
	const kilo, mega = 1000, 1000 * 1000
	if bytes < 10*mega {
		return assets.Say("files.kilobytes", strconv.FormatInt((bytes+kilo-1)/kilo, 10))
	}
	return assets.Say("files.megabytes", strconv.FormatInt(bytes/mega, 10))
}

// press goes into a folder, or chooses a file or gives it up. A double click opens it, and Shift chooses a run of files.
func (ch *sheet) press(ctx *shell.Context, n int) {
	k, entry := ctx.Kit, ch.shown[n]
	soon := k.In.Primary().Released && k.Seconds-float64(k.Dt)-ch.lastS < float64(k.DoubleClickTime)
	switch {
	case soon && ch.last < 0: // the second half of a double click on a folder, which has opened already
		return
	case entry.IsFolder:
		ch.browse(ctx, entry.Path)
	case soon && ch.last == n:
		ch.chosen[entry.Path] = true
		ch.finish(ctx, ch.chosenPaths()...)
	case ch.purpose == shell.ForGarden:
		ch.chosen = map[string]bool{entry.Path: true}
	case k.In.Shift() && ch.last >= 0:
		ch.choose(ch.shown[min(n, ch.last) : max(n, ch.last)+1])
	case ch.chosen[entry.Path]:
		delete(ch.chosen, entry.Path)
	default:
		ch.chosen[entry.Path] = true
	}
	ch.last = n
	ch.lastS = k.Seconds
}
