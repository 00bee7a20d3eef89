package fish

import (
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/paint"
)

// A ribbon is a flat strip along the spine, from which koi_outline.kage cuts a koi. Its vertices hold their places
// along and across the koi in SrcX and SrcY, in koi lengths, and the shape from ribbonShape in ColorB.

// ribbonShape packs 5 bits each of the pectorals' spread, the koi's length and the pectorals' length, and then widthBits.
func ribbonShape(k *Koi) float32 { return float32(k.Sketch.shape | fiveBits(k.Pose.Fan, 0, 1)) }

// strip walks a stroke from ahead of the nose to past the tail, in the koi's own level plane.
type strip struct {
	stroke
	ribs [maxRibs]rib
}

const maxRibs = 20

// bendsFromPx is the length on screen under which a koi is one straight quad. Each further bendsFromPx adds a rib.
const bendsFromPx = 12

type rib struct {
	vertebra
	along float32
}

// lay spaces count ribs, with a margin in koi lengths at either end. Two ribs swing by the share unlikeSpeck.
func (s *strip) lay(k *Koi, l *look, count int, margin, unlikeSpeck float32) []rib {
	ribs := s.ribs[:count]
	ribs[0] = rib{vertebra{x: components.Shoulder + margin, cos: 1}, -margin}
	if end := k.Sketch.length + margin; count == 2 {
		swing := -0.6*k.Pose.Bend[1] - 0.3*l.GlideSway*fastSin(k.Pose.Beat)
		ribs[1] = rib{vertebra{x: components.Shoulder - end, z: swing * unlikeSpeck, cos: 1}, end}
		return ribs
	}
	s.set(&k.Pose, l)
	// The head is stiff, so the first span can be the longest.
	gap := (k.Sketch.length + margin - components.Shoulder) / (float32(count) - 1.5)
	r, span := rib{along: components.Shoulder}, gap/2
	for i := 1; i < count; i++ {
		sin, cos := sincos(s.turn(r.along + span/2))
		r = rib{vertebra{r.x - cos*span, r.z - sin*span, cos, sin}, r.along + span}
		if i > 1 {
			ribs[i-1].cos, ribs[i-1].sin = (ribs[i-1].cos+cos)/2, (ribs[i-1].sin+sin)/2
		}
		ribs[i], span = r, gap
	}
	return ribs
}

// ribbon appends a distant koi for koi_far.kage. It is so small that perspective is the same all over it.
// ColorR holds the direction of its right on the screen, and ColorG the angle around it that faces the camera.
func (s *strip) ribbon(batch *paint.Batch, sc *scene, k *Koi, c *coat, seen *visibleKoi) {
	lens := sc.lens
	ahead, up, right := sc.directionsOf(&k.Pose)
	offX := (seen.px - lens.Width/2) / lens.FocalPx
	offY := (lens.Height/2 - seen.py) / lens.FocalPx
	forward := vecOf(lens.Forward)
	toRight := vecOf(lens.Right).step(forward, -offX)
	toUp := vecOf(lens.Up).step(forward, -offY)
	toEye := toRight.cross(toUp)
	aheadX := toRight.dot(ahead) * seen.lengthPx
	aheadY := -toUp.dot(ahead) * seen.lengthPx
	rightX := toRight.dot(right) * seen.lengthPx
	rightY := -toUp.dot(right) * seen.lengthPx

	count := min(2+int(seen.lengthPx/bendsFromPx), maxRibs)
	pixel := 1 / seen.lengthPx
	half := k.Sketch.halfWidthWith(k.Pose.Fan) + pixel*(0.5+3*k.Highlight)
	c.tilt(toEye.unit().dot(ahead))
	var v ebiten.Vertex
	c.stamp(&v, trunkPart)
	v.ColorR = fastAtan2(-aheadX, -aheadY)
	v.ColorG = fastAtan2(toEye.dot(right), toEye.dot(up)) * (1 - 0.8*sc.showBack)
	v.ColorB, v.ColorA = ribbonShape(k), k.Opacity+c.grades
	// A trunk is round, so it keeps its width however it is turned.
	aheadPx := scalar.Sqrt(aheadX*aheadX + aheadY*aheadY + tiny)
	wideX := -aheadY / aheadPx * seen.lengthPx * half
	wideY := aheadX / aheadPx * seen.lengthPx * half
	flat := flatKoi{seen.px + sc.left, seen.py + sc.top, aheadX, aheadY, rightX, rightY, wideX, wideY, half}
	flat.add(batch, &v, s.lay(k, sc.look, count, pixel*(1+3*k.Highlight), sc.unlikeSpeck(seen.lengthPx)))
}

// flatKoi places a koi's level plane on the screen, in pixels.
type flatKoi struct {
	x, y                           float32 // of its shoulder
	aheadX, aheadY, rightX, rightY float32 // a koi's length each way
	wideX, wideY                   float32 // from the middle of its ribbon to the right edge
	half                           float32 // that distance in koi lengths
}

// add appends a ribbon of vertices that are otherwise like v.
func (f *flatKoi) add(batch *paint.Batch, v *ebiten.Vertex, ribs []rib) {
	first := uint32(len(batch.Vertices))
	added := batch.Extend(2 * len(ribs))
	for i := range ribs {
		r := &ribs[i]
		x := f.x + f.aheadX*r.x + f.rightX*r.z
		y := f.y + f.aheadY*r.x + f.rightY*r.z
		dx, dy := f.wideX*r.cos-f.aheadX*f.half*r.sin, f.wideY*r.cos-f.aheadY*f.half*r.sin
		putLike(&added[2*i], v, x-dx, y-dy, r.along, -f.half)
		putLike(&added[2*i+1], v, x+dx, y+dy, r.along, f.half)
	}
	sheet(batch, first, 2)
}

// putLike copies field by field, because copying the whole of a vertex that was just written stalls the CPU.
func putLike(to, like *ebiten.Vertex, x, y, along, across float32) {
	to.DstX, to.DstY = x, y
	to.SrcX, to.SrcY = along, across
	to.ColorR, to.ColorG = like.ColorR, like.ColorG
	to.ColorB, to.ColorA = like.ColorB, like.ColorA
	to.Custom0, to.Custom1 = like.Custom0, like.Custom1
	to.Custom2, to.Custom3 = like.Custom2, like.Custom3
}
