package gametext

import (
	"fmt"
	"regexp"

	"nishiki/assets"
)

// Locale is the player's choice of language and units.
type Locale struct {
	Language LanguageChoice
	Lengths  LengthChoice
}

// LocaleTuning is tuning/locale.toml. No rule reads it.
var LocaleTuning = assets.Register[Locale]("locale")

// The words of the choices.
const (
	Automatic = "auto"
	Metric    = "metric"
	Inches    = "inches"
)

// LanguageChoice is the code of a language, or Automatic.
type LanguageChoice string

func (l LanguageChoice) String() string { return string(l) }

var folderName = regexp.MustCompile(`^[^/\\.\pC][^/\\\pC]*$`)

// UnmarshalText takes a language that is not here too, since its mod may come back.
func (l *LanguageChoice) UnmarshalText(text []byte) error {
	if !folderName.Match(text) {
		return fmt.Errorf(`must be "auto" or the code of a language, such as "de", not %q`, text)
	}
	*l = LanguageChoice(text)
	return nil
}

// LengthChoice is Metric, Inches or Automatic.
type LengthChoice string

func (l LengthChoice) String() string { return string(l) }

// UnmarshalText reads what String writes.
func (l *LengthChoice) UnmarshalText(text []byte) error {
	if word := string(text); word != Automatic && word != Metric && word != Inches {
		return fmt.Errorf(`must be "auto", "metric" or "inches", not %q`, text)
	}
	*l = LengthChoice(text)
	return nil
}
