package cli

import (
	"fmt"
	"io"
	"math/rand/v2"
	"testing"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/internal/lib/names"
	"nishiki/internal/save"
	"nishiki/procgen/genome"
	"nishiki/procgen/koicode"
)

// bredFaces are koi that each have their own genes, name and ancestors. They take their looks from a parent, as growing
// a million patterns takes minutes.
func bredFaces(count int) []*c.Face {
	life, rng := c.LifeTuning.Of(assets.Defaults()), rand.New(rand.NewPCG(1, 2))
	stock := make([]*c.Face, min(count, 200))
	for i := range stock {
		stock[i] = grow.Face(c.KoiThing(koicode.Record{Koi: genome.Wild(rng)}), life)
	}
	pick := func() *c.Face { return stock[rng.IntN(len(stock))] }
	ancestor := func() koicode.Ancestor {
		return koicode.Ancestor{Known: true, Variety: pick().Looks.Variety, Name: names.PickWidely(rng)}
	}
	faces := make([]*c.Face, count)
	for i := range faces {
		mother, father := pick(), pick()
		koi := koicode.Record{Koi: genome.Breed(mother.Genes, father.Genes, 0.03, rng), Name: fmt.Sprint(names.Pick(rng), " ", i)}
		koi.Pedigree.Parents = [...]koicode.Ancestor{ancestor(), ancestor()}
		koi.Pedigree.Grandparents = [...]koicode.Ancestor{ancestor(), ancestor(), ancestor(), ancestor()}
		faces[i] = grow.KnownFace(c.KoiThing(koi), mother.Looks, mother.Measures, life)
	}
	return faces
}

// hoard saves a garden with cards in storage, and a folder called Empty.
func hoard(t testing.TB, faces []*c.Face) (dir string) {
	t.Helper()
	dir = t.TempDir()
	garden, err := save.Open(dir, "Test")
	if err != nil {
		t.Fatal(err)
	}
	err = edit(terminal{out: io.Discard, err: io.Discard}, assets.Defaults(), garden, func(v visit) error {
		v.apply(c.Receive{Faces: faces, To: c.Storage})
		_, err := v.folder("Empty")
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return dir
}
