package preview

import (
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/procgen/model"
)

// standing is a model in its place.
type standing struct {
	model *model.Model
	at    mgl32.Vec3
	turn  float32
}

// sheetStep is how many texels across the sprite sheet one of sprites stands for.
const sheetStep = 4

// sprites is a small copy of the sprite sheet: the brightness of each texel, or 0 outside the outline.
var sprites = sync.OnceValue(func() []uint8 {
	pix := model.Sheet()
	var small []uint8
	for y := sheetStep / 2; y < model.SheetHeightPx; y += sheetStep {
		for x := sheetStep / 2; x < model.SheetWidthPx; x += sheetStep {
			texel := pix[4*(y*model.SheetWidthPx+x):]
			small = append(small, texel[0]/128*texel[1])
		}
	}
	return small
})

// face is a triangle of a standing model. Its other fields have a value for each corner.
type face struct {
	corners        [3]mgl32.Vec3
	points         [3]*model.Packed
	sheetX, sheetY mgl32.Vec3
}

// brightness is that of the face's sprite: 1 is plain, and 0 is a hole.
func (f *face) brightness(sheet []uint8, weights mgl32.Vec3) float32 {
	x, y := int(f.sheetX.Dot(weights))/sheetStep, int(f.sheetY.Dot(weights))/sheetStep
	return float32(sheet[min(y*model.SheetWidthPx/sheetStep+x, len(sheet)-1)]) / 128
}

func (s standing) faces(level int, visit func(*face)) {
	mesh, turned := &s.model.Meshes[level], mgl32.Rotate3DY(-s.turn)
	var f face
	for triangle := range slices.Chunk(mesh.Indices, 3) {
		for i, index := range triangle {
			f.points[i] = &mesh.Points[index]
			f.corners[i] = s.at.Add(turned.Mul3x1(f.points[i].At))
			f.sheetX[i], f.sheetY[i] = f.points[i].Sheet()
		}
		visit(&f)
	}
}

// castShadow shades the ground under a model, as if that were level.
func (c *canvas) castShadow(thing standing) {
	sheet := sprites()
	thing.faces(1, func(f *face) {
		var pixels [3]mgl32.Vec2
		for i, at := range f.corners {
			at[1] = max(at[1], thing.at[1])
			pixels[i] = c.project(at.Sub(sun.Mul((at[1] - thing.at[1]) / sun[1])))
		}
		c.fill(pixels, func(pixel int, weights mgl32.Vec3) {
			c.shaded[pixel] = c.shaded[pixel] || f.brightness(sheet, weights) > 0
		})
	})
}

func (c *canvas) paintModel(thing standing) {
	sheet, ownSun := sprites(), mgl32.Rotate3DY(thing.turn).Mul3x1(sun)
	thing.faces(0, func(f *face) {
		var pixels [3]mgl32.Vec2
		var heights, red, green, blue mgl32.Vec3
		for i, point := range f.points {
			light := c.light(point.Facing(&ownSun))
			r, g, b := point.RGB()
			red[i], green[i], blue[i] = r*light, g*light, b*light
			pixels[i], heights[i] = c.project(f.corners[i]), f.corners[i][1]
		}
		c.fill(pixels, func(pixel int, weights mgl32.Vec3) {
			const tieM = 0.02 // what lies flat on something is drawn after it
			heightM, brightness := heights.Dot(weights), f.brightness(sheet, weights)
			if brightness > 0 && heightM > c.heights[pixel]-tieM {
				c.heights[pixel] = max(c.heights[pixel], heightM)
				c.set(pixel, assets.Color{red.Dot(weights), green.Dot(weights), blue.Dot(weights)}.Scale(brightness))
			}
		})
	})
}
