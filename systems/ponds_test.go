package systems_test

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
)

func (p *pond) nameAt(at mgl32.Vec2) string {
	p.t.Helper()
	index, _ := p.Shore.PondAt(at)
	name, named := c.NameOfPond(p.World, index)
	if !named {
		p.t.Fatalf("the water at %v has no name", at)
	}
	return name.String()
}

func TestAPondKeepsItsNameThroughJoiningAndSplitting(t *testing.T) {
	p := settled(t)
	large, small := p.Shore.MainPond, p.Shore.BreedingPond
	want := func(when, inLarge, inSmall string) {
		t.Helper()
		if a, b := p.nameAt(large), p.nameAt(small); a != inLarge || b != inSmall {
			t.Fatalf("%s the ponds are %q and %q, want %q and %q", when, a, b, inLarge, inSmall)
		}
	}
	want("at first", "Mirror Pond", "Moon Pond")
	join := c.Reshape{From: large, To: small, RadiusM: 0.6}
	p.run(0.4, c.Pause{On: true}, join)
	want("joined,", "Mirror Pond", "Mirror Pond")
	p.run(0.4, c.Undo{})
	want("parted again,", "Mirror Pond", "Moon Pond")

	p.run(0, c.NamePond{At: small, Name: " 錦の池 "}, c.NamePond{At: large, Name: "two\nlines"}, c.NamePond{At: mgl32.Vec2{1e9, 0}, Name: "x"})
	p.wantNotice("line breaks")
	want("renamed,", "Mirror Pond", "錦の池")
	p.run(0.4, join)
	want("joined to a pond that the player named,", "錦の池", "錦の池")
	p.run(0.4, c.Undo{}, c.Undo{})
	want("after undoing both,", "Mirror Pond", "Moon Pond")
}

func TestTheLargerPartOfASplitPondKeepsTheName(t *testing.T) {
	for _, side := range []float32{-0.4, 0.4} {
		p := settled(t)
		index, _ := p.Shore.PondAt(p.Shore.MainPond)
		before := p.Shore
		cut := before.Ponds[index].Deepest.Add(mgl32.Vec2{side, 0})
		p.run(0.4, c.Pause{On: true}, c.NamePond{At: cut, Name: "Home"},
			c.Reshape{From: cut.Add(mgl32.Vec2{0, -6}), To: cut.Add(mgl32.Vec2{0, 6}), RadiusM: 0.6, Fill: true})
		var parts []c.PondName
		for n, part := range p.Shore.Ponds {
			if whole, _ := before.PondAt(part.Deepest); whole == index {
				name, _ := c.NameOfPond(p.World, n)
				parts = append(parts, name)
			}
		}
		slices.SortFunc(parts, func(a, b c.PondName) int { return int(b.AreaM2 - a.AreaM2) })
		if len(parts) < 2 || parts[0].String() != "Home" || parts[1].String() != "Firefly Pond" {
			t.Errorf("cut at %v, the parts are %v, largest first", cut, parts)
		}
	}
}

func TestKoiAndCardsMoveToAPondAndBack(t *testing.T) {
	p := settled(t)
	large, small := p.Shore.MainPond, p.Shore.BreedingPond
	koi := p.living(large)[:6]
	p.run(0, c.Pause{On: true}, c.Stow{Things: koi[:2], To: c.Storage})
	card := *c.Cards.Get(p.World, koi[0])
	there := len(p.living(small))

	p.run(1.5, c.MoveKoi{Koi: append(slices.Clone(koi), koi[3], c.Garden, 99999), To: small})
	p.wantNotice("Moved 6 koi to Moon Pond")
	index, _ := p.Shore.PondAt(small)
	if got, counted := len(p.living(small)), c.Censuses.Get(p.World, c.Garden).Ponds[index].Koi; got != there+6 || counted != got {
		t.Fatalf("%d koi live there and %d are counted, want %d", got, counted, there+6)
	}
	p.run(1.5, c.Undo{})
	if back := c.Cards.Get(p.World, koi[0]); back == nil || *back != card || len(p.living(small)) != there {
		t.Errorf("after undo the card is %v, and %d koi are left", back, len(p.living(small)))
	}
	p.run(0, c.MoveKoi{Koi: koi, To: p.Shore.Stream.Points[p.Shore.Stream.Source]})
	p.wantNotice("need a pond")
}
