//go:build !linux && !windows

package audio

import (
	"context"

	"github.com/ebitengine/oto/v3"
)

// keepPlaying leaves a change of device to the system. macOS moves the sound to the new one.
func keepPlaying(s *speaker) {
	failed := s.playOn(throughOto(func(playing context.Context, opened *oto.Context, _ *mixedSound, _ func()) error {
		for sleep(playing, checkEvery) {
			if err := opened.Err(); err != nil {
				return err
			}
		}
		return nil
	}))
	if failed {
		s.noteLostForGood()
	}
}
