package audio

import (
	"context"
	"encoding/binary"
	"io"
	"math"
	"math/rand/v2"
	"runtime"
	"sync/atomic"
	"time"

	"nishiki/assets"
)

const (
	frameBytes = 2 * 4
	// A lost device shows only when it is polled.
	checkEvery = 250 * time.Millisecond
	// retryEvery is how often a silent game looks for a device.
	retryEvery = time.Second
)

// device plays a mixer's sound until playing ends, which gives nil, or until it fails. It calls heard when sound flows.
type device func(playing context.Context, sound *mixedSound, heard func()) error

// Play returns at once, and in the background opens the sound device and mixes for it until stop is called.
// notify is told when the sound goes and when it comes back, on another goroutine and never after stop has returned.
// A process can call Play only once.
func Play(m *Mixer, notify func(message string)) (stop func()) {
	playing, cancel := context.WithCancel(context.Background())
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		keepPlaying(&speaker{playing: playing, mixer: m, notify: notify})
	}()
	return func() {
		cancel()
		<-ended
	}
}

// speaker plays a mixer on one device after another. Each system has its own keepPlaying, which finds the devices.
type speaker struct {
	playing context.Context
	mixer   *Mixer
	notify  func(message string)
	silent  bool // and the player has been told
	sounded bool // a device has played at some time
}

// playOn reports whether the device failed while the game goes on.
func (s *speaker) playOn(play device) (failed bool) {
	sound := s.mixer.run()
	defer sound.stop()
	return play(s.playing, sound, s.noteHeard) != nil && s.playing.Err() == nil
}

func (s *speaker) noteHeard() {
	if s.silent {
		s.notify(assets.Say("desktop.sound.back"))
	}
	s.silent = false
	s.sounded = true
}

// noteSilence tells the player once that there is no device.
func (s *speaker) noteSilence() {
	switch {
	case s.silent:
	case s.sounded:
		s.notify(assets.Say("desktop.sound.lost"))
	default:
		s.notify(assets.Say("desktop.sound.absent"))
	}
	s.silent = true
}

// noteLostForGood tells the player that the sound will not come back by itself.
func (s *speaker) noteLostForGood() {
	s.notify(assets.Say("desktop.sound.needs_restart"))
	s.silent = true
}

// sleep reports whether the game still goes on after a while.
func sleep(playing context.Context, length time.Duration) bool {
	select {
	case <-time.After(length):
		return true
	case <-playing.Done():
		return false
	}
}

// PlayUnheard mixes at a device's pace and throws the sound away, until stop is called. It opens no device.
func PlayUnheard(m *Mixer) (stop func()) {
	sound := m.run()
	go func() {
		for range time.Tick(time.Second * blockFrames / sampleHz) {
			if _, err := io.CopyN(io.Discard, sound, blockFrames*frameBytes); err != nil {
				return
			}
		}
	}()
	return sound.stop
}

// mixedSound is what a running mixer puts out, as little-endian float32 samples.
type mixedSound struct {
	pipe  *io.PipeReader
	taken atomic.Bool // some has been read since the last call of flowed
	ended chan struct{}
}

func (m *Mixer) run() *mixedSound {
	mixed, mixing := io.Pipe()
	sound := &mixedSound{pipe: mixed, ended: make(chan struct{})}
	go func() {
		defer close(sound.ended)
		m.stream(mixing)
	}()
	return sound
}

func (s *mixedSound) Read(into []byte) (int, error) {
	s.taken.Store(true)
	return s.pipe.Read(into)
}

// flowed reports whether any sound has been read since it was last asked.
func (s *mixedSound) flowed() bool { return s.taken.Swap(false) }

// stop returns once the mixer is free for another device.
func (s *mixedSound) stop() {
	s.pipe.Close()
	<-s.ended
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
