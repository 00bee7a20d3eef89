package ui

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/item"
	"nishiki/procgen/koicode"
	"nishiki/procgen/variety"
	"nishiki/render/internal/input"
)

// deal makes cards of a variety, called by a name and a number from 0.
func (tb *table) deal(to c.FolderID, kind, name string, count int) (cards []c.ID) {
	w := tb.scene.World
	rng := rand.New(rand.NewPCG(1, 1))
	genes, err := variety.Specimen(kind, rng)
	if err != nil {
		tb.Fatal(err)
	}
	library := c.Libraries.Get(w, c.Garden)
	looks, measures := appraisal.Survey(genes)
	for n := range count {
		library.Revision++
		genes.Seed = uint32(library.Revision)
		thing := c.Thing{
			Kind: c.KoiCard, Name: fmt.Sprint(name, " ", n), Genes: genes, AgeS: 200 + rng.Uint32N(3000), Pedigree: &koicode.Pedigree{},
		}
		cards = append(cards, w.Create(
			c.Cards.With(c.Card{
				Folder: to, Number: library.Revision, Order: library.Revision,
			}), c.Faces.With(grow.KnownFace(thing, looks, measures, c.LifeTuning.Of(tb.scene.Tuning)))))
	}
	for range 4 {
		tb.play(Input{})
	}
	return cards
}

// at moves the cursor to something with a label, and plays a frame for each state of the left button.
func (tb *table) at(label string, states ...Button) {
	tb.Helper()
	var found bool
	tb.cursor, found = tb.ui.Find(label)
	if !found {
		tb.Fatalf("nothing says %q", label)
	}
	tb.hands(states...)
}

func (tb *table) hands(states ...Button) {
	for _, state := range states {
		tb.play(Input{Primary: state})
	}
}

var overHand = mgl32.Vec2{tableWidth / 2, tableHeight - 30}

func TestWhatIsDraggedToTheHandBecomesACard(t *testing.T) {
	tb := newTable(t)
	koi := tb.stock(tb.shore.MainPond, true)
	tb.mouse(tb.shore.MainPond, up, press)
	tb.cursor = overHand
	tb.hands(hold, hold, release)
	tb.expect(c.PickUp{Koi: []c.ID{koi}, At: tb.handInGarden()}, c.Stow{Things: []c.ID{koi}}, c.PutBack{})

	rock := tb.scene.World.Create(c.Items.With(item.Item{Kind: item.Rock}), c.Placements.With(c.Placement{At: mgl32.Vec2{0, 7}}))
	tb.mouse(mgl32.Vec2{0, 7}, up, press)
	tb.cursor = overHand
	tb.hands(hold, hold, release)
	tb.expect(c.Stow{Things: []c.ID{rock}})
}

func TestACardIsDraggedOutOntoWaterButNotOntoLand(t *testing.T) {
	tb := newTable(t)
	cards := tb.deal(c.Hand, "Kohaku", "Hana", 3)
	for _, to := range []mgl32.Vec2{{0, 9}, tb.shore.MainPond} {
		tb.hands(slices.Repeat([]Button{up}, 20)...) // the hand sinks out of the way
		tb.at("Hana 1", up, press)
		tb.mouse(to, hold, hold, release)
	}
	tb.expect(c.Place{Cards: cards[1:2], At: tb.water()})
}

func TestStorageSearchesChoosesAndFilesByDragging(t *testing.T) {
	const folder = c.Bin + 1
	tb := newTable(t)
	c.Libraries.Get(tb.scene.World, c.Garden).Folders = []c.Folder{{ID: folder, Parent: c.Storage, Name: "Best"}}
	tb.deal(c.Storage, "Kohaku", "Hana", 5)
	showa := tb.deal(c.Storage, "Showa", "Émi", 2)
	tb.keys(ebiten.KeyTab)
	tb.push("Search")
	tb.play(Input{})
	tb.play(Input{Typed: "SHOW emi", Pressed: []ebiten.Key{ebiten.KeyS}})
	tb.keys(ebiten.KeyEnter)
	tb.push("Choose all")
	tb.at("Émi 0", up)
	target, _ := tb.ui.Find("Best")
	tb.hands(press)
	tb.cursor = target
	tb.hands(hold, hold, release)
	tb.expect(c.File{Cards: []c.ID{showa[1], showa[0]}, To: folder})

	tb.hands(up, up, up, up)
	tb.push("New folder")
	tb.play(Input{Typed: " 錦 "})
	tb.keys(ebiten.KeyEnter)
	tb.expect(c.MakeFolder{Parent: c.Storage, Name: "錦", Color: 1})
}

func TestCompareWaitsForASecondCard(t *testing.T) {
	for name, second := range map[string]func(*table){
		"clicked":    func(tb *table) { tb.push("Hana 1", "Compare") },
		"pointed at": func(tb *table) { tb.at("Hana 1", up, up); tb.keys(ebiten.KeyC) },
	} {
		tb := newTable(t)
		tb.deal(c.Storage, "Kohaku", "Hana", 3)
		tb.keys(ebiten.KeyTab)
		tb.push("Hana 0", "Compare")
		second(tb)
		if tb.sheet() != "Compare" {
			t.Errorf("a second card that is %s opens %q", name, tb.sheet())
		}
	}
}

