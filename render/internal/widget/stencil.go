package widget

import (
	"fmt"
	"image"
	"math"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/paint"
)

const (
	iconGrid   = 24
	iconStroke = 0.82 // half a line's width
)

type iconSize struct {
	icon Icon
	px   int
}

// Icon draws an icon of some size around a point. Each is rendered once, for the very pixels that it covers.
func (k *Kit) Icon(icon Icon, middle mgl32.Vec2, size float32, color assets.Color) {
	if k.Alpha <= 0 {
		return
	}
	key := iconSize{icon, max(1, int(size*k.PerPt+0.5))}
	corner := k.Pixels(Around(middle, size, size)).Min
	pixels := image.Rect(0, 0, key.px, key.px).Add(corner)
	name := stampKey{icon: icon, sizePx: float64(key.px)}
	k.letter(name, pixels, color, func(onto *ebiten.Image, offset image.Point, tint ebiten.ColorScale) {
		options := ebiten.DrawImageOptions{ColorScale: tint}
		options.GeoM.Translate(float64(corner.X+offset.X), float64(corner.Y+offset.Y))
		paint.Blit(onto, k.iconImage(key), &options)
	})
}

func (k *Kit) iconImage(key iconSize) *ebiten.Image {
	if k.icons[key] == nil {
		k.icons[key] = ebiten.NewImage(key.px, key.px)
		k.icons[key].WritePixels(key.icon.stencil(key.px))
	}
	return k.icons[key]
}

func (k *Kit) forgetIcons() {
	for _, icon := range k.icons {
		icon.Deallocate()
	}
	clear(k.icons)
}

// stroke is a line through some points.
type stroke struct {
	points []mgl32.Vec2
	radius float32
	filled bool
}

// stencil is the icon in white, shaded by each pixel's distance from its strokes.
func (icon Icon) stencil(side int) []byte {
	pix := make([]byte, 4*side*side)
	cell := iconGrid / float32(side)
	nearest := make([]float32, side*side)
	for _, s := range icon.strokes() {
		s.measure(nearest, side)
		for i, distance := range nearest {
			if s.filled && s.encloses(mgl32.Vec2{float32(i%side) + 0.5, float32(i/side) + 0.5}.Mul(cell)) {
				distance = -distance
			}
			cover := max(pix[4*i], byte(255*scalar.Clamp(0.5-(distance-s.radius)/cell, 0, 1)))
			pix[4*i], pix[4*i+1], pix[4*i+2], pix[4*i+3] = cover, cover, cover, cover
		}
	}
	return pix
}

// measure gives each pixel its distance from the line. Only those near a piece of it are visited; the others are far.
func (s stroke) measure(nearest []float32, side int) {
	for i := range nearest {
		nearest[i] = iconGrid
	}
	cell := iconGrid / float32(side)
	span := func(a, b float32) (first, last int) {
		return max(int((min(a, b)-s.radius)/cell)-1, 0), min(int((max(a, b)+s.radius)/cell)+1, side-1)
	}
	for i, to := range s.points {
		from := s.points[max(i-1, 0)]
		along := to.Sub(from)
		left, right := span(from[0], to[0])
		top, bottom := span(from[1], to[1])
		for y := top; y <= bottom; y++ {
			for x := left; x <= right; x++ {
				off := mgl32.Vec2{float32(x) + 0.5, float32(y) + 0.5}.Mul(cell).Sub(from)
				off = off.Sub(along.Mul(scalar.Clamp(off.Dot(along)/max(along.Dot(along), 1e-6), 0, 1)))
				nearest[y*side+x] = min(nearest[y*side+x], float32(math.Sqrt(float64(off.LenSqr()))))
			}
		}
	}
}

func (s stroke) encloses(at mgl32.Vec2) (inside bool) {
	for i, to := range s.points[1:] {
		from := s.points[i]
		if (from[1] > at[1]) != (to[1] > at[1]) && at[0]-from[0] < (to[0]-from[0])*(at[1]-from[1])/(to[1]-from[1]) {
			inside = !inside
		}
	}
	return inside
}

func (icon Icon) strokes() (strokes []stroke) {
	words := strings.Fields(string(icon))
	number := func() float32 {
		n, err := strconv.ParseFloat(words[0], 32)
		if err != nil {
			panic(fmt.Sprintf("widget: the icon %q needs a number in place of %q", icon, words[0]))
		}
		words = words[1:]
		return float32(n)
	}
	point := func() mgl32.Vec2 { return mgl32.Vec2{number(), number()} }
	for len(words) > 0 {
		letter := words[0]
		words = words[1:]
		if letter == "M" || letter == "A" || letter == "D" {
			strokes = append(strokes, stroke{radius: iconStroke})
		}
		switch s := &strokes[len(strokes)-1]; letter {
		case "M", "L":
			s.points = append(s.points, point())
		case "Q":
			from := s.points[len(s.points)-1]
			pull := point()
			to := point()
			for n := range 8 {
				s.points = append(s.points, mgl32.QuadraticBezierCurve2D(float32(n+1)/8, from, pull, to))
			}
		case "A":
			middle := point()
			radius := number()
			from := number()
			to := number()
			for n := range 33 {
				sin, cos := scalar.Sincos(mgl32.DegToRad(scalar.Mix(from, to, float32(n)/32)))
				s.points = append(s.points, middle.Add(mgl32.Vec2{cos, sin}.Mul(radius)))
			}
		case "D":
			s.points = []mgl32.Vec2{point()}
			s.radius = number()
		case "F":
			s.filled = true
		default:
			panic(fmt.Sprintf("widget: the icon %q has the unknown letter %q", icon, letter))
		}
	}
	return strokes
}
