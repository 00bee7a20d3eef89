package paint

import "nishiki/assets"

// Plus adds two lights.
func Plus(a, b assets.Color) assets.Color {
	for i := range a {
		a[i] += b[i]
	}
	return a
}

// Times multiplies two colours, channel by channel.
func Times(a, b assets.Color) assets.Color {
	for i := range a {
		a[i] *= b[i]
	}
	return a
}

// Over divides a by b, channel by channel.
func Over(a, b assets.Color) assets.Color {
	for i := range a {
		a[i] = (a[i] + 0.01) / (b[i] + 0.01)
	}
	return a
}
