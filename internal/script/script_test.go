package script_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"nishiki"
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/script"
)

// write makes a mod called demo, and returns its folder.
func write(t testing.TB, text string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "demo")
	if err := os.Mkdir(dir, 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, script.MainFile), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return dir
}

func open(t testing.TB, text string) *nishiki.Garden {
	t.Helper()
	g, err := nishiki.NewGardenWith(write(t, text), 1, 6)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(g.Close)
	return g
}

func load(text string) (*script.Script, error) {
	return script.Load("demo", fstest.MapFS{script.MainFile: {Data: []byte(text)}})
}

func allKoi(g *nishiki.Garden) []c.ID {
	return slices.Clone(g.World.Query(c.Has(c.Genes), c.Has(c.Poses), c.Lacks(c.Passers)).Refresh())
}

// data is a component as JSON.
func data(w *c.World, component string, id c.ID) string {
	packed, _ := ecs.Pack(ecs.Called(component), w, id)
	return string(packed)
}

func told(g *nishiki.Garden) string {
	var all []string
	for _, notice := range g.Notices {
		all = append(all, notice.Text)
	}
	return strings.Join(all, "\n")
}

func hash(t *testing.T, g *nishiki.Garden) string {
	t.Helper()
	sum, err := g.World.Hash()
	if err != nil {
		t.Fatal(err)
	}
	return sum
}

const brief = `
gene("glow", allele("dull", wild = 20), allele("glowing", wild = 1, look = look(glow = 0.8)))
nerve = component("nerve", on = KOI, fields = {"fear": 0.0})
def calm(g, koi): koi[nerve].fear *= 0.9
every(5, KOI, calm)
`

const scare = `
def scare(g, event):
    for koi in g.all(KOI): koi[nerve].fear = 1
on("fed", scare)
`

func TestAComponentIsHashedSavedSnapshottedAndTraded(t *testing.T) {
	g := open(t, brief+scare)
	koi := allKoi(g)[0]
	g.Run(0, c.Feed{At: g.Shore.MainPond})
	before := data(g.World, "nerve", koi)
	g.Run(5)
	want := data(g.World, "nerve", koi)
	if want == before || !strings.HasPrefix(want, `{"fear":0.`) {
		t.Fatalf("it went from %s to %s", before, want)
	}
	g.Drawn(1, func(m c.Moment) {
		if got := data(m.World, "nerve", koi); got != want {
			t.Errorf("the render world has %s", got)
		}
	})
	g.Run(0, c.Stow{Things: []c.ID{koi}, To: c.Hand})
	code := g.Code(koi)
	if err := g.Reopen(); err != nil || data(g.World, "nerve", koi) != want {
		t.Errorf("a save made it %s: %v", data(g.World, "nerve", koi), err)
	}
	with := hash(t, g)
	ecs.Called("nerve").Remove(g.World, koi)
	if hash(t, g) == with {
		t.Error("the hash leaves it out")
	}
	g.World.Destroy(koi)

	theirs, err := nishiki.NewGardenWith(write(t, brief), 2, 4)
	if err != nil {
		t.Fatal(err)
	}
	defer theirs.Close()
	if card, err := theirs.Receive(code); err != nil || data(theirs.World, "nerve", card) != want {
		t.Errorf("it arrived as %s: %v", data(theirs.World, "nerve", card), err)
	}
}

func TestATimerVisitsEachKoiOnceInAPeriodAndFewInATick(t *testing.T) {
	g := open(t, `
seen = component("seen", on = KOI, fields = {"times": 0})
def see(g, koi): koi[seen].times += 1
every(1, KOI, see)`)
	visited := func() (n int) {
		for _, id := range allKoi(g) {
			n += strings.Count(data(g.World, "seen", id), `"times":1`)
		}
		return n
	}
	for range int(1/g.TickS() + 0.5) {
		before := visited()
		g.Tick()
		if visited()-before > 1 {
			t.Errorf("one tick visited %d koi", visited()-before)
		}
	}
	if visited() != len(allKoi(g)) {
		t.Errorf("%d of %d koi were visited once", visited(), len(allKoi(g)))
	}
}

func TestAFailureNamesItsLineAndLeavesTheGardenAndItsData(t *testing.T) {
	for body, want := range map[string]string{
		"x = 1 // 0":                         "division by zero",
		"while True: pass":                   "endless loop",
		`x = "x" * 1000000000`:               "memory",
		"kept.append(1)":                     "keep what changes in a component",
		"koi.fear = 1":                       "write koi[nerve].fear",
		"koi[nerve].feer = 1":                "only fear, note, times",
		`koi[nerve].fear = "very"`:           "holds a number",
		"koi[nerve].times = 0.5":             "write its first value as 0.0",
		`koi[nerve].fear = float("nan")`:     "infinite or NaN",
		`koi[nerve].note = "x" * 3000`:       "2 KiB",
		"x = pace * 2":                       "g[pace]",
		"g.scare(koi)":                       "g has no .scare",
		`g.sound("moo")`:                     "choose from",
		"g.remove(koi)":                      "own guests",
		"every(1, fail)":                     "top level",
		"[g.feed(koi) for _ in range(1000)]": "steps",
	} {
		g := open(t, fmt.Sprintf(`kept, pace = [], tunable("pace", 1.0)
nerve = component("nerve", on = KOI, fields = {"fear": 0.0, "times": 0, "note": ""})
def act(g, koi):
    koi[nerve].times += 1
    %s
every(0, KOI, act)`, body))
		g.Forgiving = true
		g.Run(0.1)
		counts := data(g.World, "nerve", allKoi(g)[0]) + data(g.World, "nerve", allKoi(g)[1])
		if !strings.Contains(told(g), "demo is switched off") || !strings.Contains(told(g), "mod.star:5: ") || !strings.Contains(told(g), want) {
			t.Errorf("%s: the player read %q, want %q", body, told(g), want)
		}
		if strings.Count(counts, `"times":1`) != 1 || strings.Count(counts, `"times":0`) != 1 {
			t.Errorf("%s: the koi have %s", body, counts)
		}
	}
}

