package audio

import (
	"context"

	"github.com/ebitengine/oto/v3"
	"golang.org/x/sys/windows"
)

var countOutputs = windows.NewLazySystemDLL("winmm.dll").NewProc("waveOutGetNumDevs")

func hasOutput() bool {
	count, _, _ := countOutputs.Call()
	return uint32(count) > 0
}

// keepPlaying lets oto run only while there is a device. Opened without one, it would stay silent. Left running without
// one, it would give up after ten seconds.
func keepPlaying(s *speaker) {
	for !hasOutput() {
		s.noteSilence()
		if !sleep(s.playing, retryEvery) {
			return
		}
	}
	failed := s.playOn(throughOto(func(playing context.Context, opened *oto.Context, _ *mixedSound, heard func()) error {
		for opened.Err() == nil && sleep(playing, checkEvery) {
			switch present := hasOutput(); {
			case !present && !s.silent:
				_ = opened.Suspend() // Err reports a failure
				s.noteSilence()
			case present && s.silent:
				_ = opened.Resume()
				heard()
			}
		}
		return opened.Err()
	}))
	if failed {
		s.noteLostForGood()
	}
}
