package systems_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/quicktest"
	"nishiki/internal/save"
	"nishiki/internal/survey"
	"nishiki/procgen"
	"nishiki/procgen/appraisal"
	"nishiki/systems"
)

var quickBroods = []string{"life.court_time=1", "life.hatch_time=1", "life.fewest_fry=20", "life.pond_capacity=10"}

// attended is a garden as a player gets it: a new one with some koi, or else a saved world.
func attended(t *testing.T, setup systems.Setup, settings ...string) *pond {
	t.Helper()
	setup.Seed, setup.Plants, setup.Tuning = 1, 1, assets.Defaults()
	for _, setting := range settings {
		key, value, _ := strings.Cut(setting, "=")
		var err error
		if setup.Tuning, err = setup.Tuning.With(key, value); err != nil {
			t.Fatal(err)
		}
	}
	p := &pond{t: t, stage: snapshot.NewStage(setup.Tuning)}
	setup.Pool, setup.Stage = procgen.NewPool(nil, nil), p.stage
	setup.Sound = func(s c.Sound) { p.sounds = append(p.sounds, s.Event) }
	setup.Schedule = quicktest.Schedule()
	t.Cleanup(setup.Pool.Close)
	p.Game = systems.New(setup)
	p.survey = survey.New(p.Game)
	p.Settle()
	return p
}

func (p *pond) reopened(settings ...string) *pond {
	world, err := save.Copy(p.World)
	if err != nil {
		p.t.Fatal(err)
	}
	return attended(p.t.(*testing.T), systems.Setup{World: world}, settings...)
}

func (p *pond) takeNotices() (notices []c.Notice) {
	p.stage.Hold(func(scene *snapshot.Scene) { notices, scene.Notices = scene.Notices, nil })
	return notices
}

// raise has the first two koi spawn, and returns the brood. It needs quickBroods.
func (p *pond) raise() c.HatchedBrood {
	koi := p.residents()
	p.run(3, c.Mate{First: koi[0], Second: koi[1]})
	all := *c.HatchedBroods.Get(p.World, c.Garden)
	return all[len(all)-1]
}

func TestANewGardenHasNoBroodUntilThePlayerPairsTwo(t *testing.T) {
	skipIfShort(t)
	settings := []string{"life.court_time=1", "life.hatch_time=1", "life.rest_time=5"}
	p := attended(t, systems.Setup{Koi: 40}, settings...)
	p.run(5)
	p = p.reopened(settings...)
	p.run(5)
	if len(p.residents()) != 40 {
		t.Fatalf("%d koi, though none were paired", len(p.residents()))
	}
	koi := p.living(p.Shore.MainPond)
	p.run(4, c.Mate{First: koi[0], Second: koi[1]})
	if n := len(p.living(p.Shore.BreedingPond)); n != 2 || len(p.residents()) < 48 {
		t.Fatalf("the first brood is not the player's: the other pond has %d koi", n)
	}
	p.run(6)
	pair := p.living(p.Shore.BreedingPond)
	if len(pair) != 2 {
		t.Fatal("the garden's first pair did not wait for the player")
	}
	p.run(14, c.Mate{First: pair[0], Second: pair[1]})
	if len(*c.HatchedBroods.Get(p.World, c.Garden)) < 3 {
		t.Error("once paired, the two that are alone do not spawn again")
	}
	fry := p.living(p.Shore.BreedingPond)[2]
	if !c.Identities.Get(p.World, fry).Pedigree.Grandparents[0].Known {
		t.Error("their fry do not count as bred from pond koi")
	}
}

