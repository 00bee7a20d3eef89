package scenery

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/view"
)

// Flames are the burning lanterns whose light may show, as of the last Aim. A lamp inside a building is not among them.
func (p *Painter) Flames() []mgl32.Vec3 { return p.openFlames }

func (p *Painter) findFlames() {
	const buildingM = 1.2 // the radius from which a roof hides its lamp
	p.flames, p.openFlames = p.flames[:0], p.openFlames[:0]
	if p.view.Light.Lamps == 0 {
		return
	}
	for _, i := range p.sites.lanterns {
		s := &p.sites.all[i]
		// The margin is for things that are baked as they enter the picture.
		if _, shows := p.lens.Sees(s.At[0], 0, s.At[1], p.view.Light.LampReachM+2); shows {
			p.flames = append(p.flames, mgl32.Vec3{s.At[0], s.origin[1] + s.Model.FlameM*s.Scale, s.At[1]})
			if s.Model.RadiusM < buildingM {
				p.openFlames = append(p.openFlames, p.flames[len(p.flames)-1])
			}
		}
	}
}

// appendFlamesNear appends the flames that may light a thing.
func (p *Painter) appendFlamesNear(near []mgl32.Vec3, s *site) []mgl32.Vec3 {
	for _, flame := range p.flames {
		if scalar.Hypot(flame[0]-s.At[0], flame[2]-s.At[1]) < p.view.Light.LampReachM+s.Model.RadiusM {
			near = append(near, flame)
		}
	}
	return near
}

// poolM is the radius of the light on the ground around a lamp. A building hides the middle, so its light reaches further.
func (p *Painter) poolM(s *site) float32 {
	return p.view.Light.LampReachM + 1.5*max(0, s.Model.RadiusM*s.Scale-1)
}

// drawPools adds the lanterns' light on the ground to the shade. corner is where the lens's picture begins on it.
func (p *Painter) drawPools(shade *ebiten.Image, corner mgl32.Vec2, lens *view.Lens, area view.Area) {
	b := &p.soft.Batch
	b.Reset()
	for _, i := range p.sites.lanterns {
		s := &p.sites.all[i]
		reachM := p.poolM(s)
		if !view.Around(s.At, reachM).Overlaps(area) {
			continue
		}
		first := uint32(len(b.Vertices))
		for _, way := range [...]mgl32.Vec2{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
			x, y, _ := lens.Project(s.At[0]+way[0]*reachM, 0, s.At[1]+way[1]*reachM)
			b.Vertices = append(b.Vertices, ebiten.Vertex{DstX: corner[0] + x, DstY: corner[1] + y, Custom0: way[0], Custom1: way[1], Custom2: 1})
		}
		b.Quad(first, first+1, first+2, first+3)
	}
	b.Draw(shade, p.shaders.pool)
}
