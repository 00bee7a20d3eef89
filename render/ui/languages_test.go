package ui

import (
	"fmt"
	"image"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/challenge"
	"nishiki/internal/game/grow"
	"nishiki/internal/lib/names"
	"nishiki/procgen/variety"
	"nishiki/render/internal/widget"
)

// speaker can change to any shipped language, or to the pseudo-language. English is back when the test ends.
type speaker struct {
	codes   []string // the pseudo-language first
	phrases map[string]assets.Catalogue
}

func newSpeaker(t *testing.T) speaker {
	s := speaker{append([]string{assets.Pseudo}, assets.Files{}.LanguageCodes()...), map[string]assets.Catalogue{}}
	for _, code := range s.codes {
		var err error
		s.phrases[code], err = assets.Files{}.Catalogue(code)
		if err != nil {
			t.Fatal(err)
		}
	}
	t.Cleanup(func() { s.speak(assets.English) })
	return s
}

// speak gives the pseudo-language inches too, as those are the longer numbers.
func (s speaker) speak(code string) {
	s.phrases[code].Activate()
	assets.UseInches(code == assets.Pseudo)
}

// windows are the least that the interface is laid out for, a small one, and 4K.
var windows = [...]image.Point{{900, 600}, {1024, 640}, {3840, 2160}}

// checkLanguages looks at what is open in each window and language, and ends as it began: in the pseudo-language, in
// the least window. It returns the languages in which some words of the pseudo-language stayed.
func (tb *table) checkLanguages(t *testing.T, s speaker) (stale []string) {
	for _, size := range slices.Backward(windows[:]) {
		tb.screen.Deallocate()
		tb.screen = ebiten.NewImage(size.X, size.Y)
		for _, code := range slices.Backward(s.codes) {
			t.Run(fmt.Sprint(code, "/", size.X), func(t *testing.T) {
				s.speak(code)
				marks := tb.look()
				if code != assets.Pseudo && slices.ContainsFunc(marks, isPseudo) {
					stale = append(stale, code)
					return
				}
				checkLayout(t, marks, tb.ui.shell.Kit.Screen)
				checkWordsAreFromTheCatalogue(t, marks)
				if size != windows[0] {
					checkPrintIsLegible(t, marks, leastPrint)
				}
				tb.photograph(t)
			})
		}
	}
	s.speak(s.codes[0]) // -run may have left it out
	slices.Sort(stale)
	return slices.Compact(stale)
}

// leastPrint is the size in points to which words may shrink.
const leastPrint = 10

// checkPrintIsLegible spares the pseudo-language, whose words are as long as anything may have to shrink for.
func checkPrintIsLegible(t *testing.T, marks []widget.Mark, least float32) {
	for _, mark := range marks {
		isWords := mark.Kind == widget.TextMark && strings.ContainsFunc(mark.Text, unicode.IsLetter)
		if isWords && mark.H < least && assets.Spoken() != assets.Pseudo {
			t.Errorf("%q has shrunk to %.1f", mark.Text, mark.H)
		}
	}
}

func isPseudo(mark widget.Mark) bool { return strings.ContainsAny(mark.Text, "ťřšńĺďḿṗ") }

// plainWords are not of the pseudo-language, which has no plain letters.
var plainWords = regexp.MustCompile(`[A-Za-z]{2,}`)