func TestABroodGivesOneNoticeAndMarksOnlyTheHoldersOfItsPages(t *testing.T) {
	skipIfShort(t)
	p := attended(t, systems.Setup{Koi: 16}, quickBroods...)
	best := map[string]uint8{}
	records := 0
	for range 4 {
		p.takeNotices()
		brood := p.raise()
		notices := slices.DeleteFunc(p.takeNotices(), func(n c.Notice) bool { return !n.Festive && n.Screen == "" })
		notable := slices.ContainsFunc(brood.Fry, c.Hatchling.Notable)
		if len(notices) != 1 || notices[0].Screen != c.BroodScreen || brood.Find(notices[0].Koi) < 0 || notices[0].Festive != notable {
			t.Fatalf("brood %d gave %+v", brood.Number, notices)
		}
		for n, fry := range brood.Fry {
			points := appraisal.ScoreOf(*c.Genes.Get(p.World, fry.Koi)).Points
			if points != fry.Points || n > 0 && points > brood.Fry[n-1].Points {
				t.Errorf("fry %d has %d points, and is listed with %d", n, points, fry.Points)
			}
			all := *c.Records.Get(p.World, c.Garden)
			at := slices.IndexFunc(all, func(r c.Record) bool { return r.Koi == fry.Koi })
			var first, record bool
			if at >= 0 {
				before, known := best[all[at].Variety]
				first, record = !known && all[at].Variety != c.NoVariety, known && points > before
				best[all[at].Variety] = points
			}
			if fry.First != first || fry.Record != record {
				t.Errorf("brood %d has %+v, want first %v and record %v", brood.Number, fry, first, record)
			}
			if record {
				records++
			}
		}
	}
	if len(best) == 0 || records == 0 {
		t.Errorf("%d pages and %d records were tested", len(best), records)
	}
	again := p.reopened(quickBroods...)
	if got, want := *c.Records.Get(again.World, c.Garden), *c.Records.Get(p.World, c.Garden); !slices.Equal(got, want) {
		t.Errorf("after reopening the records are %v, want %v", got, want)
	}
	if n := len(*c.HatchedBroods.Get(again.World, c.Garden)); n != 4 {
		t.Errorf("%d broods are remembered", n)
	}
}

func TestARecordHolderThatComesBackAsACardHoldsItStill(t *testing.T) {
	skipIfShort(t)
	p := attended(t, systems.Setup{Koi: 16}, quickBroods...)
	p.raise()
	holder := (*c.Records.Get(p.World, c.Garden))[0].Koi
	face := grow.Face(p.thing(holder), c.LifeTuning.Of(p.Tuning))
	p.run(0, c.Release{Koi: []c.ID{holder}})
	p.run(0, c.Receive{Faces: []*c.Face{face}})
	if now := (*c.Records.Get(p.World, c.Garden))[0].Koi; now == holder || c.Cards.Get(p.World, now) == nil {
		t.Errorf("the holder was %d, and is %d", holder, now)
	}
}

func (p *pond) fateOf(id c.ID) string {
	switch {
	case c.Cards.Get(p.World, id) != nil:
		return "card"
	case c.Passers.Get(p.World, id) != nil:
		return "released"
	default:
		pond, _ := p.Shore.PondAt(p.at(id))
		return fmt.Sprint("pond ", pond, " kept ", c.Keepers.Get(p.World, id) != nil)
	}
}

func TestAnyFateCanFollowAnyOtherAndEachIsOneStepOfUndo(t *testing.T) {
	skipIfShort(t)
	p := attended(t, systems.Setup{Koi: 16}, append(quickBroods, "life.rest_time=3600")...)
	fry := p.raise().Fry[3].Koi
	main, _ := p.Shore.PondAt(p.Shore.MainPond)
	for first := range c.MoveFry + 1 {
		for second := range c.MoveFry + 1 {
			var before []string
			for _, fate := range []c.Fate{first, second} {
				before = append(before, p.fateOf(fry))
				p.run(1.3, c.Cull{Koi: []c.ID{fry}, Fate: fate, Pond: p.Shore.MainPond})
				want := [...]string{"kept true", "released", "card", fmt.Sprint("pond ", main, " kept true")}[fate]
				if got := p.fateOf(fry); !strings.Contains(got, want) && (fate != c.KeepFry || first != c.CardFry) {
					t.Fatalf("after the fates %d and %d it is %q, want %q", first, second, got, want)
				}
			}
			for _, want := range slices.Backward(before) {
				p.run(1.3, c.Undo{})
				if got := p.fateOf(fry); got != want {
					t.Fatalf("undoing the fates %d and %d leaves it %q, want %q", first, second, got, want)
				}
			}
		}
	}
}

