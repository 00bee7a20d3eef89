package widget

import (
	"fmt"
	"image"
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
	strokes := icon.strokes()
	pix := make([]byte, 4*side*side)
	cell := iconGrid / float32(side)
	for i := range side * side {
		at := mgl32.Vec2{float32(i%side) + 0.5, float32(i/side) + 0.5}.Mul(cell)
		out := float32(iconGrid)
		for _, s := range strokes {
			out = min(out, s.distance(at))
		}
		cover := byte(255 * scalar.Clamp(0.5-out/cell, 0, 1))
		copy(pix[4*i:], []byte{cover, cover, cover, cover})
	}
	return pix
}

func (s stroke) distance(at mgl32.Vec2) float32 {
	nearest := at.Sub(s.points[0]).Len()
	inside := false
	for i, to := range s.points[1:] {
		from := s.points[i]
		along, off := to.Sub(from), at.Sub(from)
		nearest = min(nearest, off.Sub(along.Mul(scalar.Clamp(off.Dot(along)/max(along.Dot(along), 1e-6), 0, 1))).Len())
		if (from[1] > at[1]) != (to[1] > at[1]) && off[0] < along[0]*off[1]/along[1] {
			inside = !inside
		}
	}
	if s.filled && inside {
		nearest = -nearest
	}
	return nearest - s.radius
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
