package mod_test

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"testing"

	c "nishiki/components"
	"nishiki/internal/cli"
	"nishiki/internal/exchange"
	"nishiki/internal/game/gametext"
)

var (
	short  = c.Allele{Name: "short", Wild: 1}
	long   = c.Allele{Name: "long", Wild: 2}
	forked = c.Allele{Name: "forked", Wild: 1}
)

func (s *sitting) withGene(alleles ...c.Allele) *c.Gene {
	gene := c.RegisterGene("whiskers", alleles...)
	s.install()
	return gene
}

// onCard is what a card of the thing says of the gene.
func onCard(thing c.Thing) string {
	properties := c.Properties()
	return gametext.ModProperty(properties[len(properties)-1], &c.Face{Thing: thing})
}

// alleles has, for each koi by its seed, what it shows in the water and on a card.
func (s *sitting) alleles(gene *c.Gene) map[uint32]string {
	all := map[uint32]string{}
	for _, id := range s.all(c.Genes) {
		thing, _ := c.ThingOf(s.World, id)
		if face := c.Faces.Get(s.World, id); face != nil {
			thing = (*face).Thing
		}
		all[thing.Genes.Seed] = gene.Shows(s.World, id) + "/" + onCard(thing)
	}
	return all
}

func (s *sitting) sameAlleles(gene *c.Gene, note string) {
	s.t.Helper()
	want, got := noted[map[uint32]string](s, note), s.alleles(gene)
	if len(slices.Compact(slices.Sorted(maps.Values(want)))) < 3 {
		s.t.Errorf("the koi are too alike to tell anything: %v", want)
	}
	for seed := range want {
		if got[seed] != want[seed] {
			s.t.Errorf("a koi was %q, and is %q", want[seed], got[seed])
		}
	}
}

func TestNoUpdateOfAGeneChangesAKoi(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a second")
	}
	updated := func(warning string, alleles ...c.Allele) func(*sitting) {
		return func(s *sitting) {
			gene := s.withGene(alleles...)
			s.open("mine")
			s.sameAlleles(gene, "koi")
			s.told(slices.DeleteFunc([]string{warning}, func(text string) bool { return text == "" })...)
			s.open("mine")
			s.told()
			s.open("friend of " + alleles[0].Name + alleles[len(alleles)-1].Name)
			for code, want := range noted[map[string]string](s, "codes") {
				card := s.receive(code)
				if got := onCard((*c.Faces.Get(s.World, card)).Thing); got != want {
					s.t.Errorf("a card left as %q, and arrived as %q", want, got)
				}
			}
		}
	}
	inTurn(t,
		func(s *sitting) { // the garden is older than the mod
			s.open("mine")
			s.run(0, c.Stow{Things: s.all(c.Genes)[:3], To: c.Hand})
			s.open("stock")
			s.run(0, c.Stow{Things: s.all(c.Genes)[:1], To: c.Hand})
			s.note("stranger", s.code(s.all(c.Cards)[0]))
		},
		func(s *sitting) {
			gene := s.withGene(short, long, forked)
			s.open("mine")
			s.receive(noted[string](s, "stranger"))
			s.run(0, c.Release{Koi: s.all(c.Genes)[3:4]})
			s.run(1)
			codes := map[string]string{}
			for _, card := range s.all(c.Cards) {
				codes[s.code(card)] = onCard((*c.Faces.Get(s.World, card)).Thing)
			}
			s.note("codes", codes)
			s.note("koi", s.alleles(gene))
		},
		updated("", short, long, forked, c.Allele{Name: "curled", Wild: 9}),
		updated("", c.Allele{Name: "short", Wild: 50}, long, forked),
		updated("", forked, long, short),
		updated("no longer lists these alleles: long.", short, c.Allele{Name: "lengthy", Wild: 2}, forked, c.Allele{Name: "split"}),
		updated("no longer lists these alleles: short.", c.Allele{Name: "bare", Wild: 1}, forked),
	)
}

