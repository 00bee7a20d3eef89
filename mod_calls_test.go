package nishiki_test

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki"
	c "nishiki/components"
	"nishiki/systems"
)

func distanceM(g *nishiki.Garden, id c.ID, to mgl32.Vec2) float32 {
	at, _ := g.PlaceOf(id)
	return at.Sub(to).Len()
}

func TestNearFindsWhatALookAtEverythingFinds(t *testing.T) {
	g, _ := garden(t, 1)
	for _, having := range []c.Component{c.Genes, c.Plants} {
		for n := range 40 {
			at, radiusM := mgl32.Vec2{float32(n*7%60) - 30, float32(n*11%40) - 20}, float32(n*n)/16
			if n%8 == 0 {
				g.Run(0)
			}
			squared := func(id c.ID) float32 {
				its, _ := g.PlaceOf(id)
				return its.Sub(at).LenSqr()
			}
			want := slices.DeleteFunc(slices.Clone(g.World.Holders(having)), func(id c.ID) bool { return squared(id) > radiusM*radiusM })
			slices.SortFunc(want, func(a, b c.ID) int { return cmp.Or(cmp.Compare(squared(a), squared(b)), cmp.Compare(a, b)) })
			if got := g.Near(at, radiusM, having); !slices.Equal(got, want) {
				t.Fatalf("%s within %g m of %v: got %v, want %v", having.Name(), radiusM, at, got, want)
			}
		}
	}
	nan := float32(math.NaN())
	if g.Near(mgl32.Vec2{nan, 0}, 5, c.Genes) != nil || g.Near(g.Shore.MainPond, nan, c.Genes) != nil {
		t.Error("something is near NaN")
	}
}

func BenchmarkNearForEachKoi(b *testing.B) {
	g, err := nishiki.NewGarden(1, 4096)
	if err != nil {
		b.Fatal(err)
	}
	defer g.Close()
	koi := g.World.Holders(c.Genes)
	for b.Loop() {
		for _, id := range koi {
			at, _ := g.PlaceOf(id)
			g.Near(at, 1, c.Genes)
		}
	}
}

func TestCalledKoiComeAndScatteredOnesFlee(t *testing.T) {
	g, koi := garden(t, 1)
	to := g.Shore.MainPond
	main, _ := g.Shore.PondAt(to)
	koi = slices.DeleteFunc(koi, func(id c.ID) bool {
		at, _ := g.PlaceOf(id)
		pond, _ := g.Shore.PondAt(at)
		return pond != main
	})
	meanM := func() (sum float32) {
		for _, id := range koi {
			sum += distanceM(g, id, to) / float32(len(koi))
		}
		return sum
	}
	before := meanM()
	for range 20 {
		g.Call(to, 100, 5)
		g.Run(1)
	}
	called := meanM()
	g.Scatter(to, 100)
	g.Run(2)
	if called > 1.5 || called > before || meanM() < called+0.5 {
		t.Errorf("the koi were %g m off, %g m when called, and %g m when scattered", before, called, meanM())
	}
}

func TestRowsAreMadeSafeAndLookingChangesNothing(t *testing.T) {
	g, koi := garden(t, 1, systems.Panel("nosy", c.KoiCard, func(g *systems.Game, id c.ID) []c.Row {
		g.Emit(c.Fed{})
		rows := []c.Row{c.BarRow("a\nb\x1b", g.Rand.Float32()*float32(math.NaN())), c.LinkRow(id, ""), c.LinkRow(1<<30, "")}
		return append(rows, make([]c.Row, 1000)...)
	}))
	before, _ := g.World.Hash()
	rows := g.PanelRows(koi[0])
	if after, _ := g.World.Hash(); after != before {
		t.Error("looking at a panel has changed the garden")
	}
	if len(rows) != c.MostRows || rows[0].Share != 0 || rows[0].Label != `a b\u001b` {
		t.Fatalf("there are %d rows, and the first is %+v", len(rows), rows[0])
	}
	if rows[1].Label != c.Identities.Get(g.World, koi[0]).Name || rows[1].Kind != c.AsLink || rows[2].Kind == c.AsLink {
		t.Errorf("the links are %+v", rows[1:3])
	}
	if g.PanelRows(g.World.Holders(c.Plants)[0]) != nil {
		t.Error("a plant has a koi's rows")
	}
}

type unhandled struct{}

func (unhandled) CommandName() string { return "unhandled" }

