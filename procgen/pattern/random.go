package pattern

// splitMix is a SplitMix64 random source. Patterns have their own, so that no change in a library can alter a traded
// koi.
type splitMix uint64

// below is a number from 0 to n-1.
func (c *splitMix) below(n int) int {
	*c += 0x9e3779b97f4a7c15
	z := uint64(*c)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return int((z >> 32) * uint64(n) >> 32)
}

func (c *splitMix) between(low, high int) int { return low + c.below(high-low+1) }

// near is within spread of middle, and more often close than far.
func (c *splitMix) near(middle, spread int) int {
	return middle + c.below(spread+1) - c.below(spread+1)
}

func (c *splitMix) percent(n int) bool { return c.below(100) < n }

func (c *splitMix) side() int { return 2*c.below(2) - 1 }
