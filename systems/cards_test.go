package systems_test

import (
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/internal/game/snapshot"
	"nishiki/procgen/genome"
	"nishiki/procgen/koicode"
	"nishiki/procgen/planting"
)

func (p *pond) thing(id c.ID) c.Thing {
	thing, _ := c.ThingOf(p.World, id)
	return thing
}

func (p *pond) folderOf(id c.ID) c.FolderID { return c.Cards.Get(p.World, id).Folder }

func (p *pond) library() *c.Library { return c.Libraries.Get(p.World, c.Garden) }

func TestACardIsTheSameThingAgainAndHasNotAged(t *testing.T) {
	p := settled(t, "life.court_time=1")
	p.run(3)
	p.run(0, c.Pause{On: true})
	for _, kind := range []c.Component{c.Poses, c.Clutches, c.Plants, c.Items} {
		ids := p.all(c.Has(kind), c.Lacks(c.Passers))
		id := ids[slices.IndexFunc(ids, func(id c.ID) bool {
			at := c.Placements.Get(p.World, id)
			return at == nil || at.At.Len() < 9
		})]
		was, at := p.thing(id), p.Shore.MainPond
		if stood := c.Placements.Get(p.World, id); stood != nil {
			at = stood.At
		}
		p.run(0, c.Stow{Things: []c.ID{id}})
		face := c.Faces.Get(p.World, id)
		if face == nil || !reflect.DeepEqual((*face).Thing, was) || c.Poses.Get(p.World, id) != nil || c.Placements.Get(p.World, id) != nil {
			t.Fatalf("%s did not become its card", kind.Name())
		}
		p.run(3, c.Pause{})
		p.run(2, c.Pause{On: true}, c.Place{Cards: []c.ID{id}, At: at})
		if now := p.thing(id); c.Cards.Get(p.World, id) != nil || !reflect.DeepEqual(now, was) {
			t.Errorf("%+v came back as %+v", was, now)
		}
	}
}

func TestANetfulBecomesCardsAtOnceAndComesBackByOneUndo(t *testing.T) {
	p := settled(t)
	koi := slices.Clone(p.living(p.Shore.MainPond))
	p.run(0, c.PickUp{Koi: koi}, c.Stow{Things: koi}, c.PutBack{})
	if got := p.all(c.Has(c.Cards)); !slices.Equal(got, koi) {
		t.Fatalf("the cards are %v, want %v", got, koi)
	}
	p.run(2, c.Undo{})
	if !slices.Equal(p.living(p.Shore.MainPond), koi) {
		t.Errorf("the pond holds %v", p.living(p.Shore.MainPond))
	}
}

func TestAKoiDroppedOnLandStaysACard(t *testing.T) {
	p := settled(t)
	koi := p.residents()[:1]
	p.run(0, c.Stow{Things: koi}, c.Place{Cards: koi, At: mgl32.Vec2{0, 9}})
	p.wantNotice("needs open water")
	if c.Cards.Get(p.World, koi[0]) == nil {
		t.Error("it is no card")
	}
}

func TestDeletingAFolderKeepsAllThatIsInIt(t *testing.T) {
	const outer, inner = c.Bin + 1, c.Bin + 2
	p := settled(t)
	koi := p.residents()[:2]
	p.run(
		0,
		c.MakeFolder{Parent: c.Storage, Name: "a/b"},
		c.MakeFolder{Parent: outer, Name: "錦 🐟"},
		c.Stow{Things: koi[:1], To: outer},
		c.Stow{Things: koi[1:], To: inner},
	)
	if path := p.library().Path(inner); !slices.Equal(c.SplitPath(path), []string{"a/b", "錦 🐟"}) {
		t.Errorf("the path is %q", path)
	}
	p.run(0, c.DeleteFolder{Folder: outer})
	if p.folderOf(koi[0]) != c.Storage || p.library().Path(p.folderOf(koi[1])) != "錦 🐟" {
		t.Errorf("the cards lie in %v and %v", p.folderOf(koi[0]), p.folderOf(koi[1]))
	}
	p.run(0, c.Undo{})
	if p.folderOf(koi[0]) != outer || p.library().Find(inner).Parent != outer {
		t.Error("undo did not bring the folder back")
	}
}

func TestFoldersHaveLimits(t *testing.T) {
	p, parent := settled(t), c.Storage
	for range c.DeepestFolder {
		p.run(0, c.MakeFolder{Parent: parent, Name: strings.Repeat("鯉", c.LongestFolderName)})
		parent = p.library().LastFolder
	}
	top := p.library().Folders[0]
	top.Parent = parent
	for want, command := range map[string]c.Command{
		"at most 32 deep": c.MakeFolder{Parent: parent, Name: "one more"},
		"at most 200":     c.MakeFolder{Parent: c.Storage, Name: strings.Repeat("x", c.LongestFolderName+1)},
		"here already":    c.MakeFolder{Parent: c.Storage, Name: top.Name},
		"inside itself":   c.ChangeFolder{Folder: top},
	} {
		p.run(0, command)
		p.wantNotice(want)
	}
	if got := len(p.library().Trail(parent)); got != c.DeepestFolder || len(p.library().Folders) != got {
		t.Errorf("%d folders, %d deep", len(p.library().Folders), got)
	}
}

