package input

import "nishiki/internal/lib/scalar"

// notches turns a frame's turn of the wheel into notches. macOS reports a unit for every 10 points that a trackpad
// scrolls, where a notch moves a list by 90, and it speeds a wheel up without bound.
func notches(wheel float64, system string) float32 {
	const macShare, mostOnMac = 0.2, 3
	if system == "darwin" {
		return scalar.Clamp(float32(wheel)*macShare, -mostOnMac, mostOnMac)
	}
	return float32(wheel)
}
