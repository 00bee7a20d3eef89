package play

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
)

type windowTunables struct {
	FrameCap   int `range:"0,1000" unit:"Hz"`
	IdleFrames int `range:"1,60" unit:"Hz"`
}

var windowTuning = assets.Register[windowTunables]("window")

const (
	// hiddenFrames is how often a minimised window looks whether it still is.
	hiddenFrames = 5
	// attentionSpan is how long a window without the keyboard keeps its pace after the mouse has moved in it.
	attentionSpan = 2 * time.Second
)

// manners keeps a game that is left open beside other work from taking the machine. Ticks go on regardless.
type manners struct {
	due, stirred time.Time
	cursor       [2]int
}

// presence is how the window stands.
type presence struct {
	minimised, focused bool
	edited             bool // an asset: its artist works in another window, and watches this one
	cursor             [2]int
}

func presenceNow(edited bool) presence {
	x, y := ebiten.CursorPosition()
	width, height := ebiten.WindowSize()
	p := presence{minimised: ebiten.IsWindowMinimized(), focused: ebiten.IsFocused(), edited: edited}
	if density := ebiten.Monitor().DeviceScaleFactor(); x >= 0 && y >= 0 && float64(x) < float64(width)*density && float64(y) < float64(height)*density {
		p.cursor = [2]int{x, y}
	}
	return p
}

// wait is how long to sleep before a frame, and whether the rate is limited at all.
func (m *manners) wait(now time.Time, p presence, t *windowTunables) (sleep time.Duration, limited bool) {
	if p.focused || p.edited || p.cursor != m.cursor {
		m.stirred, m.cursor = now, p.cursor
	}
	frames := t.FrameCap
	if p.minimised {
		frames = hiddenFrames
	} else if now.Sub(m.stirred) > attentionSpan && (frames == 0 || frames > t.IdleFrames) {
		frames = t.IdleFrames
	}
	if frames == 0 {
		return 0, false
	}
	// Counting from when the last was due keeps the rate exact, however late sleeps end.
	interval := time.Second / time.Duration(frames)
	if m.due = m.due.Add(interval); m.due.Before(now) || m.due.After(now.Add(interval)) {
		m.due = now
	}
	return m.due.Sub(now), true
}
