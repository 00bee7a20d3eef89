package audio

import (
	"context"
	"encoding/binary"
	"io"
	"math"
	"math/rand/v2"
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"
)

const (
	frameBytes = 2 * 4
	// The sizes of the device's buffer and of oto's. With the defaults, sound is 750 ms late. Only the device's buffer
	// keeps playing during a garbage collection pause, which can exceed 20 ms on a busy machine.
	deviceBuffer = 44 * time.Millisecond
	playerBytes  = 6 * blockFrames * frameBytes
	// oto reports a lost device only when it is polled.
	checkEvery = 250 * time.Millisecond
)

// Play returns at once, and in the background opens the sound device and mixes for it until stop is called.
// With no device, or once it is lost, the game is silent and notify is called once, on another goroutine and
// never after stop has returned. A process can open the device only once.
func Play(m *Mixer, notify func(message string)) (stop func()) {
	playing, cancel := context.WithCancel(context.Background())
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		device, err := open(playing)
		switch {
		case err != nil:
			notify("no sound device was found, so the game is silent")
		case playing.Err() == nil && feed(playing, device, m) != nil:
			notify("the sound device was lost, so the game is silent")
		}
	}()
	return func() {
		cancel()
		<-ended
	}
}

// PlayUnheard mixes at a device's pace and throws the sound away, until stop is called. It opens no device.
func PlayUnheard(m *Mixer) (stop func()) {
	mixed, mixing := io.Pipe()
	go m.stream(mixing)
	go func() {
		for range time.Tick(time.Second * blockFrames / sampleHz) {
			if _, err := io.CopyN(io.Discard, mixed, blockFrames*frameBytes); err != nil {
				return
			}
		}
	}()
	return func() { mixed.Close() }
}

// open waits for the device, or for playing to end.
func open(playing context.Context) (*oto.Context, error) {
	silenceDriverLogs()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleHz, ChannelCount: 2, Format: oto.FormatFloat32LE,
		BufferSize: deviceBuffer, ApplicationName: "Nishiki",
	})
	if err != nil {
		return nil, err
	}
	select {
	case <-ready:
	case <-playing.Done():
	}
	return device, device.Err()
}

// feed plays the mixer until playing ends or the device fails.
func feed(playing context.Context, device *oto.Context, m *Mixer) error {
	mixed, mixing := io.Pipe()
	defer mixed.Close()
	go m.stream(mixing)
	player := device.NewPlayer(mixed)
	defer player.Pause() // this also keeps the player from being collected
	player.SetBufferSize(playerBytes)
	player.Play()

	for checks := time.Tick(checkEvery); device.Err() == nil; {
		select {
		case <-checks:
		case <-playing.Done():
			return nil
		}
	}
	return device.Err()
}

// stream is the mixing thread. It goes at the pace of out's reader, and ends when that closes.
func (m *Mixer) stream(out io.Writer) {
	runtime.LockOSThread()
	m.random = rand.New(rand.NewPCG(rand.Uint64(), 1)) // or the koto would open every day with the same tune
	for range len(m.waiting) {                         // what happened while the device opened is too old to play
		<-m.waiting
	}
	var b block
	bytes := make([]byte, 0, blockFrames*frameBytes)
	for {
		m.mix(&b)
		bytes = bytes[:0]
		for _, frame := range b {
			bytes = binary.LittleEndian.AppendUint32(bytes, math.Float32bits(frame[0]))
			bytes = binary.LittleEndian.AppendUint32(bytes, math.Float32bits(frame[1]))
		}
		if _, err := out.Write(bytes); err != nil {
			return
		}
	}
}