func TestACardThatIsOwnedIsNotReceivedAgainAndKeepsItsExtras(t *testing.T) {
	p := settled(t)
	life := c.LifeTuning.Of(p.Tuning)
	gift := c.Thing{Kind: c.KoiCard, Name: "Gift", Genes: genome.Wild(p.Rand), AgeS: 500, Pedigree: &koicode.Pedigree{}}
	gift.Extras, _ = koicode.NewExtras(map[string][]byte{"glow": {7}})
	p.run(0, c.Receive{Faces: []*c.Face{grow.Face(gift, life), grow.Face(gift, life), grow.Face(p.thing(p.residents()[0]), life)}})
	cards := slices.Clone(p.all(c.Has(c.Cards)))
	p.wantNotice("You have 2 of these already")
	if len(cards) != 1 {
		t.Fatalf("%d cards", len(cards))
	}
	p.run(0, c.Pause{On: true}, c.Place{Cards: cards, At: p.Shore.MainPond}, c.Stow{Things: cards})
	if got := (*c.Faces.Get(p.World, cards[0])).Thing; !reflect.DeepEqual(got, gift) {
		t.Errorf("after a swim it is %+v", got)
	}
}

func TestTheGuideFollowsDeedsInAnyOrder(t *testing.T) {
	eachLayout(t, 1, func(t *testing.T, layout planting.Layout, _ uint64) { followTheGuide(t, laidOut(t, layout, 1)) })
}

func followTheGuide(t *testing.T, p *pond) {
	p.run(0, c.Tune{Key: "life.court_time", Value: "1"}, c.Tune{Key: "life.hatch_time", Value: "1"})
	spare := mgl32.Vec2{0, p.Shore.Heart[1] + 1}
	p.run(4) // the pair in the breeding pond hatch theirs unasked
	koi := slices.Clone(p.living(p.Shore.MainPond))
	guide := c.Guides.Get(p.World, c.Garden)
	kohaku := koi[slices.IndexFunc(koi, func(id c.ID) bool { return c.Skins.Get(p.World, id).Value.Phenotype.Variety == "Kohaku" })]
	koi = slices.DeleteFunc(koi, func(id c.ID) bool { return id == kohaku })
	for _, step := range []struct {
		deeds []c.Command
		next  c.Lesson
	}{
		{[]c.Command{c.Reshape{From: spare, To: spare, RadiusM: 1}}, c.Carrying},
		{[]c.Command{c.PickUp{Koi: koi[:1]}, c.Drop{At: p.Shore.MainPond}}, c.Pairing},
		{[]c.Command{c.Mate{First: koi[1], Second: koi[2]}}, c.Carding},
		{[]c.Command{c.Stow{Things: []c.ID{kohaku}}}, c.Presenting},
		{[]c.Command{c.Present{Challenge: "first_card", Card: kohaku}}, c.Lessons},
	} {
		p.run(3, step.deeds...)
		if guide.Next() != step.next {
			t.Fatalf("after %v the next lesson is %d, want %d", step.deeds, guide.Next(), step.next)
		}
	}
	if c.Cards.Get(p.World, kohaku) == nil || len(p.all(c.Has(c.Cards), c.Has(c.Plants))) != 2 {
		t.Error("the challenge took the card, or gave no plants")
	}
	p.run(0, c.Present{Challenge: "small_fry", Card: kohaku})
	p.wantNotice("does not fit")
}

func TestTenThousandConversionsLeakNothing(t *testing.T) {
	skipIfShort(t)
	p := settled(t)
	koi := slices.Clone(p.living(p.Shore.MainPond)[:25])
	measure := func(conversions int) (heap uint64, entities int) {
		for range conversions / len(koi) {
			p.run(0, c.Stow{Things: koi})
			p.run(0, c.Place{Cards: koi, At: p.Shore.MainPond})
		}
		p.Settle()
		p.sounds = nil
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		p.stage.Hold(func(scene *snapshot.Scene) {
			entities = len(scene.World.Query().Refresh()) + len(scene.World.Query(c.Has(c.Cards)).Refresh())
		})
		return stats.HeapAlloc, entities
	}
	p.run(0, c.Pause{On: true})
	heap, entities := measure(3000) // enough to fill the history of undo
	if later, still := measure(10_000); later > heap+200_000 || still != entities {
		t.Errorf("the heap went from %d to %d bytes, and the render world from %d to %d entities", heap, later, entities, still)
	}
}
