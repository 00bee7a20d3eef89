package koi

import (
	"math/rand/v2"
	"testing"

	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen/genome"
	"nishiki/procgen/koicode"
)

// family is a world with a mother in the water, a father on a card, and their child.
type family struct {
	*c.World
	mother, father, child c.ID
	pedigree              koicode.Pedigree
	parents               Parents
}

func newFamily() *family {
	f := &family{World: ecs.NewWorld()}
	f.Create(c.Clocks.With(c.Clock{}), c.Libraries.With(c.Library{}))
	f.mother = f.swim("Hana", 1)
	f.father = f.card("Taro", 2)
	f.child = f.swim("Hana", 1) // with its mother's name and variety
	c.Genes.Edit(f.World, f.child).Seed++
	f.pedigree.Parents = [2]koicode.Ancestor{
		{Known: true, Name: "Hana", Variety: c.Skins.Get(f.World, f.mother).Value.Phenotype.Name()},
		{Known: true, Name: "Taro", Variety: (*c.Faces.Get(f.World, f.father)).Looks.Name()},
	}
	return f
}

func wild(name string, seed uint64) c.Thing {
	return c.Thing{Kind: c.KoiCard, Name: name, Genes: genome.Wild(rand.New(rand.NewPCG(seed, 1))), Pedigree: &koicode.Pedigree{}}
}

func (f *family) swim(name string, seed uint64) c.ID {
	thing := wild(name, seed)
	return f.Create(append(thing.Parts(0, &c.Breeding{}), c.Skins.With(c.Generated[*c.Skin]{Value: grow.Skin(thing.Genes)}))...)
}

func (f *family) card(name string, seed uint64) c.ID {
	c.Libraries.Edit(f.World, c.Garden).Revision++
	return f.Create(c.Cards.With(c.Card{}), c.Faces.With(grow.Face(wild(name, seed), &c.Breeding{AdultAge: 1})))
}

func (f *family) bredHere() {
	first, _ := c.FingerprintOf(f.World, f.mother)
	second, _ := c.FingerprintOf(f.World, f.father)
	c.Parentages.Set(f.World, f.child, c.Parentage{First: first, Second: second})
}

// crowd adds cards that are older than any made later.
func (f *family) crowd(count int) {
	face := grow.Face(wild("Other", 3), &c.Breeding{AdultAge: 1})
	for range count {
		f.Create(c.Cards.With(c.Card{}), c.Faces.With(face))
	}
}

func (f *family) expect(t *testing.T, n int, whereabouts Whereabouts, id c.ID, name string) {
	t.Helper()
	f.parents.Read(f.World, f.child, &f.pedigree)
	if got := f.parents.Both[n]; got.Whereabouts != whereabouts || got.ID != id || got.Name != name {
		t.Errorf("parent %d is %+v, want %v, %v and %q", n, got, whereabouts, id, name)
	}
}

func TestAParentIsFoundUnderANewNameAndNeverMistakenForANamesake(t *testing.T) {
	f := newFamily()
	f.bredHere()
	c.Identities.Edit(f.World, f.mother).Name = "Yuki"
	f.expect(t, 0, Here, f.mother, "Yuki")
	f.expect(t, 1, Here, f.father, "Taro")

	c.Passers.Set(f.World, f.mother, c.Passer{Release: 1})
	f.Destroy(f.father)
	namesake := *c.Faces.Get(f.World, f.card("Taro", 2))
	namesake.Print++
	f.expect(t, 0, Gone, c.Nobody, "Hana")
	f.expect(t, 1, Gone, c.Nobody, "Taro")

	c.Passers.Remove(f.World, f.mother)
	again := f.card("Taro", 2)
	f.expect(t, 0, Here, f.mother, "Yuki")
	f.expect(t, 1, Here, again, "Taro")
}

func TestWithoutAParentageOnlyAUniqueNameAndVarietyIsALink(t *testing.T) {
	f := newFamily()
	f.card("Taro", 2)
	f.expect(t, 0, Here, f.mother, "Hana")
	f.expect(t, 1, Ambiguous, c.Nobody, "Taro")
}

func TestALongSearchIsSpreadOverFramesAndThenStops(t *testing.T) {
	f := newFamily()
	f.bredHere()
	f.Destroy(f.father)
	f.crowd(searchBudget)
	f.father = f.card("Taro", 2)
	f.expect(t, 1, Unsought, c.Nobody, "Taro")
	f.expect(t, 1, Here, f.father, "Taro")
	*sharedCandidates.Of(f.World) = candidates{} // any further search would crash
	f.expect(t, 0, Here, f.mother, "Hana")
}

func BenchmarkAFrameOfSearchingManyCards(b *testing.B) {
	f := newFamily()
	f.crowd(100_000)
	f.parents.Read(f.World, f.child, &f.pedigree)
	for b.Loop() {
		f.parents = Parents{}
		f.parents.Read(f.World, f.child, &f.pedigree)
	}
}
