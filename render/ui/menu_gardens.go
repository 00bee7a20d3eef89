package ui

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"nishiki/assets"
	"nishiki/render/internal/widget"
)

// gardensPage is the menu's list of gardens. In its place it can show one garden's backups, or the deleted gardens.
type gardensPage struct {
	gardens   []SavedGarden
	backupsOf *SavedGarden // nil unless its backups show
	backups   []SavedGarden
	deleted   bool // the deleted gardens show
	scroll    widget.Scroll
}

const gardenRowHeight, gardenButtonGap = 62, 6

// showGardens reads the list afresh, and shows its top.
func (p *gardensPage) showGardens(i *Interface) { *p = gardensPage{gardens: i.Host.Gardens()} }

func (p *gardensPage) withDeleted(deleted bool) []SavedGarden {
	return slices.DeleteFunc(slices.Clone(p.gardens), func(g SavedGarden) bool { return g.Deleted != deleted })
}

func (p *gardensPage) draw(i *Interface, r widget.Rect) {
	switch {
	case len(p.gardens) == 0:
		i.kit.Paragraph(&r, assets.Say("menu.gardens.none"), i.kit.Body())
	case p.backupsOf != nil:
		p.drawBackups(i, r)
	case p.deleted:
		p.drawDeleted(i, r)
	default:
		p.drawGardens(i, r)
	}
}

func (p *gardensPage) drawGardens(i *Interface, r widget.Rect) {
	k, foot := i.kit, r.CutBottom(36)
	r.CutBottom(10)
	place := foot.CutLeft(150)
	if k.Button(place, widget.Button{Icon: widget.Plus, Label: assets.Say("menu.gardens.new"), Quiet: true}) {
		p.askName(i, place, "menu.gardens.name_new", "", i.Host.BeginGarden)
	}
	if count := len(p.withDeleted(true)); count > 0 {
		_, pressed := rowButton(k, &foot, widget.Button{Icon: widget.Bin, Label: assets.Say("menu.gardens.deleted_count", strconv.Itoa(count))})
		p.deleted = pressed
	}
	foot.CutLeft(14)
	k.Text(foot, assets.Say("menu.gardens.saved"), k.Small())
	p.drawList(i, r, p.withDeleted(false), func(n int, garden SavedGarden, buttons *widget.Rect) (title, note string) {
		switch {
		case n == 0:
			p.drawOpenGardensButtons(i, garden, buttons)
			return garden.Name, describeSave(garden, assets.Say("menu.gardens.here"))
		case garden.OtherVersion:
			p.drawVersionsButtons(i, garden, buttons)
			return assets.Say("menu.gardens.other_version", garden.Name), describeSave(garden, savedAt(garden))
		default:
			p.drawGardensButtons(i, garden, buttons)
			return garden.Name, p.describeGarden(garden)
		}
	})
}

// drawList draws rows. fill draws a row's buttons, cuts off the room that they take, and returns the row's words.
func (p *gardensPage) drawList(i *Interface, r widget.Rect, rows []SavedGarden, fill func(n int, g SavedGarden, buttons *widget.Rect) (title, note string)) {
	k := i.kit
	k.List(r, &p.scroll, len(rows), gardenRowHeight, func(n int, row widget.Rect) {
		row.CutBottom(6)
		k.Box(row, 10, k.PaperShade, 0.6)
		if rows[n].Path == p.gardens[0].Path {
			k.Outline(row, 10, 1.5, k.Gold, 1)
		}
		buttons := row.Inset(14, 12)
		title, note := fill(n, rows[n], &buttons)
		words := buttons.Inset(0, -4)
		k.Text(words.CutTop(22), title, k.Heading())
		k.Text(words, note, k.Small())
		if k.Hot(words) && k.Width(note, k.Small()) > words.W {
			k.Tip(words, note, "")
		}
	})
}

// rowButton draws a button at the right of a row, and cuts off its room.
func rowButton(k *widget.Kit, row *widget.Rect, b widget.Button) (place widget.Rect, pressed bool) {
	width := k.ButtonWidth(b, row.H)
	if b.Label != "" {
		width = max(width, 92)
	}
	place = row.CutRight(width)
	row.CutRight(gardenButtonGap)
	return place, k.Button(place, b)
}

func (p *gardensPage) drawOpenGardensButtons(i *Interface, garden SavedGarden, row *widget.Rect) {
	k := i.kit
	if place, pressed := rowButton(k, row, widget.Button{Icon: widget.Brush, Label: assets.Say("profile.rename"), Quiet: true}); pressed {
		p.askName(i, place, "profile.rename", garden.Name, func(name string) {
			i.Host.RenameGarden(name)
			p.showGardens(i)
		})
	}
	p.drawBackupsButton(i, garden, row)
	rowButton(k, row, widget.Button{ID: garden.Path, Icon: widget.Bin, Tip: assets.Say("menu.gardens.delete_open"), Plain: true, Disabled: true})
}

