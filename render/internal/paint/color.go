package paint

import "nishiki/assets"

// Plus adds two lights.
func Plus(a, b assets.Color) assets.Color {
	for i := range a {
		a[i] += b[i]
	}
	return a
}

// Times is a colour in a light.
func Times(a, b assets.Color) assets.Color {
	for i := range a {
		a[i] *= b[i]
	}
	return a
}

// Over is the light that turns b into a.
func Over(a, b assets.Color) assets.Color {
	for i := range a {
		a[i] = (a[i] + 0.01) / (b[i] + 0.01)
	}
	return a
}
