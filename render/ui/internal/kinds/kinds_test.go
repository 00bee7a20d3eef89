package kinds

import (
	"math/rand/v2"
	"strings"
	"testing"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/procgen/item"
	"nishiki/procgen/koicode"
	"nishiki/procgen/model"
	"nishiki/procgen/plant"
	"nishiki/procgen/variety"
)

var crane = c.RegisterSort("crane", c.Sort{Seal: "鶴", Build: func(c.Guest, *assets.Tuning) *model.Model { return nil }})

func guest(kind c.CardKind) c.Thing { return c.Thing{Kind: kind, Guest: c.Guest{Kind: kind, Size: 1}} }

func TestEveryKindHasItsStampAndItsWords(t *testing.T) {
	genes, err := variety.Specimen("Kohaku", rand.New(rand.NewPCG(1, 1)))
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		thing       c.Thing
		seal, title string
		home        Home
	}{
		{c.Thing{Kind: c.KoiCard, Genes: genes, AgeS: 900, Pedigree: &koicode.Pedigree{}}, "鯉", "Kohaku", InAnyWater},
		{
			c.Thing{Kind: c.EggCard, Brood: &c.Brood{Eggs: 9}, Pedigree: &koicode.Pedigree{}},
			"卵", assets.Say("things.brood_of", "", ""), InAPond,
		},
		{c.Thing{Kind: c.PlantCard, Plant: plant.Plant{Species: plant.Iris, Size: 1}}, "草", "Ayame", AtItsDepths},
		{c.Thing{Kind: c.ItemCard, Item: item.Item{Kind: item.Lantern, Size: 1}}, "石", "Toro", AtItsDepths},
		{guest(crane), "鶴", "Crane", AtItsDepths}, // it has no phrases
		{guest("of_a_missing_mod"), "？", "From a mod", AtItsDepths},
	} {
		face := grow.Face(test.thing, c.LifeTuning.Of(assets.Defaults()))
		kind := Of(test.thing.Kind)
		title, remarks := kind.Plate(face)
		size, share := kind.Size(face)
		if kind.Seal(face) != test.seal || title != test.title || kind.Home != test.home {
			t.Errorf("%s has the seal %s, the title %q and the home %d", face.Kind, kind.Seal(face), title, kind.Home)
		}
		if len(remarks) == 0 || size == "" || share <= 0 || kind.Span(face) <= 0 || !strings.HasPrefix(kind.Banner(face, "Rare"), "Rare ") {
			t.Errorf("%s lacks a remark, a size or a banner", face.Kind)
		}
		if kind.Koi == (len(kind.Facts(face)) > 0) {
			t.Errorf("%s should have either a koi's chapters or facts", face.Kind)
		}
	}
}
