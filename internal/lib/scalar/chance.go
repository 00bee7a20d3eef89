package scalar

// Chance is a deterministic random source whose whole state is plain data. It is a rand.Source.
type Chance struct{ State uint64 }

// Uint64 draws the next number, by SplitMix64.
func (c *Chance) Uint64() uint64 {
	c.State += 0x9e3779b97f4a7c15
	z := (c.State ^ c.State>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Between draws a number from lo up to hi.
func (c *Chance) Between(lo, hi float32) float32 { return lo + (hi-lo)*float32(c.Uint64()>>40)/(1<<24) }

// Times rounds a mean count up or down.
func (c *Chance) Times(mean float32) int { return int(mean + c.Between(0, 1)) }
