package ui

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/genome"
	"nishiki/procgen/koicode"
	"nishiki/render"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/ledger"
)

// namePonds publishes the shore, with the first default names on its two ponds.
func (tb *table) namePonds() {
	w := tb.scene.World
	var names []c.PondName
	for n, at := range []mgl32.Vec2{tb.shore.MainPond, tb.shore.BreedingPond} {
		pond, _ := tb.shore.PondAt(at)
		names = append(names, c.PondName{Number: n, At: at, Pond: pond})
	}
	c.Shores.Set(w, c.Garden, tb.shore)
	c.PondNames.Set(w, c.Garden, names)
	c.Censuses.Set(w, c.Garden, c.Census{Ponds: make([]c.PondCount, len(tb.shore.Ponds))})
}

// raise puts an adult with a name in a pond.
func (tb *table) raise(name string, at mgl32.Vec2) c.ID {
	w := tb.scene.World
	id := tb.stock(at, true)
	c.Identities.Edit(w, id).Name = name
	c.Lives.Edit(w, id).BornS = -1000
	return id
}

// openRoster lists Aki, Fuji and Momo in the large pond and Ume in the small one, in that order.
func (tb *table) openRoster() (koi []c.ID) {
	tb.namePonds()
	for _, name := range []string{"Aki", "Fuji", "Momo"} {
		koi = append(koi, tb.raise(name, tb.shore.MainPond))
	}
	koi = append(koi, tb.raise("Ume", tb.shore.BreedingPond))
	tb.tag(koi[1], "Sakura")
	tb.keys(ebiten.KeyL)
	tb.pushID("roster.by name")
	tb.cursor = mgl32.Vec2{-1, -1}
	return koi
}

func (tb *table) tag(id c.ID, tags c.TagList) {
	c.Tags.Set(tb.scene.World, id, tags)
	c.Libraries.Get(tb.scene.World, c.Garden).Revision++
}

// listed is those of some texts that show, from the top down.
func (tb *table) listed(texts ...string) string {
	var shown []string
	for _, mark := range tb.look() {
		if mark.Kind == widget.TextMark && slices.Contains(texts, mark.Text) {
			shown = append(shown, mark.Text)
		}
	}
	return strings.Join(shown, " ")
}

func (tb *table) expectRoster(want string) {
	tb.Helper()
	if got := tb.listed("Aki", "Fuji", "Momo", "Ume"); got != want {
		tb.Errorf("the roster lists %q, want %q", got, want)
	}
}

func init() {
	screens["roster"] = func(tb *table) { tb.openRoster(); tb.keys(ebiten.KeyDown) }
	screens["roster's pond"] = func(tb *table) { tb.openRoster(); tb.keys(ebiten.KeyRight, ebiten.KeyRight, ebiten.KeyDown) }
	screens["roster waiting"] = func(tb *table) { tb.openRoster(); tb.keys(ebiten.KeyDown, ebiten.KeyC) }
	screens["pond question"] = func(tb *table) { tb.openRoster(); tb.keys(ebiten.KeyDown, ebiten.KeyM) }
	screens["pond's name"] = func(tb *table) { tb.openRoster(); tb.keys(ebiten.KeyRight, ebiten.KeyRight, ebiten.KeyF2) }
	screens["tag question"] = func(tb *table) { tb.openRoster(); tb.keys(ebiten.KeyDown, ebiten.KeyT) }
	screens["gene filter"] = func(tb *table) { tb.openRoster(); tb.pushID("roster.filter", "garden.topic.gene", "filter.is_not") }
	screens["net by points"] = func(tb *table) { tb.pushID("net", "garden.topic.points", "filter.is_not", "offer under 60") }
	screens["table"] = func(tb *table) {
		tb.tag(tb.deal(c.Storage, "Kohaku", "Hana", 3)[0], "Sakura\nFor the show")
		tb.keys(ebiten.KeyTab, ebiten.KeyA, ebiten.KeyDown)
	}
}

