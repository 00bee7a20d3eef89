// The PulseAudio client under oto reports a lost server through a field that it does not lock.
//go:build !race

package audio

import (
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"nishiki/internal/pulsetest"
)

// A process opens the device only once, so each test runs this binary again as a little game. It splashes until
// its standard input closes, and prints what it is notified of.
func TestMain(m *testing.M) {
	if os.Getenv("NISHIKI_TEST_GAME") == "" {
		os.Exit(m.Run())
	}
	mixer := newMixer(shipped())
	stop := Play(mixer, func(message string) { fmt.Println(message) })
	go func() {
		for range time.Tick(100 * time.Millisecond) {
			mixer.Post(bigSplash)
		}
	}()
	_, _ = io.Copy(io.Discard, os.Stdin)
	stop()
}

// playIn starts the game. Its result waits for a notice, and checks that the game says nothing else and quits cleanly.
func playIn(t *testing.T, sandbox *pulsetest.Sandbox) (expect func(notice string)) {
	game := sandbox.Command(os.Args[0])
	game.Env = append(game.Env, "NISHIKI_TEST_GAME=1")
	var stderr strings.Builder
	game.Stderr = &stderr
	stdin, err := game.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	out := sandbox.Start(game)
	return func(notice string) {
		first, _ := out.ReadString('\n')
		time.Sleep(2 * checkEvery) // long enough to repeat itself
		stdin.Close()
		rest, _ := io.ReadAll(out)
		if err := game.Wait(); err != nil || !strings.Contains(first, notice) || len(rest) > 0 || stderr.Len() > 0 {
			t.Errorf("want only %q, got %q, then %q, with %v and stderr %q", notice, first, rest, err, stderr.String())
		}
	}
}

func TestNoDevice(t *testing.T) {
	expect := playIn(t, pulsetest.New(t, time.Minute))
	expect("no sound device")
}

func TestHeardUntilLost(t *testing.T) {
	sandbox := pulsetest.New(t, 2*time.Minute)
	server := sandbox.StartServer()
	monitor := sandbox.Record(2, 20*time.Millisecond)
	expect := playIn(t, sandbox)
	for heard := make(recording, blockFrames); heard.peak() < 0.1; {
		if err := binary.Read(monitor, binary.LittleEndian, heard); err != nil {
			t.Fatal("no splash was heard:", err)
		}
	}
	if err := server.Kill(); err != nil {
		t.Fatal(err)
	}
	expect("was lost")
}
