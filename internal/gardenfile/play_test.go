package gardenfile

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/catalogue"
	"nishiki/internal/game/challenge"
	"nishiki/internal/game/show"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/save"
	"nishiki/procgen"
	"nishiki/procgen/koicode"
	"nishiki/procgen/plant"
	"nishiki/procgen/season"
	"nishiki/procgen/terrain"
	"nishiki/systems"
)

// game is a garden under test. It builds no models, which no rule reads.
type game struct {
	*systems.Game
	pool *procgen.Pool
}

// open starts a saved garden, or a new one for nil. The game must find nothing in it to mend.
func open(t *testing.T, w *c.World) game {
	tuning := assets.Defaults()
	pool := procgen.NewPool(nil, nil)
	schedule := slices.DeleteFunc(slices.Clone(systems.Schedule()), func(s systems.System) bool {
		return s.Name == "plants" || s.Name == "items" || s.Name == "ground"
	})
	return game{pool: pool, Game: systems.New(systems.Setup{
		Seed: 3, Koi: 16, Plants: 40, World: w, Tuning: tuning, Pool: pool, Stage: snapshot.NewStage(tuning), Schedule: schedule,
		Failed: func(flaw string) { t.Errorf("the game had to mend it: %s", flaw) },
	})}
}

func (g game) run(seconds float32, commands ...c.Command) {
	for _, command := range commands {
		g.Input(command)
	}
	for range max(1, int(seconds/g.TickS())) {
		g.Tick()
	}
}

func (g game) all(terms ...c.Term) []c.ID { return slices.Clone(g.World.Query(terms...).Refresh()) }

func (g game) koi() []c.ID { return g.all(c.Has(c.Poses), c.Lacks(c.Passers)) }

// played is a garden in which a player has done some of everything. It is saved and loaded, as an exported one is.
func played(t *testing.T) Garden {
	g := open(t, nil)
	defer g.pool.Close()
	g.Settle()
	life := c.LifeTuning.Of(g.Tuning)
	koi := g.koi()
	g.run(life.CourtTime+life.HatchTime+5, c.Mate{First: koi[0], Second: koi[1]})

	book := challenge.Default().All()
	modData, err := koicode.NewExtras(map[string][]byte{"turtle": []byte("{\"Naps\":3}\xff")})
	if err != nil {
		t.Fatal(err)
	}
	card := g.Grant(c.Thing{
		Kind: c.KoiCard, Name: "月の光", Genes: book[0].Example(), AgeS: 1000, Pedigree: &koicode.Pedigree{}, Extras: modData,
		Ribbons: c.Ribbons("").With(c.Ribbon{Show: "town", Award: c.FirstPlace}),
	}, c.Storage)
	g.Grant(c.Thing{Kind: "turtle", Guest: c.Guest{Kind: "turtle", Seed: 5, Size: 1}}, c.Hand)
	g.run(0, c.Present{Challenge: book[0].Name, Card: card}, c.EnterShow{Show: show.OwnShows[0], Card: card})
	progress := c.Progresses.Edit(g.World, c.Garden)
	for _, asked := range book[1:12] { // enough for requests to come
		progress.Feats = append(progress.Feats, c.Feat{Challenge: asked.Name, Koi: progress.Feats[0].Koi})
	}
	g.Clock.Seconds = c.Circuits.Get(g.World, c.Garden).Standings[0].Entry.HeldS
	pond := g.Shore.MainPond
	g.run(0, c.MakeFolder{Parent: c.Storage, Name: "Best"}, c.Tag{Things: []c.ID{card}, Name: "line A"}, c.NamePond{At: pond, Name: "Mirror"})
	g.run(0, c.File{Cards: []c.ID{card}, To: c.Bin + 1}, c.Favour{Cards: koi[2:3], On: true})
	rng := rand.New(rand.NewPCG(1, 2))
	for _, group := range c.CatalogueGroups(challenge.Default()) {
		g.Grant(c.OneOf(group.Species[rng.IntN(len(group.Species))], rng.Uint32()), c.Storage)
	}
	iris := g.Grant(c.Sample(catalogue.Plant(plant.Iris)), c.Hand)
	g.run(0, c.Cross{First: iris, Second: iris})
	cards := g.all(c.Has(c.Cards))
	g.run(2, c.Place{Cards: cards[len(cards)-1:], At: g.bank()})
	if len(g.all(c.Has(c.Seedlings))) == 0 {
		t.Fatal("no seed was sown")
	}
	c.Sightings.Set(g.World, c.Garden, []c.Sighting{{Kind: "frog", Visits: 1, First: season.Spring}})
	hosts := [3]c.ID{g.all(c.Has(c.Plants))[0]}
	c.Visits.Set(g.World, c.Garden, []c.Visit{{Kind: "frog", Hosts: hosts, Water: pond, CameS: g.Clock.Seconds, GoneS: g.Clock.Seconds + 99}})
	garden(g)
	g.run(life.CourtTime+1, c.Mate{First: koi[2], Second: koi[3]})
	g.run(0.2, c.Mate{First: koi[4], Second: koi[5]}, c.Feed{At: pond}, c.Release{Koi: koi[6:7]}, c.PickUp{Koi: koi[7:8], At: pond})
	return Garden{Name: "錦の庭", World: savedAndLoaded(t, g.World)}
}

// bank is at the waterline of the main pond.
func (g game) bank() mgl32.Vec2 {
	at := g.Shore.MainPond
	for g.Shore.Distance(at) > 0 {
		at[1] -= 0.05
	}
	return at
}

// garden works the land.
func garden(g game) {
	corner := g.Shore.Heart.Mul(0.8)
	g.run(0.5, c.Reshape{From: corner, To: corner.Sub(mgl32.Vec2{1, 0}), RadiusM: 0.6})
	across := c.Stroke{From: corner.Mul(-1), To: mgl32.Vec2{-corner[0], 0}, RadiusM: 1}
	g.run(0.3, c.PaintLand{Stroke: across, Cover: terrain.Gravel}, c.RaiseLand{Stroke: across, ByM: 0.2})
}

// savedAndLoaded copies a world through a save. The world must never have been saved.
func savedAndLoaded(t *testing.T, w *c.World) *c.World {
	t.Helper()
	entry, err := save.GardensDir{Path: t.TempDir()}.Adopt(w, "Garden", "", time.Unix(1e9, 0))
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := save.Load(entry.Dir)
	if err != nil {
		t.Fatal(err)
	}
	return loaded.World
}

// playOn does what a friend would do in a garden that they have opened.
func playOn(t *testing.T, w *c.World) {
	g := open(t, w)
	defer g.pool.Close()
	g.run(1, c.Pause{}, c.PutBack{}, c.ReloadChallenges{Book: challenge.Default()}, c.ReloadShows{Ladder: show.Default()})
	pond := g.Shore.MainPond
	if !slices.ContainsFunc(g.Shore.Ponds, terrain.Pond.Habitable) {
		t.Error("it has no pond")
	}
	cards := g.all(c.Has(c.Cards))
	g.run(0.2, c.CollectRibbon{Show: show.OwnShows[0]}, c.Feed{At: pond}, c.Place{Cards: cards, At: pond}, c.Undo{})
	garden(g)
	g.run(0.2, c.Stow{Things: ecs.All(g.World), To: c.Storage}, c.Undo{}, c.DeleteFolder{Folder: c.Bin + 1}, c.ComeBack{AwayS: 1e5})
	if _, err := g.World.Hash(); err != nil {
		t.Errorf("it has gone wrong: %v", err)
	}
}
