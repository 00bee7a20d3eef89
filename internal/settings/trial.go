package settings

import (
	"slices"
	"time"
)

// The presets, in the order of assets.Presets.
const (
	low = iota
	medium
	high
)

const (
	// A preset runs smoothly if it keeps 45 frames a second while the camera moves. The trial's frames redraw everything,
	// but bring no new ground into view, so their median must leave a fifth of that time spare.
	smooth = 18 * time.Millisecond
	// Each is tried for this long and at least trialFrames, after warmUpFrames in which shaders compile.
	trialLength  = 1200 * time.Millisecond
	trialFrames  = 5
	warmUpFrames = 3
)

// Trial finds the best preset that runs smoothly. It starts on medium, and tries high if that is smooth.
// The zero value is ready.
type Trial struct {
	onHigh bool
	frames []time.Duration
	seen   int
	length time.Duration
}

// Frame records the duration of a frame. If change is true, the game must switch to the preset with that index. done
// says that this is the final choice.
func (t *Trial) Frame(length time.Duration) (preset int, change, done bool) {
	t.seen++
	if t.seen <= warmUpFrames {
		return 0, false, false
	}
	t.frames, t.length = append(t.frames, length), t.length+length
	if len(t.frames) < trialFrames || t.length < trialLength {
		return 0, false, false
	}
	slices.Sort(t.frames)
	switch smoothly := t.frames[len(t.frames)/2] <= smooth; {
	case t.onHigh && smoothly:
		return high, true, true
	case t.onHigh:
		return medium, true, true
	case smoothly:
		*t = Trial{onHigh: true}
		return high, true, false
	default:
		return low, true, true
	}
}
