package play

import (
	"time"

	"nishiki/assets"
)

type windowTunables struct {
	FrameCap   int `range:"0,1000" unit:"Hz"`
	IdleFrames int `range:"1,60" unit:"Hz"`
}

var windowTuning = assets.Register[windowTunables]("window")

const (
	// hiddenFrames is how many times a second a minimised window checks whether it has been restored.
	hiddenFrames = 5
	// idleAfter is how long an unfocused window keeps its full frame rate after the mouse has moved in it.
	idleAfter = 2 * time.Second
)

// frameLimiter applies the frame cap, and lowers the frame rate while the window is idle or minimised. It does not
// affect ticks.
type frameLimiter struct {
	due, lastActive time.Time
	cursor          [2]int
	idle            bool // nobody is watching, so the frame rate is held down
}

// windowState is what the frame limiter needs to know about the window.
type windowState struct {
	minimised, focused bool
	edited             bool // an asset changed: an artist works in another window, and watches this one
	cursor             [2]int
}

// wait returns how long to sleep before a frame.
func (m *frameLimiter) wait(now time.Time, p windowState, t *windowTunables) time.Duration {
	if p.focused || p.edited || p.cursor != m.cursor {
		m.lastActive, m.cursor = now, p.cursor
	}
	m.idle = p.minimised || now.Sub(m.lastActive) > idleAfter
	frames := t.FrameCap
	if p.minimised {
		frames = hiddenFrames
	} else if m.idle && (frames == 0 || frames > t.IdleFrames) {
		frames = t.IdleFrames
	}
	if frames == 0 {
		return 0
	}
	// Counting from when the last was due keeps the rate exact, however late sleeps end.
	interval := time.Second / time.Duration(frames)
	m.due = m.due.Add(interval)
	if m.due.Before(now) || m.due.After(now.Add(interval)) {
		m.due = now
	}
	return m.due.Sub(now)
}
