package audio

import (
	"context"
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"
)

const (
	// The sizes of the device's buffer and of oto's. With the defaults, sound is 750 ms late. Only the device's buffer
	// keeps playing during a garbage collection pause, which can exceed 20 ms on a busy machine.
	deviceBuffer = 44 * time.Millisecond
	playerBytes  = 6 * blockFrames * frameBytes
	// macBufferBytes is the size that oto has found necessary for each of macOS's four buffers.
	macBufferBytes = 12288
	macBuffers     = 4
)

// bufferSizes are those of the device's buffer and the player's. A player must hold more than the device takes at once.
func bufferSizes(system string) (onDevice time.Duration, inPlayer int) {
	if system == "darwin" {
		return macBuffers * macBufferBytes / frameBytes * time.Second / sampleHz, max(playerBytes, 2*macBufferBytes)
	}
	return deviceBuffer, playerBytes
}

// throughOto is the system's device. watch returns when it has failed, or playing has ended.
// A process can open it only once.
func throughOto(watch func(context.Context, *oto.Context, *mixedSound, func()) error) device {
	return func(playing context.Context, sound *mixedSound, heard func()) error {
		silenceDriverLogs()
		onDevice, inPlayer := bufferSizes(runtime.GOOS)
		opened, ready, err := oto.NewContext(&oto.NewContextOptions{
			SampleRate: sampleHz, ChannelCount: 2, Format: oto.FormatFloat32LE,
			BufferSize: onDevice, ApplicationName: "Nishiki",
		})
		if err != nil {
			return err
		}
		select {
		case <-ready:
		case <-playing.Done():
			return nil
		}
		if err := opened.Err(); err != nil {
			return err
		}
		player := opened.NewPlayer(sound)
		defer player.Pause() // this also keeps the player from being collected
		player.SetBufferSize(inPlayer)
		player.Play()
		heard()
		return watch(playing, opened, sound, heard)
	}
}
