package show_test

import (
	"flag"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/show"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/genome"
	"nishiki/procgen/koicode"
	"nishiki/procgen/variety"
)

var everyClass = flag.Bool("every-class", false, "hold every show in every class and size")

func life() *c.Breeding { return c.LifeTuning.Of(assets.Defaults()) }

func specimen(t testing.TB, name string, genes ...string) genome.Koi {
	t.Helper()
	koi, err := variety.Specimen(name, rand.New(rand.NewPCG(1, 2)), genes...)
	if err != nil {
		t.Fatal(err)
	}
	return koi
}

// entrant is a Kohaku that is entered in any class, with any points.
func entrant(t testing.TB, class string, lengthCM int, points uint8) show.Koi {
	koi := show.Koi{Record: koicode.Record{Koi: specimen(t, "Kohaku"), Name: "Hana"}, Class: class, LengthCM: lengthCM}
	koi.Score.Points = points
	return koi
}

func hold(name string, number int, own show.Koi) *show.Result {
	return show.Default().Hold(show.Sitting{Seed: 1, Show: name, Number: number}, own, life().Husbandry())
}

func TestEachRungOpensTheNextAndIsARealStep(t *testing.T) {
	shows := show.Default().Shows
	var names []string
	for n, held := range shows {
		names = append(names, held.Name)
		if held.Called() == held.Name || held.Story() == "" {
			t.Errorf("%s lacks its words", held.Name)
		}
		if n > 0 && (held.After != shows[n-1].Name || held.Rivals.High < shows[n-1].Rivals.High+4) {
			t.Errorf("%s is no step up from %s", held.Name, shows[n-1].Name)
		}
	}
	if !slices.Equal(names, show.OwnShows) {
		t.Errorf("the ladder is %v, and codes know %v", names, show.OwnShows)
	}
}

func TestAKoiOfAnyVarietyHasItsClass(t *testing.T) {
	for recipe, want := range map[string]string{
		"Kohaku": "kohaku", "Tancho Sanke": "tancho", "Tancho Kujaku": "tancho", "Hi Utsuri": "utsuri", "Shusui": "asagi",
		"Kumonryu": "kawarigoi", "Doitsu Showa": "doitsu", "Ginrin Showa": "ginrin", "Kin Matsuba": "hikarimuji", "Kujaku": "hikarimoyo",
		"Kohaku,lustre=mm": "hikarimoyo", "Kohaku,ground=brown/brown": "kawarigoi", "Sanke,hue=teal/teal": "fantasy",
	} {
		words := strings.Split(recipe, ",")
		looks := variety.Of(specimen(t, words[0], words[1:]...))
		if got := show.Default().ClassOf(&looks).Name; got != want {
			t.Errorf("a %s is in the class %s, want %s", looks.Name(), got, want)
		}
	}
	for lengthCM, want := range map[int]string{60: "up to 74 cm", 74: "up to 74 cm", 75: "75 to 89 cm", 120: "90 cm and over"} {
		if got := show.Default().BracketOf(lengthCM).String(); got != want {
			t.Errorf("%d cm is %s, want %s", lengthCM, got, want)
		}
	}
}

func TestEachClassBreedsRivalsOfItsOwn(t *testing.T) {
	if testing.Short() {
		t.Skip("it rears a koi of every recipe")
	}
	rng := rand.New(rand.NewPCG(3, 4))
	for _, class := range show.Default().Classes {
		for _, recipe := range class.Rivals {
			if looks := variety.Of(recipe.Rear(rng)); show.Default().ClassOf(&looks) != class {
				t.Errorf("%s breeds a %s", class.Name, looks.Name())
			}
		}
	}
}

// checkRivals appraises each rival anew, and returns how far the best in the class and in the final fall short.
func checkRivals(t *testing.T, result *show.Result) (classShort, finalShort int) {
	t.Helper()
	ladder := show.Default()
	held := ladder.Find(result.Show)
	names := map[string]bool{}
	classShort, finalShort = 100, 100
	for n, koi := range slices.Concat(result.Class, result.Final[:show.FinalistCount]) {
		if names[koi.Name] {
			t.Errorf("two koi are called %s", koi.Name)
		}
		names[koi.Name] = true
		if koi.Own {
			continue
		}
		looks := variety.Of(koi.Koi)
		lengthCM := show.Centimetres(life().LengthM(koi.Koi.Traits().Size, float32(koi.AgeS)))
		if koi.Score != appraisal.ScoreOf(koi.Koi) || koi.LengthCM != lengthCM || ladder.ClassOf(&looks).Name != koi.Class {
			t.Errorf("%s, a %s of %d cm, is not what it is shown as: %s, %d cm", koi.Name, looks.Name(), lengthCM, koi.Class, koi.LengthCM)
		}
		if _, err := koicode.Parse(koicode.Card{Koi: &koi.Record}.Code()); err != nil || !koi.Pedigree.Parents[0].Known {
			t.Errorf("%s is no koi that was bred: %v", koi.Name, err)
		}
		if koi.Allowance != ladder.AllowanceAt(held, &looks) {
			t.Errorf("%s, a %s, has an allowance of %d", koi.Name, looks.Name(), koi.Allowance)
		}
		if n < show.RivalCount {
			classShort = min(classShort, held.Rivals.High-koi.Total())
		} else {
			finalShort = min(finalShort, held.Finalists.High-koi.Total())
		}
		if n < show.RivalCount && (koi.Class != result.Own().Class || ladder.BracketOf(lengthCM) != result.Bracket) {
			t.Errorf("%s, a %s of %d cm, is in the wrong class", koi.Name, koi.Class, lengthCM)
		}
		if n > show.RivalCount && (koi.Class == result.Own().Class || lengthCM < held.ChampionFromCM) {
			t.Errorf("%s, a %s of %d cm, has no place in the final", koi.Name, koi.Class, lengthCM)
		}
	}
	return classShort, finalShort
}

