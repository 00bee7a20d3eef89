package inspect

import (
	"cmp"
	"strconv"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/gametext"
	"nishiki/internal/lib/names"
	"nishiki/procgen/koicode"
	"nishiki/procgen/variety"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/koi"
	"nishiki/render/ui/internal/modui"
	"nishiki/render/ui/internal/wording"
)

// fact is a row of the koi's panel.
type fact struct {
	label, value string
	minor        bool
	parent       int // 1 or 2 for the row of a parent
}

func (p *Panel) listFacts() {
	looks := p.koi.Looks()
	look := p.koi.Sitter.Figure.Look
	pigments := gametext.Words("card.pigment.", gametext.Pigments(p.koi.Sitter.Genes, looks, look))
	traits := cmp.Or(asProse(gametext.Words("card.special.", append(look.Alleles(), looks.Traits()...))), assets.Say("profile.no_traits"))
	p.facts = append(p.facts[:0],
		fact{label: assets.Say("profile.age"), value: wording.Duration(p.koi.AgeS)},
		fact{label: assets.Say("profile.pigments"), value: names.Capital(asProse(pigments))},
		fact{label: assets.Say("profile.traits"), value: names.Capital(traits)})
	if c.HasModProperties() {
		for _, property := range fromMods(p.koi.Face(p.State.Breeding)) {
			p.facts = append(p.facts, fact{label: property.label, value: property.value})
		}
	}
	if p.koi.Tags != "" {
		p.facts = append(p.facts, fact{label: assets.Say("roster.tags"), value: assets.List(p.koi.Tags.All())})
	}
	family := p.koi.Pedigree
	if family == nil || !family.Parents[0].Known && !family.Parents[1].Known {
		p.facts = append(p.facts, fact{label: assets.Say("profile.parents"), value: assets.Say("profile.unknown")})
		return
	}
	for n, label := range [...]string{assets.Say("profile.parents"), ""} {
		p.facts = append(p.facts, fact{label: label, value: ancestor(p.parents.Both[n].Ancestor), parent: n + 1})
		first := family.Grandparents[2*n]
		second := family.Grandparents[2*n+1]
		if first.Known || second.Known {
			p.facts = append(p.facts,
				fact{value: assets.Say("profile.child_of", ancestor(first)), minor: true},
				fact{value: assets.Say("profile.and_of", ancestor(second)), minor: true})
		}
	}
}

// asProse lists some labels as the middle of a sentence would.
func asProse(labels []string) string { return assets.MidSentence(assets.List(labels)) }

func ancestor(a koicode.Ancestor) string {
	if !a.Known {
		return assets.Say("profile.unknown_koi")
	}
	return a.Name + " · " + variety.Called(a.Variety)
}

func (p *Panel) drawFacts(column *widget.Column) {
	k := p.Kit
	if len(p.modRows) > 0 { // first, as a small window shows little more than the score
		modui.DrawRows(p.Context, column, modui.InPanel(k), p.modRows)
		column.Rule(widget.Padding)
	}
	koi.DrawScore(k, column, p.koi.Sitter.Skin.Score, p.koi.Points, koi.PartHeight)
	column.Space(widget.GapSmall)
	p.remarks.Draw(k, column, "panel.remark", k.Tag())
	column.Rule(widget.Padding)
	labelWidth := float32(70)
	for _, f := range p.facts {
		labelWidth = max(labelWidth, k.Width(f.label, k.Small())+widget.Gap)
	}
	for _, f := range p.facts {
		style, pad := k.Cell(), float32(1)
		if f.minor {
			style, pad = k.Fine(), 0
		}
		column.Space(pad)
		label := column.CutLeft(labelWidth)
		k.Text(label.CutTop(style.Line()), f.label, k.Small())
		if f.parent > 0 {
			p.drawParent(column, f, style)
		} else {
			column.Line(f.value, style)
		}
		column.CutLeft(-labelWidth)
		column.Space(pad)
	}
}

// drawParent underlines a parent that is here, and sets an arrow after it. One that is not is faint.
func (p *Panel) drawParent(column *widget.Column, f fact, style widget.Style) {
	k, parent := p.Kit, p.parents.Both[f.parent-1]
	if parent.Whereabouts != koi.Here {
		style.Color = k.FaintInk
	}
	width := column.W - widget.LinkArrow
	smaller := k.Shrunk(f.value, width, 0.85, style)
	if k.Fits(f.value, width, smaller) {
		style = smaller
	}
	lines := k.Wrap(f.value, width, style)
	r := column.CutTop(float32(len(lines)) * k.Cell().Line())
	linkTo(p.Context, "panel.parent "+strconv.Itoa(f.parent), r.Inset(-widget.GapHair, 0).Moved(-widget.GapHair, 0), parent)
	for n, words := range lines {
		line := r.CutTop(k.Cell().Line())
		k.Text(line, words, style)
		if parent.Whereabouts == koi.Here {
			k.Underline(line, words, style)
			line.CutLeft(k.Width(words, style))
			if n == len(lines)-1 {
				k.Icon(widget.Forward, line.CutLeft(widget.LinkArrow).Middle(), 13, k.Gold)
			}
		}
	}
}