func TestMistakesInDeclarationsNameTheirFix(t *testing.T) {
	for text, want := range map[string]string{
		"every(1, KOI, lambda koi: 0)":                       "use def lambda(g, koi)",
		`every(1, KOI, "calm")`:                              "without quotes",
		"every(1, KOI, calm)":                                "define it above",
		`on("feed", len)`:                                    "want the name of a function",
		`on("feed", lambda g, e: 0)`:                         "choose from carded,",
		`component("Nerve", fields = {"a": 0})`:              "small letters",
		`component("nerve", KOI)`:                            "write it like component(",
		`component("nerve", KOI, {"a": {}})`:                 "flat list",
		`component("swim", KOI, {"a": 0})`:                   "give this one another name",
		`gene("glow", allele("dull"))`:                       "from 2 to 255 alleles",
		`look(glow = 2)`:                                     "must be from 0 to 1",
		`guest("duck", [blob((0, 0), 1, "#fff")])`:           "three numbers",
		`guest("duck", [blob((0, 0, 0), 1, "red")])`:         "#c8b080",
		`guest("duck", [blob((0, 0, 0), 2, "#fff")] * 100)`:  "vertices",
		`migrate(2, component("a", KOI, {"b": 0}))`:          "add mod(version = 2)",
		`tunable("pace", 5, min = 0, max = 1)`:               "must be from 0 to 1",
		`action("Go", lambda g, at: 0, key = "NoSuchKey")`:   "NoSuchKey",
		`[every(1, lambda g: 0) for _ in range(1000)]`:       "may declare",
		`show_class("best", property = "x", at_least = 1.5)`: "declare it above",
	} {
		_, err := nishiki.NewGardenWith(write(t, "\n"+text), 1, 4)
		if err == nil || !strings.Contains(err.Error(), "mod.star:2: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", text, err, want)
		}
	}
}

func TestGuestsAreBounded(t *testing.T) {
	g := open(t, `duck = guest("duck", [blob((0, 0, 0), 0.05, "#fff")])
every(0, lambda g: [g.spawn(duck, g.pond) for _ in range(30)])`)
	g.Forgiving = true
	g.Run(0.5)
	if n := len(g.World.Holders(c.Guests)); n != 200 || !strings.Contains(told(g), "g.count(duck)") {
		t.Errorf("there are %d ducks, and the player read %q", n, told(g))
	}
}

func TestAGuestWalksToItsGoalAndSwingsItsLegsByTurns(t *testing.T) {
	g := open(t, `
legs = mirrored(part("legs", (0, 0.5, 0.1), [tube([(0, 0.5, 0.1), (0, 0, 0.1)], 0.02, "#fff")], swing = 30))
crane = guest("crane", [legs], wild = True)
on("fed", lambda g, event: g.spawn(crane, event.at).move(event.at + place(1, 0), speed = 0.5))`)
	start := g.Shore.MainPond
	g.Run(0.5, c.Feed{At: start})
	crane := g.World.Holders(c.Guests)[0]
	g.Drawn(1, func(m c.Moment) {
		sort, _ := c.Guests.Get(m.World, crane).Sort()
		parts := sort.Stance(m, crane).Parts
		if right, left := parts[1].Col(3)[0], parts[2].Col(3)[0]; right*left > -0.01 {
			t.Errorf("its feet are %v and %v m ahead", right, left)
		}
	})
	g.Run(2, c.Stow{Things: []c.ID{crane}, To: c.Hand})
	if place := c.Placements.Get(g.World, crane); place == nil || place.At[0] != start[0]+1 {
		t.Errorf("it set out from %v, and is at %v", start, place)
	}
}

func TestRowsButtonsPropertiesAndTunables(t *testing.T) {
	g := open(t, `
step = tunable("step", 2, max = 10)
love = component("love", on = KOI, fields = {"pats": 0})
def pat(g, koi): koi[love].pats += g[step]
pet = button("Pet", pat)
counted = phrase("counted", "Pats: {0}")
panel(KOI, lambda g, koi: [counted(koi[love].pats), pet])
def cheat(g): g.all(KOI)[0][love].pats = 99
screen("Cheat", cheat)
property("pats", lambda koi: koi[love].pats)`)
	g.Forgiving = true
	koi := allKoi(g)[0]
	press := g.PanelRows(koi)[1].Command
	g.Run(0, press)
	g.ScreenRows("demo: cheat")
	g.Run(0, c.Tune{Key: "demo.step", Value: "5"}, press)
	if rows := g.PanelRows(koi); rows[0].Label != "Pats: 7" || rows[1].Label != "Pet" || !strings.Contains(told(g), "may only read") {
		t.Errorf("the rows are %v, and the player read %q", rows, told(g))
	}
	g.Run(0, c.Stow{Things: []c.ID{koi}, To: c.Hand})
	g.Run(0, press)
	properties := c.Properties()
	if got := properties[len(properties)-1].Number(&c.Listed{ID: koi, Face: *c.Faces.Get(g.World, koi)}); got != 12 {
		t.Errorf("its card says %v", got)
	}
}
