package inspect

import (
	"strconv"
	"unicode/utf8"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/names"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/koi"
)

// description is the words under a koi's name.
type description struct{ variety, stature, doing string }

func (p *Panel) describe() description {
	return description{p.koi.Looks().Called(), p.koi.Stature(), p.koi.Doing()}
}

// drawHead draws what lies between the portrait and the facts.
func (p *Panel) drawHead(column *widget.Column, words description) {
	k := p.Kit
	column.Space(widget.Gap - 1)
	p.drawName(column.Row(widget.ButtonHeight, 0))
	column.AtLeast(k.Lead().Line()+k.Body().Line(), func() {
		if p.name.Editing() {
			p.drawAdvice(column)
			return
		}
		column.Line(words.variety, k.Lead())
		koi.DrawStature(k, column, words.stature, p.koi.Looks().Rarity)
	})
	column.Text(words.doing, k.Warning())
	column.Rule(widget.Padding + widget.GapHair)
}

func (p *Panel) drawName(row widget.Row) {
	const buttonSize = 28
	k := p.Kit
	if !p.name.Editing() {
		p.drawFavourite(row.Right(buttonSize).Centred(buttonSize, buttonSize))
		rename := widget.Button{ID: "panel.rename", Icon: widget.Brush, Tip: assets.Say("profile.rename"), Hint: input.Rename, Plain: true}
		if k.Button(row.Right(buttonSize).Centred(buttonSize, buttonSize), rename) {
			p.In.TakePrimary() // or the field would end its editing at this click
			p.name.Edit(p.koi.Name)
		}
	}
	row.CutLeft(1 - widget.FieldPad) // so that the name lines up with the text under it
	if name, accepted := k.Field("panel.name", row.Rect, &p.name, p.koi.Name, k.NameTitle()); accepted {
		p.rename(name)
	}
}

func favouriteButton(favourite bool) widget.Button {
	star := widget.Button{ID: "panel.favourite", Icon: widget.Star, Tip: assets.Say("profile.favour"), Plain: true, Quiet: true}
	if favourite {
		star.Icon = widget.SolidStar
		star.Tip = assets.Say("profile.unfavour")
	}
	return star
}

func (p *Panel) drawFavourite(r widget.Rect) {
	star := favouriteButton(p.koi.Favourite)
	if p.koi.Passing() {
		star.Refuse(assets.Say("profile.in_stream"))
	}
	if p.Kit.Button(r, star) {
		p.deck.Favour([]c.ID{p.koi.ID}, !p.koi.Favourite)
	}
}

// drawAdvice says how to finish typing, or what is wrong with the name.
func (p *Panel) drawAdvice(column *widget.Column) {
	k := p.Kit
	column.Space(widget.GapTight)
	if err := p.name.Problem(); err != nil {
		column.Text(assets.Complaint(err), k.Warning())
		return
	}
	letters := assets.Say("profile.letters", strconv.Itoa(utf8.RuneCountInString(p.name.Text())), strconv.Itoa(names.MaxLength))
	column.LineWithNote(renamingAdvice(k, "profile.renaming"), k.Small(), letters, k.Small())
}

func renamingAdvice(k *widget.Kit, phrase string) string {
	if k.In.Mouseless() { // the strip of hints has the buttons
		phrase = "profile.renaming"
	}
	return assets.Say(phrase, k.In.Keymap.Caption(input.AcceptText), k.In.Keymap.Caption(input.CancelText))
}