func TestFryInheritAGeneTheSameWithOrWithoutItsMod(t *testing.T) {
	// Two gardens with names of one length are founded alike.
	prepare := func(s *sitting, gene *c.Gene, name string) {
		s.open(name)
		koi := s.all(c.Genes)
		gene.Set(s.World, koi[0], 2, 1)
		s.run(0, c.Stow{Things: []c.ID{s.lay(koi[0], koi[1])}, To: c.Hand})
	}
	breed := func(s *sitting, name string) {
		s.open(name)
		koi, eggs := s.all(c.Genes), s.all(c.Clutches)
		s.run(4, c.Place{Cards: eggs, At: s.Shore.MainPond})
		s.lay(koi[0], koi[2])
		s.lay(koi[3], s.receive(noted[string](s, "stranger")))
		s.run(4)
		if fry := len(s.all(c.Genes)) - len(koi); fry < 3*12 {
			s.t.Errorf("%d fry hatched", fry)
		}
	}
	inTurn(t,
		func(s *sitting) {
			s.open("stock")
			s.run(0, c.Stow{Things: s.all(c.Genes)[:1], To: c.Hand})
			s.note("stranger", s.code(s.all(c.Cards)[0]))
		},
		func(s *sitting) {
			gene := s.withGene(short, long, forked)
			prepare(s, gene, "without")
			prepare(s, gene, "present")
			breed(s, "present")
			s.note("koi", s.alleles(gene))
		},
		func(s *sitting) {
			breed(s, "without")
			s.told("the mod barbels, which is not here")
		},
		func(s *sitting) {
			gene := s.withGene(short, long, forked)
			s.open("without")
			s.told()
			s.sameAlleles(gene, "koi")
		},
	)
}

// Release 0.1.0 kept a gene as a component of places in the list, and only on koi that were bred or set.
func TestGenesOfTheFirstReleaseShowAsTheyDidAndAreInheritedWithoutTheirMod(t *testing.T) {
	inTurn(t,
		func(s *sitting) {
			places := c.Register[[]uint8]("whiskers", c.Spec{Saved: true})
			s.install()
			s.open("mine")
			koi := s.all(c.Genes)
			for _, id := range koi[:3] {
				places.Set(s.World, id, []uint8{2, 2})
			}
			eggs := s.lay(koi[3], koi[4])
			places.Set(s.World, eggs, []uint8{2, 2, 1, 1})
			s.run(0, c.Stow{Things: []c.ID{koi[2], eggs}, To: c.Hand})
			s.note("code", s.code(koi[2]))
			s.note("first fry", eggs+1)
		},
		func(s *sitting) {
			s.open("mine")
			s.run(4, c.Place{Cards: s.all(c.Clutches), At: s.Shore.MainPond})
			s.note("later fry", s.lay(s.all(c.Genes)[0], s.all(c.Genes)[1]))
			s.run(4)
		},
		func(s *sitting) {
			gene := s.withGene(short, long, forked)
			s.open("mine")
			s.told()
			counts := map[string]int{}
			for _, id := range s.all(c.Genes) {
				thing, _ := c.ThingOf(s.World, id)
				if id >= noted[c.ID](s, "first fry") && c.Passers.Get(s.World, id) == nil {
					counts[onCard(thing)]++
				}
			}
			if !maps.Equal(counts, map[string]int{"long, carries forked": 12, "forked": 12}) {
				s.t.Errorf("the fry are %v", counts)
			}
			s.open("friend")
			if got := gene.Shows(s.World, s.receive(noted[string](s, "code"))); got != "forked" {
				s.t.Errorf("the card shows %s", got)
			}
			var wild []string
			for seed := range uint32(6) {
				thing := c.Thing{Kind: c.KoiCard}
				thing.Genes.Seed = seed
				wild = append(wild, onCard(thing))
			}
			if got := strings.Join(wild, "; "); got != "short, carries forked; short, carries forked; long; long; long; short, carries long" {
				s.t.Errorf("koi that the release drew from their seeds are now %s", got)
			}
		},
	)
}

func TestTheBreedCommandPassesOnAGeneWithOrWithoutItsMod(t *testing.T) {
	breed := func(s *sitting) (codes []string) {
		var out bytes.Buffer
		if status := cli.Run(append([]string{"breed"}, noted[[]string](s, "parents")...), &out, &out); status != 0 {
			s.t.Fatal(&out)
		}
		for line := range strings.Lines(out.String()) {
			words := strings.Fields(line)
			codes = append(codes, words[len(words)-1])
		}
		return codes
	}
	inTurn(t,
		func(s *sitting) {
			gene := s.withGene(c.Allele{Name: "short"}, long, c.Allele{Name: "forked"})
			s.open("mine")
			koi := s.all(c.Genes)[:2]
			gene.Set(s.World, koi[0], 2, 2)
			gene.Set(s.World, koi[1], 0, 0)
			s.run(0, c.Stow{Things: koi, To: c.Hand})
			s.note("parents", []string{s.code(koi[0]), s.code(koi[1])})
		},
		func(s *sitting) { s.note("young", breed(s)) },
		func(s *sitting) {
			s.withGene(short, long, forked)
			young := append(breed(s), noted[[]string](s, "young")...)
			for _, code := range young {
				if thing, err := exchange.Parse(code); err != nil || len(young) != 24 || onCard(thing) != "short, carries forked" {
					s.t.Errorf("one of %d is %q: %v", len(young), onCard(thing), err)
				}
			}
		},
	)
}
