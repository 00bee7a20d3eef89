package pixeltest

import (
	"image/color"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestMain(m *testing.M) { Main(m) }

func TestPixelsCanBeRead(t *testing.T) {
	Require(t)
	orange := color.RGBA{R: 255, G: 128, A: 255}
	picture := ebiten.NewImage(4, 4)
	picture.Fill(orange)
	if got := picture.At(2, 2); got != orange {
		t.Errorf("read %v, want %v", got, orange)
	}
}

func TestEndFrameEndsOneFrameAndKeepsPictures(t *testing.T) {
	Require(t)
	picture, before := ebiten.NewImage(4, 4), ebiten.Tick()
	picture.Fill(color.White)
	EndFrame()
	if frames, got := ebiten.Tick()-before, picture.At(2, 2); frames != 1 || got != (color.RGBA{255, 255, 255, 255}) {
		t.Errorf("%d frames ended and left %v, want 1 and white", frames, got)
	}
}

func TestPrivateDisplaysDiffer(t *testing.T) {
	if first, second := Display(t), Display(t); first == second {
		t.Errorf("both displays are %s", first)
	}
}

func TestNoDisplaySkipsExceptUnderCI(t *testing.T) {
	if !usesX11 {
		t.Skip("this system always has a display")
	}
	for ci, verdict := range map[string]string{"": "SKIP", "true": "FAIL"} {
		child := exec.Command(os.Args[0], "-test.v", "-test.run=TestPixelsCanBeRead|TestPrivateDisplaysDiffer")
		child.Env = append(os.Environ(), "DISPLAY=", "PATH="+t.TempDir(), "CI="+ci)
		out, err := child.CombinedOutput()
		if (err != nil) != (verdict == "FAIL") || strings.Count(string(out), "--- "+verdict) != 2 ||
			!strings.Contains(string(out), "install xvfb") {
			t.Errorf("with CI=%q, want two of %s and what to install, got %v:\n%s", ci, verdict, err, out)
		}
	}
}
