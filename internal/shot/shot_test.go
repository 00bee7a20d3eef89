package shot

import (
	"bytes"
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/pixeltest"
	"nishiki/internal/play"
)

func TestMain(m *testing.M) { pixeltest.Main(m) }

func take(t *testing.T, scene string, settings ...assets.Setting) *image.RGBA {
	t.Helper()
	if testing.Short() {
		t.Skip("it draws whole scenes")
	}
	pixeltest.Require(t)
	tuning, err := assets.Files{}.Tuning(settings...)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := Draw(Options{
		Garden: play.Garden{Seed: 1, Koi: 40, Tuning: tuning}, Scene: scene, Width: 320, Height: 200, Zoom: 1,
	}, ebiten.NewImage(320, 200))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func TestEverySceneDrawsAndDrawsTheSameAgain(t *testing.T) {
	for _, scene := range Scenes() {
		picture := take(t, scene)
		colours := map[[3]byte]bool{}
		for i := 0; i < len(picture.Pix); i += 4 {
			colours[[3]byte(picture.Pix[i:])] = true
			if picture.Pix[i+3] != 255 {
				t.Fatalf("%s has a hole at byte %d", scene, i)
			}
		}
		again := slices.Contains([]string{
			"garden", "storm", "koi", "forecast", "storage", "compare", "challenges",
		}, scene) // one of each sort
		if len(colours) < 1000 || again && !bytes.Equal(picture.Pix, take(t, scene).Pix) {
			t.Errorf("%s has %d colours, or came out differently the second time", scene, len(colours))
		}
	}
}

func TestEachEffectsSwitchChangesTheShore(t *testing.T) {
	all := take(t, "shore")
	for _, effect := range []string{"reflections", "reflection_gap_closing", "refraction", "caustics", "meniscus", "wet_shore"} {
		without := take(t, "shore", assets.Setting{Key: "water." + effect, Value: "false"})
		changed := 0
		for i, value := range all.Pix {
			if max(value, without.Pix[i])-min(value, without.Pix[i]) > 4 {
				changed++
			}
		}
		if changed < 100 {
			t.Errorf("switching off %s changed %d values", effect, changed)
		}
	}
}
