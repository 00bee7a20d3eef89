package menu

import (
	"path/filepath"

	"nishiki/assets"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/chooser"
	"nishiki/render/ui/internal/shell"
)

// This file has the parts of the page of gardens that export a garden to a file, and open such a file.

func addExportButton(ctx *shell.Context, row *listRow, garden shell.SavedGarden) {
	export := widget.Button{ID: "export", Icon: widget.Outward, Tip: assets.Say("garden_file.export_tip"), Plain: true}
	export.Refuse(garden.Problem)
	row.add(export, func(widget.Rect) { ctx.Host.ExportGarden(garden.Path) })
}

func (p *gardensPage) drawOpenFileButton(ctx *shell.Context, row *widget.Row) {
	open := widget.Button{
		ID: "gardens.open_file", Icon: widget.Inward, Label: assets.Say("garden_file.open"), Tip: assets.Say("garden_file.open_tip"),
	}
	if row.Button(open) {
		p.choosingFile = true
		p.files = ctx.Host.GardenFiles()
		p.scroll.Top()
	}
}

func (p *gardensPage) drawFiles(ctx *shell.Context, r widget.Rect) {
	k := ctx.Kit
	r = p.drawHeading(ctx, r, assets.Say("garden_file.open"), assets.Say("garden_file.about"))
	column := k.Column(r) // the buttons are at the top, where a notice under the sheet does not move them
	row := column.Row(widget.LargeHeight, widget.Gap)
	elsewhere := widget.Button{
		ID: "gardens.elsewhere", Icon: widget.Folder, Label: assets.Say("garden_file.elsewhere"),
		Tip: assets.Say("files.elsewhere_tip"), Quiet: true,
	}
	if row.Button(elsewhere) {
		ctx.Sheets.Push(chooser.New(shell.ForGarden))
	}
	again := widget.Button{
		ID: "gardens.look_again", Label: assets.Say("garden_file.look_again"),
		Tip: assets.Say("garden_file.look_again_tip"),
	}
	if row.Button(again) {
		p.files = ctx.Host.GardenFiles()
	}
	column.Space(widget.Gap + widget.GapHair)
	r = column.Rect
	if len(p.files) == 0 {
		shell.DrawEmptiness(k, r, widget.Inward, 40, assets.Say("garden_file.none"))
		return
	}
	p.drawList(ctx, r, p.files, fileRow)
}

func fileRow(ctx *shell.Context, file shell.SavedGarden) listRow {
	row := listRow{title: file.Name, note: filepath.Base(filepath.Dir(file.Path)) + " · " + savedAt(file)}
	open := widget.Button{ID: "open file", Label: assets.Say("garden_file.open_one"), Tip: assets.Say("garden_file.open_tip"), On: true}
	row.add(open, func(widget.Rect) { ctx.Host.OpenGardenFile(file.Path) })
	return row
}
