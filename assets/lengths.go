package assets

import (
	"strconv"
	"sync/atomic"
)

var inches atomic.Bool

// UseInches has lengths shown in inches and feet, or else in centimetres and metres. The rules stay metric.
func UseInches(on bool) {
	if inches.Swap(on) != on {
		edition.Add(1)
	}
}

// Inches reports whether lengths are shown in inches and feet.
func Inches() bool { return inches.Load() }

// SayLength is Say for a phrase that names a unit of length. Its twin for inches and feet is KEY_imperial.
func SayLength(key string, words ...string) string {
	if Inches() {
		key += "_imperial"
	}
	return Say(key, words...)
}

// Centimetres is the number for a phrase of SayLength. Inches have one decimal, which tells every centimetre apart.
// So a koi that is too short never looks long enough.
func Centimetres(cm int) string {
	const cmPerInch = 2.54
	if Inches() {
		return Decimal(float64(cm)/cmPerInch, 1, 1)
	}
	return strconv.Itoa(cm)
}

// Metres is the number for a phrase of SayLength, in metres or feet. It has at least some decimals.
func Metres(metres float32, decimals int) string {
	const metresPerFoot = 0.3048
	if Inches() {
		return Decimal(float64(metres)/metresPerFoot, decimals, 1)
	}
	return Decimal(float64(metres), decimals, 2)
}
