package exchange

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"math"
	"slices"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	c "nishiki/components"
)

func manyThings(count int) (things []c.Thing) {
	for seed := uint64(100); len(things) < count; seed++ {
		for _, thing := range oneOfEach(seed) {
			sent, _ := Parse(Code(thing)) // with its ancestors' names cut short
			things = append(things, sent)
		}
	}
	return things[:count]
}

func blank(width, height int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	paint(picture, picture.Rect, color.Gray{230})
	return picture
}

func paint(picture draw.Image, area image.Rectangle, with color.Color) {
	draw.Draw(picture, area, image.NewUniform(with), image.Point{}, draw.Src)
}

// stamp draws a picture with its middle at a point. A negative scaleX mirrors it.
func stamp(onto *image.RGBA, picture image.Image, at image.Point, scaleX, scaleY, angle float64) {
	sin, cos := math.Sincos(angle)
	a := scaleX * cos
	b := -scaleY * sin
	d := scaleX * sin
	e := scaleY * cos
	x := float64(picture.Bounds().Dx()) / 2
	y := float64(picture.Bounds().Dy()) / 2
	move := f64.Aff3{a, b, float64(at.X) - a*x - b*y, d, e, float64(at.Y) - d*x - e*y}
	draw.BiLinear.Transform(onto, move, picture, picture.Bounds(), draw.Over, nil)
}

func inverted(grey *image.Gray) *image.Gray {
	for i := range grey.Pix {
		grey.Pix[i] ^= 255
	}
	return grey
}

