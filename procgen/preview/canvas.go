package preview

import (
	"image"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
)

// The view looks down from the south, at about the pitch of the game's own.
const sinPitch, cosPitch = 0.77, 0.638

// northM moves the view's middle, to leave room for the crowns of the trees behind the ponds.
const northM = 1.6

// sun points at the sun, which is high in the south-west.
var sun = mgl32.Vec3{-0.42, 0.85, 0.32}

// canvas is a picture in parallel projection.
type canvas struct {
	picture *image.RGBA
	look    *look
	middle  mgl32.Vec2 // in pixels
	perM    float32
	heights []float32 // of what each pixel shows. The view is from above, so the higher thing is the nearer.
	shaded  []bool    // whether a shadow falls on each pixel's ground
}

// newCanvas shows at least half a width and depth about the origin.
func newCanvas(size image.Point, half mgl32.Vec2, look *look) *canvas {
	middle := mgl32.Vec2{float32(size.X), float32(size.Y)}.Mul(0.5)
	return &canvas{
		picture: image.NewRGBA(image.Rectangle{Max: size}), look: look,
		middle: middle, perM: min(middle[0]/half[0], middle[1]/(half[1]*sinPitch)),
		heights: slices.Repeat([]float32{-math.MaxFloat32}, size.X*size.Y), shaded: make([]bool, size.X*size.Y),
	}
}

func (c *canvas) project(at mgl32.Vec3) mgl32.Vec2 {
	return mgl32.Vec2{c.middle[0] + at[0]*c.perM, c.middle[1] + ((at[2]+northM)*sinPitch-at[1]*cosPitch)*c.perM}
}

// under is the place at some height that shows at a pixel.
func (c *canvas) under(x, y int, heightM float32) mgl32.Vec2 {
	return mgl32.Vec2{(float32(x) - c.middle[0]) / c.perM, ((float32(y)-c.middle[1])/c.perM+heightM*cosPitch)/sinPitch - northM}
}

// near reports whether something that stands at a place could show.
func (c *canvas) near(at mgl32.Vec2) bool {
	const reachM = 3
	off := c.project(mgl32.Vec3{at[0], 1, at[1]}).Sub(c.middle)
	return scalar.Abs(off[0]) < c.middle[0]+reachM*c.perM && scalar.Abs(off[1]) < c.middle[1]+reachM*c.perM
}

func (c *canvas) set(pixel int, color assets.Color) {
	for i := range 3 {
		c.picture.Pix[4*pixel+i] = uint8(255 * scalar.Clamp(color[i], 0, 1))
	}
	c.picture.Pix[4*pixel+3] = 255
}

// light is the brightness of a surface whose normal has some dot product with the sun.
func (c *canvas) light(facing float32) float32 {
	return c.look.Ambient + c.look.Sunlight*max(facing, 0)
}

// fill visits the pixels of a triangle, with the weights of its corners.
func (c *canvas) fill(corners [3]mgl32.Vec2, visit func(pixel int, weights mgl32.Vec3)) {
	a, ab, ac := corners[0], corners[1].Sub(corners[0]), corners[2].Sub(corners[0])
	area := ab[0]*ac[1] - ab[1]*ac[0]
	if area == 0 {
		return
	}
	span := func(axis, pixels int) (first, last int) {
		least := min(corners[0][axis], corners[1][axis], corners[2][axis])
		most := max(corners[0][axis], corners[1][axis], corners[2][axis])
		return max(scalar.Floor(least)+1, 0), min(scalar.Floor(most), pixels-1)
	}
	width := c.picture.Rect.Dx()
	left, right := span(0, width)
	top, bottom := span(1, c.picture.Rect.Dy())
	for y := top; y <= bottom; y++ {
		for x := left; x <= right; x++ {
			east, south := float32(x)-a[0], float32(y)-a[1]
			second := (east*ac[1] - south*ac[0]) / area
			third := (ab[0]*south - ab[1]*east) / area
			if second >= 0 && third >= 0 && second+third <= 1 {
				visit(y*width+x, mgl32.Vec3{1 - second - third, second, third})
			}
		}
	}
}
