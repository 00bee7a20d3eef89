package exchange

import (
	"image"
	"image/color"
	"slices"

	"nishiki/internal/exchange/blobs"
	"nishiki/internal/exchange/qrscan"
)

// layout is where an exported picture has its QR code, paper and water, in its pixels from the middle of its red seal.
// They show that there is a card even when nothing is left of the code.
type layout struct {
	code         image.Point
	paper, water []image.Point
}

const sealPx, codeReachPx = 60, 300

var layouts = [...]layout{
	{ // This follows DrawPostcard in render/ui, whose mat is the colour of deep water.
		code:  image.Pt(250, 706),
		paper: []image.Point{{-52, 0}, {0, -44}, {250, -44}, {552, -30}, {552, 100}, {-52, 300}, {-30, 1062}, {530, 1062}},
		water: []image.Point{{0, -72}, {-600, -72}, {-88, 700}, {588, 0}, {588, 700}, {-1304, 0}, {-1304, 1000}, {-600, 1100}},
	},
	{ // The first release drew a card in a pool, beside its code.
		code:  image.Pt(-238, 344),
		paper: []image.Point{{-58, 0}, {46, 0}, {-150, -30}, {-300, -30}, {-530, -30}, {-530, 690}, {30, 700}},
		water: []image.Point{
			{-578, -16}, {-578, 684}, {-1158, -16}, {-1158, 324}, {-1158, 514}, {-1158, 684},
			{-1158, 64}, {-1158, 90}, // on a sheet, these tell a card from the one above it, seen upside down
		},
	},
}

func isSeal(c color.RGBA) bool { return c.R > 120 && c.G < c.R/4*3 && c.B < c.R/4*3 }

func isPaper(c color.RGBA) bool { return c.R > 200 && c.G > 190 && c.B > 160 }

func isWater(c color.RGBA) bool { return int(c.G) > int(c.R)+10 && int(c.B) > int(c.R)+10 }

// postcardsWithoutCode gives the place of the QR code on each exported picture for which none was found.
func postcardsWithoutCode(picture *image.RGBA, codes []qrscan.Code) (places []image.Point) {
	for _, seal := range findSeals(picture) {
		at, ok := codePlace(picture, seal)
		reach := image.Rectangle{Min: at, Max: at}.Inset(-codeReachPx * seal.Dx() / sealPx)
		if ok && !slices.ContainsFunc(codes, func(code qrscan.Code) bool { return code.At.In(reach) }) {
			places = append(places, at)
		}
	}
	return places
}

func findSeals(picture *image.RGBA) []image.Rectangle {
	finder := blobs.Finder{Mask: 1, Want: 1, Keep: func(box image.Rectangle, pixels int) bool {
		short, long := min(box.Dx(), box.Dy()), max(box.Dx(), box.Dy())
		return short >= 8 && 4*long <= 5*short && 3*pixels >= short*long
	}}
	row := make([]uint8, picture.Rect.Dx())
	for y := range picture.Rect.Dy() {
		clear(row)
		pixels := picture.Pix[y*picture.Stride:]
		for x := range row {
			if pixel := pixels[4*x : 4*x+3]; isSeal(color.RGBA{R: pixel[0], G: pixel[1], B: pixel[2]}) { // not a colour: a pixel
				row[x] = 1
			}
		}
		finder.AddRow(y, row)
	}
	finder.AddRow(picture.Rect.Dy(), nil)
	return finder.Found
}

func codePlace(picture *image.RGBA, seal image.Rectangle) (at image.Point, ok bool) {
	for _, l := range layouts {
		if at, ok := l.codePlace(picture, seal); ok {
			return at, true
		}
	}
	return image.Point{}, false
}

// codePlace tries the layout around a seal at each quarter turn, mirrored too, and at about the seal's size.
func (l layout) codePlace(picture *image.RGBA, seal image.Rectangle) (at image.Point, ok bool) {
	middle := seal.Min.Add(seal.Max).Div(2)
	for way := range 8 {
		for percent := 84; percent <= 124; percent++ {
			place := func(spot image.Point) image.Point {
				return middle.Add(oriented(spot, way).Mul(percent * (seal.Dx() + seal.Dy())).Div(200 * sealPx))
			}
			all := func(spots []image.Point, is func(color.RGBA) bool) bool {
				return !slices.ContainsFunc(spots, func(spot image.Point) bool {
					at := place(spot)
					return !is(picture.RGBAAt(at.X, at.Y))
				})
			}
			if all(l.paper, isPaper) && all(l.water, isWater) {
				return place(l.code), true
			}
		}
	}
	return image.Point{}, false
}

// oriented turns a point by way quarter turns. From 4 on it also mirrors it.
func oriented(p image.Point, way int) image.Point {
	if way >= 4 {
		p.X = -p.X
	}
	for range way % 4 {
		p = image.Pt(-p.Y, p.X)
	}
	return p
}
