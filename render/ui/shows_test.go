package ui

import (
	"slices"
	"sync"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/show"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/genome"
	"nishiki/procgen/koicode"
)

// villageResult is a sitting that the player's koi, a flawless white one, wins.
var villageResult = sync.OnceValue(func() *show.Result {
	genes := genome.Koi{Generator: genome.Generator}
	for quality := range genome.QualityCount {
		_ = genes.SetGene(quality.String(), "100")
	}
	for _, quantity := range [...]genome.Quantity{genome.Width, genome.Size, genome.Head, genome.Wrist} {
		genes.SetLevel(quantity, genome.MaxLevel)
	}
	own := show.Koi{
		Record: koicode.Record{Koi: genes, Name: "Hana", AgeS: 900}, Class: "koromo", Variety: "Plain White", LengthCM: 88,
		Score: appraisal.ScoreOf(genes),
	}
	ladder := *show.Default()
	village := *ladder.Shows[0]
	village.GivesAllowances = true // so that its sheets are as full as any
	ladder.Shows = []*show.Show{&village}
	ladder.Allowances = []*show.Allowance{{Points: 5}}
	return ladder.Hold(show.Sitting{Show: "village"}, own, c.LifeTuning.Of(assets.Defaults()).Husbandry())
})

func (tb *table) openShows() {
	tb.deal(c.Storage, "Koromo", "Hana", 8)
	tb.keys(ebiten.KeyV)
}

// stand sets the player's standing with the village show, and lets the worker catch up.
func (tb *table) stand(standing c.Standing) {
	standing.Show = "village"
	c.Circuits.Set(tb.scene.World, c.Garden, c.Circuit{Standings: []c.Standing{standing}})
	tb.awaitWorker()
}

func (tb *table) awaitWorker() {
	tb.hands(up, up)
	tb.pool.Wait()
	tb.hands(up)
}

func (tb *table) enterShow(judged bool) {
	tb.keys(ebiten.KeyV)
	entry := &c.Entry{Koi: c.KoiThing(villageResult().Own().Record), HeldS: 240, Judged: judged}
	tb.stand(c.Standing{Entry: entry, Result: villageResult()})
}

func (tb *table) watchShow() {
	tb.enterShow(true)
	tb.keys(ebiten.KeyEnter)
	tb.awaitWorker()
}

func (tb *table) finishShow() {
	tb.watchShow()
	tb.keys(ebiten.KeyEnd)
	tb.stand(c.Standing{Best: c.BestInShow, Result: villageResult(), Gifts: []c.Thing{c.KoiThing(villageResult().Own().Record)}, LandM: 0.3})
}

func (tb *table) openNational() {
	tb.openShows()
	c.Circuits.Set(tb.scene.World, c.Garden, c.Circuit{Standings: []c.Standing{{Show: "regional", Best: c.ThirdPlace}}})
	tb.pushID("show national")
}

func TestTheNationalShowStatesItsAllowances(t *testing.T) {
	tb := newSmallTable(t)
	tb.openNational()
	if !tb.reads("up to 6 points for a difficult variety") || !tb.reads("Allowance +5") {
		t.Error("the sheet does not give the allowances, or that of a Koromo")
	}
}

func TestAKoiIsEnteredInAShowAndWithdrawn(t *testing.T) {
	tb := newSmallTable(t)
	card := tb.deal(c.Storage, "Kohaku", "Hana", 1)[0]
	tb.keys(ebiten.KeyV, ebiten.KeyEnter)
	tb.expect(c.EnterShow{Show: "village", Card: card})

	tb.pushID("show town")
	tb.keys(ebiten.KeyEnter)
	tb.expect()

	tb.pushID("show village")
	tb.stand(c.Standing{Entry: &c.Entry{Koi: (*c.Faces.Get(tb.scene.World, card)).Thing, HeldS: 240}})
	tb.pushID("shows.withdraw")
	tb.expect(c.WithdrawFromShow{Show: "village"})
}

func TestAShowIsWatchedByKeyboardAndGivesItsRibbonOnlyAtTheEnd(t *testing.T) {
	if testing.Short() {
		t.Skip("it watches a whole show")
	}
	tb := newSmallTable(t)
	tb.watchShow()
	if !tb.reads("Vat 1 of 6") || tb.reads("beats") {
		t.Error("the judging does not begin at the first vat")
	}
	tb.keys(ebiten.KeyEscape)
	tb.expect() // the result goes on waiting

	tb.keys(ebiten.KeyEnter)
	tb.awaitWorker()
	tb.keys(slices.Repeat([]ebiten.Key{ebiten.KeyEnter}, show.RivalCount+2)...)
	if !tb.reads("Hana beats " + show.Ranked(villageResult().Class)[1].Name) {
		t.Error("the class has no verdict")
	}
	if !tb.reads("an allowance of 5") {
		t.Error("the verdict does not state the allowances")
	}
	tb.expect()
	tb.keys(ebiten.KeyEnter)
	tb.ui.Step(Input{}, 60) // the final is left to run
	tb.ui.Read(&tb.scene)
	tb.ui.Draw(tb.screen, 1)
	tb.expect(c.CollectRibbon{Show: "village"})
	if !tb.reads("Champion") {
		t.Error("the final has no champion")
	}
}

func TestARivalIsInspectedAndComparedButNotRenamed(t *testing.T) {
	if testing.Short() {
		t.Skip("it opens several sheets")
	}
	tb := newSmallTable(t)
	tb.finishShow()
	tb.expect(c.CollectRibbon{Show: "village"})
	tb.pushID("hall.class", "vat 0 2")
	tb.keys(ebiten.KeyI)
	if !tb.reads(villageResult().Class[2].Name) || tb.sheet() != "Inspect" || tb.ui.shell.Kit.PlaceOf("study.rename").W > 0 {
		t.Errorf("the sheet %q does not show the rival as a visitor", tb.sheet())
	}
	tb.keys(ebiten.KeyEscape, ebiten.KeyC)
	if !tb.reads("Body") || tb.sheet() != "Compare" {
		t.Errorf("the sheet is %q", tb.sheet())
	}
	tb.expect()
}
