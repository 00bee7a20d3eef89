package nishiki_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"nishiki"
	c "nishiki/components"
	"nishiki/systems"
)

// fairs are quick shows that any koi wins, or that none does.
var fairs = nishiki.Mod{Name: "fairs", Assets: fstest.MapFS{"shows/fairs.toml": {Data: []byte(`
[show.fair]
title = "Spring fair"
every = 1
stock = 0
rivals = [0, 0]
finalists = [0, 0]
ribbon.gives.plants = ["fern"]
champion.gives.land = 0.5
again.gives.items = ["rock"]

[show.gala]
after = "fair"
every = 1
stock = 100
rivals = [80, 80]
finalists = [80, 80]
`)}}}

var showsDone []c.ShowDone

var _ = systems.On(func(_ *systems.Game, done c.ShowDone) { showsDone = append(showsDone, done) })

// fairground is a garden with the fairs, and cards of its best koi.
func fairground(t *testing.T) (*nishiki.Garden, []c.ID) {
	t.Helper()
	if testing.Short() {
		t.Skip("it waits for shows")
	}
	g, err := nishiki.NewGarden(1, 12, fairs)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(g.Close)
	koi := slices.Clone(g.World.Query(c.Has(c.Genes)).Refresh())
	g.Run(0, c.Stow{Things: koi, To: c.Storage})
	slices.SortStableFunc(koi, func(a, b c.ID) int { return int(faceOf(g, b).Score.Points) - int(faceOf(g, a).Score.Points) })
	return g, koi
}

func faceOf(g *nishiki.Garden, id c.ID) *c.Face { return *c.Faces.Get(g.World, id) }

func standingAt(g *nishiki.Garden, show string) c.Standing {
	return c.Circuits.Get(g.World, c.Garden).At(show)
}

func wantLastNotice(t *testing.T, g *nishiki.Garden, part string) c.Notice {
	t.Helper()
	if len(g.Notices) == 0 || !strings.Contains(g.Notices[len(g.Notices)-1].Text, part) {
		t.Fatalf("the last notice lacks %q: %v", part, g.Notices)
	}
	return g.Notices[len(g.Notices)-1]
}

