package plant

import (
	"cmp"
	"slices"
	"strings"

	"nishiki/assets"
	"nishiki/procgen/variety"
)

// stock is what can be bred into a species.
type stock struct {
	hues  []hue              // the strongest first. Saves store the index, so add only at the end
	forms [TraitCount]string // the names of the traits from Double to Variegation
	// wild is the colour and the doses of Tone that a seed shows when no colour is chosen.
	wild func(seed uint32) (hue, tone uint8)
}

// hue is a common colour, and the rare one that the Sport trait makes of it.
type hue struct{ common, rare string }

func (s *stock) colors() (common []string) {
	for _, h := range s.hues {
		common = append(common, h.common)
	}
	return common
}

// Looks is what shows of a plant's genes.
type Looks struct {
	Species Species
	Hue     uint8
	// Doses are 0 for a trait that is only carried.
	Doses [TraitCount]uint8
}

// Looks is what the genes show in a species that Breeds.
func (g Genome) Looks(species Species) Looks {
	looks := Looks{Species: species, Hue: min(g[0].Hue, g[1].Hue)}
	for t := range TraitCount {
		doses := g.Doses(t)
		semiDouble := t == Double && doses == MostDoses-1 && species.FormOf(t) == "double"
		if t < Double || doses == MostDoses || semiDouble {
			looks.Doses[t] = doses
		}
	}
	return looks
}

// Looks is what the player may know of the plant's looks. It reports false until a seedling flowers, and for a
// species without genes.
func (p Plant) Looks() (Looks, bool) {
	if !p.Species.Breeds() || !p.Stage.Mature() && !p.Cutting {
		return Looks{}, false
	}
	return p.Genome().Looks(p.Species), true
}

// FormOf names what a trait does to a species that Breeds, such as "laceleaf".
func (s Species) FormOf(t Trait) string {
	return cmp.Or(table.Get(s).stock.forms[t], [TraitCount]string{Tone: "depth", Stature: "height", Sport: "rare colour"}[t])
}

// RareColors names the rare counterpart of each of the Colors of a species that Breeds.
func (s Species) RareColors() (rare []string) {
	for _, h := range table.Get(s).stock.hues {
		rare = append(rare, h.rare)
	}
	return rare
}

var statures = [MostDoses + 1]string{"dwarf", "short", "", "tall", "giant"}

const semiDouble = "semi-double"

// Forms names every form that a species that Breeds can have.
func (s Species) Forms() (forms []string) {
	for t := Double; t <= Variegation; t++ {
		forms = append(forms, s.FormOf(t))
	}
	if s.FormOf(Double) == "double" {
		forms = append(forms, semiDouble)
	}
	return slices.Concat(forms, statures[:usualDoses], statures[usualDoses+1:])
}

// BredSpecies lists the species that can be crossed.
func BredSpecies() []Species {
	return slices.DeleteFunc(AllSpecies(), func(s Species) bool { return !s.Breeds() })
}

// Shows reports whether a trait shows in full.
func (l Looks) Shows(t Trait) bool { return l.Doses[t] == MostDoses }

// Color names the colour, such as "sky blue".
func (l Looks) Color() string {
	h := table.Get(l.Species).stock.hues[l.Hue]
	if l.Shows(Sport) {
		return h.rare
	}
	return h.common
}

// Forms names the forms that show, and then any height but the usual one.
func (l Looks) Forms() (forms []string) {
	for t := Double; t <= Variegation; t++ {
		if l.Shows(t) {
			forms = append(forms, l.Species.FormOf(t))
		} else if l.Doses[t] > 0 {
			forms = append(forms, semiDouble)
		}
	}
	if stature := statures[l.Doses[Stature]]; stature != "" {
		forms = append(forms, stature)
	}
	return forms
}

// Scale is its height over the usual one.
func (l Looks) Scale() float32 {
	return [MostDoses + 1]float32{0.52, 0.76, 1, 1.2, 1.42}[l.Doses[Stature]]
}

// named drops the differences of tone that have no name.
func (l Looks) named() Looks {
	if tone := l.Doses[Tone]; tone > 0 && tone < MostDoses || l.Color() == "white" || l.Color() == "black" {
		l.Doses[Tone] = usualDoses
	}
	return l
}

