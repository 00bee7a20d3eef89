package mod_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"testing"

	c "nishiki/components"
	"nishiki/internal/mod"
	"nishiki/systems"
)

type diary struct {
	Mood  float32 `json:"m"`
	Pages map[string][]float64
}

func TestAnAbsentModIsNamedAndItsDataIsKeptAndTraded(t *testing.T) {
	values := []diary{{Mood: 0.1}, {Mood: 2, Pages: map[string][]float64{"a": {math.Inf(-1), math.NaN()}}}, {Mood: 3}, {Mood: 4}}
	register := func(s *sitting) (*c.Type[diary], *c.Type[c.ID]) {
		defer s.install()
		return c.Register[diary]("diary", c.Spec{Saved: true}), c.Register[c.ID]("friend", c.Spec{Saved: true, Stays: true})
	}
	inTurn(t,
		func(s *sitting) {
			diaries, friends := register(s)
			s.open("mine")
			koi := s.all(c.Genes)
			for i, value := range values {
				diaries.Set(s.World, koi[i], value)
				friends.Set(s.World, koi[i], koi[9])
			}
			s.run(0, c.Stow{Things: []c.ID{koi[0], koi[3]}, To: c.Hand})
			s.note("code", s.code(koi[0]))
		},
		func(s *sitting) {
			s.open("mine")
			s.told("the mod barbels, which is not here. What it added is kept")
			koi := s.all(c.Genes)
			if s.code(koi[0]) != noted[string](s, "code") {
				s.t.Error("the card has another code without the mod")
			}
			s.run(0, c.Stow{Things: koi[1:3], To: c.Hand}, c.File{Cards: koi[3:4], To: c.Bin}, c.EmptyBin{})
			s.note("codes", []string{s.code(koi[0]), s.code(koi[1]), s.code(koi[2])})
			s.run(1, c.Place{Cards: koi[:1], At: s.Shore.MainPond})
			s.open("mine")
			s.told()
		},
		func(s *sitting) {
			diaries, friends := register(s)
			s.open("mine")
			s.told()
			koi := s.all(diaries)
			if len(koi) != 3 || len(s.all(friends)) != 3 {
				s.t.Fatalf("%v have diaries, and %v friends", koi, s.all(friends))
			}
			mine := s.World
			s.open("friend")
			for i, code := range noted[[]string](s, "codes") {
				card := s.receive(code)
				for _, got := range []*diary{diaries.Get(mine, koi[i]), diaries.Get(s.World, card)} {
					if fmt.Sprint(got) != fmt.Sprint(&values[i]) || friends.Get(s.World, card) != nil {
						s.t.Errorf("%v became %v, with the friend %v", values[i], got, friends.Get(s.World, card))
					}
				}
			}
			if _, err := s.World.Hash(); err != nil {
				s.t.Error(err)
			}
		},
	)
}

func withLuck[T any](s *sitting, first T) *c.Type[T] {
	lucks := c.Register[T]("luck", c.Spec{Saved: true})
	s.install(systems.Extend(c.Genes, lucks, func(*systems.Game, c.ID) T { return first }))
	s.open("mine")
	s.run(0)
	return lucks
}

// lucksAre checks a koi in the water, and one on a card if that has any.
func lucksAre[T comparable](s *sitting, lucks *c.Type[T], inWater, onCard T) {
	s.t.Helper()
	var card T
	if stored := lucks.Get(s.World, s.all(c.Genes)[0]); stored != nil {
		card = *stored
	}
	if swimming := *lucks.Get(s.World, s.all(c.Genes)[1]); swimming != inWater || card != onCard {
		s.t.Errorf("the lucks are %v and %v, want %v and %v", swimming, card, inWater, onCard)
	}
}

func TestAComponentWhoseTypeChangesIsConvertedOrKeptAside(t *testing.T) {
	inTurn(t,
		func(s *sitting) {
			withLuck(s, 7)
			s.run(0, c.Stow{Things: s.all(c.Genes)[:1], To: c.Hand})
			s.note("code", s.code(s.all(c.Cards)[0]))
		},
		func(s *sitting) {
			lucksAre(s, withLuck(s, float32(0)), 7, 7)
			s.told()
		},
		func(s *sitting) {
			lucksAre(s, withLuck(s, "new"), "new", "")
			s.told("cannot read some of its data, called luck")
			s.open("mine")
			s.told()
			s.open("friend")
			s.receive(noted[string](s, "code"))
			s.told("cannot read some of its data, called luck")
		},
		func(s *sitting) {
			lucks := withLuck(s, 0)
			lucksAre(s, lucks, 7, 7)
			s.open("friend")
			if got := lucks.Get(s.World, s.all(c.Cards)[0]); got == nil || *got != 7 {
				s.t.Errorf("the traded card has %v", got)
			}
		},
		func(s *sitting) { lucksAre(s, withLuck(s, "newer"), "new", "") },
	)
}

func TestAModThatLeftNoDataIsMissedOnce(t *testing.T) {
	inTurn(t,
		func(s *sitting) {
			s.must(os.MkdirAll(filepath.Join(s.dir, "mods", "pink sand", "tuning"), 0o700))
			s.install()
			mod.Folders(filepath.Join(s.dir, "mods"))
			s.open("mine")
		},
		func(s *sitting) { // a command that does not look for folders
			s.open("mine")
			s.told("the mod barbels, which is not here")
		},
		func(s *sitting) {
			mod.Folders(filepath.Join(s.dir, "none"))
			s.open("mine")
			s.told("the mod pink sand, which is not here")
			s.open("mine")
			s.told()
		},
	)
}

type ring struct{ Times int }

func (ring) CommandName() string { return "ring" }

func TestASavedCommandWaitsForItsAbsentMod(t *testing.T) {
	rung := 0
	withBell := func(s *sitting) {
		systems.Handle(func(_ *systems.Game, r ring) { rung += r.Times })
		s.install()
		s.open("mine")
	}
	inTurn(t,
		func(s *sitting) {
			withBell(s)
			s.Send(ring{3})
		},
		func(s *sitting) {
			s.open("mine")
			s.run(1)
		},
		func(s *sitting) {
			withBell(s)
			s.run(1)
			s.open("mine")
			s.run(1)
			if rung != 3 {
				s.t.Errorf("it rang %d times", rung)
			}
		},
	)
}
