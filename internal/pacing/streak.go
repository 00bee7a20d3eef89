package pacing

// streak distinguishes a lasting error from noise. It counts errors in a row: upward if they were too high, and
// downward if too low.
type streak int

// extend notes one more error and returns the length of the streak.
func (s *streak) extend(err, tolerance float64) int {
	switch {
	case err > tolerance:
		*s = max(*s, 0) + 1
	case err < -tolerance:
		*s = min(*s, 0) - 1
	default:
		*s = 0
	}
	return int(max(*s, -*s))
}
