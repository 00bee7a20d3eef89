package scenery

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/terrain"
)

// Flames are the burning lanterns whose light may show, as of the last Aim.
func (p *Painter) Flames() []mgl32.Vec3 { return p.flames }

func (p *Painter) findFlames(things []Thing, shore *terrain.Shore) {
	p.flames = p.flames[:0]
	for _, t := range things {
		if t.Model.FlameM == 0 || p.light.Lamps == 0 {
			continue
		}
		if _, shows := p.lens.Sees(t.At[0], 0, t.At[1], p.light.LampReachM); shows {
			p.flames = append(p.flames, mgl32.Vec3{t.At[0], max(shore.Height(t.At), 0) + t.LiftM + t.Model.FlameM*t.Scale, t.At[1]})
		}
	}
}

// flamesNear lists the flames that may light a thing.
func (p *Painter) flamesNear(s *visibleThing) []mgl32.Vec3 {
	p.near = p.near[:0]
	for _, flame := range p.flames {
		if scalar.Hypot(flame[0]-s.At[0], flame[2]-s.At[1]) < p.light.LampReachM+s.Model.RadiusM {
			p.near = append(p.near, flame)
		}
	}
	return p.near
}

// lamplight falls off as in lamp.kage. Some reaches what faces away, as it would bounce off the ground.
func (p *Painter) lamplight(s *visibleThing, at mgl32.Vec3, v *model.Packed, flames []mgl32.Vec3) (sum float32) {
	for _, flame := range flames {
		way := flame.Sub(at)
		metres := way.Len() + 1e-3
		near := max(1-metres/p.light.LampReachM, 0)
		local := s.local(way)
		sum += near * near * (p.look.LampWrap + max(v.Facing(&local)/metres, 0))
	}
	return sum
}

// drawPools adds the lanterns' light on the ground to the shade, which is smaller than the picture by scale.
func (p *Painter) drawPools(shade *ebiten.Image, scaleX, scaleY float32) {
	// In tiles, as a corner behind the camera would spoil one large square.
	const tiles = 6
	b := &p.scratch
	b.Reset()
	for _, flame := range p.flames {
		floorM := max(p.shore.Height(mgl32.Vec2{flame[0], flame[2]}), 0)
		for i := range (tiles + 1) * (tiles + 1) {
			u, v := float32(i%(tiles+1))*2/tiles-1, float32(i/(tiles+1))*2/tiles-1
			px, py, nearness := p.lens.Project(flame[0]+u*p.light.LampReachM, floorM, flame[2]+v*p.light.LampReachM)
			b.Vertices = append(
				b.Vertices,
				ebiten.Vertex{DstX: px * scaleX, DstY: py * scaleY, Custom0: u * nearness, Custom1: v * nearness, Custom2: nearness},
			)
			if last := uint32(len(b.Vertices) - 1); u > -1 && v > -1 {
				b.Quad(last-tiles-2, last-tiles-1, last, last-1)
			}
		}
	}
	b.Draw(shade, p.pool)
}
