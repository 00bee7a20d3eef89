package model

import "nishiki/internal/lib/scalar"

// distantReachPx is how far to each side a texel is blurred for a distant view. A leaf in a mass is about twice as long.
const distantReachPx = 6

// drawDistant fills a cell's B and A from its G and R. Ebitengine's shaders have no mipmaps, so from afar single leaves
// would be noise. B is the mean brightness around a texel, and A is a field in which the gaps between leaves have closed.
func (c cell) drawDistant(pix []byte) {
	const closedFrom = 0.5 // the share of its surroundings that must be leaves to close a gap
	side := c.sidePx
	at := func(i int) []byte { return pix[4*((c.y+i/side)*SheetWidthPx+c.x+i%side):][:4] }
	cover, light := make([]float32, side*side), make([]float32, side*side)
	for i := range cover {
		texel := at(i)
		cover[i] = 0.001 + scalar.Smoothstep(120, 135, float32(texel[0]))
		light[i] = cover[i] * float32(texel[1])
	}
	blur(cover, side)
	blur(light, side)
	for i := range cover {
		texel := at(i)
		texel[2] = byte(scalar.Clamp(light[i]/cover[i]+0.5, 0, 255))
		closed := 255 * scalar.Clamp(0.5+cover[i]-closedFrom, 0, 1)
		texel[3] = max(texel[0], byte(closed))
	}
}

// blur replaces each value of a square with the mean of those within distantReachPx.
func blur(values []float32, side int) {
	sums := make([]float32, side+1)
	for _, stride := range [...][2]int{{1, side}, {side, 1}} {
		along, across := stride[0], stride[1]
		for line := range side {
			for i := range side {
				sums[i+1] = sums[i] + values[line*across+i*along]
			}
			for i := range side {
				from, to := max(i-distantReachPx, 0), min(i+distantReachPx+1, side)
				values[line*across+i*along] = (sums[to] - sums[from]) / float32(to-from)
			}
		}
	}
}
