package card

import (
	"cmp"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/widget"
)

// seals are the characters on the stamp of each kind.
var seals = map[c.CardKind]string{c.KoiCard: "鯉", c.EggCard: "卵", c.PlantCard: "草", c.ItemCard: "石"}

func sealOf(face *c.Face) string {
	sort, _ := face.Guest.Sort()
	return cmp.Or(seals[face.Kind], sort.Seal, "客")
}

// emblems are the shapes of special properties.
var emblems = map[string]widget.Icon{
	"fry":    "M 3 7.5 L 8 12 L 3 16.5 L 3 7.5 F M 8 12 Q 15 4.5 21 12 Q 15 19.5 8 12 F",
	"ginrin": "M 11 4 Q 11.6 12.4 20 13 Q 11.6 13.6 11 22 Q 10.4 13.6 2 13 Q 10.4 12.4 11 4 F D 18.5 5.5 1.9",
	"doitsu": "M 8 3.5 Q 8 8.5 12 8.5 Q 16 8.5 16 3.5 L 8 3.5 F M 8 11 Q 8 15 12 15 Q 16 15 16 11 L 8 11 F M 9 17.6 Q 9 21 12 21 Q 15 21 15 17.6 L 9 17.6 F",
	"butterfly": "M 12 12 Q 8 3.5 3 5 Q 3 12 12 12 F M 12 12 Q 16 3.5 21 5 Q 21 12 12 12 F " +
		"M 12 13 Q 5 14 6 19.5 Q 11 20 12 13 F M 12 13 Q 19 14 18 19.5 Q 13 20 12 13 F",
	"metallic": "D 12 12 5 M 12 2 L 12 4.4 M 12 19.6 L 12 22 M 2 12 L 4.4 12 M 19.6 12 L 22 12 " +
		"M 5 5 L 6.6 6.6 M 17.4 17.4 L 19 19 M 19 5 L 17.4 6.6 M 6.6 17.4 L 5 19",
	"spotted": "D 8 7.5 3.6 D 17 9.5 2.6 D 13 17 3.9 D 5.5 15.5 1.7",
	"netted":  "M 3 10 L 14 21 M 6 5 L 19 18 M 10 3 L 21 14 M 21 10 L 10 21 M 18 5 L 5 18 M 14 3 L 3 14",
	"striped": "M 11 3 L 13 3 L 13 21 L 11 21 L 11 3 F M 7 6 Q 4 12 7 18 M 17 6 Q 20 12 17 18",
	"dappled": "D 7 7 2.3 D 15 5.5 2 D 12 12 2.6 D 19 12 2 D 5 14.5 2 D 10 19 2 D 16.5 18 2.3",
	"ridged":  "M 12 2.5 L 15.5 7 L 13.5 10 L 16 14 L 12 21.5 L 8.5 17 L 10.5 14 L 8 10 L 12 2.5 F",
	"barred":  "M 6 5 L 18 5 L 18 6.5 L 6 6.5 L 6 5 F M 3 11.2 L 21 11.2 L 21 12.8 L 3 12.8 L 3 11.2 F M 6 17.5 L 18 17.5 L 18 19 L 6 19 L 6 17.5 F",
	"webbed":  "M 12 7 L 16.5 9.5 L 16.5 14.5 L 12 17 L 7.5 14.5 L 7.5 9.5 L 12 7 L 12 2.5 M 16.5 14.5 L 20.5 17 M 7.5 14.5 L 3.5 17",
	"fantasy": "M 12 3 L 14.4 9.2 L 21 9.6 L 15.9 13.8 L 17.6 20.2 L 12 16.6 L 6.4 20.2 L 8.1 13.8 L 3 9.6 L 9.6 9.2 L 12 3 F",
}

// specials names a face's special properties, each of which has an emblem.
func specials(face *c.Face) []string {
	if face.Kind != c.KoiCard {
		return nil
	} else if !face.Adult {
		return append([]string{"fry"}, face.Looks.Traits()...)
	}
	return face.Looks.Traits()
}

// Specials is a face's special properties in words.
func Specials(face *c.Face) (words []string) {
	for _, name := range specials(face) {
		words = append(words, assets.Say("card.special."+name))
	}
	return words
}
