package scalar

// Hash returns a pseudo-random number from 0 to 1 for a grid point and a seed.
func Hash(x, y int, seed uint32) float32 {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca77 ^ seed*0xc2b2ae3d
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return float32((h^h>>15)>>8) / (1 << 24)
}

// Noise is smooth value noise from 0 to 1, with features about one unit wide.
func Noise(x, y float32, seed uint32) float32 {
	ix, iy := Floor(x), Floor(y)
	fx := Smoothstep(0, 1, x-float32(ix))
	fy := Smoothstep(0, 1, y-float32(iy))
	return Mix(
		Mix(Hash(ix, iy, seed), Hash(ix+1, iy, seed), fx),
		Mix(Hash(ix, iy+1, seed), Hash(ix+1, iy+1, seed), fx), fy)
}
