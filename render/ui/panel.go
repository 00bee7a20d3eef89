package ui

import (
	"cmp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/names"
	"nishiki/procgen/koicode"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

const (
	panelWidth, panelPad = 296, 14
	portraitHeight       = 132
	factIndent           = 70
)

// panel tells all about one koi.
type panel struct {
	open bool
	koi  profile
	name widget.Field
	left bool // it stands on the left, as its koi was on the right
}

func (p *panel) show(i *Interface, id c.ID) {
	p.close(i)
	p.koi.watch(id)
	p.open, p.name.Check = true, names.Clean
	p.left = i.kit.Cursor()[0] > i.kit.Safe().Right()-panelWidth-40
}

func (p *panel) close(i *Interface) {
	p.finishName(i)
	p.open = false
}

// finishName gives the keyboard back, and keeps what was typed if it will do.
func (p *panel) finishName(i *Interface) {
	if name, accepted := p.name.Finish(); accepted {
		p.rename(i, name)
	}
}

func (p *panel) rename(i *Interface, name string) {
	if name != p.koi.name {
		i.send(c.Rename{Koi: p.koi.id, Name: name})
	}
}

// showing reports whether the panel is open and has not made way for something else.
func (p *panel) showing(i *Interface) bool {
	return p.open && i.tool == i.tools[0] && i.sheets.open == nil && i.load.count == 0
}

// listen hears F2 before the game hears any key: in a slow frame, the first letters of the name come with it.
func (p *panel) listen(i *Interface) {
	if p.showing(i) && p.koi.present && !p.name.Editing() && i.in.Struck(input.Chord{Key: ebiten.KeyF2}) {
		p.name.Edit(p.koi.name)
	}
}

// fact is a row of the panel.
type fact struct {
	label, value string
	minor        bool
}

func (p *panel) facts() []fact {
	looks := p.koi.looks()
	facts := []fact{
		{label: assets.Say("profile.age"), value: duration(p.koi.ageS)},
		{label: assets.Say("profile.pigments"), value: names.Capital(strings.Join(looks.Pigments(), ", "))},
		{label: assets.Say("profile.traits"), value: names.Capital(cmp.Or(strings.Join(looks.Traits(), ", "), assets.Say("profile.no_traits")))},
	}
	family := p.koi.pedigree
	if family == nil || !family.Parents[0].Known && !family.Parents[1].Known {
		return append(facts, fact{label: assets.Say("profile.parents"), value: assets.Say("profile.unknown")})
	}
	for n, label := range [...]string{assets.Say("profile.parents"), ""} {
		facts = append(facts, fact{label: label, value: ancestor(family.Parents[n])})
		if a, b := family.Grandparents[2*n], family.Grandparents[2*n+1]; a.Known || b.Known {
			facts = append(facts, fact{value: assets.Say("profile.child_of", ancestor(a)), minor: true}, fact{value: assets.Say("profile.and_of", ancestor(b)), minor: true})
		}
	}
	return facts
}

func ancestor(a koicode.Ancestor) string {
	if !a.Known {
		return assets.Say("profile.unknown_koi")
	}
	return a.Name + " · " + a.Variety
}

func (f fact) style(k *widget.Kit) widget.Style {
	if f.minor {
		return k.Small().Sized(11.5)
	}
	return k.Body().Sized(13)
}

func (f fact) height() float32 {
	if f.minor {
		return 16
	}
	return 21
}

func (p *panel) draw(i *Interface) {
	if p.open && !p.koi.present {
		p.close(i)
	}
	if p.koi.sitter.Figure == nil {
		return
	}
	k := i.kit
	k.Faded("panel", p.showing(i), func(shown float32) {
		facts, doing := p.facts(), p.koi.doing()
		height := float32(2*panelPad + portraitHeight + 180)
		for _, f := range facts {
			height += f.height()
		}
		if doing != "" {
			height += 20
		}
		short := max(0, height-(k.Safe().H-2*barHeight)) // the portrait gives way to a long pedigree
		r := widget.Rect{X: k.Safe().Right() - panelWidth + 30*(1-shown), Y: k.Margin + barHeight + 2, W: panelWidth, H: height - short}
		if p.left {
			r.X, r.Y = k.Screen.W-r.Right(), r.Y+6
		}
		k.Panel(r, k.Corner)
		r = r.Inset(panelPad, panelPad)
		p.drawPortrait(i, r.CutTop(portraitHeight-short))
		r.CutTop(7)
		p.drawName(i, r.CutTop(32))
		p.drawMore(i, r.CutBottom(32))
		r.CutBottom(6)
		p.drawButtons(i, r.CutBottom(34))
		if about := r.CutTop(41); p.name.Editing() {
			p.drawAdvice(k, about)
		} else {
			p.drawKind(i, about)
		}
		if doing != "" {
			k.Text(r.CutTop(20), doing, k.Small().In(k.Seal))
		}
		k.Rule(r.CutTop(16))
		for _, f := range facts {
			row := r.CutTop(f.height())
			k.Text(row.CutLeft(factIndent), f.label, k.Small())
			if k.Hot(row) && k.Width(f.value, f.style(k)) > row.W {
				k.Tip(row, f.value, "")
			}
			k.Text(row, f.value, f.style(k))
		}
	})
}

func (p *panel) drawPortrait(i *Interface, r widget.Rect) {
	i.drawPortrait(r, p.koi.sitter, facingLeft)
	corner := widget.Rect{X: r.Right() - 30, Y: r.Y + 6, W: 24, H: 24}
	if i.kit.Button(corner, widget.Button{ID: "panel", Icon: widget.Close, Tip: assets.Say("garden.close"), Key: "Esc"}) {
		p.close(i)
	}
}

func (p *panel) drawName(i *Interface, r widget.Rect) {
	k := i.kit
	if !p.name.Editing() {
		p.drawFavourite(i, r.CutRight(28).Inset(0, 2))
		rename := widget.Button{Icon: widget.Brush, Tip: assets.Say("profile.rename"), Key: "F2", Plain: true}
		if k.Button(r.CutRight(28).Inset(0, 2), rename) {
			defer p.name.Edit(p.koi.name) // after the field, which would take this click for one elsewhere
		}
	}
	r.X, r.W = r.X-widget.FieldPad+1, r.W+widget.FieldPad
	if name, accepted := k.Field(r, &p.name, p.koi.name, k.Title().Sized(20)); accepted {
		p.rename(i, name)
	}
}

func (p *panel) drawFavourite(i *Interface, r widget.Rect) {
	star := widget.Button{Icon: widget.Star, Tip: assets.Say("profile.favour"), Plain: true, Quiet: true}
	if p.koi.favourite {
		star.Icon, star.Tip = widget.SolidStar, assets.Say("profile.unfavour")
	}
	if p.koi.passing() {
		star.Disabled, star.Tip = true, assets.Say("profile.in_stream")
	}
	if i.kit.Button(r, star) {
		i.favour([]c.ID{p.koi.id}, !p.koi.favourite)
	}
}

func (p *panel) drawKind(i *Interface, r widget.Rect) {
	k, looks := i.kit, p.koi.looks()
	k.Text(r.CutTop(21), looks.Name(), k.Shrunk(looks.Name(), r.W, 0.75, k.Body().Sized(14.5)))
	i.drawRarity(r.CutRight(i.rarityWidth(looks.Rarity)), looks.Rarity)
	k.Text(r, p.koi.stature(), k.Small())
}

// drawAdvice says how to finish typing, or what is wrong with the name.
func (p *panel) drawAdvice(k *widget.Kit, r widget.Rect) {
	r.CutTop(5)
	if err := p.name.Problem(); err != nil {
		k.Paragraph(&r, names.Sentence(err), k.Small().In(k.Seal))
		return
	}
	row := r.CutTop(k.Small().Line())
	k.Text(row, assets.Say("profile.renaming"), k.Small())
	k.Text(row, assets.Say("profile.letters", strconv.Itoa(utf8.RuneCountInString(p.name.Text())), strconv.Itoa(names.MaxLength)), k.Small().Flush())
}

func (p *panel) drawButtons(i *Interface, r widget.Rect) {
	k, koi := i.kit, &p.koi
	pair := widget.Button{Icon: widget.Heart, Label: assets.Say("profile.pair"), Tip: assets.Say("profile.pair_tip"), Key: "P", Chords: input.Keys(ebiten.KeyP), On: true}
	if !koi.adult {
		pair.Disabled, pair.Tip, pair.Key = true, koi.youth(i.almanac.breeding), ""
	}
	if k.Button(r.CutLeft(76), pair) {
		i.choose(&matchmaker{first: *koi})
	}
	r.CutLeft(6)
	following := i.view.followed.id == koi.id
	if k.Button(r.CutLeft(86), widget.Button{Icon: widget.Eye, Label: assets.Say("profile.follow"), Tip: assets.Say("profile.follow_tip"), Key: "F", Chords: input.Keys(ebiten.KeyF), On: following}) {
		if following {
			i.view.unfollow()
		} else {
			i.view.follow(i, koi.id)
		}
	}
	r.CutLeft(6)
	release := widget.Button{Icon: widget.Stream, Label: assets.Say("profile.release"), Tip: assets.Say("profile.release_tip"), Key: "Delete", Chords: input.Keys(ebiten.KeyDelete)}
	if koi.passing() {
		release.Disabled, release.Tip, release.Key = true, assets.Say("profile.in_stream"), ""
	}
	if k.Button(r, release) {
		i.send(c.Release{Koi: []c.ID{koi.id}})
		p.close(i)
	}
}

func (p *panel) drawMore(i *Interface, r widget.Rect) {
	k := i.kit
	stow := widget.Button{Icon: widget.Card, Label: assets.Say("profile.card"), Tip: assets.Say("profile.card_tip"), Key: "C", Chords: input.Keys(ebiten.KeyC), Quiet: true}
	if k.Button(r.Column(0, 2, 6), stow) {
		i.deck.stow(i, []c.ID{p.koi.id}, c.Hand)
		p.close(i)
	}
	inspect := widget.Button{Icon: widget.Lens, Label: assets.Say("deck.deed.inspect"), Tip: assets.Say("profile.inspect_tip"), Key: "I", Chords: input.Keys(ebiten.KeyI), Quiet: true}
	if k.Button(r.Column(1, 2, 6), inspect) {
		i.inspect(p.koi.id)
	}
}
