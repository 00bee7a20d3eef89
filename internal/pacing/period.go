package pacing

import "slices"

const (
	// span is how many intervals one sample averages. An event's timing noise lengthens one interval and
	// shortens the next, so it mostly cancels inside a sample, while a stall still spoils only a few samples.
	span = 8
	// window is the most samples that the median is taken over.
	window = 1024
	// strayRun samples in a row, all far to one side of the median, mean a new rate. Two stalls cannot spoil so many.
	strayRun = 2*span + 4
	// strayShare is the smallest difference from the median that counts as far, as a share of the median.
	strayShare = 0.02
)

// periodEstimator finds the period of a noisy, regular event as a rolling median. The zero value is ready.
type periodEstimator struct {
	times  [span]float64   // of the latest events, as a ring
	events int             // ever seen
	ring   [window]float64 // the samples, by event number
	sorted [window]float64 // sorted[:kept] holds the latest samples, in order of size
	kept   int
	strays streak
}

// add notes an event at a time in seconds.
func (c *periodEstimator) add(seconds float64) {
	if intervals := min(c.events, span); intervals > 0 {
		c.sample((seconds - c.times[(c.events-intervals)%span]) / float64(intervals))
	}
	c.times[c.events%span] = seconds
	c.events++
}

func (c *periodEstimator) sample(period float64) {
	low, median, high := c.quartiles()
	if c.strays.extend(period-median, max(1.4*(high-low), strayShare*median)) >= strayRun {
		c.keepLatest(strayRun - span) // the older samples include intervals from before the change
		c.strays = 0
	}
	c.keepLatest(window - 1)
	at, _ := slices.BinarySearch(c.sorted[:c.kept], period)
	c.kept = len(slices.Insert(c.sorted[:c.kept], at, period))
	c.ring[c.events%window] = period
}

func (c *periodEstimator) keepLatest(samples int) {
	for c.kept > samples {
		at, _ := slices.BinarySearch(c.sorted[:c.kept], c.ring[(c.events-c.kept)%window])
		c.kept = len(slices.Delete(c.sorted[:c.kept], at, at+1))
	}
}

// quartiles gives the median period in seconds, and the bounds of the middle half. All are 0 before the second event.
func (c *periodEstimator) quartiles() (low, median, high float64) {
	return c.sorted[c.kept/4], c.sorted[c.kept/2], c.sorted[c.kept*3/4]
}
