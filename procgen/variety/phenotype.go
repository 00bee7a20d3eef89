// Package variety judges a koi by what is visible on it, makes specimens of the varieties and forecasts broods.
package variety

import (
	"strings"

	"nishiki/procgen/genome"
	"nishiki/procgen/pattern"
)

// Phenotype is what can be seen of a koi from above, and what a judge calls it. Covers are shares from 0 to 1.
type Phenotype struct {
	Variety string // such as "Kohaku", or a description such as "Red on Brown"
	Rarity  Rarity

	Colors [genome.LayerCount + 1]genome.Pigment // the visible pigments, base first, then NoPigment
	Covers [genome.LayerCount + 1]float32        // how much of the back each of Colors takes

	RedCover   float32 // of the whole back
	BlackCover float32
	HeadRed    float32 // of the head alone
	HeadBlack  float32
	Patches    Layout
	Steps      uint8 // how many separate patches there are
	Sumi       Sumi
	Motif      genome.Motif // the uppermost that shows

	Scales    genome.ScaleCover
	Net       genome.Net // NoNet where a net has nothing to show on
	Metallic  bool
	Ginrin    bool
	Spotted   bool
	Striped   bool // a stripe runs down the back
	Butterfly bool
}

// Layout is where a koi's patches lie.
type Layout uint8

// The layouts of patches.
const (
	NoPatches Layout = iota
	OnBack           // as on a Kohaku
	OnFlanks         // as on an Asagi
	OnCrown          // as on a Tancho
)

// Sumi is the shape of the black on a koi whose base is black.
type Sumi uint8

// The shapes of black.
const (
	NoSumi Sumi = iota // the base is not black, or nothing breaks it
	Bands              // around the body
	Waves              // along it
)

// Of grows a koi's pattern and judges it.
func Of(koi genome.Koi) Phenotype { return Judge(koi.Traits(), pattern.Grow(koi)) }

// Judge measures a koi and names it.
func Judge(traits genome.Traits, p *pattern.Pattern) Phenotype {
	seen := measure(&traits, p)
	seen.Variety = seen.classify()
	seen.Rarity = seen.rarity()
	return seen
}

// Doitsu reports whether the koi lacks full scales.
func (p Phenotype) Doitsu() bool { return p.Scales != genome.FullScales }

// cover is the share of the back that the pigment takes.
func (p Phenotype) cover(pigment genome.Pigment) float32 {
	for i, color := range p.Colors {
		if color == pigment {
			return p.Covers[i]
		}
	}
	return 0
}

// Name is the variety with its forms, such as "Doitsu Ginrin Kohaku".
func (p Phenotype) Name() string {
	var name strings.Builder
	if p.Doitsu() && p.Variety != shusui && p.Variety != kumonryu { // those two are Doitsu by definition
		name.WriteString("Doitsu ")
	}
	if p.Ginrin {
		name.WriteString("Ginrin ")
	}
	if p.Butterfly {
		name.WriteString("Butterfly ")
	}
	return name.String() + p.Variety
}

// Pigments names the visible pigments, base first.
func (p Phenotype) Pigments() []string {
	names := make([]string, p.colorCount())
	for i := range names {
		names[i] = p.Colors[i].String()
	}
	return names
}

// Traits names the koi's traits, out of ginrin, doitsu, spotted, butterfly, metallic, netted, striped and fantasy,
// and then its motif.
func (p Phenotype) Traits() []string {
	names := []string{}
	for _, trait := range [...]struct {
		name  string
		shown bool
	}{
		{"ginrin", p.Ginrin}, {"doitsu", p.Doitsu()}, {"spotted", p.Spotted}, {"butterfly", p.Butterfly},
		{"metallic", p.Metallic}, {"netted", p.Net != genome.NoNet}, {"striped", p.Striped}, {"fantasy", p.fantasy()},
	} {
		if trait.shown {
			names = append(names, trait.name)
		}
	}
	if p.Motif != genome.NoMotif {
		names = append(names, p.Motif.String())
	}
	return names
}

func (p *Phenotype) colorCount() int {
	for i, color := range p.Colors {
		if color == genome.NoPigment {
			return i
		}
	}
	return len(p.Colors)
}

func (p *Phenotype) fantasy() bool {
	for _, color := range p.Colors {
		if color.Fantasy() {
			return true
		}
	}
	return false
}
