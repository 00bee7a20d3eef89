package menu

import (
	"slices"
	"strconv"
	"strings"

	"nishiki/assets"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// gardensPage is the menu's list of gardens. In its place it can show one garden's backups, the deleted gardens, or garden files.
type gardensPage struct {
	gardens   []shell.SavedGarden // the open one first
	backupsOf *shell.SavedGarden  // nil unless its backups show
	backups   []shell.SavedGarden
	deleted   bool // the deleted gardens show
	scroll    widget.Scroll

	choosingFile bool // the garden files show
	files        []shell.SavedGarden
}

// showGardens reads the list again, and shows its top.
func (p *gardensPage) showGardens(ctx *shell.Context) { *p = gardensPage{gardens: ctx.Host.Gardens()} }

// back leaves a list of backups or of deleted gardens, and reports whether one showed.
func (p *gardensPage) back(ctx *shell.Context) bool {
	if p.backupsOf == nil && !p.deleted && !p.choosingFile {
		return false
	}
	p.showGardens(ctx)
	return true
}

func (p *gardensPage) withDeleted(deleted bool) []shell.SavedGarden {
	return slices.DeleteFunc(slices.Clone(p.gardens), func(g shell.SavedGarden) bool { return g.Deleted != deleted })
}

func (p *gardensPage) draw(ctx *shell.Context, r widget.Rect) {
	k := ctx.Kit
	switch {
	case len(p.gardens) == 0:
		k.Column(r).Text(assets.Say("menu.gardens.none"), k.Body())
	case p.backupsOf != nil:
		about := assets.Say("menu.gardens.about_backups")
		if len(p.backups) == 0 {
			about = assets.Say("menu.gardens.no_backups")
		}
		r = p.drawHeading(ctx, r, assets.Say("menu.gardens.backups_of", p.backupsOf.Name), about)
		p.drawList(ctx, r, p.backups, p.backupRow)
	case p.choosingFile:
		p.drawFiles(ctx, r)
	case p.deleted:
		r = p.drawHeading(ctx, r, assets.Say("menu.gardens.deleted"), assets.Say("menu.gardens.about_deleted"))
		p.drawList(ctx, r, p.withDeleted(true), p.deletedRow)
	default:
		k.Footer(&r, func(column *widget.Column) { p.drawFooter(ctx, column) })
		p.drawList(ctx, r, p.withDeleted(false), p.gardenRow)
	}
}

// drawHeading draws the top of a list of backups or deleted gardens, with the way back. It returns the room that is left.
func (p *gardensPage) drawHeading(ctx *shell.Context, r widget.Rect, title, about string) widget.Rect {
	k := ctx.Kit
	column := k.Column(r)
	row := column.Row(widget.ButtonHeight, widget.Gap+widget.GapHair)
	if row.Button(widget.Button{ID: "gardens.back", Icon: widget.Back, Tip: assets.Say("menu.gardens.back"), Hint: input.Cancel}) {
		p.showGardens(ctx)
	}
	row.Fill(title, k.Heading())
	column.Space(widget.GapSmall)
	column.Text(about, k.Small())
	column.Space(widget.Gap + widget.GapHair)
	return column.Rect
}

func (p *gardensPage) drawFooter(ctx *shell.Context, column *widget.Column) {
	const leastWidth = 150
	k := ctx.Kit
	column.Space(widget.Gap + widget.GapHair)
	note, style := assets.Say("menu.gardens.saved"), k.Small()
	if p.gardens[0].Unsaved {
		note, style = assets.Say("menu.gardens.failing"), style.In(k.Seal)
	}
	column.Text(note, style)
	column.Space(widget.Gap)
	row := column.Row(widget.LargeHeight, widget.Gap)
	begin := widget.Button{ID: "gardens.new", Icon: widget.Plus, Label: assets.Say("menu.gardens.new"), Quiet: true}
	place := row.Left(max(leastWidth, k.ButtonWidth(begin, row.H)))
	if k.Button(place, begin) {
		ctx.Sheets.Push(&layoutSheet{begin: p.nameAndBegin})
	}
	p.drawOpenFileButton(ctx, &row)
	if count := len(p.withDeleted(true)); count > 0 {
		deleted := widget.Button{
			ID: "gardens.deleted", Icon: widget.Bin, Label: assets.Say("menu.gardens.deleted_count", strconv.Itoa(count)),
		}
		if row.ButtonRight(deleted) {
			p.deleted = true
			p.scroll.Top()
		}
	}
}

func (p *gardensPage) nameAndBegin(ctx *shell.Context, beside widget.Rect, garden shell.NewGarden) {
	suggested := ""
	isTaken := func(g shell.SavedGarden) bool { return strings.EqualFold(g.Name, suggested) }
	for number := len(p.gardens) + 1; suggested == "" || slices.ContainsFunc(p.gardens, isTaken); number++ {
		suggested = assets.Say("menu.gardens.numbered", strconv.Itoa(number))
	}
	p.askName(ctx, beside, assets.Say("menu.gardens.name_new"), suggested, func(name string) {
		garden.Name = name
		ctx.Host.BeginGarden(garden)
	})
}

// listRow is a line of one of the lists.
type listRow struct {
	title, note string
	buttons     []widget.Button
	does        []func(place widget.Rect) // for each button
}

// add puts a button at the right end. Its ID only needs to differ from those of the same row.
func (row *listRow) add(b widget.Button, do func(place widget.Rect)) {
	row.buttons = append(row.buttons, b)
	row.does = append(row.does, do)
}

func (row *listRow) lastWidth(k *widget.Kit) float32 {
	return k.AnswersWidth(widget.ButtonHeight, row.buttons[max(len(row.buttons)-1, 0):]...)
}

func (p *gardensPage) drawList(
	ctx *shell.Context, r widget.Rect, saves []shell.SavedGarden, rowOf func(*shell.Context, shell.SavedGarden) listRow,
) {
	rows := make([]listRow, len(saves))
	var lastWidth float32 // of every row's last button, so that those before it line up
	for n, save := range saves {
		rows[n] = rowOf(ctx, save)
		lastWidth = max(lastWidth, rows[n].lastWidth(ctx.Kit))
	}
	ctx.Kit.Scrolled("gardens.list", r, &p.scroll, func(column *widget.Column) {
		for n, save := range saves {
			open := len(p.gardens) > 0 && save.Path == p.gardens[0].Path
			drawListRow(ctx.Kit, column, rows[n], save.Path, open, lastWidth)
			column.Space(widget.GapSmall)
		}
	})
}

func drawListRow(k *widget.Kit, column *widget.Column, row listRow, id string, outlined bool, lastWidth float32) {
	const leastHeight = 56
	for n := range row.buttons {
		row.buttons[n].ID += id
	}
	words := func(left *widget.Column) {
		left.Line(row.title, k.Heading())
		left.Line(row.note, k.Small())
	}
	buttonsWidth := k.AnswersWidth(widget.ButtonHeight, row.buttons...) - row.lastWidth(k) + lastWidth
	height := k.Measure(column.W-2*widget.Padding-buttonsWidth-widget.GapSmall, words) + 2*widget.GapSmall
	r := column.CutTop(max(leastHeight, height))
	k.Box(r, widget.LabelCorner, k.PaperShade, 0.6)
	if outlined {
		k.Outline(r, widget.LabelCorner, 1.5, k.Gold, 1)
	}
	inner := k.Row(r.Inset(widget.Padding, 0), widget.GapSmall)
	buttons := k.Row(inner.Right(buttonsWidth).Centred(buttonsWidth, widget.ButtonHeight), widget.GapSmall)
	k.Middle(inner.Rect, words)
	for n, button := range row.buttons {
		width := k.AnswersWidth(widget.ButtonHeight, button)
		if n == len(row.buttons)-1 {
			width = lastWidth
		}
		place := buttons.Left(width)
		if k.Button(place, button) {
			row.does[n](place)
		}
	}
}
