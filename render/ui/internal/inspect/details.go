package inspect

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/gametext"
	"nishiki/internal/lib/names"
	"nishiki/procgen/genome"
	"nishiki/procgen/koicode"
	"nishiki/procgen/variety"
	"nishiki/render/ui/internal/kinds"
	"nishiki/render/ui/internal/wording"
)

// detail is one row of what is known of a card.
type detail struct {
	label, value string
	code         string  // a gene's alleles
	hidden       bool    // it carries an allele that does not show
	measured     bool    // it has a share
	share        float32 // from 0 to 1
}

// chapter is a page of details, named as in the catalogue.
type chapter string

const (
	pointsChapter   chapter = "points"
	aboutChapter    chapter = "about"
	buildChapter    chapter = "build"
	markingsChapter chapter = "markings"
	genesChapter    chapter = "genes"
	familyChapter   chapter = "family"
	broodChapter    chapter = "brood"
)

var chapters = []chapter{pointsChapter, aboutChapter, buildChapter, markingsChapter, genesChapter, familyChapter}

func (ch chapter) title() string { return assets.Say("study.chapter." + string(ch)) }

// note helps to read a chapter, or is empty.
func (ch chapter) note() string {
	if ch == pointsChapter || ch == buildChapter || ch == markingsChapter || ch == genesChapter {
		return assets.Say("study.note." + string(ch))
	}
	return ""
}

// details is what a chapter has on a card, which may be nothing.
func (ch chapter) details(face *c.Face, life *c.Breeding) []detail {
	switch isKoi := kinds.Of(face.Kind).Koi; {
	case ch == pointsChapter && isKoi:
		return pointsOf(face)
	case ch == aboutChapter && isKoi:
		return append(looksOf(face, life), fromMods(face)...)
	case ch == aboutChapter && breeds(face):
		return slices.Concat(natureOf(face), plantLooksOf(face.Plant), fromMods(face))
	case ch == genesChapter && breeds(face):
		return plantGenesOf(face.Plant)
	case ch == aboutChapter:
		return append(natureOf(face), fromMods(face)...)
	case ch == familyChapter && face.Pedigree != nil:
		return familyOf(face.Pedigree)
	case ch == buildChapter && isKoi:
		return quantitiesOf(&face.Genes, genome.Back, genome.QuantityCount)
	case ch == markingsChapter && isKoi:
		return quantitiesOf(&face.Genes, genome.PatchCover, genome.Back)
	case ch == genesChapter && isKoi:
		return slices.Concat(qualitiesOf(face), modGenesOf(face), genesOf(&face.Genes))
	default:
		return nil
	}
}

func fromMods(face *c.Face) (details []detail) {
	for _, property := range c.Properties() {
		if value := gametext.ModProperty(property, face); value != "" {
			details = append(details, detail{label: gametext.Property(property), value: value})
		}
	}
	return details
}

func newDetail(key, value string) detail {
	return detail{label: assets.Say("study." + key), value: cmp.Or(value, assets.Say("study.none"))}
}

func (d detail) at(share float32) detail {
	d.measured, d.share = true, share
	return d
}

func rarityOf(face *c.Face) detail {
	return newDetail("rarity", face.Rarity.Label())
}

func looksOf(face *c.Face, life *c.Breeding) []detail {
	looks := &face.Looks
	longestM := life.LengthM(genome.Stature{Share: 1}, math.MaxUint32)
	length := func(key string, metres float32) detail {
		return newDetail(key, wording.Length("card.cm", metres)).at(metres / longestM)
	}
	cover := func(key string, share float32) detail {
		return newDetail(key, assets.Say("card.percent", wording.Hundredths(share))).at(share)
	}
	patches := ""
	if looks.Patches != variety.NoPatches {
		patches = assets.Say("study.patches_on."+strconv.Itoa(int(looks.Patches)), strconv.Itoa(max(int(looks.Steps), 1)))
	}
	return []detail{
		newDetail("variety", variety.Called(looks.Variety)), rarityOf(face), newDetail("age", wording.Duration(float64(face.AgeS))),
		length("length", face.SizeM), length("full_length", life.LengthM(face.Genes.Traits().Size, math.MaxUint32)),
		newDetail("pigments", assets.List(kinds.PigmentWords(face))),
		newDetail("traits", assets.List(kinds.SpecialWords(face))),
		newDetail("scales", assets.Say("study.scale_cover."+strconv.Itoa(int(looks.Scales)))), newDetail("patches", patches),
		cover("red_cover", looks.RedCover), cover("black_cover", looks.BlackCover),
		cover("head_red", looks.HeadRed), cover("head_black", looks.HeadBlack),
	}
}

// natureOf describes a card that is no koi.
func natureOf(face *c.Face) []detail {
	details := []detail{newDetail("kind", face.Kind.Name()), rarityOf(face)}
	for _, fact := range kinds.Of(face.Kind).Facts(face) {
		details = append(details, newDetail(fact.Key, fact.Value))
	}
	return details
}

func quantitiesOf(genes *genome.Koi, from, to genome.Quantity) (details []detail) {
	const lowUnder, highOver = 0.38, 0.62
	for q := from; q < to; q++ {
		key := "quantity." + strings.ReplaceAll(q.String(), " ", "_")
		share := float32(genes.Level(q)) / genome.MaxLevel
		word := "middling"
		if share < lowUnder {
			word = key + ".low"
		} else if share > highOver {
			word = key + ".high"
		}
		details = append(details, newDetail(key+".name", fmt.Sprintf("%.0f · %s", 100*share, assets.Say("study."+word))).at(share))
	}
	return details
}

func genesOf(genes *genome.Koi) (details []detail) {
	for _, gene := range genes.Genotypes() {
		d := newDetail("gene."+gene.Gene, names.Capital(assets.Say("study.allele."+gene.Shows)))
		d.hidden = gene.Carries != ""
		if d.hidden {
			d.value = assets.Say("study.carries", d.value, assets.Say("study.allele."+gene.Carries))
		}
		if !strings.Contains(gene.Alleles, "/") { // colours are written out already
			d.code = gene.Alleles
		}
		details = append(details, d)
	}
	return details
}

func modGenesOf(face *c.Face) (details []detail) {
	for _, property := range c.Properties() {
		if gene := property.Gene(); gene != nil {
			shown, hidden := gene.Alleles(face)
			value := names.Capital(gametext.ModProperty(property, face))
			details = append(details, detail{label: gametext.Property(property), value: value, hidden: shown != hidden})
		}
	}
	return details
}

func familyOf(p *koicode.Pedigree) (details []detail) {
	row := func(key string, a koicode.Ancestor) detail {
		if !a.Known {
			return newDetail(key, assets.Say("study.unknown"))
		}
		return newDetail(key, strings.TrimPrefix(a.Name+" · "+variety.Called(a.Variety), " · "))
	}
	for n, key := range [...]string{"first_parent", "second_parent"} {
		details = append(details, row(key, p.Parents[n]), row("grandparent",
			p.Grandparents[2*n]), row("grandparent", p.Grandparents[2*n+1]))
	}
	return details
}
