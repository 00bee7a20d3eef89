package kinds

import (
	"strconv"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/gametext"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/koilook"
	"nishiki/procgen/variety"
	"nishiki/render/ui/internal/wording"
)

// This file has the cells of the table for koi and eggs.

func koiSpan(face *c.Face) float32 {
	return scalar.Mix(112, 204, scalar.Smoothstep(0, 0.95, face.SizeM))
}

func koiPlate(face *c.Face) (title string, remarks []string) {
	remarks = SpecialWords(face)
	if remarks == nil {
		remarks = PigmentWords(face)
	}
	return variety.Called(face.Looks.Variety), remarks
}

func koiSize(face *c.Face) (words string, share float32) {
	const longestM = 1.2
	return wording.Length("card.cm", face.SizeM), face.SizeM / longestM
}

// Specials names the special properties of a koi, such as "ginrin".
func Specials(face *c.Face) []string {
	if face.Adult {
		return face.Looks.Traits()
	}
	return append([]string{"fry"}, face.Looks.Traits()...)
}

// SpecialWords is Specials in the player's words, after the alleles of mods that show.
func SpecialWords(face *c.Face) (words []string) {
	words = AlleleWords(face.GeneLook())
	for _, name := range Specials(face) {
		words = append(words, assets.Say("card.special."+name))
	}
	return words
}

// AlleleWords names the alleles of mods that give a look.
func AlleleWords(look koilook.Effect) []string {
	return gametext.Words("card.special.", look.Alleles())
}

// PigmentWords is the pigments that a koi shows, the base first.
func PigmentWords(face *c.Face) []string {
	return gametext.Words("card.pigment.", gametext.Pigments(&face.Genes, &face.Looks, face.GeneLook()))
}

func eggPlate(face *c.Face) (title string, remarks []string) {
	parents := face.Pedigree.Parents
	return gametext.Title(face), []string{assets.Say("card.laid_by", parents[0].Name, parents[1].Name)}
}

func eggSize(face *c.Face) (words string, share float32) {
	const mostEggs = 20
	return face.Called(), float32(face.Brood.Eggs) / mostEggs
}

func eggFacts(face *c.Face) []Fact {
	return []Fact{{"variety", gametext.Title(face)}, {"eggs", strconv.Itoa(face.Brood.Eggs)}, {"age", wording.Duration(float64(face.AgeS))}}
}

func parentVarieties(face *c.Face) [2]string {
	return [2]string{face.Pedigree.Parents[0].Variety, face.Pedigree.Parents[1].Variety}
}
