package inspect

import (
	"cmp"
	"strings"

	"nishiki/assets"
	"nishiki/internal/lib/names"
	"nishiki/procgen/koicode"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/wording"
)

// fact is a row of the koi's panel.
type fact struct {
	label, value string
	minor        bool
}

func (p *Panel) listFacts() {
	looks := p.koi.Looks()
	traits := cmp.Or(strings.Join(looks.Traits(), ", "), assets.Say("profile.no_traits"))
	p.facts = append(p.facts[:0],
		fact{label: assets.Say("profile.age"), value: wording.Duration(p.koi.AgeS)},
		fact{label: assets.Say("profile.pigments"), value: names.Capital(strings.Join(looks.Pigments(), ", "))},
		fact{label: assets.Say("profile.traits"), value: names.Capital(traits)})
	family := p.koi.Pedigree
	if family == nil || !family.Parents[0].Known && !family.Parents[1].Known {
		p.facts = append(p.facts, fact{label: assets.Say("profile.parents"), value: assets.Say("profile.unknown")})
		return
	}
	for n, label := range [...]string{assets.Say("profile.parents"), ""} {
		p.facts = append(p.facts, fact{label: label, value: ancestor(family.Parents[n])})
		first := family.Grandparents[2*n]
		second := family.Grandparents[2*n+1]
		if first.Known || second.Known {
			p.facts = append(p.facts,
				fact{value: assets.Say("profile.child_of", ancestor(first)), minor: true},
				fact{value: assets.Say("profile.and_of", ancestor(second)), minor: true})
		}
	}
}

func ancestor(a koicode.Ancestor) string {
	if !a.Known {
		return assets.Say("profile.unknown_koi")
	}
	return a.Name + " · " + a.Variety
}

func (p *Panel) drawFacts(column *widget.Column) {
	k := p.Kit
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
		column.Line(f.value, style)
		column.CutLeft(-labelWidth)
		column.Space(pad)
	}
}