func TestAFailingPanelScreenOrListenerIsNamedOnceAndSurvived(t *testing.T) {
	g, koi := garden(t, 1,
		systems.Panel("bad panel", c.KoiCard, func(*systems.Game, c.ID) []c.Row { panic("no rows") }),
		systems.Panel("good panel", c.KoiCard, func(*systems.Game, c.ID) []c.Row { return []c.Row{c.TextRow("fine")} }),
		systems.Screen("bad screen", func(*systems.Game) []c.Row { return []c.Row{c.ButtonRow("press", unhandled{})} }),
		systems.Listen("bad ear", func(g *systems.Game, _ any) { g.Scatter(mgl32.Vec2{float32(math.NaN()), 0}, 1) }),
	)
	g.Forgiving = true
	for range 2 {
		panel, screen := g.PanelRows(koi[0]), g.ScreenRows("bad screen")
		if len(panel) != 1 || len(screen) != 1 || !strings.Contains(screen[0].Label, "the mod trial has failed") {
			t.Errorf("the panel has %v, and the screen %v", panel, screen)
		}
		g.Run(0, c.Feed{At: g.Shore.MainPond})
	}
	told := troubles(g)
	for n, want := range []string{"bad panel: no rows (mod_calls_test.go:", `bad screen: nothing handles the command "unhandled"`, "bad ear"} {
		if len(told) != 3 || !strings.Contains(told[n], want) || !strings.Contains(told[n], "mod trial") {
			t.Fatalf("the player was told %q, which lacks %q", told, want)
		}
	}
}

var _ = c.RegisterProperty(c.Property{Key: "volume", Number: func(card *c.Listed) float32 { return float32(len(card.Face.Name)) }})

func choir(class string) nishiki.Mod {
	const show = "[show.choir]\nevery = 1\nstock = 0\nrivals = [0, 0]\nfinalists = [0, 0]\n[class.singers]\nrivals = [\"Chagoi\"]\n"
	return nishiki.Mod{Name: "choir", Assets: fstest.MapFS{"shows/z.toml": {Data: []byte(show + class)}}}
}

func TestAClassTakesKoiByAModsGeneAndJudgesThemByItsProperty(t *testing.T) {
	g, err := nishiki.NewGarden(1, 4, choir(`gene = "song"
allele = ["singing"]
property = "volume"
at_least = 2.5
judged_by = "volume"
rival_bonus = [1, 2]`))
	if err != nil {
		t.Fatal(err)
	}
	defer g.Close()
	koi := slices.Clone(g.World.Holders(c.Genes))[:3]
	for n, name := range []string{"Fortissimo", "Fortissimo", "Pp"} {
		allele := uint8(1 - n%2)
		song.Set(g.World, koi[n], allele, allele)
		g.Run(0, c.Rename{Koi: koi[n], Name: name}, c.Stow{Things: koi[n : n+1], To: c.Hand})
		if class, _ := c.ClassOf(c.LadderOf(g.World), faceOf(g, koi[n])); (class == "singers") != (n == 0) {
			t.Errorf("koi %d is in the class %s", n, class)
		}
	}
	g.Run(61, c.EnterShow{Show: "choir", Card: koi[0]})
	result := standingAt(g, "choir").Result
	for _, one := range result.Class {
		fits := one.Own && one.Bonus == len("Fortissimo") || !one.Own && one.Bonus >= 1 && one.Bonus <= 2
		if one.Class != "singers" || !fits || !strings.Contains(string(one.Extras), "singing") {
			t.Errorf("%s of the class %s has a bonus of %d, and %q", one.Name, one.Class, one.Bonus, one.Extras)
		}
	}
	if words := result.ClassVerdict().Allowances; !strings.HasPrefix(words, "With the points that this class adds") {
		t.Errorf("the judge says %q", words)
	}
}

func TestAMistakeInAModsClassIsNamed(t *testing.T) {
	for class, want := range map[string]string{
		`gene = "sung"`:                        `no mod has registered a gene called "sung"`,
		"gene = \"song\"\nallele = [\"loud\"]": "an allele that the gene song lacks",
		`property = "volume"`:                  "needs a property together with",
		`judged_by = "volum"`:                  `a property called "volum"`,
		`rival_bonus = [1, 2]`:                 "no judged_by",
	} {
		_, err := nishiki.NewGarden(1, 4, choir(class))
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "z.toml:") {
			t.Errorf("%s: got %v", class, err)
		}
	}
}

func TestTwoModsThatWantOneKeyBothLoad(t *testing.T) {
	wanting := func(name string) nishiki.Mod {
		undo := func(mgl32.Vec2) c.Command { return c.Undo{} }
		return nishiki.Mod{Name: name, Actions: []nishiki.Action{{Phrase: "garden.close", Key: "P", Command: undo}}}
	}
	g, err := nishiki.NewGarden(1, 4, wanting("first"), wanting("second"))
	if err != nil {
		t.Fatal(err)
	}
	g.Close()
}
