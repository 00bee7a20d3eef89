package landscape

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/terrain"
	"nishiki/render/internal/paint"
)

const (
	// tuftsAcross is how many squares along a tile may each have a tuft, as long as they are no smaller than tuftGapM.
	tuftsAcross = 8
	tuftGapM    = 1.0 / 16
	// Tufts grow from nothing to their full size between these heights in pixels.
	leastTuftPx, wholeTuftPx = 4.5, 8
)

// tuft is a few blades of grass.
type tuft struct {
	at     mgl32.Vec3
	size   float32 // 1 is usual
	own    float32 // a number from 0 to 1
	flower uint8   // 0 for none, or one of three colours
	hangs  uint8   // 0, or the way in which it hangs over the water, in 255ths of a turn
	kept   bool    // the tile's parent has it too
}

// grass lays the tufts of the tiles in view. A tile has all of its parent's and three times as many more, which grow
// as the camera nears, so the picture always has about the same number and none pops.
type grass struct {
	shader *paint.Shader
	batch  paint.Batch
}

// Breeze is the wind in the grass. Its fields are uniforms.
type Breeze struct {
	Wind                float32 // 1 is a fair breeze
	GustSize, GustDrift float32 // metres, and how many of them the gusts have come
	Nod                 float32 // radians
}

// sow finds a tile's tufts. A square's tuft is that of one of its quarters, down to the smallest squares.
func (t *tile) sow(shore *terrain.Shore, look *Ground) {
	gapM := max(t.sideM/tuftsAcross, tuftGapM)
	across := int(t.sideM / gapM)
	t.tufts = make([]tuft, 0, across*across/2)
	quarter := func(column, row int, gapM float32) (east, south int) {
		chosen := int(4 * scalar.Hash(column, row, uint32(gapM/tuftGapM)))
		return chosen % 2, chosen / 2
	}
	for i := range across * across {
		column, row := scalar.Floor(t.corner[0]/gapM)+i%across, scalar.Floor(t.corner[1]/gapM)+i/across
		east, south := quarter(column>>1, row>>1, 2*gapM)
		kept := east == column&1 && south == row&1 || across < tuftsAcross
		for sideM := gapM; sideM > tuftGapM; sideM /= 2 {
			east, south = quarter(column, row, sideM)
			column, row = 2*column+east, 2*row+south
		}
		at := mgl32.Vec2{float32(column) + scalar.Hash(column, row, 21), float32(row) + scalar.Hash(column, row, 22)}.Mul(tuftGapM)
		grown := growthAt(shore, look, at)
		if scalar.Hash(column, row, 23) >= grown.share {
			continue
		}
		blades := tuft{at: mgl32.Vec3{at[0], shore.Height(at), at[1]}, own: scalar.Hash(column, row, 27), kept: kept}
		blades.size = grown.size * (0.75 + 0.5*scalar.Hash(column, row, 26))
		if scalar.Hash(column, row, 28) < grown.flowering {
			blades.flower = grown.flower
		}
		if grown.hanging && scalar.Hash(column, row, 31) < 0.75 {
			way := shore.Offshore(at)
			turns := scalar.Atan2(way[1], way[0])/scalar.Tau + 1 + 0.2*(blades.own-0.5)
			blades.hangs = uint8(1 + int(255*turns)%255)
		}
		t.tufts = append(t.tufts, blades)
	}
}

func (g *grass) lay(t *tiles, light *paint.Light, look *turf) {
	g.batch.Reset()
	for _, leaf := range t.leaves {
		front := leaf.pictured()
		// A leaf shows with at most innerPx pixels to its side, over the sharpness.
		if !look.Grass || front == nil || tallestTuft*look.GrassHeight/leaf.sideM*innerPx/t.sharpness < leastTuftPx {
			continue
		}
		if leaf.tufts == nil {
			leaf.sow(t.ground.Shore, &look.Ground)
		}
		g.add(t, leaf, front, paint.Over(light.Ambient, front.light.Ambient), look)
	}
	g.shader.Uniforms["Downwind"] = t.lens.Right[0]*0.9 + t.lens.Right[2]*0.4
}

// add lays a leaf's tufts, which take their colours from the picture of front.
func (g *grass) add(t *tiles, leaf, front *tile, tint assets.Color, look *turf) {
	coarsens := t.coarsens(leaf)
	rise := 0.6 + 0.4*t.lens.Up[1] // from above, blades still arch outward
	for i := range leaf.tufts {
		blades := &leaf.tufts[i]
		x, y, nearness := t.lens.Project(blades.at[0], blades.at[1], blades.at[2])
		heightPx := look.GrassHeight * blades.size * t.lens.FocalPx * nearness
		if look.Snow > 0 { // it buries all but the tallest
			heightPx *= scalar.Smoothstep(0, 0.15, 1.15-look.Snow*(2.05+1.3*blades.own-0.7*blades.size))
		}
		heightPx *= scalar.Smoothstep(leastTuftPx, wholeTuftPx, heightPx)
		if coarsens && !blades.kept {
			heightPx *= 1 - t.coarseness(leaf, blades.at[0], blades.at[2])
		}
		if heightPx < 2 || x < -heightPx || x > t.lens.Width+heightPx || y < -heightPx || y > t.lens.Height+heightPx {
			continue
		}
		rootX, rootY := front.texel(blades.at[0], blades.at[2])
		deep := scalar.Clamp(1.11-0.11*blades.size, 0, 1) // tall blades shade each other
		own := blades.own
		if own < look.Flowers {
			own += 2 * float32(blades.flower)
		}
		across, tip := mgl32.Vec2{0.7, 0}, mgl32.Vec2{0, -rise}
		if blades.hangs > 0 {
			way := scalar.Direction(float32(blades.hangs-1) * (scalar.Tau / 255))
			tip = mgl32.Vec2{way[0]*t.lens.Right[0] + way[1]*t.lens.Right[2], -way[0]*t.lens.Up[0] - way[1]*t.lens.Up[2] - 0.15}
			across = mgl32.Vec2{-tip[1], tip[0]}.Mul(0.8)
		}
		first := uint32(len(g.batch.Vertices))
		g.batch.Indices = append(g.batch.Indices, first, first+1, first+2)
		vertices := g.batch.Extend(len(tuftCorners))
		for n, corner := range &tuftCorners {
			v := &vertices[n]
			v.DstX = x + (corner.across*across[0]+corner.up*tip[0])*heightPx
			v.DstY = y + (corner.across*across[1]+corner.up*tip[1])*heightPx
			v.SrcX, v.SrcY = rootX, rootY
			v.ColorR, v.ColorG, v.ColorB, v.ColorA = deep*tint[0], deep*tint[1], deep*tint[2], own
			v.Custom0, v.Custom1 = corner.across, corner.up
			v.Custom2, v.Custom3 = blades.at[0]+0.5*blades.at[2], heightPx
		}
	}
}

// tuftCorners is the triangle from which grass.kage cuts a tuft.
var tuftCorners = [...]struct{ across, up float32 }{{0, -0.45}, {1.1, 1}, {-1.1, 1}}

// DrawGrass draws the blades over the land.
func (p *Painter) DrawGrass(onto paint.Rows, breeze Breeze) {
	g := &p.grass
	paint.Bind(g.shader, &breeze)
	g.shader.Images[0], g.shader.Blend = p.atlas.image, ebiten.BlendSourceOver
	p.excerpt.For(onto, &g.batch, g.batch.Indices).Draw(onto.Image(), g.shader)
}
