package shot

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"os"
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
	"nishiki/procgen/item"
	"nishiki/procgen/koicode"
	"nishiki/procgen/plant"
)

var postcardCount = flag.Int("postcards", 0, "measure how many of so many exported koi survive each ordeal")

// ordeal is something that happens to a picture on its way to a friend.
type ordeal struct {
	name     string
	scale    float64
	turnRad  float64
	margin   int // of black around it
	mirrored bool
	inverted bool
	slant    float64 // how much further from the camera its right edge is
	quality  int     // of the JPEG
}

var ordeals = []ordeal{
	{name: "halved and turned", scale: 0.5, turnRad: math.Pi / 2, quality: 60},
	{name: "in a screenshot", scale: 0.45, turnRad: math.Pi / 2, margin: 300, quality: 60},
	{name: "a quarter", scale: 0.25, quality: 85},
	{name: "a quarter, turned and a poor JPEG", scale: 0.25, turnRad: math.Pi / 2, margin: 13, quality: 60},
	{name: "mirrored, inverted and askew", scale: 0.4, turnRad: 0.4, mirrored: true, inverted: true, quality: 70},
	{name: "photographed", scale: 0.5, turnRad: -0.1, margin: 20, slant: 0.2, quality: 70},
}

func (o ordeal) on(t *testing.T, picture *image.RGBA) []byte {
	w, h := o.scale*float64(picture.Rect.Dx()), o.scale*float64(picture.Rect.Dy())
	small := image.NewRGBA(image.Rect(0, 0, int(w), int(h)))
	draw.BiLinear.Scale(small, small.Rect, picture, picture.Rect, draw.Src, nil)
	if o.slant > 0 {
		small = photographed(small, o.slant)
	}
	sin, cos := math.Sincos(o.turnRad)
	across := math.Round(math.Abs(w*cos)+math.Abs(h*sin)) + 2*float64(o.margin)
	down := math.Round(math.Abs(w*sin)+math.Abs(h*cos)) + 2*float64(o.margin)
	way := 1.0
	if o.mirrored {
		way = -1
	}
	turned := image.NewRGBA(image.Rect(0, 0, int(across), int(down)))
	move := f64.Aff3{way * cos, -sin, (across - way*cos*w + sin*h) / 2, way * sin, cos, (down - way*sin*w - cos*h) / 2}
	draw.ApproxBiLinear.Transform(turned, move, small, small.Rect, draw.Src, nil)
	for i := 0; o.inverted && i < len(turned.Pix); i++ {
		turned.Pix[i] ^= 255
	}
	var data bytes.Buffer
	if err := jpeg.Encode(&data, turned, &jpeg.Options{Quality: o.quality}); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

// photographed is a picture in perspective, and darker toward its far edge.
func photographed(flat *image.RGBA, slant float64) *image.RGBA {
	photo := image.NewRGBA(flat.Rect)
	for i := range len(photo.Pix) / 4 {
		x, y := i%flat.Rect.Dx(), i/flat.Rect.Dx()
		far := slant * float64(x) / float64(flat.Rect.Dx())
		seen := flat.RGBAAt(int(float64(x)/(1-far)), int(float64(y)/(1-far)))
		for channel, value := range [...]uint8{seen.R, seen.G, seen.B} {
			photo.Pix[4*i+channel] = uint8(float64(value) * (1 - 2*far))
		}
		photo.Pix[4*i+3] = 255
	}
	return photo
}

// longestKoi has the longest names, all its ancestors and ribbons, and mod data up to the most that a QR code takes.
func longestKoi(t *testing.T, rng *rand.Rand) c.Thing {
	koi, err := bred(strings.Repeat("鯉", 40), "Ginrin Showa", 900, rng)
	if err != nil {
		t.Fatal(err)
	}
	koi.Pedigree = pedigreeOf(&koi, &koi)
	koi.Pedigree = pedigreeOf(&koi, &koi)
	koi = withRibbons(koi)
	for filling := []byte{}; ; filling = append(filling, byte(rng.Uint32())) {
		longer := koi
		longer.Extras, _ = koicode.NewExtras(map[string][]byte{"m": filling})
		if _, err := exchange.QR(exchange.Code(longer)); err != nil {
			return koi
		}
		koi = longer
	}
}

// export draws the pictures of some things, as they are after their ancestors' names have been cut short.
func export(t *testing.T, garden string, things []c.Thing, take func(c.Thing, *image.RGBA)) {
	if testing.Short() {
		t.Skip("it draws and reads large pictures")
	}
	pixeltest.Require(t)
	tuning := assets.Defaults()
	var faces []*c.Face
	for _, thing := range things {
		sent, _ := exchange.Parse(exchange.Code(thing))
		faces = append(faces, grow.Face(sent, c.LifeTuning.Of(tuning)))
	}
	if err := DrawPostcards(play.Garden{Tuning: tuning}, garden, faces, func(face *c.Face, picture *image.RGBA) error {
		take(face.Thing, picture)
		return nil
	}); err != nil {
		t.Fatal(err)
	}
}

func imported(data []byte) *exchange.Importer {
	var h exchange.Importer
	h.Bytes("photo", data)
	return &h
}

// codeBox is the pixels of a picture's QR code and its quiet zone. The code is the lowest block of ink on the paper.
func codeBox(t *testing.T, thing c.Thing, picture *image.RGBA) (box image.Rectangle) {
	const quietModules = 4
	for y := 1100; y > 0 && (box.Empty() || y >= box.Min.Y-1); y-- {
		for x := 1250; x < 1886; x++ {
			if picture.RGBAAt(x, y).G < 50 {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	modules, _ := exchange.QR(exchange.Code(thing))
	side := modules.Rect.Dx()
	if box.Dx() != box.Dy() || box.Dx()%side != 0 || box.Dx() < 8*side {
		t.Fatalf("the %d modules of the %s lie at %v", side, thing.Kind, box)
	}
	return box.Inset(-quietModules * box.Dx() / side)
}

func TestAnExportedCardSurvivesAChatWithASmallCode(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	koi := longestKoi(t, rng)
	things := []c.Thing{
		koi, {Kind: c.EggCard, Pedigree: koi.Pedigree, Brood: &c.Brood{Parents: [2]genome.Koi{koi.Genes, genome.Wild(rng)}, Eggs: 20}},
		{Kind: c.PlantCard, Plant: plant.Plant{Species: plant.Maple, Size: 1}},
		{Kind: c.ItemCard, Item: item.Item{Kind: item.Lantern, Size: 1}},
	}
	sheet := image.NewRGBA(image.Rect(0, 0, 1280, 800))
	var onSheet []c.Thing
	export(t, "Willow pond", things, func(thing c.Thing, picture *image.RGBA) {
		for n, o := range ordeals {
			if thing.Kind != c.KoiCard && n != 3 {
				continue
			}
			if h := imported(o.on(t, picture)); !reflect.DeepEqual(h.Things, []c.Thing{thing}) || h.Problems != nil {
				t.Errorf("the %s, %s: %d things, %v", thing.Kind, o.name, len(h.Things), h.Problems)
			}
		}
		box := codeBox(t, thing, picture)
		if 6*box.Dx()*box.Dy() > picture.Rect.Dx()*picture.Rect.Dy() {
			t.Errorf("the code of the %s takes %v of %v", thing.Kind, box, picture.Rect)
		}
		place := image.Rect(0, 0, 640, 400).Add(image.Pt(len(onSheet)%2*640, len(onSheet)/2*400))
		if thing.Kind == c.ItemCard { // the last one loses its code
			draw.Draw(picture, box, image.NewUniform(picture.At(box.Min.X, box.Min.Y)), image.Point{}, draw.Src)
		} else {
			onSheet = append(onSheet, thing)
		}
		draw.BiLinear.Scale(sheet, place, picture, picture.Rect, draw.Src, nil)
	})
	h := imported(ordeal{scale: 1, quality: 75}.on(t, sheet))
	if !reflect.DeepEqual(h.Things, onSheet) || len(h.Problems) != 1 || !strings.Contains(fmt.Sprint(h.Problems), "cannot be read") {
		t.Errorf("a sheet of three cards and one without its code gave %d things, and %v", len(h.Things), h.Problems)
	}
}

func TestAPictureOfTheFirstReleaseIsImported(t *testing.T) {
	data, err := os.ReadFile("testdata/first-release.jpg")
	if err != nil {
		t.Fatal(err)
	}
	if h := imported(data); len(h.Things) != 1 || h.Things[0].Name != "Tsuki" || h.Problems != nil {
		t.Errorf("it gave %+v, and %v", h.Things, h.Problems)
	}
}

func TestHowManyPostcardsSurvive(t *testing.T) {
	if *postcardCount == 0 {
		t.Skip("it runs only with -postcards")
	}
	rng := rand.New(rand.NewPCG(2, 2))
	things := make([]c.Thing, *postcardCount)
	for n := range things {
		things[n] = longestKoi(t, rng)
	}
	lost := make([]int, len(ordeals))
	export(t, "Willow pond", things, func(thing c.Thing, picture *image.RGBA) {
		for n, o := range ordeals {
			if h := imported(o.on(t, picture)); !reflect.DeepEqual(h.Things, []c.Thing{thing}) || h.Problems != nil {
				lost[n]++
			}
		}
	})
	for n, o := range ordeals {
		t.Logf("%s: %d of %d", o.name, len(things)-lost[n], len(things))
		if lost[n] > 0 {
			t.Fail()
		}
	}
}
