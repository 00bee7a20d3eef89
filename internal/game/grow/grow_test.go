package grow

import (
	"math/rand/v2"
	"testing"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/variety"
)

func TestACardsFaceAgreesWithTheKoiInTheWater(t *testing.T) {
	life := c.LifeTuning.Of(assets.Defaults())
	genes, err := variety.Specimen("Showa", rand.New(rand.NewPCG(1, 1)))
	if err != nil {
		t.Fatal(err)
	}
	fry := Face(c.Thing{Kind: c.KoiCard, Genes: genes}, life)
	adult := Face(c.Thing{Kind: c.KoiCard, Genes: genes, AgeS: uint32(life.AdultAge)}, life)
	if fry.Adult || !adult.Adult || fry.SizeM >= adult.SizeM || fry.Print != adult.Print {
		t.Errorf("the fry is %v m and the adult %v m, with the ids %v and %v", fry.SizeM, adult.SizeM, fry.Print, adult.Print)
	}
	if looks := Skin(genes).Phenotype; adult.Looks != looks || adult.Rarity != looks.Rarity || looks.Variety != "Showa" {
		t.Errorf("the card shows %+v, and the skin %+v", adult.Looks, looks)
	}
}