func TestStoragesButtonsStayWhereTheyAre(t *testing.T) {
	tb := newTable(t)
	tb.deal(c.Hand, "Kohaku", "Hana", 1)
	tb.keys(ebiten.KeyTab)
	tb.push("All cards")
	tb.hands(slices.Repeat([]Button{up}, 20)...)
	before, _ := tb.ui.Find("Inspect")
	tb.push("Choose all")
	tb.hands(up)
	if after, found := tb.ui.Find("Inspect"); !found || after != before {
		t.Errorf("Inspect went from %v to %v", before, after)
	}
}

func TestTheBookOffersTheCardThatFitsAndRefusesOthers(t *testing.T) {
	tb := newTable(t)
	tb.deal(c.Storage, "Showa", "Kuro", 1)
	tb.keys(ebiten.KeyB, ebiten.KeyEnter)
	tb.expect()
	fitting := tb.deal(c.Hand, "Kohaku", "Hana", 1)
	tb.push("Hana 0", "Show this card")
	tb.expect(c.Present{Challenge: "first_card", Card: fitting[0]})
}

func TestTheGuideNeverCoversWhatItPointsAt(t *testing.T) {
	tb := newTable(t)
	c.Guides.Set(tb.scene.World, c.Garden, c.Guide{})
	pose := c.Poses.Get(tb.scene.World, tb.stock(tb.shore.MainPond, true))
	tb.hands(up, up, up, up, up, up, up, up)
	for range 6 {
		slip, shown := tb.ui.shell.Kit.Find("guide")
		if target := tb.ui.guide.Target(); !shown || target.W == 0 || slip.Overlaps(target) {
			t.Fatalf("the guide is at %v, and points at %v", slip, target)
		}
		under := tb.Under(slip.Middle().Mul(tb.ui.shell.Kit.PerPt), 0)
		pose.At = mgl32.Vec3{under[0], 0, under[1]}
		tb.hands(up)
	}
	tb.push("Skip")
	tb.expect(c.ShowGuide{})
}

func TestAKeyIsReboundAndSwapsWithTheActionThatHadIt(t *testing.T) {
	tb := newTable(t)
	tb.push("Menu", "Keys", "Pause")
	tb.keys(ebiten.KeyDigit5, ebiten.KeyEscape)
	tb.hands(up)
	dig := c.Tune{Key: "keys.dig", Value: "Space"}
	pause := c.Tune{Key: "keys.pause", Value: "5"}
	tb.expect(c.Pause{On: true}, dig, pause, c.Pause{})
	tb.tune(dig, pause)
	tb.keys(ebiten.KeyDigit5, ebiten.KeySpace)
	if tb.ui.tools.InUse() != input.DigTool || tb.ui.shell.In.Keymap.Caption(input.Pause) != "5" {
		t.Error("the keys have not changed places")
	}
	tb.expect(c.Pause{On: true})
}

func BenchmarkScrollingStorage(b *testing.B) {
	for _, count := range []int{100, 100_000} {
		tb := newTable(b)
		for _, kind := range []string{"Kohaku", "Showa", "Ginrin Sanke", "Asagi"} {
			tb.deal(c.Storage, kind, kind[:3], count/4)
		}
		tb.keys(ebiten.KeyTab)
		tb.cursor = mgl32.Vec2{tableWidth / 2, tableHeight / 3}
		b.Run(strconv.Itoa(count), func(b *testing.B) {
			wheel := float32(1)
			for n := 0; b.Loop(); n++ {
				if n%3 == 0 {
					wheel = -wheel
				}
				tb.play(Input{Zoom: wheel})
			}
		})
	}
}

func TestGoodNewsWithdrawsAGraveNoticeOnItsTopic(t *testing.T) {
	tb := newTable(t)
	tb.scene.Notices = []c.Notice{
		{Text: "full", Grave: true, Topic: "save"}, {Text: "damaged", Grave: true}, {Text: "saved", Topic: "save"},
	}
	tb.play(Input{})
	if shown := tb.ui.shell.Notices.Showing(); !slices.Equal(shown, []string{"damaged", "saved"}) {
		t.Errorf("showing %q", shown)
	}
}

// handInGarden is where the hand shows under the cursor, kept inside the garden's rim.
func (tb *table) handInGarden() mgl32.Vec2 {
	at := tb.hand()
	rim := tb.shore.Half().Mul(0.99)
	return mgl32.Vec2{scalar.Clamp(at[0], -rim[0], rim[0]), scalar.Clamp(at[1], -rim[1], rim[1])}
}

func TestANoticeOfFiledCardsOpensTheirFolder(t *testing.T) {
	tb := newTable(t)
	const river = c.Bin + 1
	c.Libraries.Get(tb.scene.World, c.Garden).Folders = []c.Folder{{ID: river, Parent: c.Storage, Name: "River"}}
	cards := tb.deal(river, "Kohaku", "Hana", 3)
	tb.scene.Notices = []c.Notice{{Text: "The fish are in storage.", Koi: cards[0], Screen: c.StorageScreen}}
	tb.look()
	tb.push("Open")
	if tb.sheet() != "Storage" || !tb.reads("3 cards") {
		t.Errorf("the sheet %q does not show the folder", tb.sheet())
	}
}