func TestAPairGoesToThePondThatIsAskedForAndTheNoticeNamesIt(t *testing.T) {
	skipIfShort(t)
	p := attended(t, systems.Setup{Koi: 40})
	koi := p.living(p.Shore.MainPond)
	p.run(0, c.Mate{First: koi[0], Second: koi[1], Pond: &p.Shore.Stream.Points[p.Shore.Stream.Source]})
	p.wantNotice("need a pond")
	p.run(2, c.Mate{First: koi[0], Second: koi[1], Pond: &p.Shore.BreedingPond})
	pond, _ := p.Shore.PondAt(p.Shore.BreedingPond)
	name, _ := c.NameOfPond(p.World, pond)
	notices := p.takeNotices()
	if len(notices) != 1 || !strings.Contains(notices[0].String(), name.String()) || notices[0].Koi != koi[0] {
		t.Errorf("the player read %v", notices)
	}
	if len(p.living(p.Shore.BreedingPond)) != 4 || c.Courtships.Get(p.World, koi[1]) == nil {
		t.Error("they do not court there")
	}
}

func TestNoTwoOfFiveHundredKoiShareANameAfterReopeningEither(t *testing.T) {
	skipIfShort(t)
	p := attended(t, systems.Setup{Koi: 460}, quickBroods...)
	p.run(0, c.Stow{Things: p.residents()[2:300], To: c.Storage})
	p = p.reopened(quickBroods...)
	p.raise()
	p.raise()
	seen, form := map[string]bool{}, regexp.MustCompile(`^[A-Z][a-z]{1,9}$`)
	for _, id := range p.World.Holders(c.Identities) {
		name := c.Identities.Get(p.World, id).Name
		if seen[name] || !form.MatchString(name) {
			t.Errorf("%q is repeated or ill-formed", name)
		}
		seen[name] = true
	}
	if len(seen) < 500 {
		t.Errorf("only %d koi were named", len(seen))
	}
}

func TestTheJournalIsBoundedSavedAndWordedWhenItIsRead(t *testing.T) {
	skipIfShort(t)
	p := attended(t, systems.Setup{Koi: 2})
	before := p.hash()
	p.Notify(c.Notice{Message: assets.NewMessage("pond.released", assets.CountedMessage("pond.cards", 3)), Festive: true})
	p.Notify(c.Notice{Text: "leads nowhere"})
	for n := range 500 {
		p.Notify(c.Notice{Text: fmt.Sprint("{0} ", n), Screen: "book"})
	}
	if p.hash() != before {
		t.Error("the journal's words changed the hash")
	}
	entries := *c.Journals.Get(p.reopened().World, c.Garden)
	english, _ := assets.Files{}.Catalogue(assets.English)
	defer english.Activate()
	assets.Catalogue{"pond.released": "{0} frei.", "pond.cards.other": "{n} Karten"}.Activate()
	if len(entries) != 200 || entries[0].Words.String() != "3 Karten frei." || entries[199].Words.String() != "{0} 499" {
		t.Errorf("%d entries, from %q to %q", len(entries), entries[0].Words, entries[len(entries)-1].Words)
	}
}

func TestSpeedChangesNoStateAndPilesUpNoSounds(t *testing.T) {
	skipIfShort(t)
	play := func(times int) *pond {
		p := attended(t, systems.Setup{Koi: 40}, quickBroods...)
		koi := p.residents()
		p.Send(c.SetSpeed{Times: times})
		p.Send(c.Mate{First: koi[0], Second: koi[1]})
		p.Send(c.Feed{At: p.Shore.MainPond})
		p.sounds = nil
		for n := 1; n <= 600; n++ {
			if n%times == 0 {
				p.Tick()
			} else {
				p.TickUnseen()
			}
		}
		return p
	}
	usual, fast := play(1), play(10)
	if usual.hash() != fast.hash() {
		t.Error("the state depends on the speed")
	}
	if len(fast.sounds) > len(usual.sounds)/10 || !slices.Contains(fast.sounds, "hatch") {
		t.Errorf("%d sounds in a tenth of the time of %d", len(fast.sounds), len(usual.sounds))
	}
}