func TestTheRosterIsWorkedByKeysAlone(t *testing.T) {
	tb := newSmallTable(t)
	koi := tb.openRoster()
	small, _ := tb.shore.PondAt(tb.shore.BreedingPond)
	tb.keys(ebiten.KeyDown, ebiten.KeyM, ebiten.KeyEnter)
	tb.expect(c.MoveKoi{Koi: koi[:1], To: tb.shore.Ponds[small].Deepest})

	tb.keys(ebiten.KeyT)
	tb.play(Input{Typed: "sakura "})
	tb.keys(ebiten.KeyEnter)
	tb.expect(c.Tag{Things: koi[:1], Name: "Sakura"})

	tb.keys(ebiten.KeyDown, ebiten.KeyR)
	tb.expect(c.Release{Koi: koi[1:2]})
	c.Passers.Set(tb.scene.World, koi[1], c.Passer{Release: 1})
	tb.keys(ebiten.KeyDown, ebiten.KeyH, ebiten.KeyEnter) // the keys go on from the koi that has left
	tb.expect(c.Stow{Things: koi[2:3], To: c.Hand})

	tb.keys(ebiten.KeyLeft, ebiten.KeyF2)
	tb.play(Input{Typed: "mirror pond"})
	tb.keys(ebiten.KeyEnter) // the other pond has that name
	tb.play(Input{Typed: " 2"})
	tb.keys(ebiten.KeyEnter)
	tb.expect(c.NamePond{At: tb.shore.Ponds[small].Deepest, Name: "mirror pond 2"})

	tb.keys(ebiten.KeyDown, ebiten.KeyEnter)
	tb.hands(up)
	if tb.sheet() != "" || tb.ui.tools.Panel.Koi() != koi[3] || tb.centre != tb.shore.BreedingPond {
		t.Errorf("Show me left the sheet %q, the panel of %d and the camera at %v", tb.sheet(), tb.ui.tools.Panel.Koi(), tb.centre)
	}
}

func TestTheRosterNarrowsByPondTagAndSearchAndFollowsTheGarden(t *testing.T) {
	tb := newSmallTable(t)
	koi := tb.openRoster()
	tb.expectRoster("Aki Fuji Momo Ume")
	tb.push("Moon Pond")
	tb.expectRoster("Ume")
	c.Flights.Set(tb.scene.World, koi[0], c.Flight{To: tb.shore.BreedingPond})
	tb.expectRoster("Aki Ume")
	tb.pushID(fmt.Sprint("place ", ledger.Scope{Tag: "Sakura"}))
	tb.expectRoster("Fuji")
	tb.tag(koi[2], "Other\nSakura")
	tb.push("All ponds", "Search")
	tb.play(Input{Typed: "saku"})
	tb.expectRoster("Fuji Momo")
}

func TestPairingInTheRosterWaitsForAMateInAnotherPond(t *testing.T) {
	tb := newSmallTable(t)
	tb.openRoster()
	tb.keys(ebiten.KeyDown, ebiten.KeyP, ebiten.KeyLeft, ebiten.KeyLeft, ebiten.KeyDown, ebiten.KeyEnter)
	tb.hands(up)
	if tb.sheet() == "Roster" || tb.sheet() == "" || !strings.Contains(tb.listed("Aki", "Ume"), "Aki Ume") {
		t.Errorf("the sheet is %q, and shows %q", tb.sheet(), tb.listed("Aki", "Ume"))
	}
}

func TestTheRosterSaysWhatToPressOnceAMateIsChosen(t *testing.T) {
	tb := newSmallTable(t)
	tb.openRoster()
	tb.keys(ebiten.KeyDown, ebiten.KeyP)
	tb.expectInSight(tb.look(), "Choose a mate for")
	tb.keys(ebiten.KeyLeft, ebiten.KeyLeft, ebiten.KeyDown)
	tb.expectInSight(tb.look(), "Press “Pair”")
}

func TestTheTablePutsTheBestFirstAndKeepsAFrysPointsToItself(t *testing.T) {
	tb := newSmallTable(t)
	cards := tb.deal(c.Storage, "Kohaku", "Hana", 3)
	for n, promise := range []appraisal.Range{{Low: 61, High: 61}, {Low: 54, High: 66}, {Low: 70, High: 70}} {
		face := *c.Faces.Get(tb.scene.World, cards[n])
		face.Promise, face.Adult = promise, promise.Exact()
		face.Score = appraisal.Score{Points: promise.High, Parts: [appraisal.PartCount]uint8{uint8(21 + n)}}
	}
	tb.keys(ebiten.KeyTab, ebiten.KeyA)
	tb.pushID("storage.by :points")
	if got := tb.listed("70", "66", "61", "54–66", "21", "22", "23"); got != "70 23 61 21 54–66" {
		t.Errorf("the table shows %q", got)
	}
	tb.keys(ebiten.KeyDown, ebiten.KeyI)
	tb.play(tb.ui.Shortcut("inspect_next"))
	if got := tb.listed("Hana 0", "Hana 1", "Hana 2"); !strings.HasPrefix(got, "Hana 0") {
		t.Errorf("the next to inspect is %q", got)
	}
}

