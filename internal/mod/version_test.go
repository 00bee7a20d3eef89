package mod_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	c "nishiki/components"
	"nishiki/internal/exchange"
	"nishiki/internal/mod"
	"nishiki/systems"
)

type (
	fearful struct {
		Fear  float32
		Meals int
	}
	dreading struct {
		Dread float32
		Meals int
		Pluck int
	}
)

var toDread = c.Migration{To: 2, Component: "nerve", Rename: map[string]string{"Fear": "Dread"}}

// withNerve opens a garden with some version of a mod.
func withNerve[T any](s *sitting, garden string, first T, version int, migrations ...c.Migration) *c.Type[T] {
	nerves := c.Register[T]("nerve", c.Spec{Saved: true})
	extend := systems.Extend(c.Genes, nerves, func(*systems.Game, c.ID) T { return first })
	s.must(mod.Install([]mod.Mod{{Name: "barbels", Systems: []systems.System{extend}, Version: version, Migrations: migrations}}))
	s.open(garden)
	s.run(0)
	return nerves
}

// beginFearful leaves a garden whose first koi is on a card, and that card's code.
func beginFearful(s *sitting) {
	withNerve(s, "mine", fearful{0.25, 3}, 0)
	s.run(0, c.Stow{Things: s.all(c.Genes)[:1], To: c.Hand})
	s.note("code", s.code(s.all(c.Cards)[0]))
}

func has[T comparable](s *sitting, component *c.Type[T], want T, ids ...c.ID) {
	s.t.Helper()
	for _, id := range ids {
		if got := component.Get(s.World, id); got == nil || *got != want {
			s.t.Errorf("%d has %+v, want %+v", id, got, want)
		}
	}
}

func TestSavesAndCodesAreMigratedAndNewerOnesWait(t *testing.T) {
	double := c.Migration{To: 3, Component: "nerve", Change: func(old any) (any, error) {
		fields := old.(map[string]any)
		fields["Dread"] = 2 * fields["Dread"].(float64)
		return fields, nil
	}}
	third := func(s *sitting, garden string) *c.Type[dreading] {
		return withNerve(s, garden, dreading{Dread: 9, Pluck: 7}, 3, double, toDread)
	}
	inTurn(t,
		beginFearful,
		func(s *sitting) {
			nerves := third(s, "mine")
			s.told()
			s.open("mine") // nothing is migrated twice
			has(s, nerves, dreading{0.5, 3, 7}, s.all(c.Genes)[:2]...)
			s.note("newer", s.code(s.all(c.Cards)[0]))
			s.open("friend")
			has(s, nerves, dreading{0.5, 3, 7}, s.receive(noted[string](s, "code")))
			s.told()
		},
		func(s *sitting) {
			nerves := withNerve(s, "mine", fearful{Fear: 1}, 1)
			s.told("the mod barbels, called nerve, is from its version 3, and this game has version 1")
			s.open("mine")
			s.told()
			has(s, nerves, fearful{Fear: 1}, s.all(c.Genes)[1])

			s.open("go-between")
			card := s.receive(noted[string](s, "newer"))
			s.told("is from its version 3")
			if s.code(card) != noted[string](s, "newer") {
				s.t.Error("the card has another code")
			}
			s.run(1, c.Place{Cards: []c.ID{card}, At: s.Shore.MainPond})
			s.run(0, c.Stow{Things: []c.ID{card}, To: c.Hand})
			has(s, nerves, fearful{Fear: 1}, card)
			s.note("passed on", s.code(card))
		},
		func(s *sitting) {
			nerves := third(s, "mine")
			has(s, nerves, dreading{0.5, 3, 7}, s.all(c.Genes)[:2]...)
			s.open("stranger")
			has(s, nerves, dreading{0.5, 3, 7}, s.receive(noted[string](s, "passed on")))
			s.told()
		},
	)
}

func TestAFieldThatIsRenamedWithNoMigrationWaitsForOne(t *testing.T) {
	inTurn(t,
		beginFearful,
		func(s *sitting) {
			nerves := withNerve(s, "mine", dreading{Dread: 9, Pluck: 7}, 1)
			s.told("the mod barbels has no place for some of its data, called nerve: Fear.")
			has(s, nerves, dreading{9, 3, 7}, s.all(c.Genes)[:2]...)
			*nerves.Edit(s.World, s.all(c.Genes)[1]) = dreading{8, 4, 6}
			s.open("friend")
			has(s, nerves, dreading{9, 3, 7}, s.receive(noted[string](s, "code")))
			s.told("called nerve: Fear.")
		},
		func(s *sitting) {
			nerves := withNerve(s, "mine", dreading{Dread: 9, Pluck: 7}, 2, toDread)
			s.told()
			has(s, nerves, dreading{0.25, 4, 6}, s.all(c.Genes)[1])
		},
	)
}