func TestAKoiWinsAModsShowAndKeepsItsRibbonEverywhere(t *testing.T) {
	g, koi := fairground(t)
	best, before := koi[0], g.Code(koi[0])
	g.Run(0, c.EnterShow{Show: "gala", Card: best})
	wantLastNotice(t, g, "A ribbon at the show below")

	g.Run(61, c.EnterShow{Show: "fair", Card: best}, c.Place{Cards: koi[:1], At: g.Shore.MainPond})
	if notice := wantLastNotice(t, g, "Spring fair: the judges are ready"); notice.Screen != "shows" {
		t.Errorf("the notice leads to %q", notice.Screen)
	}
	g.Run(130)
	aboutShows := slices.DeleteFunc(
		slices.Clone(g.Notices),
		func(n c.Notice) bool { return n.Screen == "book" || n.Screen == c.VisitorsScreen },
	)
	if len(aboutShows) != 2 || !standingAt(g, "fair").Waiting() || c.Honours.Get(g.World, best) != nil {
		t.Fatalf("the result does not wait quietly: %v", g.Notices)
	}
	g.Run(0, c.EnterShow{Show: "fair", Card: koi[1]})
	wantLastNotice(t, g, "Watch the judging")

	showsDone = nil
	g.Run(0, c.CollectRibbon{Show: "fair"}, c.CollectRibbon{Show: "fair"})
	if notice := wantLastNotice(t, g, "Champion, Spring fair"); !notice.Festive || notice.Koi != best {
		t.Errorf("the notice is %+v", notice)
	}
	if want := []c.ShowDone{{Show: "fair", Koi: best, Award: c.BestInShow}}; !slices.Equal(showsDone, want) {
		t.Errorf("mods heard %v", showsDone)
	}
	if gifts, landM := standingAt(g, "fair").Gifts, c.Progresses.Get(g.World, c.Garden).LandM; len(gifts) != 1 || landM != 0.5 {
		t.Errorf("it gave %d cards and %g m", len(gifts), landM)
	}

	g.Run(0, c.Stow{Things: koi[:1], To: c.Hand})
	if err := g.Reopen(); err != nil {
		t.Fatal(err)
	}
	if id, _ := g.Receive(before); id != best || len(faceOf(g, best).Ribbons.All()) != 1 {
		t.Errorf("after a save and its own old code, it has %q", faceOf(g, best).Ribbons)
	}
	g.Run(0, c.EnterShow{Show: "fair", Card: best})
	wantLastNotice(t, g, "has been champion here")

	g.Run(81, c.EnterShow{Show: "fair", Card: koi[1]}, c.EnterShow{Show: "gala", Card: koi[len(koi)-1]})
	g.Run(0, c.CollectRibbon{Show: "fair"}, c.CollectRibbon{Show: "gala"})
	if gifts := standingAt(g, "fair").Gifts; len(gifts) != 1 || gifts[0].Kind != c.ItemCard {
		t.Errorf("a second champion wins %v", gifts)
	}
	if gala := standingAt(g, "gala"); gala.Result == nil || gala.Best != 0 || faceOf(g, koi[len(koi)-1]).Ribbons != "" {
		t.Errorf("the poorest koi at the gala: %+v", gala)
	}

	friend, err := nishiki.NewGarden(2, 1)
	if err != nil {
		t.Fatal(err)
	}
	defer friend.Close()
	id, err := friend.Receive(g.Code(best))
	if err != nil || faceOf(friend, id).Ribbons.All()[0].String() != "Champion, Fair" {
		t.Errorf("a friend without the mod: %v", err)
	}
}

func TestNeitherReloadingNorEnteringAgainDrawsOtherRivals(t *testing.T) {
	steady, koi := fairground(t)
	steady.Run(61, c.EnterShow{Show: "fair", Card: koi[0]})

	restless, _ := fairground(t)
	restless.Run(3, c.Feed{At: restless.Shore.MainPond}, c.EnterShow{Show: "fair", Card: koi[1]})
	restless.Run(3, c.WithdrawFromShow{Show: "fair"})
	if standingAt(restless, "fair").Entry != nil {
		t.Fatal("the entry was not withdrawn")
	}
	restless.Run(50, c.EnterShow{Show: "fair", Card: koi[0]})
	restless.Run(0, c.WithdrawFromShow{Show: "fair"}, c.EnterShow{Show: "fair", Card: koi[1]})
	wantLastNotice(t, restless, "Entries have closed")
	if err := restless.Reopen(); err != nil {
		t.Fatal(err)
	}
	restless.Run(21, c.ReloadShows{Ladder: c.LadderOf(restless.World)}, c.File{Cards: koi[:1], To: c.Bin}, c.EmptyBin{})
	if want, got := standingAt(steady, "fair").Result, standingAt(restless, "fair").Result; want == nil || !reflect.DeepEqual(got, want) {
		t.Error("the sitting came out otherwise")
	}
	restless.Run(0, c.CollectRibbon{Show: "fair"})
	if standingAt(restless, "fair").Best != c.BestInShow {
		t.Error("the prize of a koi that has gone is lost")
	}
}

func TestAModWithABadShowIsRefused(t *testing.T) {
	bad := nishiki.Mod{Name: "bad", Assets: fstest.MapFS{"shows/bad.toml": {Data: []byte("[show.fair]\nevry = 1")}}}
	_, err := nishiki.NewGarden(1, 1, bad)
	if err == nil || !strings.Contains(err.Error(), "shows/bad.toml:2: evry: a show has no such key; the nearest is every") {
		t.Errorf("got %v", err)
	}
	g, err := nishiki.NewGarden(1, 1)
	if err != nil {
		t.Fatal(err)
	}
	g.Close()
}
