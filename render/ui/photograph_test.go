package ui

import (
	"flag"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/pixeltest"
)

var pictureFolder = flag.String("pictures", "", "write a picture of each screen whose languages are checked into this folder")

// TestMain opens a window only for pictures. The tests themselves read no pixels, and are much faster without one.
func TestMain(m *testing.M) {
	flag.Parse()
	if *pictureFolder != "" {
		pixeltest.Main(m)
	}
	os.Exit(m.Run())
}

// photograph draws the interface over plain water once its art is there, if pictures are wanted.
func (tb *table) photograph(t *testing.T) {
	const mostFrames = 40
	if *pictureFolder == "" {
		return
	}
	tb.scene.Tuning = tb.scene.Tuning.Copy() // cards are printed again, in this language
	for range mostFrames {
		tb.play(Input{})
		if tb.ui.Settled() {
			break
		}
		tb.pool.Wait()
	}
	tb.screen.Fill(tb.ui.shell.Kit.PoolDeep)
	tb.ui.Draw(tb.screen, 1)
	keepPicture(t, tb.screen)
}

// keepPicture writes LANGUAGE/WIDTH/SCREEN.png in the subtest SCREEN/LANGUAGE/WIDTH, if pictures are wanted.
func keepPicture(t *testing.T, screen *ebiten.Image) {
	if *pictureFolder == "" {
		return
	}
	pixeltest.Require(t)
	name := strings.Split(t.Name(), "/")
	width, _, _ := strings.Cut(name[3], "#") // a screen that is opened again in its language has a number there
	path := filepath.Join(*pictureFolder, name[2], width, name[1]+".png")
	if err := writePicture(path, screen); err != nil {
		t.Fatal(err)
	}
	pixeltest.EndFrame()
}

func writePicture(path string, screen *ebiten.Image) error {
	picture := image.NewRGBA(screen.Bounds())
	screen.ReadPixels(picture.Pix)
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return err
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, picture)
}
