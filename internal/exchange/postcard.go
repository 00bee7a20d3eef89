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

// postcard is an exported picture, somewhere in a larger one.
type postcard struct {
	bounds image.Rectangle
	code   image.Point // where its QR code belongs
	reach  int         // how far from there the code may be found
}

func (p postcard) isOwn(code qrscan.Code) bool {
	return code.At.In(image.Rectangle{Min: p.code, Max: p.code}.Inset(-p.reach))
}

// reconcile corrects a search by the exported pictures that it went over. It drops what only looked like a code
// in a card's art. missing has the place of the code on each such picture for which none was found.
func reconcile(picture *image.RGBA, found []qrscan.Code) (codes []qrscan.Code, missing []image.Point) {
	codes = slices.Clone(found)
	for _, seal := range findSeals(picture) {
		card, ok := postcardAround(picture, seal)
		if !ok {
			continue
		}
		codes = slices.DeleteFunc(codes, func(code qrscan.Code) bool { return !code.Readable && code.At.In(card.bounds) && !card.isOwn(code) })
		if !slices.ContainsFunc(codes, card.isOwn) {
			missing = append(missing, card.code)
		}
	}
	return codes, missing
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

func postcardAround(picture *image.RGBA, seal image.Rectangle) (postcard, bool) {
	for _, l := range layouts {
		if card, ok := l.fit(picture, seal); ok {
			return card, true
		}
	}
	return postcard{}, false
}

// fit tries the layout around a seal at each quarter turn, mirrored too, and at about the seal's size.
func (l layout) fit(picture *image.RGBA, seal image.Rectangle) (postcard, bool) {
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
				card := postcard{code: place(l.code), reach: codeReachPx * seal.Dx() / sealPx}
				for _, spot := range slices.Concat(l.paper, l.water) {
					card.bounds = card.bounds.Union(image.Rect(0, 0, 1, 1).Add(place(spot)))
				}
				return card, true
			}
		}
	}
	return postcard{}, false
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
