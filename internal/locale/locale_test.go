package locale

import (
	"runtime"
	"strings"
	"testing"

	"nishiki/assets"
)

func TestTheComputersLanguageIsMatched(t *testing.T) {
	codes := []string{"en", "de", "es", "fr", "ja", "pirate", "pt-BR", "ru", "zh-Hans"}
	for wanted, want := range map[string]string{
		"de-AT": "de", "pt-PT": "pt-BR", "zh-CN": "zh-Hans", "zh-Hans-CN": "zh-Hans", "es-419": "es", "en-GB de": "en", "nl fr-BE": "fr",
		"uk-UA": "", "C": "", "": "",
	} {
		if got := match(strings.Fields(wanted), codes); got != want {
			t.Errorf("%q gets %q, want %q", wanted, got, want)
		}
	}
	if got := match([]string{"zh-TW"}, append(codes, "zh-Hant")); got != "zh-Hant" {
		t.Errorf("with a mod's zh-Hant, Taiwan gets %q", got)
	}
}

func TestLinuxTellsItsLanguageAndUnits(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("other systems do not go by the environment")
	}
	for _, test := range []struct {
		lang, measurement, want string
		inches                  bool
	}{
		{"nl_NL.UTF-8", "", "nl", false}, {"en_US.UTF-8", "", "en", true}, {"en_US.UTF-8", "en_GB.UTF-8", "en", false},
		{"de_DE@euro", "", "de", false}, {"C.UTF-8", "", "", false},
	} {
		for name, value := range map[string]string{"LANG": test.lang, "LC_MEASUREMENT": test.measurement, "LC_ALL": "", "LC_MESSAGES": "", "LANGUAGE": ""} {
			t.Setenv(name, value)
		}
		if got := Preferred([]string{"en", "de", "nl"}); got != test.want || UsesInches() != test.inches {
			t.Errorf("%+v gets %q, inches %t", test, got, UsesInches())
		}
	}
}

func TestThePlayersChoiceWinsWhileItsLanguageIsThere(t *testing.T) {
	t.Cleanup(func() { _ = Defaults{}.Apply(assets.Files{}, assets.Defaults()) })
	for _, test := range []struct {
		language, lengths, want string
		inches                  bool
	}{{"auto", "auto", "pseudo", true}, {"en", "metric", "en", false}, {"gone", "inches", "pseudo", true}} {
		tuning, _ := assets.Defaults().With("locale.language", test.language)
		tuning, _ = tuning.With("locale.lengths", test.lengths)
		err := Defaults{assets.Pseudo, true}.Apply(assets.Files{}, tuning)
		if err != nil || assets.Spoken() != test.want || assets.Inches() != test.inches {
			t.Errorf("%+v speaks %s, inches %t: %v", test, assets.Spoken(), assets.Inches(), err)
		}
	}
}
