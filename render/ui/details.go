package ui

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/wording"
	"nishiki/internal/lib/names"
	"nishiki/procgen/genome"
	"nishiki/procgen/koicode"
	"nishiki/procgen/variety"
	"nishiki/render/ui/internal/card"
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
	aboutChapter    chapter = "about"
	buildChapter    chapter = "build"
	markingsChapter chapter = "markings"
	genesChapter    chapter = "genes"
	familyChapter   chapter = "family"
	broodChapter    chapter = "brood"
)

var chapters = []chapter{aboutChapter, buildChapter, markingsChapter, genesChapter, familyChapter}

func (ch chapter) title() string { return assets.Say("study.chapter." + string(ch)) }

// note helps to read a chapter, or is empty.
func (ch chapter) note() string {
	if ch == buildChapter || ch == markingsChapter || ch == genesChapter {
		return assets.Say("study.note." + string(ch))
	}
	return ""
}

// details is what a chapter has on a card, which may be nothing.
func (ch chapter) details(face *c.Face, life *c.Breeding) []detail {
	switch koi := face.Kind == c.KoiCard; {
	case ch == aboutChapter && koi:
		return append(looksOf(face, life), fromMods(face)...)
	case ch == aboutChapter:
		return append(natureOf(face), fromMods(face)...)
	case ch == familyChapter && face.Pedigree != nil:
		return familyOf(face.Pedigree)
	case ch == buildChapter && koi:
		return quantitiesOf(&face.Genes, genome.Back, genome.QuantityCount)
	case ch == markingsChapter && koi:
		return quantitiesOf(&face.Genes, genome.PatchCover, genome.Back)
	case ch == genesChapter && koi:
		return genesOf(&face.Genes)
	default:
		return nil
	}
}

func fromMods(face *c.Face) (details []detail) {
	for _, property := range c.Properties() {
		if value := wording.ModProperty(property, face); value != "" {
			details = append(details, detail{label: wording.Property(property), value: value})
		}
	}
	return details
}

func told(key, value string) detail {
	return detail{label: assets.Say("study." + key), value: cmp.Or(value, assets.Say("study.none"))}
}

func (d detail) at(share float32) detail {
	d.measured, d.share = true, share
	return d
}

func rarityOf(face *c.Face) detail {
	return told("rarity", assets.Say("things.rarity."+face.Rarity.String()))
}

func looksOf(face *c.Face, life *c.Breeding) []detail {
	looks, longestM := &face.Looks, life.LengthM(genome.Stature{Share: 1}, math.MaxUint32)
	length := func(key string, metres float32) detail {
		return told(key, assets.Say("card.cm", fmt.Sprintf("%.0f", 100*metres))).at(metres / longestM)
	}
	cover := func(key string, share float32) detail {
		return told(key, assets.Say("card.percent", fmt.Sprintf("%.0f", 100*share))).at(share)
	}
	patches := ""
	if looks.Patches != variety.NoPatches {
		patches = assets.Say("study.patches_on."+strconv.Itoa(int(looks.Patches)), strconv.Itoa(max(int(looks.Steps), 1)))
	}
	return []detail{
		told("variety", looks.Variety), rarityOf(face), told("age", duration(float64(face.AgeS))),
		length("length", face.SizeM), length("full_length", life.LengthM(face.Genes.Traits().Size, math.MaxUint32)),
		told("pigments", strings.Join(card.Pigments(looks), ", ")), told("traits", strings.Join(card.Specials(face), ", ")),
		told("scales", assets.Say("study.scale_cover."+strconv.Itoa(int(looks.Scales)))), told("patches", patches),
		cover("red_cover", looks.RedCover), cover("black_cover", looks.BlackCover), cover("head_red", looks.HeadRed), cover("head_black", looks.HeadBlack),
	}
}

// natureOf describes eggs, a plant or an item.
func natureOf(face *c.Face) []detail {
	details := []detail{told("kind", face.Kind.Name()), rarityOf(face)}
	if face.Kind == c.EggCard {
		return append(details, told("variety", wording.Title(face)), told("eggs", strconv.Itoa(face.Brood.Eggs)), told("age", duration(float64(face.AgeS))))
	}
	about, called := "card.about."+card.Sort(face), "japanese"
	if face.IsGuest() {
		called = "called"
	}
	details = append(details, told(called, assets.Say(about+".title")), told("remark", assets.Say(about+".remark")), told("size", card.Size(face)))
	if face.Kind == c.PlantCard {
		habitat := "edge"
		if leastM, mostM := face.Plant.Species.Depths(); mostM <= 0 {
			habitat = "land"
		} else if leastM >= 0 {
			habitat = "water"
		}
		details = append(details, told("grows", assets.Say("study.habitat."+habitat)))
	}
	return details
}

func quantitiesOf(koi *genome.Koi, from, to genome.Quantity) (details []detail) {
	const lowUnder, highOver = 0.38, 0.62
	for q := from; q < to; q++ {
		key, share := "quantity."+strings.ReplaceAll(q.String(), " ", "_"), float32(koi.Level(q))/genome.MaxLevel
		word := "middling"
		if share < lowUnder {
			word = key + ".low"
		} else if share > highOver {
			word = key + ".high"
		}
		details = append(details, told(key+".name", fmt.Sprintf("%.0f · %s", 100*share, assets.Say("study."+word))).at(share))
	}
	return details
}

func genesOf(koi *genome.Koi) (details []detail) {
	for _, gene := range koi.Genotypes() {
		d := told("gene."+gene.Gene, names.Capital(assets.Say("study.allele."+gene.Shows)))
		if d.hidden = gene.Carries != ""; d.hidden {
			d.value = assets.Say("study.carries", d.value, assets.Say("study.allele."+gene.Carries))
		}
		if !strings.Contains(gene.Alleles, "/") { // colours are written out already
			d.code = gene.Alleles
		}
		details = append(details, d)
	}
	return details
}

func familyOf(p *koicode.Pedigree) (details []detail) {
	row := func(key string, a koicode.Ancestor) detail {
		if !a.Known {
			return told(key, assets.Say("study.unknown"))
		}
		return told(key, strings.TrimPrefix(a.Name+" · "+a.Variety, " · "))
	}
	for n, key := range [...]string{"first_parent", "second_parent"} {
		details = append(details, row(key, p.Parents[n]), row("grandparent", p.Grandparents[2*n]), row("grandparent", p.Grandparents[2*n+1]))
	}
	return details
}
