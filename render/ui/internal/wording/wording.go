// Package wording puts quantities into the player's words.
package wording

import (
	"fmt"
	"math"
	"strconv"

	"nishiki/assets"
)

// Duration is such as "12 s", "2 min 5 s" or "3 h 10 min".
func Duration(seconds float64) string {
	switch s := int(math.Ceil(max(seconds, 0))); {
	case s < 60:
		return assets.Say("profile.seconds", strconv.Itoa(s))
	case s < 600:
		return assets.Say("profile.minutes_seconds", strconv.Itoa(s/60), strconv.Itoa(s%60))
	case s < 3600:
		return assets.Say("profile.minutes", strconv.Itoa(s/60))
	default:
		return assets.Say("profile.hours_minutes", strconv.Itoa(s/3600), strconv.Itoa(s/60%60))
	}
}

// Hundredths is a hundred times a number, with no decimals: metres as centimetres, or a share as a percentage.
func Hundredths(number float32) string { return strconv.FormatFloat(float64(100*number), 'f', 0, 32) }

// Odds is a share as a percentage. It never says 0% or 100%, because no sample could show that.
func Odds(share float32) string {
	switch percent := math.Round(100 * float64(share)); {
	case percent < 1:
		return "<1%"
	case percent > 99:
		return ">99%"
	default:
		return fmt.Sprintf("%.0f%%", percent)
	}
}
