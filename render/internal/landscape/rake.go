package landscape

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
)

// Footing is where a solid thing meets the ground, as a box with round corners.
type Footing struct {
	At    mgl32.Vec2
	Along mgl32.Vec2 // the unit way of its first side
	HalfM mgl32.Vec2
}

// ringsM is how far from a stone its rings reach, with a little to spare.
func (g *Ground) ringsM() float32 { return 4.5 * g.RakeSpacing }

// rake draws the distance to the nearest stone for the tiles being baked, from which covers.kage makes rings.
type rake struct {
	paint.Batch
	shader           *paint.Shader
	spacingM, reachM float32
	sunward          mgl32.Vec2
}

var keepMost = ebiten.Blend{
	BlendFactorSourceRGB: ebiten.BlendFactorOne, BlendFactorDestinationRGB: ebiten.BlendFactorOne,
	BlendFactorSourceAlpha: ebiten.BlendFactorOne, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
	BlendOperationRGB: ebiten.BlendOperationMax, BlendOperationAlpha: ebiten.BlendOperationMax,
}

// add lays the stones near an area, which has a square of shadePx from a corner on.
func (r *rake) add(things Things, area view.Area, corner image.Point) {
	const roundestM = 0.8 // a building's rings keep its shape
	perMetre := shadePx / (area.East - area.West)
	for foot := range things.Footings(area.Grown(r.reachM)) {
		box := view.Around(foot.At, foot.HalfM.Len()+r.reachM)
		if !box.Overlaps(area) {
			continue
		}
		west, east := max(box.West, area.West), min(box.East, area.East)
		north, south := max(box.North, area.North), min(box.South, area.South)
		local := func(way mgl32.Vec2) (along, across float32) {
			return way.Dot(foot.Along), way[1]*foot.Along[0] - way[0]*foot.Along[1]
		}
		v := ebiten.Vertex{ColorR: foot.HalfM[0], ColorG: foot.HalfM[1], ColorB: min(foot.HalfM[0], foot.HalfM[1], roundestM), ColorA: r.reachM}
		v.Custom2, v.Custom3 = local(r.sunward.Mul(0.2 * r.spacingM))
		first := uint32(len(r.Vertices))
		for _, at := range [...]mgl32.Vec2{{west, north}, {east, north}, {east, south}, {west, south}} {
			v.DstX, v.DstY = float32(corner.X)+(at[0]-area.West)*perMetre, float32(corner.Y)+(at[1]-area.North)*perMetre
			v.Custom0, v.Custom1 = local(at.Sub(foot.At))
			r.Vertices = append(r.Vertices, v)
		}
		r.Quad(first, first+1, first+2, first+3)
	}
}

func (r *rake) draw(onto *ebiten.Image) {
	r.shader.Blend = keepMost
	r.Draw(onto, r.shader)
}
