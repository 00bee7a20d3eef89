package challenge_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"nishiki/internal/game/challenge"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/genome"
	"nishiki/procgen/koicode"
	"nishiki/procgen/variety"
)

func TestEveryPictureLooksAsItsChallengeAsks(t *testing.T) {
	if testing.Short() {
		t.Skip("it grows thousands of patterns")
	}
	all := challenge.Default().All()
	if len(all) < 40 {
		t.Errorf("the book has %d challenges", len(all))
	}
	for _, c := range all {
		if !c.ForPlant() { // Load checks those
			checkPicture(t, c, c.Example())
		}
	}
}

func checkPicture(t *testing.T, c *challenge.Challenge, example genome.Koi) {
	t.Helper()
	koi := challenge.Adult(example)
	for _, need := range c.Needs {
		if (need.Kind.Visible() || need.Kind.Judged()) && !need.Met(koi) {
			t.Errorf("the picture of %s, a %s: %s. %s", c.Name, c.Picture.Variety, need.Words(), need.Lack(koi))
		}
	}
}

func TestOnlyAnAdultsPointsCountAndAFrysAreNotTold(t *testing.T) {
	for _, name := range []string{"nishiki.first_points", "nishiki.broad_shoulders"} {
		asked := challenge.Default().Find(name)
		koi := challenge.Koi{
			Looks: &variety.Phenotype{Variety: "Kohaku"}, Pedigree: grandchild(), Promise: appraisal.Range{Low: 90, High: 100},
		}
		poorer := koi
		koi.Points, koi.Parts[appraisal.Body] = 97, 29
		if said := asked.Lacks(koi); len(said) != 1 || !strings.Contains(said[0], "90–100") || asked.Miss(koi) != asked.Miss(poorer) {
			t.Errorf("%s says of a fry: %q, and misses by %v and %v", name, said, asked.Miss(koi), asked.Miss(poorer))
		}
		koi.Adult, poorer.Adult = true, true
		if !asked.Fits(koi) || asked.Fits(poorer) {
			t.Errorf("%s says of adults: %q and %q", name, asked.Lacks(koi), asked.Lacks(poorer))
		}
	}
}

func grandchild() *koicode.Pedigree {
	child := koicode.Parent{Variety: "Kohaku", Pedigree: koicode.PedigreeOf(koicode.Parent{}, koicode.Parent{})}
	return new(koicode.PedigreeOf(child, child))
}

func TestEveryNeedAndLackHasWords(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	parent := koicode.Parent{Variety: "Kohaku"}
	child := koicode.PedigreeOf(parent, parent)
	grandchild := koicode.PedigreeOf(parent, koicode.Parent{Variety: "Sanke", Pedigree: child})
	for n := range 60 {
		looks := variety.Of(genome.Breed(genome.Wild(rng), genome.Wild(rng), 1, rng))
		koi := challenge.Koi{Looks: &looks, Adult: n%2 == 0, Pedigree: []*koicode.Pedigree{{}, &child, &grandchild}[n%3]}
		for _, c := range challenge.Default().All() {
			said := c.Lacks(koi)
			if fits := c.Fits(koi); fits != (len(said) == 0) || fits != (c.Miss(koi) == 0) {
				t.Fatalf("%s: fits is %v, but it lacks %q", c.Name, fits, said)
			}
			for _, need := range c.Needs {
				said = append(said, need.Words())
			}
			if at := slices.IndexFunc(said, func(s string) bool { return strings.ContainsAny(s, "._{") }); at >= 0 {
				t.Fatalf("%s says %q", c.Name, said[at])
			}
		}
	}
}

func TestACardIsToldWhatItLacks(t *testing.T) {
	kohaku := func(red float32) *variety.Phenotype { return &variety.Phenotype{Variety: "Kohaku", RedCover: red} }
	of := func(a, b string) *koicode.Pedigree {
		return new(koicode.PedigreeOf(koicode.Parent{Variety: a}, koicode.Parent{Variety: b}))
	}
	for _, c := range []struct {
		name string
		koi  challenge.Koi
		want string
	}{
		{"more_red", challenge.Koi{Looks: kohaku(0.654)}, "This one is only 65% red"},
		{"more_red", challenge.Koi{Looks: kohaku(0.656)}, ""},
		{"frost_on_berries", challenge.Koi{Looks: &variety.Phenotype{Variety: "Sanke"}}, "This one is judged Sanke; This one lacks glittering ginrin scales"},
		{"pine_cone", challenge.Koi{Looks: &variety.Phenotype{Variety: "Gin Matsuba"}}, ""},
		{"vanishing_act", challenge.Koi{Looks: kohaku(0), Pedigree: of("Yamabuki Ogon", "Ginrin Kohaku")}, ""},
		{"vanishing_act", challenge.Koi{Looks: kohaku(0), Pedigree: of("Kohaku", "Kohaku")}, "This one is a child of Kohaku × Kohaku"},
		{"skip_a_generation", challenge.Koi{Looks: kohaku(0), Pedigree: &koicode.Pedigree{}}, "Its parents are unknown"},
		{"skip_a_generation", challenge.Koi{Looks: kohaku(0), Pedigree: of("Plain White", "Chagoi")}, ""},
	} {
		if got := strings.Join(challenge.Default().Find(c.name).Lacks(c.koi), "; "); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestTheCrownedGiftAlwaysShowsItsCrown(t *testing.T) {
	recipe, rng := challenge.Default().Find("old_friends").Gives.Koi[0], rand.New(rand.NewPCG(1, 1))
	for range 20 {
		if looks := variety.Of(recipe.Rear(rng)); looks.Patches != variety.OnCrown {
			t.Errorf("it is a %s", looks.Name())
		}
	}
}
