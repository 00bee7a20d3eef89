package ui

import (
	"errors"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/names"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

func (m *mainMenu) drawGardens(i *Interface, r widget.Rect) {
	k := i.kit
	if len(m.gardens) == 0 {
		k.Paragraph(&r, assets.Say("menu.gardens.none"), k.Body())
		return
	}
	foot := r.CutBottom(36)
	if place := foot.CutLeft(150); k.Button(place, widget.Button{Icon: widget.Plus, Label: assets.Say("menu.gardens.new"), Quiet: true}) {
		m.askName(i, place, "menu.gardens.name_new", "", i.Host.Visit)
	}
	foot.CutLeft(14)
	k.Text(foot, assets.Say("menu.gardens.saved"), k.Small())
	r.CutBottom(10)
	k.List(r, &m.scroll, len(m.gardens), 62, func(n int, row widget.Rect) {
		garden := &m.gardens[n]
		row.CutBottom(6)
		k.Box(row, 10, k.PaperShade, 0.6)
		row = row.Inset(14, 8)
		place, when := row.CutRight(104).Inset(0, 4), garden.SavedAt.Local().Format("2006-01-02 15:04")
		if n == 0 {
			k.Outline(row.Moved(52, 0).Inset(-66, -8), 10, 1.5, k.Gold, 1)
			when = assets.Say("menu.gardens.here")
			if k.Button(place, widget.Button{Icon: widget.Brush, Label: assets.Say("profile.rename"), Quiet: true}) {
				m.askName(i, place, "profile.rename", garden.Name, func(name string) {
					garden.Name = name
					i.Host.RenameGarden(name)
				})
			}
		} else if k.Button(place, widget.Button{ID: garden.Name, Label: assets.Say("menu.gardens.visit"), On: true}) {
			i.Host.Visit(garden.Name)
		}
		k.Text(row.CutTop(22), garden.Name, k.Heading())
		k.Text(row, strings.Join([]string{assets.Count("pond.koi", garden.Koi), assets.Count("pond.cards", garden.Cards), when}, " · "), k.Small())
	})
}

func (m *mainMenu) askName(i *Interface, beside widget.Rect, title, was string, do func(string)) {
	q := &naming{title: assets.Say(title), do: do}
	q.name.Check = func(typed string) (string, error) {
		name, err := names.Clean(typed)
		if err == nil && slices.ContainsFunc(m.gardens, func(g SavedGarden) bool { return g.Name != was && strings.EqualFold(g.Name, name) }) {
			err = errors.New(assets.Say("menu.gardens.taken"))
		}
		return name, err
	}
	q.name.Edit(was)
	i.popup.show(i, beside, q)
}

// naming is the question of a garden's name.
type naming struct {
	title string
	name  widget.Field
	do    func(name string)
}

func (*naming) size(*Interface) (w, h float32) { return 300, 130 }

func (q *naming) draw(i *Interface, r widget.Rect) {
	k, entered := i.kit, !i.kit.Deaf && i.kit.In.Struck(enterKeys...)
	if !k.Deaf && k.In.Struck(input.Chord{Key: ebiten.KeyEscape}) {
		i.popup.close()
	}
	if i.popup.open != q {
		q.name.Finish()
	}
	k.Text(r.CutTop(28), q.title, k.Heading().Sized(15))
	place := r.CutTop(32)
	k.Box(place, 7, k.PaperShade, 1)
	k.Field(place, &q.name, q.name.Text(), k.Body().Sized(15))
	name, err := q.name.Check(q.name.Text())
	buttons := r.CutBottom(storageRow)
	if r.CutTop(3); err != nil && q.name.Text() != "" {
		k.Paragraph(&r, names.Sentence(err), k.Small().In(k.Seal))
	}
	done := widget.Button{Label: assets.Say("menu.gardens.done"), Tip: assets.Say("menu.gardens.done"), Key: "Enter", On: true, Disabled: err != nil}
	if k.Button(buttons.CutRight(84), done) || entered && err == nil {
		i.popup.close()
		q.do(name)
	}
}