func (p *gardensPage) drawGardensButtons(i *Interface, garden SavedGarden, row *widget.Rect) {
	k := i.kit
	if _, pressed := rowButton(k, row, widget.Button{ID: garden.Path, Label: assets.Say("menu.gardens.visit"), On: true}); pressed {
		i.Host.Visit(garden.Path)
	}
	p.drawBackupsButton(i, garden, row)
	if place, pressed := rowButton(k, row, widget.Button{ID: garden.Path, Icon: widget.Bin, Tip: assets.Say("menu.gardens.delete"), Plain: true, Quiet: true}); pressed {
		i.popup.show(i, place, &confirmation{assets.Say("menu.gardens.delete_ask"), assets.Say("menu.gardens.delete_words", garden.Name), assets.Say("menu.gardens.delete_yes"), func() {
			i.Host.SetDeleted(garden.Path, true)
			p.gardens = i.Host.Gardens()
		}})
	}
}

func (p *gardensPage) drawVersionsButtons(i *Interface, version SavedGarden, row *widget.Rect) {
	visit := widget.Button{ID: version.Path, Label: assets.Say("menu.gardens.visit"), Tip: assets.Say("menu.gardens.visit_version"), On: true}
	if _, pressed := rowButton(i.kit, row, visit); !pressed {
		return
	}
	if folder := i.Host.Restore(version.Path); folder != "" {
		p.showGardens(i)
		i.Host.Visit(folder)
	}
}

func (p *gardensPage) drawBackupsButton(i *Interface, garden SavedGarden, row *widget.Rect) {
	if _, pressed := rowButton(i.kit, row, widget.Button{ID: garden.Path, Label: assets.Say("menu.gardens.backups")}); pressed {
		p.backupsOf, p.backups = &garden, i.Host.Backups(garden.Path)
		p.scroll.Top()
	}
}

// drawHeading draws the top of a list that lies under the gardens, with the way back.
func (p *gardensPage) drawHeading(i *Interface, r *widget.Rect, title, about string) {
	k, top := i.kit, r.CutTop(32)
	if k.Button(top.CutLeft(32), widget.Button{Icon: widget.Back, Tip: assets.Say("menu.gardens.back"), Key: "Esc"}) {
		p.showGardens(i)
	}
	top.CutLeft(10)
	k.Text(top, title, k.Heading())
	r.CutTop(6)
	k.Paragraph(r, about, k.Small())
	r.CutTop(10)
}

// back leaves a list that lies under the gardens, and reports whether one showed.
func (p *gardensPage) back(i *Interface) bool {
	if p.backupsOf == nil && !p.deleted {
		return false
	}
	p.showGardens(i)
	return true
}

func (p *gardensPage) drawBackups(i *Interface, r widget.Rect) {
	about := assets.Say("menu.gardens.about_backups")
	if len(p.backups) == 0 {
		about = assets.Say("menu.gardens.no_backups")
	}
	p.drawHeading(i, &r, assets.Say("menu.gardens.backups_of", p.backupsOf.Name), about)
	p.drawList(i, r, p.backups, func(_ int, backup SavedGarden, buttons *widget.Rect) (title, note string) {
		_, pressed := rowButton(i.kit, buttons, widget.Button{ID: backup.Path, Label: assets.Say("menu.gardens.restore"), On: true})
		if pressed && i.Host.Restore(backup.Path) != "" {
			p.showGardens(i)
		}
		return backup.SavedAt.Local().Format(time.DateTime), describeSave(backup)
	})
}

func (p *gardensPage) drawDeleted(i *Interface, r widget.Rect) {
	p.drawHeading(i, &r, assets.Say("menu.gardens.deleted"), assets.Say("menu.gardens.about_deleted"))
	p.drawList(i, r, p.withDeleted(true), func(_ int, garden SavedGarden, buttons *widget.Rect) (title, note string) {
		if _, pressed := rowButton(i.kit, buttons, widget.Button{ID: garden.Path, Icon: widget.Undo, Label: assets.Say("menu.gardens.bring_back"), On: true}); pressed {
			i.Host.SetDeleted(garden.Path, false)
			p.showGardens(i)
		}
		return garden.Name, describeSave(garden, savedAt(garden), garden.Path)
	})
}

// describeGarden adds the folder where the name alone does not tell which garden it is.
func (p *gardensPage) describeGarden(garden SavedGarden) string {
	namesake := func(other SavedGarden) bool {
		return other.Path != garden.Path && !other.Deleted && !other.OtherVersion && strings.EqualFold(other.Name, garden.Name)
	}
	if slices.ContainsFunc(p.gardens, namesake) {
		return describeSave(garden, savedAt(garden), filepath.Base(garden.Path))
	}
	return describeSave(garden, savedAt(garden))
}

func describeSave(g SavedGarden, more ...string) string {
	if g.Problem != "" {
		return assets.Say("menu.gardens.unreadable", g.Problem)
	}
	return strings.Join(append([]string{assets.Count("pond.koi", g.Koi), assets.Count("pond.cards", g.Cards)}, more...), " · ")
}

func savedAt(g SavedGarden) string { return g.SavedAt.Local().Format("2006-01-02 15:04") }