// ownWords are the names of koi, languages and genes, and the words that the tests give to gardens, tags and mods.
var ownWords = sync.OnceValue(func() map[string]bool {
	given := `Hana Kuro Hanako Best Willow pond Second second Old For the show disk is full
		Nerves It startles easily Fear Heron Herons seen in all of its long life Its friend Soothe Not now
		Downloads home downloads more png sav`
	for _, language := range (assets.Files{}).Languages() {
		given += " " + language.Name + " " + language.Note
	}
	words := map[string]bool{}
	for _, word := range plainWords.FindAllString(given, -1) {
		words[word] = true
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for range 100_000 {
		words[names.Pick(rng)] = true
		words[names.PickWidely(rng)] = true
	}
	return words
})

// alleles are as in "Bb" and "AaBB". F2 and other keys have one letter.
var alleles = regexp.MustCompile(`^([A-Z][a-z]|[AaBb]{4})$`)

// padLabels are printed on a gamepad in every country.
var padLabels = regexp.MustCompile(`^[LR][BTS]$`)

func checkWordsAreFromTheCatalogue(t *testing.T, marks []widget.Mark) {
	if assets.Spoken() != assets.Pseudo || strings.Contains(t.Name(), "/mods/") { // that page shows what its host has worded
		return
	}
	foreign := func(word string) bool {
		return !ownWords()[word] && !alleles.MatchString(word) && !padLabels.MatchString(word) && !strings.EqualFold(word[:1], word[1:])
	}
	for _, mark := range marks {
		if mark.Kind == widget.TextMark && slices.ContainsFunc(plainWords.FindAllString(mark.Text, -1), foreign) {
			t.Errorf("%q is not from the catalogue", mark.Text)
		}
	}
}

func TestEveryScreenFitsInEveryLanguage(t *testing.T) {
	if testing.Short() {
		t.Skip("it opens every screen in every language")
	}
	s := newSpeaker(t)
	for name, open := range screens {
		t.Run(name, func(t *testing.T) {
			openIn := func(code string) *table {
				s.speak(code)
				tb := newUnseenTable(t)
				open(tb)
				tb.look()
				return tb
			}
			// A question or a verdict is worded when it opens. The menu cannot be reached while it shows.
			for _, code := range openIn(assets.Pseudo).checkLanguages(t, s) {
				t.Log("reopened in", code)
				openIn(code).checkLanguages(t, speaker{[]string{code}, s.phrases})
			}
		})
	}
}

func newUnseenTable(t *testing.T) *table {
	tb := newTable(t)
	tb.unseen = true
	return tb.small()
}

func TestTheBroodSheetAndTheJournalFitInEveryLanguage(t *testing.T) {
	n := newNursery(t)
	n.unseen = true
	s := newSpeaker(t)
	check := func(name string, keys ...ebiten.Key) {
		n.strike(keys...)
		t.Run(name, func(t *testing.T) { n.checkLanguages(t, s) })
	}
	s.speak(assets.Pseudo)
	for range 60 { // until the toasts have gone
		n.play(Input{})
	}
	check("brood", ebiten.KeyN)
	check("brood moved", ebiten.KeyC, ebiten.KeyM)
	for round := range 3 {
		check(fmt.Sprint("culling ", round+1), ebiten.KeyEnter, ebiten.KeyEnter, ebiten.KeyEnter)
	}
	check("brood culled", ebiten.KeyEnter)
	check("journal", ebiten.KeyUp, ebiten.KeyJ)
	n.ui.shell.Send(c.Release{Koi: n.fry})
	check("record question")
}

func TestEveryCardFitsInEveryLanguage(t *testing.T) {
	if testing.Short() {
		t.Skip("it prints every card in every language")
	}
	s := newSpeaker(t)
	tb := newUnseenTable(t)
	var laid []Laid
	for _, kind := range append(variety.Judged(), "Doitsu Ginrin Butterfly Yamabuki Ogon") {
		laid = append(laid, Laid{Face: *c.Faces.Get(tb.scene.World, tb.deal(c.Storage, kind, "Hana", 1)[0])})
	}
	for _, group := range c.CatalogueGroups(challenge.Default()) {
		for _, species := range group.Species {
			laid = append(laid, Laid{Face: grow.Face(c.Sample(species), c.LifeTuning.Of(tb.scene.Tuning))})
		}
	}
	for _, code := range s.codes {
		s.speak(code)
		// The least size of print is for a card that is 300 high.
		check := func(name string, toAPage int, leastSize float32) {
			tb := newUnseenTable(t) // an earlier print of a card would stand in for it
			tb.screen = ebiten.NewImage(windows[1].X, windows[1].Y)
			tb.tune(c.Tune{Key: "card.stills_per_frame", Value: "20"})
			for page, cards := range slices.Collect(slices.Chunk(laid, toAPage)) {
				t.Run(fmt.Sprint(name, page+1, "/", code, "/", windows[1].X), func(t *testing.T) { tb.checkCards(t, cards, leastSize) })
			}
		}
		check("cards ", 16, 9)
		check("small cards ", 48, 15)
	}
}

func (tb *table) checkCards(t *testing.T, laid []Laid, leastSize float32) {
	var marks []widget.Mark
	tb.ui.shell.Kit.WatchAside = func(mark widget.Mark) { marks = append(marks, mark) }
	tb.ui.DrawSpread(tb.screen, laid)
	for _, mark := range marks {
		if mark.Cut {
			t.Errorf("%q is cut", mark.Text)
		}
	}
	checkWordsAreFromTheCatalogue(t, marks)
	checkPrintIsLegible(t, marks, leastSize)
	if len(marks) < 3*len(laid) {
		t.Errorf("%d cards have only %d texts", len(laid), len(marks))
	}
	keepPicture(t, tb.screen)
}

func TestTheMenuAndTheTitleLeadToTheLanguages(t *testing.T) {
	tb := newTable(t)
	tb.cursor = tb.ui.shell.Kit.PlaceOf("welcome.language").Middle().Mul(tb.ui.shell.Kit.PerPt)
	for _, state := range [...]Button{up, click} { // in short frames, before the title fades
		tb.ui.Step(Input{Cursor: tb.cursor, Primary: state}, 0.01)
		tb.ui.Draw(tb.screen, 1)
	}
	tb.hands(up, up, up, up, up)
	tb.sent = nil
	tb.pushID("language en", "lengths inches")
	tb.expect(c.Tune{Key: "locale.language", Value: "en"}, c.Tune{Key: "locale.lengths", Value: "inches"})
	marks := tb.look()
	for _, language := range (assets.Files{}).Languages() {
		tb.expectInSight(marks, language.Name)
		if language.Code != assets.English && (language.Name == language.Code || language.Note == "") {
			t.Errorf("%+v lacks its own name, or does not say who translated it", language)
		}
	}
}

func TestASearchFindsWhatIsShown(t *testing.T) {
	english := newSpeaker(t).phrases[assets.English]
	phrases := maps.Clone(english)
	phrases["varieties.name.kohaku"] = "コウハク"
	phrases["card.pigment.white"] = "Weiß"
	phrases["card.special.ginrin"] = "Écailles"
	phrases.Activate()
	for typed, want := range map[string]string{"こうはく": "Hana", "ｺｳﾊｸ": "Hana", "WEISS": "Hana", "ecailles": "Kuro", "kohaku": "Hana"} {
		tb := newUnseenTable(t)
		tb.deal(c.Storage, "Kohaku", "Hana", 1)
		tb.deal(c.Storage, "Ginrin Chagoi", "Kuro", 1)
		tb.keys(ebiten.KeyTab)
		tb.push("Search")
		tb.play(Input{})
		tb.play(Input{Typed: typed})
		tb.hands(up, up)
		for _, name := range [...]string{"Hana", "Kuro"} {
			if _, shown := tb.ui.Find(name + " 0"); shown != (name == want) {
				t.Errorf("%q finds %s: %t", typed, name, shown)
			}
		}
	}
}

func TestWhatStaysOpenBehindTheMenuChangesItsLanguageAtOnce(t *testing.T) {
	s := newSpeaker(t)
	for _, name := range [...]string{"main view", "panel", "plant panel", "net", "guide", "selection", "placing"} {
		s.speak(assets.Pseudo)
		tb := newUnseenTable(t)
		screens[name](tb)
		s.speak(assets.English)
		for _, mark := range tb.look() {
			if isPseudo(mark) {
				t.Errorf("%s still shows %q", name, mark.Text)
			}
		}
	}
}
