package menu

import (
	"slices"
	"strconv"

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
	row := column.Row(widget.LargeHeight, widget.Padding)
	begin := widget.Button{ID: "gardens.new", Icon: widget.Plus, Label: assets.Say("menu.gardens.new"), Quiet: true}
	place := row.Left(max(leastWidth, k.ButtonWidth(begin, row.H)))
	if k.Button(place, begin) {
		p.askName(ctx, place, assets.Say("menu.gardens.name_new"), "", ctx.Host.BeginGarden)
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
	note, style := assets.Say("menu.gardens.saved"), k.Small()
	if p.gardens[0].Unsaved {
		note, style = assets.Say("menu.gardens.failing"), style.In(k.Seal)
	}
	k.Middle(row.Rect, func(words *widget.Column) { words.Text(note, style) })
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

func (p *gardensPage) drawList(
	ctx *shell.Context, r widget.Rect, saves []shell.SavedGarden, rowOf func(*shell.Context, shell.SavedGarden) listRow,
) {
	ctx.Kit.Scrolled("gardens.list", r, &p.scroll, func(column *widget.Column) {
		for _, save := range saves {
			open := len(p.gardens) > 0 && save.Path == p.gardens[0].Path
			drawListRow(ctx.Kit, column, rowOf(ctx, save), save.Path, open)
			column.Space(widget.GapSmall)
		}
	})
}

func drawListRow(k *widget.Kit, column *widget.Column, row listRow, id string, outlined bool) {
	const leastHeight = 56
	for n := range row.buttons {
		row.buttons[n].ID += id
	}
	words := func(left *widget.Column) {
		left.Line(row.title, k.Heading())
		left.Line(row.note, k.Small())
	}
	buttonsWidth := k.AnswersWidth(widget.ButtonHeight, row.buttons...)
	height := k.Measure(column.W-2*widget.Padding-buttonsWidth-widget.GapSmall, words) + 2*widget.GapSmall
	r := column.CutTop(max(leastHeight, height))
	k.Box(r, widget.LabelCorner, k.PaperShade, 0.6)
	if outlined {
		k.Outline(r, widget.LabelCorner, 1.5, k.Gold, 1)
	}
	inner := k.Row(r.Inset(widget.Padding, 0), widget.GapSmall)
	buttons := k.Column(inner.Right(buttonsWidth).Centred(buttonsWidth, widget.ButtonHeight))
	k.Middle(inner.Rect, words)
	if n := buttons.Answers(widget.ButtonHeight, 0, row.buttons...); n >= 0 {
		row.does[n](k.PlaceOf(row.buttons[n].ID))
	}
}