func TestAFolderIsMadeWhileFiling(t *testing.T) {
	tb := newSmallTable(t)
	cards := tb.deal(c.Storage, "Kohaku", "Hana", 1)
	tb.keys(ebiten.KeyTab, ebiten.KeyRight, ebiten.KeyM, ebiten.KeyUp, ebiten.KeyEnter)
	tb.play(Input{Typed: "Best"})
	tb.keys(ebiten.KeyEnter)
	tb.expect(c.FileInNewFolder{Folder: c.MakeFolder{Parent: c.Storage, Name: "Best"}, Things: cards})
}

func TestRevealInspectsACardAndSaysWhenAKoiHasGone(t *testing.T) {
	tb := newSmallTable(t)
	tb.ui.shell.Reveal(999)
	tb.play(Input{}) // it may be a plant, which the next reading of the scene tells
	tb.play(Input{})
	if shown := tb.ui.shell.Notices.Showing(); tb.sheet() != "" || len(shown) != 1 {
		t.Errorf("the sheet is %q, and the notices are %q", tb.sheet(), shown)
	}
	tb.ui.shell.Reveal(tb.deal(c.Storage, "Kohaku", "Hana", 1)[0])
	if got := tb.listed("Hana 0"); tb.sheet() == "" || got == "" {
		t.Errorf("the sheet is %q, and shows %q", tb.sheet(), got)
	}
}

// BenchmarkSortingStorageByPoints times the whole frame in which the player reverses the order.
func BenchmarkSortingStorageByPoints(b *testing.B) {
	const count, patterns = 100_000, 200
	tb := newTable(b)
	w := tb.scene.World
	rng := rand.New(rand.NewPCG(1, 1))
	var faces []*c.Face
	for range patterns {
		thing := c.Thing{Kind: c.KoiCard, Name: "Hana", Genes: genome.Wild(rng), AgeS: rng.Uint32N(3000), Pedigree: &koicode.Pedigree{}}
		faces = append(faces, grow.Face(thing, c.LifeTuning.Of(tb.scene.Tuning)))
	}
	for n := range int64(count) {
		face := *faces[rng.IntN(patterns)]
		w.Create(c.Cards.With(c.Card{Folder: c.Storage, Number: n}), c.Faces.With(&face))
	}
	tb.keys(ebiten.KeyTab)
	tb.push("Date made", "Points")
	for b.Loop() {
		tb.keys(ebiten.KeyD)
	}
}

func BenchmarkRosterFrame(b *testing.B) {
	for _, count := range []int{64, c.MostKoi} {
		tb := newTable(b)
		tb.namePonds()
		rng := rand.New(rand.NewPCG(1, 1))
		at := tb.shore.MainPond
		var who render.Sitter
		for n := range count {
			if n%512 == 0 {
				who = render.NewSitter(genome.Wild(rng))
			}
			tb.scene.World.Create(
				c.Poses.With(c.Pose{At: mgl32.Vec3{at[0], 0, at[1]}}), c.Lives.With(c.Life{BornS: -1000, Adult: true}),
				c.Identities.With(c.Identity{Name: strconv.Itoa(rng.Int()), Pedigree: &koicode.Pedigree{}}),
				c.Genes.With(*who.Genes), c.Skins.With(c.Generated[*c.Skin]{Value: who.Skin}))
		}
		tb.keys(ebiten.KeyL)
		b.Run(fmt.Sprint("opening/", count), func(b *testing.B) {
			for n := 0; b.Loop(); n++ {
				if n%64 == 0 {
					tb.keys(ebiten.KeyL, ebiten.KeyL)
				}
				tb.hands(up)
			}
		})
		tb.hands(slices.Repeat([]Button{up}, 100)...)
		b.Run(fmt.Sprint("open/", count), func(b *testing.B) {
			for b.Loop() {
				tb.keys(ebiten.KeyDown)
			}
		})
	}
}