func TestRivalsAreRealKoiOfTheClassAndTheShowsStrength(t *testing.T) {
	if testing.Short() {
		t.Skip("it holds every show")
	}
	ladder := show.Default()
	for rung, held := range ladder.Shows {
		var shorts [2][]int
		for n, class := range ladder.Classes {
			if !*everyClass && n != 1+rung {
				continue
			}
			classShort, finalShort := checkRivals(t, hold(held.Name, n, entrant(t, class.Name, []int{70, 80, 100}[(n+rung)%3], 50)))
			shorts[0], shorts[1] = append(shorts[0], classShort), append(shorts[1], finalShort)
			if max(classShort, finalShort) > 4 || min(classShort, finalShort) < -2 {
				t.Errorf("%s, %s: the best are %d and %d points under what is announced", held.Name, class.Name, classShort, finalShort)
			}
		}
		t.Logf("%s: the best of the class are short by %v, and of the final by %v", held.Name, shorts[0], shorts[1])
	}
}

func TestASittingHasTheSameRivalsWhoeverEnters(t *testing.T) {
	first := hold("village", 1, entrant(t, "kohaku", 80, 20))
	again := hold("village", 1, entrant(t, "kohaku", 85, 99))
	next := hold("village", 2, entrant(t, "kohaku", 80, 20))
	for n := range show.RivalCount {
		if !reflect.DeepEqual(first.Class[n].Record, again.Class[n].Record) || first.Class[n].Koi == next.Class[n].Koi {
			t.Errorf("vat %d changes with the entry, or not with the sitting", n)
		}
	}
	if first.Own().Award != 0 || again.Own().Award != show.BestInShow {
		t.Errorf("20 points win %s, and 99 win %s", first.Own().Award, again.Own().Award)
	}
	ranked := show.Ranked(first.Class)
	if ranked[0].Award < show.FirstPlace || ranked[1].Award != show.SecondPlace || ranked[2].Award != show.ThirdPlace || ranked[3].Award != 0 {
		t.Error("the ribbons do not follow the points")
	}
}

func TestAChampionMustBeLongEnough(t *testing.T) {
	ladder := *show.Default()
	strict := *ladder.Shows[0]
	strict.ChampionFromCM = 90
	ladder.Shows = []*show.Show{&strict}
	result := ladder.Hold(show.Sitting{Show: strict.Name}, entrant(t, "kawarigoi", 89, 99), life().Husbandry())
	if result.Own().Award != show.FirstPlace || len(result.Final) != show.FinalistCount {
		t.Errorf("it wins %s, with %d in the final", result.Own().Award, len(result.Final))
	}
	if said := result.FinalVerdict().Own; !strings.Contains(said, "89 cm") || !strings.Contains(said, "90 cm") {
		t.Errorf("the judge says %q", said)
	}
}

func TestTheVerdictSaysWhyTheWinnerWonAndWhatThePlayersKoiLacked(t *testing.T) {
	exhibit := func(name string, lengthCM int, genes ...string) show.Koi {
		koi := specimen(t, "Chagoi")
		for _, gene := range genes {
			quality, level, _ := strings.Cut(gene, "=")
			if err := koi.SetGene(quality, level); err != nil {
				t.Fatal(err)
			}
		}
		return show.Koi{Record: koicode.Record{Koi: koi, Name: name}, LengthCM: lengthCM, Score: appraisal.ScoreOf(koi)}
	}
	heavy, thin := exhibit("Taro", 80, "bulk=100", "depth=100"), exhibit("Jiro", 80, "bulk=0", "depth=100")
	faded := exhibit("Hana", 80, "bulk=30", "depth=0")
	faded.Own = true
	verdict := (&show.Result{Class: []show.Koi{thin, heavy, faded}}).ClassVerdict()
	lead := strconv.Itoa(int(heavy.Score.Points - thin.Score.Points))
	if !strings.HasPrefix(verdict.Winner, "Taro beats Jiro by "+lead+" points. It is won on body") {
		t.Errorf("of the winner the judge says %q", verdict.Winner)
	}
	if !strings.HasPrefix(verdict.Own, "Hana lost most on colour") || !strings.Contains(verdict.Own, "brown") {
		t.Errorf("of the player's koi the judge says %q", verdict.Own)
	}

	longer, twin := heavy, heavy
	longer.Name, longer.LengthCM = "Naga", 85
	twin.Name = "Futago"
	for want, pair := range map[string][]show.Koi{"Naga wins as the longer koi": {longer, heavy}, "chooses Futago": {heavy, twin}} {
		if said := (&show.Result{Class: pair}).ClassVerdict().Winner; !strings.Contains(said, want) {
			t.Errorf("the judge says %q, want %q", said, want)
		}
	}
}

func BenchmarkHoldNational(b *testing.B) {
	own := entrant(b, "showa", 100, 90)
	for n := 0; b.Loop(); n++ {
		hold(show.National, n, own)
	}
}
