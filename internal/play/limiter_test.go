package play

import (
	"testing"
	"time"
)

func TestFramesAreAsFewAsTheWindowNeeds(t *testing.T) {
	const work = 4 * time.Millisecond // of each frame
	for name, one := range map[string]struct {
		windowState
		moving      bool
		cap, frames int
	}{
		"in front": {windowState{focused: true}, false, 0, 250}, "capped": {windowState{focused: true}, false, 30, 30},
		"behind": {windowState{}, false, 60, 10}, "behind, with the mouse in it": {windowState{}, true, 60, 60}, "minimised": {windowState{minimised: true}, false, 0, hiddenFrames},
		"behind, while being tuned": {windowState{edited: true}, false, 60, 60},
	} {
		var m frameLimiter
		frames, start := 0, time.Unix(0, 0)
		for now := start; now.Sub(start) < 10*time.Second; frames++ {
			if one.moving {
				one.cursor[0]++
			}
			sleep := m.wait(now, one.windowState, &windowTunables{FrameCap: one.cap, IdleFrames: 10})
			now = now.Add(sleep + work)
		}
		if frames < 10*one.frames-2 || frames > 10*one.frames+2 {
			t.Errorf("%s: %d frames in ten seconds, want %d a second", name, frames, one.frames)
		}
	}
}
