package play

import (
	"testing"
	"time"
)

func TestFramesAreAsFewAsTheWindowNeeds(t *testing.T) {
	const work = 4 * time.Millisecond // of each frame
	for name, one := range map[string]struct {
		presence
		moving      bool
		cap, frames int
	}{
		"in front": {presence{focused: true}, false, 0, 250}, "capped": {presence{focused: true}, false, 30, 30},
		"behind": {presence{}, false, 60, 10}, "behind, with the mouse in it": {presence{}, true, 60, 60}, "minimised": {presence{minimised: true}, false, 0, hiddenFrames},
		"behind, while being tuned": {presence{edited: true}, false, 60, 60},
	} {
		var m manners
		frames, start := 0, time.Unix(0, 0)
		for now := start; now.Sub(start) < 10*time.Second; frames++ {
			if one.moving {
				one.cursor[0]++
			}
			sleep, _ := m.wait(now, one.presence, &windowTunables{FrameCap: one.cap, IdleFrames: 10})
			now = now.Add(sleep + work)
		}
		if frames < 10*one.frames-2 || frames > 10*one.frames+2 {
			t.Errorf("%s: %d frames in ten seconds, want %d a second", name, frames, one.frames)
		}
	}
}
