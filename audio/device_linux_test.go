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

	"nishiki/assets"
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

// playIn starts the game. expect waits for its next notice, and quit checks that it has no more to say and ends cleanly.
func playIn(t *testing.T, sandbox *pulsetest.Sandbox) (expect func(phrase string), quit func()) {
	game := sandbox.Command(os.Args[0])
	game.Env = append(game.Env, "NISHIKI_TEST_GAME=1")
	var stderr strings.Builder
	game.Stderr = &stderr
	stdin, err := game.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	out := sandbox.Start(game)
	expect = func(phrase string) {
		t.Helper()
		if line, _ := out.ReadString('\n'); line != assets.Say(phrase)+"\n" {
			t.Fatalf("want %s, got %q, and stderr %q", phrase, line, stderr.String())
		}
	}
	return expect, func() {
		time.Sleep(retryEvery + checkEvery) // long enough to repeat itself
		stdin.Close()
		rest, _ := io.ReadAll(out)
		if err := game.Wait(); err != nil || len(rest) > 0 || stderr.Len() > 0 {
			t.Errorf("it went on with %q, and ended with %v and stderr %q", rest, err, stderr.String())
		}
	}
}

func hearSplash(t *testing.T, sandbox *pulsetest.Sandbox) {
	t.Helper()
	monitor := sandbox.Record(2, 20*time.Millisecond)
	for heard := make(recording, blockFrames); heard.peak() < 0.1; {
		if err := binary.Read(monitor, binary.LittleEndian, heard); err != nil {
			t.Fatal("no splash was heard:", err)
		}
	}
}

func TestNoDevice(t *testing.T) {
	expect, quit := playIn(t, pulsetest.New(t, time.Minute))
	expect("desktop.sound.absent")
	quit()
}

func TestSoundBeginsWhenADeviceComes(t *testing.T) {
	t.Parallel()
	sandbox := pulsetest.New(t, 2*time.Minute)
	expect, quit := playIn(t, sandbox)
	expect("desktop.sound.absent")
	sandbox.StartServer()
	expect("desktop.sound.back")
	hearSplash(t, sandbox)
	quit()
}

func TestSoundComesBackEachTimeThatItsServerDoes(t *testing.T) {
	t.Parallel()
	sandbox := pulsetest.New(t, 2*time.Minute)
	server := sandbox.StartServer()
	expect, quit := playIn(t, sandbox)
	hearSplash(t, sandbox)
	for range 2 {
		if err := server.Kill(); err != nil {
			t.Fatal(err)
		}
		expect("desktop.sound.lost")
		server = sandbox.StartServer()
		expect("desktop.sound.back")
		hearSplash(t, sandbox)
	}
	quit()
}

func TestSoundComesBackWhenTheLastOutputIsPluggedInAgain(t *testing.T) {
	t.Parallel()
	sandbox := pulsetest.New(t, 2*time.Minute)
	sandbox.StartServer()
	expect, quit := playIn(t, sandbox)
	hearSplash(t, sandbox)
	if err := sandbox.Command("pactl", "unload-module", "module-null-sink").Run(); err != nil {
		t.Fatal(err)
	}
	expect("desktop.sound.lost")
	if err := sandbox.Command("pactl", "load-module", "module-null-sink", "sink_name=t").Run(); err != nil {
		t.Fatal(err)
	}
	expect("desktop.sound.back")
	hearSplash(t, sandbox)
	quit()
}

func TestMacOSGetsTheBuffersThatOtoAsksFor(t *testing.T) {
	onDevice, inPlayer := bufferSizes("darwin")
	if each := int(onDevice*sampleHz/time.Second) * frameBytes / 4; each != 12288 || inPlayer <= each {
		t.Errorf("each buffer has %d bytes, and the player %d", each, inPlayer)
	}
}
