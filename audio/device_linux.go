package audio

import (
	"context"
	"errors"
	"time"

	"github.com/ebitengine/oto/v3"
	"github.com/jfreymuth/pulse"
	"github.com/jfreymuth/pulse/proto"
)

// mostIdleChecks is after how many checks a device that takes no sound counts as lost. A server that drops our stream,
// as it does when its last output is unplugged, gives no error.
const mostIdleChecks = 12

var errStalled = errors.New("the sound device takes no sound")

// keepPlaying begins with oto, which also knows ALSA. oto cannot be opened twice, so after that it looks for a
// PulseAudio or PipeWire server itself.
func keepPlaying(s *speaker) {
	hadServer := serverAnswers()
	failed := s.playOn(throughOto(func(playing context.Context, opened *oto.Context, sound *mixedSound, heard func()) error {
		return watchFlow(playing, opened.Err, sound, heard)
	}))
	if failed && s.sounded && !hadServer {
		s.noteLostForGood()
	}
	for failed {
		s.noteSilence()
		failed = sleep(s.playing, retryEvery) && (!serverAnswers() || s.playOn(throughServer))
	}
}

func serverAnswers() bool {
	client, err := pulse.NewClient(pulse.ClientApplicationName("Nishiki"))
	if err != nil {
		return false
	}
	client.Close()
	return true
}

func throughServer(playing context.Context, sound *mixedSound, heard func()) error {
	const latency = deviceBuffer + playerBytes/frameBytes*time.Second/sampleHz // as much as oto holds in all
	client, err := pulse.NewClient(pulse.ClientApplicationName("Nishiki"))
	if err != nil {
		return err
	}
	defer client.Close()
	stream, err := client.NewPlayback(
		pulse.NewReader(sound, proto.FormatFloat32LE),
		pulse.PlaybackMediaName("Nishiki"), pulse.PlaybackStereo, pulse.PlaybackSampleRate(sampleHz), pulse.PlaybackLatency(latency.Seconds()),
	)
	if err != nil {
		return err
	}
	go func() { // Start waits for ever, or panics, if the server goes at that moment; watchFlow then finds the fault
		defer func() { _ = recover() }()
		stream.Start()
	}()
	return watchFlow(playing, stream.Error, sound, heard)
}

// watchFlow returns when a device reports a fault, or has stopped taking sound.
func watchFlow(playing context.Context, fault func() error, sound *mixedSound, heard func()) error {
	idle, flowing := 0, 0
	for sleep(playing, checkEvery) {
		if err := fault(); err != nil {
			return err
		}
		if sound.flowed() {
			idle, flowing = 0, flowing+1
		} else {
			idle, flowing = idle+1, 0
		}
		if flowing > 1 { // even a stalled device fills its buffer once
			heard()
		}
		if idle == mostIdleChecks {
			return errStalled
		}
	}
	return nil
}
