// Package wording puts quantities into the player's words.
package wording

import (
	"math"
	"strconv"

	"nishiki/assets"
	"nishiki/internal/game/show"
)

// Duration is such as "12 s", "2 min 5 s" or "3 h 10 min".
func Duration(seconds float64) string {
	switch s := int(math.Ceil(max(seconds, 0))); {
	case s < 60:
		return assets.Say("profile.seconds", strconv.Itoa(s))
	case s < 600 && s%60 != 0:
		return assets.Say("profile.minutes_seconds", strconv.Itoa(s/60), strconv.Itoa(s%60))
	case s < 3600:
		return assets.Say("profile.minutes", strconv.Itoa(s/60))
	default:
		return assets.Say("profile.hours_minutes", strconv.Itoa(s/3600), strconv.Itoa(s/60%60))
	}
}

// Hundredths is a hundred times a number, with no decimals: a share as a percentage.
func Hundredths(number float32) string { return strconv.FormatFloat(float64(100*number), 'f', 0, 32) }

// Odds is a share as a percentage. It never says 0% or 100%, because no sample could show that.
func Odds(share float32) string {
	switch percent := math.Round(100 * float64(share)); {
	case percent < 1:
		return "<" + assets.Percent(0.01)
	case percent > 99:
		return ">" + assets.Percent(0.99)
	default:
		return assets.Percent(percent / 100)
	}
}

// Length is a phrase about a length, whose {0} is in centimetres or inches.
func Length(key string, metres float32) string {
	return assets.SayLength(key, assets.Centimetres(show.Centimetres(metres)))
}