// Rarity is what breeding has achieved: one rare trait makes it Rare, two Precious and three Legendary.
func (l Looks) Rarity() variety.Rarity {
	rare := variety.Rarity(0)
	for t := Stature; t < TraitCount; t++ {
		if l.Shows(t) || t == Stature && l.Doses[t] == 0 {
			rare++
		}
	}
	if rare == 0 && l.Forms() == nil && l.named().Doses[Tone] == usualDoses {
		return variety.Common
	}
	return min(variety.Uncommon+rare, variety.Legendary)
}

// Rarity is that of the plant's card. It gives nothing away of a seedling.
func (p Plant) Rarity() variety.Rarity {
	if looks, known := p.Looks(); known {
		return max(p.Species.Rarity(), looks.Rarity())
	}
	return p.Species.Rarity()
}

// Word is a colour's, a form's or a stage's name in the player's language. topic is "color", "form" or "stage".
func Word(topic, name string) string { return message(topic, name).String() }

func message(topic, name string) *assets.Message {
	return assets.NewMessage("plants." + topic + "." + strings.NewReplacer(" ", "_", "-", "_").Replace(name))
}

// ColorWords is the colour in the player's language, with its tone if that is remarkable.
func (l Looks) ColorWords() string { return l.colorMessage().String() }

func (l Looks) colorMessage() *assets.Message {
	color := message("color", l.Color())
	switch l.named().Doses[Tone] {
	case 0:
		return assets.NewMessage("plants.pale", assets.InSmallLetters(*color))
	case MostDoses:
		return assets.NewMessage("plants.deep", assets.InSmallLetters(*color))
	default:
		return color
	}
}

// FormWords is Forms in the player's language.
func (l Looks) FormWords() (words []string) {
	for _, form := range l.Forms() {
		words = append(words, Word("form", form))
	}
	return words
}

// String is the colour and the forms in the player's language.
func (l Looks) String() string { return l.Message().String() }

// Message is String, to be worded later.
func (l Looks) Message() *assets.Message {
	words := l.colorMessage()
	for _, form := range l.Forms() {
		words = assets.NewMessage("plants.with_form", words, message("form", form))
	}
	return words
}

// Variety is the plant's looks in the player's language, or its parents' colours while those are hidden.
// It is empty for a species without genes.
func (p Plant) Variety() string {
	if looks, known := p.Looks(); known {
		return looks.String()
	}
	if !p.Bred() {
		return ""
	}
	return assets.Say("things.brood_of", p.Parents[0].Looks(p.Species).ColorWords(), p.Parents[1].Looks(p.Species).ColorWords())
}

// Called is the species' label, and says so of a seed, a seedling or a cutting.
func (p Plant) Called() string {
	switch label := p.Species.Label(); {
	case p.Stage.Mature():
		return label
	case p.Cutting:
		return assets.Say("plants.called.cutting", label)
	case p.Stage == Seed:
		return assets.Say("plants.called.seed", label)
	default:
		return assets.Say("plants.called.seedling", label)
	}
}

// Showing returns a grown plant of a species that Breeds, with a colour and forms that it can have.
// An empty colour is its first.
func Showing(species Species, seed uint32, color string, forms ...string) Plant {
	genes := Genome{}.With(Tone, usualDoses+1).With(Stature, usualDoses)
	hue := slices.Index(species.Colors(), color)
	if rare := slices.Index(species.RareColors(), color); rare >= 0 {
		hue = rare
		genes = genes.With(Sport, MostDoses)
	}
	genes[0].Hue = uint8(max(hue, 0))
	genes[1].Hue = genes[0].Hue
	for _, form := range forms {
		if t := slices.Index(table.Get(species).stock.forms[:], form); t >= 0 {
			genes = genes.With(Trait(t), MostDoses)
		} else if doses := slices.Index(statures[:], form); doses >= 0 {
			genes = genes.With(Stature, uint8(doses))
		} else if form == semiDouble {
			genes = genes.With(Double, MostDoses-1)
		}
	}
	return Plant{Species: species, Seed: seed, Size: 1, Generation: 1, Genes: genes, Parents: [2]Genome{genes, genes}}
}
