package koifarm

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/gametext"
	"nishiki/internal/game/grow"
	"nishiki/procgen/genome"
	"nishiki/procgen/koicode"
)

// payloadOf is a fish with middling genes, and a layer for each pair of a kind and a colour.
func payloadOf(base, lengthGene byte, ticks uint16, layers ...[2]byte) (payload []byte) {
	for _, l := range layers {
		payload = append(payload, l[0])
		for _, x := range [...]float32{3, -40, 200, 0.6, 0, 0.8} {
			payload = binary.LittleEndian.AppendUint32(payload, math.Float32bits(x))
		}
		payload = append(append(payload, l[1]), bytes.Repeat([]byte{128}, layerSizes[l[0]]-layerGenesAt)...)
	}
	body := bytes.Repeat([]byte{128}, bodyGenes)
	body[baseColor], body[length] = base, lengthGene
	return binary.LittleEndian.AppendUint16(append(append(payload, 0), body...), ticks)
}

func cellsOf(payload []byte) (cells []int) {
	put := func(n, digits int) {
		for i := range digits {
			cells = append(cells, n>>(2*i)&3)
		}
	}
	sum := byte(42)
	for _, b := range payload {
		sum ^= b
	}
	put(len(payload), 5)
	for _, b := range append([]byte{sum}, payload...) {
		put(int(b), 4)
	}
	return slices.Repeat(cells, cellCount)[:cellCount]
}

// drawRing draws cells as interlocking triangles around blue water.
func drawRing(cells []int, scale float64, margin int, paper color.Color) *image.RGBA {
	side := int(376*scale) + 2*margin
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	for at := range side * side {
		x := (float64(at%side) + 0.5 - float64(side)/2) / scale
		y := (float64(at/side) + 0.5 - float64(side)/2) / scale
		fill := paper
		if out := (math.Hypot(x, y) - 128) / 15; out < 0 {
			fill = color.RGBA{50, 120, 140, 255}
		} else if ring := int(out); ring < rings {
			sector, along := math.Modf(math.Atan2(y, x)/(2*math.Pi)*54 + 108 - 0.5*float64(ring%2))
			cell := 2 * int(sector)
			if off := along - 0.5; math.Abs(off) > (1-out+float64(ring))/2 {
				cell += int(math.Copysign(1, off))
			}
			ink := inks[cells[ring*cellsPerRing+cell%cellsPerRing]]
			fill = color.RGBA{uint8(ink[0]), uint8(ink[1]), uint8(ink[2]), 255}
		}
		picture.Set(at%side, at/side, fill)
	}
	return picture
}

func TestADiscIsReadAtAnySizeInAnyMarginAndAsAJPEG(t *testing.T) {
	payload := payloadOf(0, 200, 30000, [2]byte{spots, 4}, [2]byte{web, 1})
	want, err := parse(payload)
	if err != nil {
		t.Fatal(err)
	}
	cells := cellsOf(payload)
	var packed bytes.Buffer
	lossy := drawRing(cells, 1, 0, color.Black)
	if err := jpeg.Encode(&packed, lossy, &jpeg.Options{Quality: 90}); err != nil {
		t.Fatal(err)
	}
	unpacked, _ := jpeg.Decode(&packed)
	draw.Draw(lossy, lossy.Rect, unpacked, image.Point{}, draw.Src)
	for name, picture := range map[string]*image.RGBA{
		"plain": drawRing(cells, 1, 0, color.White), "JPEG": lossy, "doubled": drawRing(cells, 2, 0, color.White),
		"margin": drawRing(cells, 1, 60, color.Gray{50}), "orange margin": drawRing(cells, 1, 30, color.RGBA{255, 140, 40, 255}),
	} {
		if got := Find(picture); len(got) != 1 || !reflect.DeepEqual(got[0].Fish, want) {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestAnyWrongCellIsRefused(t *testing.T) {
	for at := range cellCount {
		cells := cellsOf(payloadOf(3, 9, 9, [2]byte{stripes, 1}, [2]byte{stripes, 2}))
		cells[at] ^= 1
		if fish, err := decode((*[cellCount]int)(cells)); !errors.Is(err, ErrDamaged) {
			t.Fatalf("with cell %d changed it gave %v", at, fish)
		}
	}
}

func TestAFishKeepsItsColoursPatternLengthAndAgeAndBreeds(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	life := c.LifeTuning.Of(assets.Defaults())
	for kind, motif := range map[byte]string{spots: "Dappled", ridge: "Ridged", stripes: "Barred", web: "Webbed"} {
		fish, err := parse(payloadOf(11, 255, 65535, [2]byte{kind, 8}))
		record := fish.Koi()
		face := grow.Face(c.KoiThing(record), life)
		if err != nil || gametext.Title(face) != motif+" Pink on Teal" || face.AgeS != 4681 || math.Abs(float64(face.SizeM)-1.2) > 0.01 {
			t.Errorf("a %s of %v m and %d s: %v", gametext.Title(face), face.SizeM, face.AgeS, err)
		}
		if err := genome.Breed(record.Koi, genome.Wild(rng), 0, rng).Validate(); err != nil {
			t.Error(err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(payloadOf(0, 0, 0))
	f.Add(payloadOf(15, 255, 65535, [2]byte{ridge, 2}, [2]byte{stripes, 9}))
	f.Add(payloadOf(16, 1, 1))
	f.Fuzz(func(t *testing.T, payload []byte) {
		if fish, err := parse(payload); err == nil {
			if _, err := koicode.Parse(koicode.Card{Koi: new(fish.Koi())}.Code()); err != nil {
				t.Error(err)
			}
		}
	})
}
