package koilook_test

import (
	"math"
	"strings"
	"testing"

	"nishiki/procgen/body"
	"nishiki/procgen/genome"
	"nishiki/procgen/koilook"
)

func combine(looks ...koilook.Look) koilook.Effect {
	var named []koilook.Named
	for _, look := range looks {
		named = append(named, koilook.Named{Allele: "a", Look: look})
	}
	return koilook.Combine(named)
}

func dyeing(pairs ...string) koilook.Look {
	look := koilook.Look{Pigments: map[string]string{}}
	for i := 0; i < len(pairs); i += 2 {
		look.Pigments[pairs[i]] = pairs[i+1]
	}
	return look
}

func TestALookThatIsOutOfRangeIsRefused(t *testing.T) {
	for want, look := range map[string]koilook.Look{
		"glow is 1.5":            {Glow: 1.5},
		"sheen is NaN":           {Sheen: float32(math.NaN())},
		"fins is -2":             {Fins: -2},
		`"teal" is no colour`:    {GlowColor: "teal"},
		`no part called "horn"`:  {Shape: map[string]float32{"horn": 1}},
		"tail is 3":              {Shape: map[string]float32{"tail": 3}},
		`"rde" is no pigment or`: dyeing("rde", "blue"),
		`"jade" is no pigment;`:  dyeing("red", "jade"),
		`"#12345" is no colour`:  dyeing("red", "jade #12345"),
	} {
		if err := look.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestLooksCombineInTheirOrder(t *testing.T) {
	showa := genome.Koi{Generator: genome.Generator}
	for gene, alleles := range map[string]string{"patches": "pp", "hue": "red/red", "sumi": "uu"} {
		if err := showa.SetGene(gene, alleles); err != nil {
			t.Fatal(err)
		}
	}
	for want, effect := range map[string]koilook.Effect{
		"white red black":  {},
		"red white black":  combine(dyeing("red", "white", "white", "red")),
		"white jade black": combine(dyeing("red", "blue"), dyeing("blue", "jade #30c890")),
		"white blue black": combine(dyeing("blue", "jade #30c890"), dyeing("red", "blue")),
		"pink green black": combine(dyeing("ground", "pink", "patches", "teal"), dyeing("teal", "green", "black", "#102040")),
	} {
		var names []string
		for _, pigment := range [...]genome.Pigment{genome.White, genome.Red, genome.Black} {
			names = append(names, effect.Dye(&showa, pigment).Name)
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	both := combine(koilook.Look{Glow: 0.7, GlowColor: "#ff0000"}, koilook.Look{Glow: 0.7})
	if sum := both.Sum(); sum.Glow != 1 || sum.GlowColor.RGB != [3]float32{1, 0, 0} {
		t.Errorf("two glows make %v in %v", sum.Glow, sum.GlowColor)
	}
}

func TestTheMostExtremeShapesFitADistantKoi(t *testing.T) {
	traits := genome.Koi{Generator: genome.FirstGenerator}.Traits()
	plain := body.Build(traits).Size
	for _, flowing := range [...]bool{false, true} {
		large := body.Build(combine(koilook.Look{Fins: 1, Body: 1, Flowing: flowing}).Shape(traits)).Size
		fits := large.Length <= 1.35 && large.PectoralReach <= 0.4 && large.HalfWidth <= 0.16
		if !fits || large.HalfWidth < 1.3*plain.HalfWidth || large.Length < 1.2 {
			t.Errorf("%+v grows to %+v", plain, large)
		}
	}
	small := body.Build(combine(koilook.Look{Fins: -1, Body: -1}).Shape(traits)).Size
	if small.Length < 0.95 || small.PectoralReach < 0.1 || small.HalfWidth < 0.04 || small.HalfWidth >= plain.HalfWidth {
		t.Errorf("%+v shrinks to %+v", plain, small)
	}
}
