package appraisal

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"nishiki/assets"
	"nishiki/procgen/genome"
	"nishiki/procgen/pattern"
	"nishiki/procgen/variety"
)

// anyKoi has any alleles at all, also fantasy pigments and Koi Farm's motifs, and the qualities of show stock.
func anyKoi(rng *rand.Rand) genome.Koi {
	koi := genome.Wild(rng)
	koi.DrawMerits(genome.ShowStock, rng)
	for gene := range genome.GeneCount {
		if gene != genome.Nude && rng.IntN(2) == 0 {
			allele := genome.Allele(rng.IntN(gene.AlleleCount()))
			koi.SetAlleles(gene, allele, allele)
		}
	}
	return koi
}

func TestAnyKoiGetsPointsInEveryPartAndRemarksThatPointAtIt(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 600 {
		koi := anyKoi(rng)
		looks := variety.Of(koi)
		var judged [PartCount]bool
		for rule := range InForce().For(&looks) {
			judged[rule.Part] = true
		}
		got := Of(koi)
		sum := 0
		for part, points := range got.Parts {
			sum += int(points)
			if !judged[part] || int(points) > Part(part).Most() {
				t.Fatalf("a %s has %d for %s", looks.Name(), points, Part(part))
			}
		}
		if sum != int(got.Points) || got.Score != ScoreOf(koi) || len(got.Remarks) < 2 || len(got.Remarks) > mostRemarks {
			t.Fatalf("a %s got %+v", looks.Name(), got)
		}
		for _, remark := range got.Remarks {
			outside := func(p Place) bool { return p.Along < 0 || p.Along > 1 || p.Around < 0.1 || p.Around > 0.9 }
			if strings.ContainsAny(remark.Text, "{.") || len(remark.Places) == 0 || slices.ContainsFunc(remark.Places, outside) {
				t.Fatalf("a %s got %+v at %+v", looks.Name(), remark, remark.Places)
			}
		}
	}
}

func TestFantasyAndUnnamedKoiScoreAsNamedOnesDo(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 1))
	sums, counts := map[string]int{}, map[string]int{}
	for range 1500 {
		looks, measures := Survey(anyKoi(rng))
		group := "unnamed"
		if slices.Contains(variety.Judged(), looks.Variety) {
			group = "named"
		} else if slices.Contains(looks.Traits(), "fantasy") {
			group = "fantasy"
		}
		sums[group] += int(measures.Score(&looks).Points)
		counts[group]++
	}
	for group := range sums {
		gap := sums[group]/counts[group] - sums["named"]/counts["named"]
		t.Logf("%d %s koi have a mean of %d", counts[group], group, sums[group]/counts[group])
		if gap < -4 || gap > 4 {
			t.Errorf("%s koi differ from named ones by %d points", group, gap)
		}
	}
}

func TestARemarkOnTheTailPointsAtRedInTheTail(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 1))
	found := 0
	for range 100 {
		mother, _ := variety.Specimen("Kohaku", rng)
		koi := genome.Breed(mother, mother, 0, rng)
		for _, remark := range Of(koi).Remarks {
			if remark.Text != "red runs into the tail" {
				continue
			}
			found++
			red := pattern.Grow(koi).Mask(genome.PatchLayer)
			place := remark.Places[0]
			if remark.Praise || place.Along < 0.9 || red[int(place.Around*pattern.MaskHeight)]>>int(place.Along*pattern.MaskWidth)&1 == 0 {
				t.Errorf("it points at %+v", place)
			}
		}
	}
	if found == 0 {
		t.Error("no Kohaku has red in its tail")
	}
}

func TestRemarksTellSiblingsApart(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 1))
	said, lists := map[string]int{}, map[string]bool{}
	for range 10 {
		mother, _ := variety.Specimen("Kohaku", rng)
		father, _ := variety.Specimen("Kohaku", rng)
		for range 10 {
			remarks := Of(genome.Breed(mother, father, 0, rng)).Remarks
			lists[fmt.Sprint(remarks)] = true
			for _, remark := range remarks {
				said[remark.Text]++
			}
		}
	}
	t.Log(said)
	if commonest := slices.Max(slices.Collect(maps.Values(said))); commonest > 60 || len(lists) < 95 {
		t.Errorf("100 koi got %d different lists, and one remark %d times", len(lists), commonest)
	}
}

func TestAnAdvantageIsWhatTheOtherKoiLacks(t *testing.T) {
	heavy, _ := variety.Specimen("Kohaku", rand.New(rand.NewPCG(7, 1)), "bulk=90")
	thin := heavy
	if err := thin.SetGene("bulk", "20"); err != nil {
		t.Fatal(err)
	}
	got := [...]string{Advantage(heavy, thin, Body), Advantage(thin, heavy, Body), Advantage(heavy, thin, Colour)}
	if got != [...]string{"the fuller body", "", ""} {
		t.Errorf("got %q", got)
	}
}

