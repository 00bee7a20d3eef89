package menu

import (
	"path/filepath"
	"slices"
	"strings"

	"nishiki/assets"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// This file has the words and the buttons of each sort of row on the page of gardens.

func (p *gardensPage) gardenRow(ctx *shell.Context, garden shell.SavedGarden) listRow {
	switch {
	case len(p.gardens) > 0 && garden.Path == p.gardens[0].Path:
		return p.openGardenRow(ctx, garden)
	case garden.OtherVersion:
		return p.versionRow(ctx, garden)
	default:
		return p.otherGardenRow(ctx, garden)
	}
}

func (p *gardensPage) openGardenRow(ctx *shell.Context, garden shell.SavedGarden) listRow {
	row := listRow{title: garden.Name, note: describeSave(garden, assets.Say("menu.gardens.here"))}
	if garden.Unsaved {
		row.note = describeSave(garden, assets.Say("menu.gardens.not_saved"))
	}
	row.add(widget.Button{ID: "delete", Icon: widget.Bin, Tip: assets.Say("menu.gardens.delete_open"), Plain: true, Disabled: true}, nil)
	addExportButton(ctx, &row, garden)
	p.addBackupsButton(ctx, &row, garden)
	rename := widget.Button{ID: "rename", Icon: widget.Brush, Label: assets.Say("profile.rename"), Quiet: true}
	row.add(rename, func(place widget.Rect) {
		p.askName(ctx, place, rename.Label, garden.Name, func(name string) {
			ctx.Host.RenameGarden(name)
			p.showGardens(ctx)
		})
	})
	return row
}

func (p *gardensPage) otherGardenRow(ctx *shell.Context, garden shell.SavedGarden) listRow {
	row := listRow{title: garden.Name, note: p.describeGarden(garden)}
	remove := widget.Button{ID: "delete", Icon: widget.Bin, Tip: assets.Say("menu.gardens.delete"), Plain: true, Quiet: true}
	row.add(remove, func(place widget.Rect) {
		ctx.Popup.Show(place, &shell.Confirmation{
			Title: assets.Say("menu.gardens.delete_ask"),
			Words: assets.Say("menu.gardens.delete_words", garden.Name),
			Yes:   assets.Say("menu.gardens.delete_yes"),
			Do: func() {
				ctx.Host.SetDeleted(garden.Path, true)
				p.gardens = ctx.Host.Gardens()
			},
		})
	})
	addExportButton(ctx, &row, garden)
	p.addBackupsButton(ctx, &row, garden)
	row.add(widget.Button{
		ID: "visit", Label: assets.Say("menu.gardens.visit"), On: true,
	}, func(widget.Rect) { ctx.Host.Visit(garden.Path) })
	return row
}

func (p *gardensPage) versionRow(ctx *shell.Context, version shell.SavedGarden) listRow {
	row := listRow{title: assets.Say("menu.gardens.other_version", version.Name), note: describeSave(version, savedAt(version))}
	visit := widget.Button{ID: "visit", Label: assets.Say("menu.gardens.visit"), Tip: assets.Say("menu.gardens.visit_version"), On: true}
	row.add(visit, func(widget.Rect) {
		if folder := ctx.Host.Restore(version.Path); folder != "" {
			p.showGardens(ctx)
			ctx.Host.Visit(folder)
		}
	})
	return row
}

func (p *gardensPage) addBackupsButton(ctx *shell.Context, row *listRow, garden shell.SavedGarden) {
	row.add(widget.Button{ID: "backups", Label: assets.Say("menu.gardens.backups")}, func(widget.Rect) {
		p.backupsOf = &garden
		p.backups = ctx.Host.Backups(garden.Path)
		p.scroll.Top()
	})
}

func (p *gardensPage) backupRow(ctx *shell.Context, backup shell.SavedGarden) listRow {
	row := listRow{title: assets.ExactDate(backup.SavedAt), note: describeSave(backup)}
	row.add(widget.Button{ID: "restore", Label: assets.Say("menu.gardens.restore"), On: true}, func(widget.Rect) {
		if folder := ctx.Host.Restore(backup.Path); folder != "" {
			p.showGardens(ctx)
		}
	})
	return row
}

func (p *gardensPage) deletedRow(ctx *shell.Context, garden shell.SavedGarden) listRow {
	row := listRow{title: garden.Name, note: describeSave(garden, savedAt(garden), garden.Path)}
	row.add(widget.Button{ID: "bring back", Icon: widget.Undo, Label: assets.Say("menu.gardens.bring_back"), On: true}, func(widget.Rect) {
		ctx.Host.SetDeleted(garden.Path, false)
		p.showGardens(ctx)
	})
	return row
}

// describeGarden adds the folder if the name alone does not tell which garden it is.
func (p *gardensPage) describeGarden(garden shell.SavedGarden) string {
	sameName := func(other shell.SavedGarden) bool {
		return other.Path != garden.Path && !other.Deleted && !other.OtherVersion && strings.EqualFold(other.Name, garden.Name)
	}
	if slices.ContainsFunc(p.gardens, sameName) {
		return describeSave(garden, savedAt(garden), filepath.Base(garden.Path))
	}
	return describeSave(garden, savedAt(garden))
}

func describeSave(g shell.SavedGarden, more ...string) string {
	if g.Problem != "" {
		return assets.Say("menu.gardens.unreadable", g.Problem)
	}
	return strings.Join(append([]string{assets.Count("pond.koi", g.Koi), assets.Count("pond.cards", g.Cards)}, more...), " · ")
}

func savedAt(g shell.SavedGarden) string { return assets.Date(g.SavedAt) }
