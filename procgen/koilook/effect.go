package koilook

import (
	"cmp"
	"strings"
	"unique"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/genome"
)

// Marking is a part of the coat that one of the game's genes colours.
type Marking uint8

// The markings. Black bands and spots are none, as they have only one pigment.
const (
	Ground Marking = iota
	Patches
	Stripe
	MarkingCount
)

var markingNames = [MarkingCount]string{"ground", "patches", "stripe"}

// Dyes is what skin is coloured with in place of its own pigment. A zero Dye changes nothing.
type Dyes struct {
	Pigments [genome.PigmentCount]Dye
	Markings [MarkingCount]Dye // these go before Pigments
}

// Sum is what some looks come to together.
type Sum struct {
	Dyes
	Glow, Sheen           float32
	GlowColor, SheenColor Color

	flowing bool
	parts   [partCount]float32
	alleles string // a line for each
}

// Effect stands for a Sum. It is as cheap to copy and compare as a pointer. The zero value is that of a plain koi.
type Effect struct{ sum unique.Handle[Sum] }

// Named is the look of an allele.
type Named struct {
	Allele string
	Look
}

// Combine applies checked looks in order. Amounts add up, and a later colour replaces an earlier one.
func Combine(looks []Named) Effect {
	if len(looks) == 0 {
		return Effect{}
	}
	var sum Sum
	for _, look := range looks {
		sum.add(look)
	}
	return Effect{unique.Make(sum)}
}

func (s *Sum) add(look Named) {
	s.alleles += look.Allele + "\n"
	s.Glow = min(s.Glow+look.Glow, 1)
	s.Sheen = min(s.Sheen+look.Sheen, 1)
	glowColor, _ := parseColor(look.GlowColor)
	sheenColor, _ := parseColor(look.SheenColor)
	s.GlowColor = cmp.Or(glowColor, s.GlowColor)
	s.SheenColor = cmp.Or(sheenColor, s.SheenColor)
	s.flowing = s.flowing || look.Flowing
	for part, change := range look.changes() {
		s.parts[part] = scalar.Clamp(s.parts[part]+change, -1, 1)
	}
	for p := genome.White; p < genome.PigmentCount; p++ {
		s.Pigments[p] = look.redye(s.Pigments[p], p.String())
	}
	for marking, name := range markingNames {
		s.Markings[marking] = look.redye(s.Markings[marking], "")
		if text, given := look.Pigments[name]; given {
			s.Markings[marking], _ = parseDye(text)
		}
	}
}

// redye is what a look makes of a dye. It goes by the name that the dye has by now, which is own if it has none.
func (l Look) redye(old Dye, own string) Dye {
	text, given := l.Pigments[cmp.Or(old.Name, own)]
	if !given {
		return old
	}
	dye, _ := parseDye(text)
	dye.Name = cmp.Or(dye.Name, old.Name)
	return dye
}

// Plain reports whether no allele with a look shows.
func (e Effect) Plain() bool { return e == Effect{} }

// Sum is what the effect does.
func (e Effect) Sum() Sum {
	if e.Plain() {
		return Sum{}
	}
	return e.sum.Value()
}

// Alleles names those that the effect comes from.
func (e Effect) Alleles() []string {
	if e.Plain() {
		return nil
	}
	return strings.Split(strings.TrimSuffix(e.Sum().alleles, "\n"), "\n")
}

// Layers says which marking a koi's base, under layer and patch layer are. It has MarkingCount for what is none.
func Layers(genes *genome.Koi, traits *genome.Traits) [3]Marking {
	layers := [...]Marking{Ground, Stripe, Patches}
	if genes.Banded() {
		layers[0], layers[1] = MarkingCount, Ground
	}
	for n, pigment := range traits.Layers[:genome.SpotLayer] {
		if pigment == genome.NoPigment {
			layers[1+n] = MarkingCount
		}
	}
	return layers
}

// Dye is what the skin of a koi that had some pigment is coloured with. It always has a Name, and a Pigment or a Color.
func (e Effect) Dye(genes *genome.Koi, pigment genome.Pigment) Dye {
	if e.Plain() {
		return Dye{Name: pigment.String(), Pigment: pigment}
	}
	dyes, traits := e.Sum().Dyes, genes.Traits()
	dye := dyes.Pigments[pigment]
	own := [...]genome.Pigment{traits.Base, traits.Layers[genome.UnderLayer], traits.Layers[genome.PatchLayer]}
	for layer, marking := range Layers(genes, &traits) {
		if marking < MarkingCount && own[layer] == pigment {
			dye = cmp.Or(dyes.Markings[marking], dye)
		}
	}
	dye.Name = cmp.Or(dye.Name, pigment.String())
	dye.Pigment = cmp.Or(dye.Pigment, pigment)
	return dye
}