// If this changes because a gauge has, raise measuresVersion.
func TestPointsAreTheSameOnEveryMachine(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 1))
	sum := sha256.New()
	for range 300 {
		looks, measures := Survey(anyKoi(rng))
		fmt.Fprintln(sum, measures, measures.Score(&looks))
	}
	if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != "f72bd25e74a002b4" {
		t.Errorf("the points of 300 koi hash to %s", got)
	}
}

func TestAPromiseHoldsThePointsNarrowsAndKeepsTheOrder(t *testing.T) {
	for points := uint8(1); points <= 100; points++ {
		before := Range{0, 100}
		for step := range 21 {
			maturity := float32(step) / 20
			now, lesser := Promise(points, maturity), Promise(points-1, maturity)
			holds := now.Low <= points && points <= now.High
			narrows := now.Low >= before.Low && now.High <= before.High
			if !holds || !narrows || lesser.Low > now.Low || lesser.High > now.High || now.Exact() != (step == 20) {
				t.Fatalf("%d points at %v show as %v after %v, and one fewer as %v", points, maturity, now, before, lesser)
			}
			before = now
		}
	}
}

func loadWith(t *testing.T, text string) (*Rules, error) {
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, "judging"), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "judging", "mine.toml"), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	files, _ := assets.Open(dir)
	return Load(files)
}

const myRule = "[no_red]\npart = \"pattern\"\nmeasure = \"patch_cover\"\nideal = [0, 0]\nlimits = [0, 10]\n"

func TestAnAddedRuleChangesPointsAndRemarksOfItsVarietyAlone(t *testing.T) {
	rules, err := loadWith(
		t,
		"\ufeff"+strings.ReplaceAll(myRule+"weight = 50\nvariety = \"kohaku\"\ntoo_much = \"any {colour} at all\"\n", "\n", "\r\n"),
	)
	if err != nil {
		t.Fatal(err)
	}
	rng := rand.New(rand.NewPCG(5, 1))
	kohaku, _ := variety.Specimen("Kohaku", rng)
	sanke, _ := variety.Specimen("Sanke", rng)
	before, otherBefore := Of(kohaku), Of(sanke)
	rules.Activate()
	defer defaultRules().Activate()
	after := Of(kohaku)
	said := slices.ContainsFunc(after.Remarks, func(r Remark) bool { return r.Text == "any red at all" })
	if after.Parts[Pattern] >= before.Parts[Pattern] || !said || Of(sanke).Score != otherBefore.Score {
		t.Errorf("%+v became %+v", before, after)
	}
}

func TestABadRuleNamesItsFileLineAndCause(t *testing.T) {
	changed := func(from, to string) string { return strings.Replace(myRule, from, to, 1) }
	for text, want := range map[string]string{
		changed("patch_cover", "redness"):   `mine.toml:3: measure: "redness" is not one of girth,`,
		changed("[0, 0]", "5"):              "mine.toml:4: ideal: takes the least and the most",
		changed("[0, 0]", "[9, 3]"):         "mine.toml:4: ideal: must be a whole number from 9 to 255",
		changed("[0, 0]", "[0, 20]"):        "mine.toml:5: limits: must enclose the ideal",
		changed("part = \"pattern\"\n", ""): "mine.toml:1: the rule no_red has no part",
		changed("no_red", "belly"):          "mine.toml:1: there is a rule called belly already, at ",
		changed("[no_red]\n", ""):           "mine.toml:1: part must stand under a heading",
		myRule + "wieght = 2\n":             "mine.toml:6: wieght: a rule has no such key; the nearest is weight",
		myRule + "weight = 0\n":             "mine.toml:6: weight: must be a whole number from 1 to 100",
		myRule + "for = [\"shiny\"]\n":      `mine.toml:6: for: "shiny" is not one of plain,`,
		myRule + "praise = \"{color}\"\n":   "mine.toml:6: praise: there is nothing to put in {color}",
		myRule + "part = \"body\"\n":        "mine.toml:6: no_red.part is given twice",
		myRule + "praise = fine\n":          "mine.toml:6: ",
	} {
		if _, err := loadWith(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func BenchmarkAppraisal(b *testing.B) {
	koi, _ := variety.Specimen("Sanke", rand.New(rand.NewPCG(1, 1)))
	grown := pattern.Grow(koi)
	looks, measures := Survey(koi)
	for name, work := range map[string]func(){
		"grow": func() { pattern.Grow(koi) }, "measure": func() { Measure(&koi, grown) }, "score": func() { measures.Score(&looks) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				work()
			}
		})
	}
}
