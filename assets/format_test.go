package assets

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"unicode/utf8"

	"nishiki/internal/lib/names"
)

// speak activates English phrases under the rules of a language.
func speak(t *testing.T, code string, phrases Catalogue) {
	t.Helper()
	all, err := Files{}.Catalogue(English)
	if err != nil {
		t.Fatal(err)
	}
	maps.Copy(all, phrases)
	all[languageKey] = code
	all.Activate()
	t.Cleanup(func() {
		current.Store(nil)
		UseInches(false)
	})
}

func TestNumbersAndLengthsFollowTheLanguageAndTheUnits(t *testing.T) {
	for _, test := range []struct {
		code   string
		inches bool
		want   string
	}{{"en", false, "75 cm, 0.3 m"}, {"de", false, "75 cm, 0,3 m"}, {"en", true, "29.5 in, 1.0 ft"}, {"ru", true, "29,5 in, 1,0 ft"}} {
		speak(t, test.code, nil)
		UseInches(test.inches)
		if got := List([]string{SayLength("card.cm", Centimetres(75)), SayLength("garden.spade.metres", Metres(0.3, 1))}); got != test.want {
			t.Errorf("%s: got %q, want %q", test.code, got, test.want)
		}
	}
	for cm := range 200 {
		if Centimetres(cm) == Centimetres(cm+1) {
			t.Errorf("%d and %d cm are both %s in", cm, cm+1, Centimetres(cm))
		}
	}
}

func TestEveryPhraseWithAUnitHasItsTwin(t *testing.T) {
	phrases, _ := english()
	for key, phrase := range phrases {
		if regexp.MustCompile(`\} c?m\b`).MatchString(phrase) && phrases[key+"_imperial"] == "" {
			t.Errorf("%s has no %[1]s_imperial", key)
		}
	}
}

func TestNamesSortAsTheLanguageDoes(t *testing.T) {
	for code, want := range map[string]string{"de": "anna Ärger Zoe", "sv": "anna Zoe Ärger", "es": "nube ñandú Oso", "ru": "ёж ель жук", "zh-Hans": "白 红 中"} {
		speak(t, code, nil)
		got := strings.Fields(want)
		slices.Reverse(got)
		slices.SortFunc(got, Collator().CompareString)
		if strings.Join(got, " ") != want {
			t.Errorf("%s sorts %q, want %q", code, got, want)
		}
	}
}

func TestARefusalIsWordedWhenItIsShown(t *testing.T) {
	cause := &os.PathError{Op: "open", Path: "a.png", Err: syscall.ENOENT}
	err := Refusal("refusals.save.unreadable", "{1}", cause)
	if want := "{1} cannot be read: " + cause.Error(); err.Error() != want || !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %q, want %q", err, want)
	}
	speak(t, "ja", Catalogue{
		"refusals.save.unreadable": "{0}を読めません：{1}", "refusals.system.missing": "ありません", "refusals.name.empty": "空です", "format.sentence": "{0}。",
	})
	if got := Complaint(err) + Complaint(names.Check(" ")); got != "{1}を読めません：a.png: ありません。空です。" {
		t.Errorf("got %q", got)
	}
}

func TestThePseudoLanguageIsLongerAndKeepsItsPlaceholders(t *testing.T) {
	plain, _ := english()
	pseudo := plain.pseudo()
	before, after := 0, 0
	for key, phrase := range plain {
		before += utf8.RuneCountInString(phrase)
		after += utf8.RuneCountInString(pseudo[key])
		if !slices.Equal(placeholder.FindAllString(phrase, -1), placeholder.FindAllString(pseudo[key], -1)) {
			t.Errorf("%q became %q", phrase, pseudo[key])
		}
	}
	if growth := float64(after) / float64(before); growth < 1.38 || growth > 1.45 {
		t.Errorf("it is %.2f times as long", growth)
	}
}
