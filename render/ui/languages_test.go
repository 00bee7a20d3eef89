package ui

import (
	"fmt"
	"image"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/challenge"
	"nishiki/internal/game/grow"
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

// checkSizes looks at the screen in the least window that the interface is laid out for, in a small one and in 4K.
func (tb *table) checkSizes(t *testing.T) {
	was := tb.screen
	for _, size := range [...]image.Point{was.Bounds().Size(), {1024, 640}, {3840, 2160}} {
		tb.screen = ebiten.NewImage(size.X, size.Y)
		marks := tb.look()
		t.Run(fmt.Sprint(size.X), func(t *testing.T) {
			checkLayout(t, marks, tb.ui.shell.Kit.Screen)
			checkWordsAreFromTheCatalogue(t, marks)
		})
	}
	tb.screen = was
	tb.play(Input{})
}

var (
	// The pseudo-language has no plain letters.
	plainWords = regexp.MustCompile(`[A-Za-z]{2,}`)
	// These are names that the tests give, and the letters of genes.
	ownWords = regexp.MustCompile(`^(Hana|Kuro|Yamabuki|Aki|Fuji|Momo|Ume|Sakura|Best|Willow|pond|Second|second|Old|[AaBb]{4})$`)
	// givenNames are those that the game has picked for koi.
	givenNames = map[string]bool{}
)

func checkWordsAreFromTheCatalogue(t *testing.T, marks []widget.Mark) {
	for _, mark := range marks {
		if mark.Kind != widget.TextMark || assets.Spoken() != assets.Pseudo {
			continue
		}
		if slices.ContainsFunc(plainWords.FindAllString(mark.Text, -1), func(word string) bool { return !isOwnWord(word) }) {
			t.Errorf("%q is not from the catalogue", mark.Text)
		}
	}
}

func isOwnWord(word string) bool {
	isGenotype := len(word) == 2 && word != "on" && word != "of" && word != "cm" && word != "in"
	return ownWords.MatchString(word) || givenNames[word] || isGenotype
}

func TestEveryScreenFitsInEveryLanguage(t *testing.T) {
	if testing.Short() {
		t.Skip("it opens every screen in every language")
	}
	s := newSpeaker(t)
	for name, open := range screens {
		for _, code := range s.codes {
			t.Run(name+"/"+code, func(t *testing.T) {
				s.speak(code)
				tb := newUnseenTable(t)
				open(tb)
				tb.checkSizes(t)
			})
		}
	}
}

func newUnseenTable(t *testing.T) *table {
	tb := newTable(t)
	tb.unseen = true
	return tb.small()
}

// One brood is shown in one language after another, so this also holds that nothing keeps the earlier words.
func TestTheBroodSheetAndTheJournalFitInEveryLanguage(t *testing.T) {
	n := newNursery(t)
	n.unseen = true
	s := newSpeaker(t)
	for _, id := range n.game.World.Holders(c.Identities) {
		for name := range strings.FieldsSeq(c.Identities.Get(n.game.World, id).Name) {
			givenNames[name] = true
		}
	}
	check := func(keys ...ebiten.Key) {
		n.strike(keys...)
		for _, code := range slices.Backward(s.codes) {
			s.speak(code)
			t.Run(code, n.checkSizes)
		}
	}
	s.speak(assets.Pseudo)
	for range 60 { // until the toasts have gone
		n.play(Input{})
	}
	check(ebiten.KeyN)
	check(ebiten.KeyC, ebiten.KeyM)
	for range 3 {
		check(ebiten.KeyEnter, ebiten.KeyEnter, ebiten.KeyEnter)
	}
	check(ebiten.KeyEnter)
	check(ebiten.KeyUp, ebiten.KeyJ)
	n.ui.shell.Send(c.Release{Koi: n.fry})
	check()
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
		t.Run(code, func(t *testing.T) {
			s.speak(code)
			tb.scene.Tuning = tb.scene.Tuning.Copy() // as Repaint does
			tb.play(Input{})
			var marks []widget.Mark
			tb.ui.shell.Kit.WatchAside = func(mark widget.Mark) { marks = append(marks, mark) }
			for _, one := range laid {
				tb.ui.DrawSpread(tb.screen, []Laid{one})
			}
			for _, mark := range marks {
				if mark.Cut {
					t.Errorf("%q is cut", mark.Text)
				}
			}
			checkWordsAreFromTheCatalogue(t, marks)
			if len(marks) < 3*len(laid) {
				t.Errorf("%d cards have only %d texts", len(laid), len(marks))
			}
		})
	}
}

func TestTheMenuAndTheTitleLeadToTheLanguages(t *testing.T) {
	tb := newTable(t)
	tb.pointAtID("welcome.language")
	tb.hands(click, up, up, up, up)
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
		tb.pushID("storage.search")
		tb.play(Input{Typed: typed})
		var found []string
		for _, mark := range tb.look() {
			if name, _, _ := strings.Cut(mark.Text, " "); name == "Hana" || name == "Kuro" {
				found = append(found, name)
			}
		}
		if !slices.Equal(slices.Compact(found), []string{want}) {
			t.Errorf("%q finds %q, want %s", typed, found, want)
		}
	}
}
