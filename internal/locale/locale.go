// Package locale settles the language and the units, from the player's choice and the computer's.
package locale

import (
	"cmp"
	"os"
	"slices"
	"strings"

	system "github.com/jeandeaual/go-locale"
	"golang.org/x/text/language"

	"nishiki/assets"
	"nishiki/internal/game/gametext"
)

// Defaults is what the game uses where the player has left the choice to it. The zero value is English and metric.
type Defaults struct {
	Language string
	Inches   bool
}

// Apply makes the game speak the language of a tuning, and measure in its units.
func (d Defaults) Apply(files assets.Files, tuning *assets.Tuning) error {
	chosen := gametext.LocaleTuning.Of(tuning)
	assets.UseInches(chosen.Lengths == gametext.Inches || chosen.Lengths == gametext.Automatic && d.Inches)
	code := string(chosen.Language)
	if code != assets.Pseudo && !slices.Contains(files.LanguageCodes(), code) {
		code = cmp.Or(d.Language, assets.English)
	}
	phrases, err := files.Catalogue(code)
	if err != nil {
		return err
	}
	phrases.Activate()
	return nil
}

// Preferred is the one of some languages that the computer's user likes best. It is empty if they know none.
func Preferred(codes []string) string {
	wanted, _ := system.GetLocales() // a computer that does not say gets English
	return match(wanted, codes)
}

// match takes only the language itself, of the nearest region and script. A matcher alone would also offer a neighbour's.
func match(wanted, codes []string) string {
	for _, name := range wanted {
		name, _, _ = strings.Cut(name, "@") // as in de_DE@euro
		want := language.Make(name)
		base, confidence := want.Base()
		var fitting []string
		var tags []language.Tag
		for _, code := range codes {
			tag, err := language.Parse(code)
			if own, _ := tag.Base(); err == nil && own == base && confidence == language.Exact {
				fitting = append(fitting, code)
				tags = append(tags, tag)
			}
		}
		if len(tags) > 0 {
			_, best, _ := language.NewMatcher(tags).Match(want)
			return fitting[best]
		}
	}
	return ""
}

// UsesInches reports whether the computer's region measures in inches.
func UsesInches() bool {
	own, _ := system.GetLocale() // a computer that does not say is metric
	name, _, _ := strings.Cut(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MEASUREMENT"), own), ".")
	region, confidence := language.Make(name).Region()
	return confidence == language.Exact && slices.Contains([]string{"US", "LR", "MM"}, region.String())
}