func TestOnlyAnAddedFieldTakesItsFirstValue(t *testing.T) {
	type plucky struct {
		Fear         float32
		Meals, Pluck int
	}
	inTurn(t,
		func(s *sitting) {
			nerves := withNerve(s, "mine", fearful{}, 0)
			nerves.Edit(s.World, s.all(c.Genes)[1]).Fear = float32(math.Inf(1))
		},
		func(s *sitting) {
			nerves := withNerve(s, "mine", plucky{1, 2, 7}, 0)
			s.told()
			has(s, nerves, plucky{Pluck: 7}, s.all(c.Genes)[0])
			has(s, nerves, plucky{Fear: float32(math.Inf(1)), Pluck: 7}, s.all(c.Genes)[1])
		},
	)
}

func TestAMigrationThatFailsLosesNothing(t *testing.T) {
	failing := func(change func(any) (any, error)) func(*sitting) {
		return func(s *sitting) {
			withNerve(s, "friend", "calm", 2, c.Migration{To: 2, Component: "nerve", Change: change})
			card := s.receive(noted[string](s, "code"))
			s.told("The mod barbels failed in its migration of nerve from version 1")
			if s.code(card) != noted[string](s, "code") {
				s.t.Error("the card has another code")
			}
			s.run(0, c.File{Cards: []c.ID{card}, To: c.Bin}, c.EmptyBin{})
		}
	}
	inTurn(t,
		beginFearful,
		failing(func(any) (any, error) { return nil, errors.New("no") }),
		failing(func(old any) (any, error) { return old.(string), nil }),
	)
}

func TestMistakesInVersionsAndLooksNameTheMod(t *testing.T) {
	inTurn(t, func(s *sitting) {
		c.Register[fearful]("nerve", c.Spec{Saved: true})
		refused := func(m mod.Mod, want string) {
			if err := mod.Install([]mod.Mod{m}); err == nil || !strings.Contains(err.Error(), want) {
				s.t.Errorf("got %v, want %s", err, want)
			}
		}
		refused(mod.Mod{Name: "a", Migrations: []c.Migration{toDread}}, `the mod a: it migrates "nerve" to version 2, but its own version is 1`)
		refused(mod.Mod{Name: "a", Version: 2, Migrations: []c.Migration{{To: 2, Component: "pose"}}}, "no saved component of a mod")
		c.RegisterGene("lamp", c.Allele{Name: "off", Wild: 1}, c.Allele{Name: "on", Look: &c.Look{Glow: 2}})
		refused(mod.Mod{Name: "a"}, `mod_test: the look of the allele "on" of the gene "lamp": its glow is 2`)
	})
}

func TestALookFollowsItsGeneAndItsAlleleAndChangesNoCode(t *testing.T) {
	glowOf := func(s *sitting, koi c.ID) float32 {
		for c.Figures.Get(s.World, koi) == nil {
			s.Tick()
		}
		return c.Figures.Get(s.World, koi).Value.Look.Sum().Glow
	}
	inTurn(t,
		func(s *sitting) {
			lamp := c.RegisterGene("lamp", c.Allele{Name: "off", Wild: 1}, c.Allele{Name: "on", Look: &c.Look{Glow: 0.5}})
			s.install()
			s.open("mine")
			koi := s.all(c.Genes)
			glows := []float32{glowOf(s, koi[0])}
			lamp.Set(s.World, koi[0], 1, 1)
			lamp.Set(s.World, koi[1], 1, 1)
			s.run(0, c.Stow{Things: koi[1:2], To: c.Hand})
			code := s.code(koi[1])
			glows = append(glows, glowOf(s, koi[0]))
			s.must(lamp.SetLook("on", &c.Look{Glow: 1}))
			s.run(0)
			glows = append(glows, glowOf(s, koi[0]), (*c.Faces.Get(s.World, koi[1])).GeneLook().Sum().Glow, glowOf(s, koi[2]))
			if [5]float32(glows) != [...]float32{0, 0.5, 1, 1, 0} || s.code(koi[1]) != code {
				s.t.Errorf("the glows are %v", glows)
			}
			s.note("code", code)
		},
		func(s *sitting) {
			s.open("mine")
			thing, err := exchange.Parse(noted[string](s, "code"))
			s.must(err)
			if glowOf(s, s.all(c.Genes)[0]) != 0 || !thing.GeneLook().Plain() {
				s.t.Error("a koi glows without the mod")
			}
		},
	)
}
