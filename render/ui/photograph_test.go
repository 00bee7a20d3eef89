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

// photograph draws the interface over plain water, if pictures are wanted.
func (tb *table) photograph(t *testing.T) {
	tb.photographWith(t, func() {
		tb.screen.Fill(tb.ui.shell.Kit.PoolDeep)
		tb.ui.Step(Input{Cursor: tb.cursor}, slowFrameS)
		tb.ui.Read(&tb.scene)
		tb.ui.Draw(tb.screen, 1)
	})
}

// photographWith draws until all the art is there. The subtest SCREEN/LANGUAGE/WIDTH writes LANGUAGE/WIDTH/SCREEN.png.
func (tb *table) photographWith(t *testing.T, draw func()) {
	if *pictureFolder == "" {
		return
	}
	pixeltest.Require(t)
	const mostFrames = 40
	tb.scene.Tuning = tb.scene.Tuning.Copy() // cards are printed again in the new language
	for range mostFrames {
		tb.play(Input{})
		tb.pool.Wait()
		if tb.ui.Settled() {
			break
		}
	}
	draw()
	name := strings.Split(t.Name(), "/")
	path := filepath.Join(*pictureFolder, name[2], name[3], name[1]+".png")
	if err := writePicture(path, tb.screen); err != nil {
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
