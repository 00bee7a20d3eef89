package ui

import (
	"errors"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/lib/names"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

func (p *gardensPage) askName(i *Interface, beside widget.Rect, title, was string, do func(string)) {
	q := &naming{title: assets.Say(title), do: do}
	q.name.Check = func(typed string) (string, error) {
		name, err := names.Clean(typed)
		if err == nil && slices.ContainsFunc(p.gardens, func(g SavedGarden) bool { return !g.Deleted && g.Name != was && strings.EqualFold(g.Name, name) }) {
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
