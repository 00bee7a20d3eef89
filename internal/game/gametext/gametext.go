// Package gametext puts the game's data into the player's language, for the interface and the command line alike.
package gametext

import (
	"math"
	"slices"
	"strconv"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/origin"
	"nishiki/procgen/genome"
	"nishiki/procgen/koilook"
	"nishiki/procgen/variety"
)

// Title is the line under a card's name: a koi's variety with its forms, the parents of eggs, a plant's looks, or else the kind.
func Title(f *c.Face) string {
	switch {
	case f.Brood != nil:
		return assets.Say("things.brood_of", variety.Called(f.Pedigree.Parents[0].Variety), variety.Called(f.Pedigree.Parents[1].Variety))
	case f.Kind == c.KoiCard:
		return f.Looks.Called()
	case f.Plant.Species.Breeds():
		return f.Plant.Variety()
	default:
		return f.Kind.Name()
	}
}

// Folder is what a place for cards is called.
func Folder(library *c.Library, id c.FolderID) string {
	if folder := library.Find(id); folder != nil {
		return folder.Name
	}
	keys := [...]string{c.Hand: "things.hand", c.Storage: "things.storage", c.Bin: "things.bin"}
	return assets.Say(keys[min(id, c.Bin)])
}

// Property is what a card property is called.
func Property(p c.Property) string { return Word("things.property.", p.Key) }

// ModProperty is the value of a mod's property of a card. It is empty for the game's own, and where it is 0.
func ModProperty(p c.Property, face *c.Face) (value string) {
	if p.Owner() == origin.Game {
		return ""
	}
	card := &c.Listed{Face: face}
	_ = origin.Guard(p.Owner(), p.Key, func() { // a card that the mod fails on has none
		if p.Text != nil {
			value = p.Text(card)
		} else if number := float64(p.Number(card)); number != 0 {
			value = strconv.FormatFloat(math.Round(number*100)/100, 'f', -1, 32)
		}
	})
	return value
}

// Pigments names those that a koi shows, the base first, as its mods' genes have left them.
func Pigments(genes *genome.Koi, looks *variety.Phenotype, look koilook.Effect) (pigments []string) {
	for n := range looks.Pigments() {
		if name := look.Dye(genes, looks.Colors[n]).Name; !slices.Contains(pigments, name) {
			pigments = append(pigments, name)
		}
	}
	return pigments
}

// Word is assets.Named, worded now.
func Word(prefix, name string) string { return assets.Named(prefix, name).String() }

// Words is Word for each of some names.
func Words(prefix string, all []string) (words []string) {
	for _, name := range all {
		words = append(words, Word(prefix, name))
	}
	return words
}
