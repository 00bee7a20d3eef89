package variety

import (
	"math/rand/v2"
	"regexp"
	"testing"

	"nishiki/assets"
	"nishiki/procgen/genome"
)

func TestEveryNameIsItselfInEnglishAndWhollyTranslated(t *testing.T) {
	all := append(Judged(), "Doitsu Ginrin Butterfly Webbed Bordeaux on Umber")
	all = append(all, Kinds()...)
	rng := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		all = append(all, Of(genome.Wild(rng)).Name())
	}
	for _, name := range all {
		if Called(name) != name {
			t.Errorf("%q is called %q", name, Called(name))
		}
	}
	english, _ := assets.Files{}.Catalogue(assets.English)
	defer english.Activate()
	pseudo, _ := assets.Files{}.Catalogue(assets.Pseudo)
	pseudo.Activate()
	plain := regexp.MustCompile(`[A-Za-z]`)
	for _, name := range all {
		if plain.MatchString(Called(name)) {
			t.Errorf("%q is only partly translated: %q", name, Called(name))
		}
	}
}