func jpegOf(t testing.TB, picture image.Image) []byte {
	var data bytes.Buffer
	if err := jpeg.Encode(&data, picture, &jpeg.Options{Quality: 70}); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func gifOf(t testing.TB, frames ...image.Image) []byte {
	film := gif.GIF{Config: image.Config{Width: 300, Height: 300}}
	for _, frame := range frames {
		paletted := image.NewPaletted(frame.Bounds(), color.Palette{color.Black, color.White})
		draw.Draw(paletted, paletted.Rect, frame, image.Point{}, draw.Src)
		film.Image = append(film.Image, paletted)
		film.Delay = append(film.Delay, 10)
	}
	var data bytes.Buffer
	if err := gif.EncodeAll(&data, &film); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func TestASheetOfAHundredGivesThemAllInOrder(t *testing.T) {
	if testing.Short() {
		t.Skip("it searches a very large picture")
	}
	things, sheet := manyThings(100), blank(1500, 1500)
	for n, thing := range things {
		stamp(sheet, symbol(t, thing), image.Pt(75+n%10*150, 75+n/10*150), 0.5, 0.5, 0)
	}
	h := hauled(jpegOf(t, sheet))
	expect(t, h, things)
	if !slices.EqualFunc(h.Things, things, func(a, b c.Thing) bool { return Code(a) == Code(b) }) {
		t.Error("they are not in reading order")
	}
}

func TestCardsOfMixedSizesAndTurnsMirroredAndInverted(t *testing.T) {
	things, sheet := manyThings(17), blank(2400, 1200)
	for n, thing := range things[1:] {
		picture, scale := symbol(t, thing), 0.55+0.1*float64(n%3)
		if n%3 == 1 {
			picture = inverted(picture)
		}
		stamp(sheet, picture, image.Pt(150+n%4*300, 150+n/4*300), scale*float64(1-n%2*2), scale, float64(n)*0.41)
	}
	stamp(sheet, symbol(t, things[0]), image.Pt(1800, 600), 4, 2.7, 0)
	expect(t, hauled(jpegOf(t, sheet)), things)
}

func TestAPhotoFromAnAngleIsRead(t *testing.T) {
	things := manyThings(1)
	flat, photo := symbol(t, things[0]), blank(520, 520)
	for i := range 520 * 520 {
		x, y := float64(i%520-30), float64(i/520-30)
		depth := 1.9 - x/2400 - y/3000
		if at := image.Pt(int(x/depth), int(y/depth)); at.In(flat.Rect) {
			photo.Set(i%520, i/520, flat.GrayAt(at.X, at.Y))
		}
	}
	expect(t, hauled(jpegOf(t, photo)), things)
}

func TestACodeOnATransparentGroundIsReadInAnyInk(t *testing.T) {
	things := manyThings(1)
	for _, ink := range []color.Color{color.Black, color.White} {
		modules := inverted(symbol(t, things[0]))
		picture := image.NewNRGBA(modules.Rect)
		mask := &image.Alpha{Pix: modules.Pix, Stride: modules.Stride, Rect: modules.Rect}
		draw.DrawMask(picture, picture.Rect, image.NewUniform(ink), image.Point{}, mask, image.Point{}, draw.Src)
		expect(t, hauled(encoded(t, picture)), things)
	}
}

func TestAnUnreadableCardBesideAGoodOneIsNamed(t *testing.T) {
	things := manyThings(2)
	for name, cover := range map[string]image.Rectangle{
		"its data":  image.Rect(390, 90, 600, 300),
		"one mark":  image.Rect(300, 0, 380, 80),
		"two marks": image.Rect(300, 0, 600, 120),
	} {
		t.Run(name, func(t *testing.T) {
			picture := blank(600, 300)
			stamp(picture, symbol(t, things[0]), image.Pt(150, 150), 1, 1, 0)
			stamp(picture, symbol(t, things[1]), image.Pt(450, 150), 1, 1, 0)
			paint(picture, cover, color.White)
			expect(t, hauled(jpegOf(t, picture)), things[:1], "a QR code cannot be read")
		})
	}
}

func TestAForeignQRCodeBesideACardIsNamed(t *testing.T) {
	things, picture := manyThings(1), blank(600, 300)
	modules, err := QR("see you at the pond")
	if err != nil {
		t.Fatal(err)
	}
	stamp(picture, symbol(t, things[0]), image.Pt(150, 150), 1, 1, 0)
	draw.NearestNeighbor.Scale(
		picture,
		modules.Rect.Add(image.Pt(400, 50)).Inset(-42),
		image.NewGray(modules.Rect),
		modules.Rect,
		draw.Over,
		&draw.Options{SrcMask: modules},
	)
	expect(t, hauled(encoded(t, picture)), things, "is not a card's")
}

func TestAnExportWithNothingLeftOfItsCodeIsNamed(t *testing.T) {
	export := blank(1320, 820)
	paint(export, image.Rect(24, 24, 664, 796), color.RGBA{40, 110, 110, 255})
	paint(export, image.Rect(1188, 46, 1248, 106), color.RGBA{180, 60, 45, 255})
	things, picture := manyThings(1), blank(900, 800)
	stamp(picture, export, image.Pt(250, 400), -0.5, 0.5, math.Pi/2)
	stamp(export, symbol(t, things[0]), image.Pt(980, 420), 2, 2, 0)
	stamp(picture, export, image.Pt(664, 400), -0.5, 0.5, math.Pi/2)
	expect(t, hauled(jpegOf(t, picture)), things, "a QR code cannot be read")
}

func TestEveryFrameOfAGIFIsSearched(t *testing.T) {
	things := manyThings(2)
	first, second := symbol(t, things[0]), symbol(t, things[1])
	data := gifOf(t, blank(300, 300), first, first, blank(300, 300), second)
	expect(t, hauled(data), things)
	expect(t, hauled(data[:len(data)-100]), things[:1], "it ends after frame 4")

	long := gifOf(t, slices.Repeat([]image.Image{blank(1, 1)}, maxFrames+1)...)
	binary.LittleEndian.PutUint32(long[6:], 1<<16|1) // a screen of one pixel
	expect(t, hauled(long), nil, "only 500 of its 501 frames")
}

func TestAnUnsupportedFormIsNamedAndNotCalledDamaged(t *testing.T) {
	var bitmap bytes.Buffer
	if err := bmp.Encode(&bitmap, image.NewGray(image.Rect(0, 0, 8, 8))); err != nil {
		t.Fatal(err)
	}
	changed := func(data []byte, at int, to byte) []byte {
		data = slices.Clone(data)
		data[at] = to
		return data
	}
	photo := jpegOf(t, blank(8, 8))
	frame := bytes.Index(photo, []byte{0xff, 0xc0})
	for form, data := range map[string][]byte{
		"an RLE-compressed BMP picture":    changed(bitmap.Bytes(), 30, 1),
		"a 16-bit BMP picture":             changed(bitmap.Bytes(), 28, 16),
		"an OS/2 BMP picture":              changed(bitmap.Bytes(), 14, 12),
		"an arithmetic-coded JPEG picture": changed(photo, frame+1, 0xc9),
		"a 12-bit JPEG picture":            changed(photo, frame+4, 12),
		"an animated WebP picture":         []byte("RIFF\x16\x00\x00\x00WEBPVP8X\x0a\x00\x00\x00\x02\x00\x00\x00\x07\x00\x00\x07\x00\x00"),
		"a HEIC picture":                   []byte("\x00\x00\x00\x18ftypheic"),
		"a PDF document":                   []byte("%PDF-1.7\n"),
		"a 7z archive":                     []byte("7z\xbc\xaf\x27\x1c"),
	} {
		expect(t, hauled(data), nil, form+" is not supported")
	}
}

func TestAnAnimatedPNGSaysThatFramesWereLeftOut(t *testing.T) {
	const afterHeader = 33
	things := manyThings(1)
	chunk := []byte("\x00\x00\x00\x08acTL\x00\x00\x00\x02\x00\x00\x00\x00")
	chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
	expect(t, hauled(slices.Insert(encoded(t, symbol(t, things[0])), afterHeader, chunk...)), things, "only its first frame")
}

func TestAShapeInACardsArtIsNotTakenForACodeThatCannotBeRead(t *testing.T) {
	things, card := manyThings(1), blank(1320, 820)
	paint(card, image.Rect(24, 24, 664, 796), color.RGBA{40, 120, 120, 255})
	stamp(card, symbol(t, things[0]), image.Pt(980, 420), 1.5, 1.5, 0)
	stamp(card, symbol(t, things[0]), image.Pt(340, 420), 1, 1, 0)
	paint(card, image.Rect(100, 380, 600, 700), color.White) // which leaves its two upper marks
	if h := hauled(jpegOf(t, card)); len(h.Problems) == 0 {
		t.Fatal("the shape is passed over even with no seal to show that this is a card")
	}
	paint(card, image.Rect(1188, 46, 1248, 106), color.RGBA{180, 60, 45, 255})
	expect(t, hauled(jpegOf(t, card)), things)
}
