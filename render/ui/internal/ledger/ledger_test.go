package ledger

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/koicode"
	"nishiki/procgen/variety"
)

const best, inner = c.Bin + 1, c.Bin + 2

// shelf is a world of cards, and a ledger of it.
type shelf struct {
	testing.TB
	Ledger
	world *c.World
	life  *c.Breeding
}

func newShelf(t testing.TB) *shelf {
	s := &shelf{TB: t, world: ecs.NewWorld(), life: c.LifeTuning.Of(assets.Defaults())}
	s.world.Create(c.Libraries.With(c.Library{Folders: []c.Folder{
		{ID: best, Parent: c.Storage, Name: "best"},
		{ID: inner, Parent: best, Name: "Inner"}, {ID: inner + 1, Parent: c.Storage, Name: "Älter"},
	}}))
	return s
}

// add makes a card of a variety for each name.
func (s *shelf) add(to c.FolderID, kind string, names ...string) (ids []c.ID) {
	genes, err := variety.Specimen(kind, rand.New(rand.NewPCG(1, 1)))
	if err != nil {
		s.Fatal(err)
	}
	library := c.Libraries.Get(s.world, c.Garden)
	looks := variety.Of(genes)
	for _, name := range names {
		library.Revision++
		thing := c.Thing{Kind: c.KoiCard, Name: name, Genes: genes, AgeS: uint32(library.Revision % 3000), Pedigree: &koicode.Pedigree{}}
		card := c.Card{Folder: to, Number: library.Revision, Order: -library.Revision}
		ids = append(ids, s.world.Create(c.Cards.With(card), c.Faces.With(grow.KnownFace(thing, looks, appraisal.Measures{}, s.life))))
	}
	s.Read(s.world)
	return ids
}

func (s *shelf) change(id c.ID, how func(*c.Card)) {
	how(c.Cards.Edit(s.world, id))
	c.Libraries.Get(s.world, c.Garden).Revision++
	s.Read(s.world)
}

func namesOf(entries []*Entry) string {
	var names []string
	for _, e := range entries {
		names = append(names, e.Face.Name)
	}
	return strings.Join(names, " ")
}

func TestTheLedgerCountsAndOrdersAndWorksOnlyAfterAChange(t *testing.T) {
	s := newShelf(t)
	hand := s.add(c.Hand, "Kohaku", "a", "b")
	binned := s.add(c.Bin, "Kohaku", "c")
	for _, id := range []c.ID{hand[0], binned[0]} {
		s.change(id, func(card *c.Card) { card.Favourite = true })
	}
	if namesOf(s.Hand) != "b a" || s.Kept != 2 || s.Favourites != 1 || s.Count(c.Bin) != 1 || s.Find(c.Nobody) != nil {
		t.Errorf("the hand is %q, with %d kept, %d favourites and %d in the bin", namesOf(s.Hand), s.Kept, s.Favourites, s.Count(c.Bin))
	}
	if s.Read(s.world) {
		t.Error("it was made again with nothing changed")
	}
}

func TestClicksChooseAsInAFileManagerAndAMovedCardIsLetGo(t *testing.T) {
	s := newShelf(t)
	ids := s.add(c.Hand, "Kohaku", "e", "d", "c", "b", "a")
	chosen := func() string {
		return namesOf(slices.DeleteFunc(slices.Clone(s.Hand), func(e *Entry) bool { return !e.Chosen }))
	}
	for _, click := range []struct {
		at          int
		ctrl, shift bool
		want        string
	}{{0, false, false, "a"}, {1, false, false, "b"}, {3, false, true, "b c d"}, {2, true, false, "b d"}, {4, true, false, "b d e"}} {
		s.Click(s.Hand, click.at, click.ctrl, click.shift)
		if chosen() != click.want {
			t.Fatalf("%+v chose %q", click, chosen())
		}
	}
	s.change(ids[0], func(card *c.Card) { card.Folder = c.Storage })
	if pile := s.Chosen(); chosen() != "b d" || pile.Len() != 2 || pile.Koi != 2 || pile.InHand != 2 {
		t.Errorf("after e moved, the choice is %+v", pile)
	}
}

func TestASearchIgnoresCaseAndAccentsAndReachesIntoFolders(t *testing.T) {
	s := newShelf(t)
	s.add(c.Storage, "Kohaku", "Émi", "Hana")
	s.add(inner, "Showa", "Emiko")
	s.add(c.Bin, "Showa", "Emily")
	view := View{Scope: Scope{Folder: c.Storage}, Property: c.Properties()[0]}
	for search, want := range map[string][]string{"": {"Hana", "Émi"}, "EMI": {"Emiko", "Émi"}, "showa ｅｍｉ": {"Emiko"}, "asagi": {}} {
		view.Search = search
		got := strings.Fields(namesOf(view.Cards(&s.Ledger)))
		slices.Sort(got)
		if !slices.Equal(got, want) {
			t.Errorf("%q finds %q, want %q", search, got, want)
		}
	}
}

func TestBestLeavesOutTheBinAndWhatCannotFit(t *testing.T) {
	s := newShelf(t)
	s.add(c.Storage, "Kohaku", "ccc", "a", "", "bb")
	s.add(c.Bin, "Kohaku", "d")
	got := s.Best(2, func(f *c.Face) float32 { return float32(len(f.Name) - 1) })
	if len(got) != 2 || got[0].Face.Name != "a" || got[1].Face.Name != "bb" {
		t.Errorf("got %+v", got)
	}
}

func TestTheTreeIsInOrderOfNameAndHidesWhatIsShut(t *testing.T) {
	s := newShelf(t)
	s.Read(s.world)
	var tree Tree
	for _, want := range []string{"1Älter 1best 2Inner ", "1Älter 1best "} {
		branches, _ := tree.Branches(&s.Ledger)
		got := ""
		for _, b := range branches {
			got += strconv.Itoa(b.Depth) + b.Name + " "
		}
		if got != want {
			t.Errorf("the tree is %q, want %q", got, want)
		}
		tree.Shut(best, true)
	}
}

func BenchmarkViewOf100000Cards(b *testing.B) {
	s := newShelf(b)
	for _, kind := range []string{"Kohaku", "Showa", "Ginrin Sanke", "Asagi"} {
		names := make([]string, 25_000)
		for n := range names {
			names[n] = fmt.Sprint(kind[:3], " ", n)
		}
		s.add(c.Storage, kind, names...)
	}
	view := View{Scope: Scope{Folder: c.Storage}}
	for _, property := range c.Properties() {
		b.Run("sort/"+property.Key, func(b *testing.B) {
			view.Property = property
			for b.Loop() {
				view.Falling = !view.Falling
				view.Cards(&s.Ledger)
			}
		})
	}
	b.Run("search", func(b *testing.B) {
		view.Property = c.Properties()[0]
		for n := 0; b.Loop(); n++ {
			view.Search = fmt.Sprint("ginrin ", n)
			view.Cards(&s.Ledger)
		}
	})
}
