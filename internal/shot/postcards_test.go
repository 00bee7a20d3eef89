package shot

import (
	"bytes"
	"image"
	"image/jpeg"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/exchange"
	"nishiki/internal/game/grow"
	"nishiki/internal/pixeltest"
	"nishiki/internal/play"
	"nishiki/procgen/genome"
	"nishiki/procgen/plant"
)

// chatted is a picture turned a quarter, scaled, set in a dark margin and saved as a poor JPEG.
func chatted(t *testing.T, picture *image.RGBA, scale float64, margin int) []byte {
	size := picture.Rect.Size()
	turned := image.NewRGBA(image.Rect(0, 0, int(scale*float64(size.Y))+2*margin, int(scale*float64(size.X))+2*margin))
	draw.BiLinear.Transform(turned, f64.Aff3{
		0, -scale, float64(turned.Rect.Dx() - margin), scale, 0, float64(margin),
	}, picture, picture.Rect, draw.Src, nil)
	var data bytes.Buffer
	if err := jpeg.Encode(&data, turned, &jpeg.Options{Quality: 60}); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func TestAnExportedCardSurvivesAChat(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws and reads large pictures")
	}
	pixeltest.Require(t)
	rng := rand.New(rand.NewPCG(1, 1))
	tuning := assets.Defaults()
	koi, err := bred(strings.Repeat("鯉", 40), "Ginrin Showa", 900, rng)
	if err != nil {
		t.Fatal(err)
	}
	koi.Pedigree = pedigreeOf(&koi, &koi)
	koi.Pedigree = pedigreeOf(&koi, &koi)
	var faces []*c.Face
	for _, thing := range []c.Thing{
		koi, {Kind: c.EggCard, Pedigree: koi.Pedigree, Brood: &c.Brood{Parents: [2]genome.Koi{koi.Genes, genome.Wild(rng)}, Eggs: 20}},
		{Kind: c.PlantCard, Plant: plant.Plant{Species: plant.Maple, Size: 1}},
	} {
		sent, _ := exchange.Parse(exchange.Code(thing)) // with its ancestors' names cut short
		faces = append(faces, grow.Face(sent, c.LifeTuning.Of(tuning)))
	}
	if err := DrawPostcards(play.Garden{Tuning: tuning}, faces, func(face *c.Face, picture *image.RGBA) error {
		for scale, margin := range map[float64]int{1: 0, 0.5: 0, 0.7: 300} {
			var h exchange.Importer
			h.Bytes("photo", chatted(t, picture, scale, margin))
			if !reflect.DeepEqual(h.Things, []c.Thing{face.Thing}) {
				t.Errorf("the %s at %v: %v", face.Kind, scale, h.Problems)
			}
		}
		return nil
	}); err != nil {
		t.Fatal(err)
	}
}
