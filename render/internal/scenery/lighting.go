package scenery

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
	"nishiki/render/internal/paint"
)

// lighting lights the points of one thing.
type lighting struct {
	*paint.Light
	site   *site
	mesh   *model.Mesh
	look   *Look
	flames []mgl32.Vec3

	sun            mgl32.Vec3   // in the model's frame
	air, fill      assets.Color // are added to the shade
	glow, contrast float32      // the share of the sun that a point gets is glow plus contrast times its facing
	soak, snow     float32
	leastSun       float32
	sheltering     float32 // how much of the sun its own roof takes
	overhung       float32 // how much of the sun a crown above it takes
	round          float32 // how much of the sun its own crown takes from its far side

	// The shares of the sun and of a lantern's light on the last point that was lit.
	lastSun, lastLamp float32
}

func (p *Painter) lightingOf(s *site, mesh *model.Mesh, flames []mgl32.Vec3) lighting {
	l := lighting{Light: &p.view.Light, site: s, mesh: mesh, look: p.look, flames: flames, sun: s.local(p.view.Light.SunDirection)}
	l.snow = winterShare(l.Light) * p.look.SnowCover * s.snowShare()
	l.air = paint.Times(p.look.AirColor, l.Ambient)
	l.fill = paint.Times(p.look.FillColor, l.Ambient)
	if s.overhang.radiusM > 0 {
		l.overhung = p.crownShade()
	}
	if s.Model.Solid {
		l.leastSun, l.contrast = p.look.StoneBounce, p.look.StoneContrast
		l.soak = l.Soak * p.look.RainDarkening
		l.air = l.air.Scale(0.5)
		l.sheltering = p.look.Sheltering
		return l
	}
	// Leaves let light through, so they are never as dark as the far side of a stone.
	l.glow, l.contrast = p.look.LeafGlow, 0.9
	if s.Model.HeightM > tallM {
		l.round = 0.6 * p.crownShade()
	}
	return l
}

func winterShare(light *paint.Light) float32 { return light.Seasons[season.Winter-season.Spring] }

func (l *lighting) shine(point uint16) (r, g, b float32) {
	v := &l.mesh.Points[point]
	r, g, b = v.RGB()
	if l.soak > 0 {
		r, g, b = deepened(r, g, b, l.soak)
	}
	flameM := l.site.Model.FlameM
	if v.Glows() && flameM > 0 && !l.site.Model.Papered { // unlit paper is dim and pale
		grey := (r + g + b) / 3
		r = (r + grey) / 2 * l.look.UnlitWindow
		g = (g + grey) / 2 * l.look.UnlitWindow
		b = (b + grey) / 2 * l.look.UnlitWindow
	}
	var lamp float32
	if len(l.flames) > 0 {
		lamp = l.lamplight(v)
		if flameM > 0 { // a lantern's roof is in its own shadow
			lamp *= 1 - scalar.Smoothstep(1.05*flameM, 1.22*flameM, v.At[1])
		}
	}
	sun := scalar.Clamp(l.glow+l.contrast*v.Facing(&l.sun), l.leastSun, 1)
	sun *= 1 - l.sheltering*l.mesh.Shelter(point)
	if l.overhung > 0 {
		sun *= 1 - l.overhung*l.site.overhang.covering(&v.At, &l.sun)
	}
	if l.round > 0 && !v.Closed() {
		sun *= 1 - l.round*l.behindCrown(&v.At)
	}
	l.lastSun, l.lastLamp = sun, lamp
	// Light that has passed through a leaf, or off one stone to the next, has its colour twice. So shade is rich, not grey.
	shade := 1 - sun
	extraR, extraG, extraB := r*r*shade*l.fill[0], g*g*shade*l.fill[1], b*b*shade*l.fill[2]
	r, g, b = l.ShineRGB(r, g, b, sun, lamp)
	r += extraR
	g += extraG
	b += extraB
	// The air between the eye and a dark shadow has a light of its own, so nothing is black.
	dark := scalar.Clamp(1-r-g, 0, 1) * (1 - 0.6*sun)
	r += l.air[0] * dark
	g += l.air[1] * dark
	b += l.air[2] * dark
	if v.Glows() {
		ownR, ownG, ownB := v.RGB()
		r = scalar.Mix(r, ownR*l.look.WindowGlow, l.Lamps)
		g = scalar.Mix(g, ownG*l.look.WindowGlow, l.Lamps)
		b = scalar.Mix(b, ownB*l.look.WindowGlow, l.Lamps)
		l.lastSun *= 1 - l.Lamps
	}
	return r, g, b
}

// deepened is a colour made darker and richer, by some share.
func deepened(r, g, b, share float32) (float32, float32, float32) {
	return scalar.Mix(r, r*r, share), scalar.Mix(g, g*g, share), scalar.Mix(b, b*b, share)
}

// behindCrown is how deep a point of a tree lies in the shade of the rest of its crown, from 0 to 1.
func (l *lighting) behindCrown(at *mgl32.Vec3) float32 {
	m := l.site.Model
	sunward := (at[0]*l.sun[0]+at[2]*l.sun[2])/m.RadiusM + 2.5*(at[1]/m.HeightM-0.74)*l.sun[1]
	return scalar.Smoothstep(0.15, -0.65, sunward)
}

// snowShare is how much snow a thing can hold. None lies on what floats or moves about.
func (s *site) snowShare() float32 { return float32(flag(!s.Model.Floats && s.RiseM == 0)) }

// lying is how deep the snow is on a point: scenery.kage shows it from about a half. It settles unevenly on what faces
// the open sky, and melts near the water.
func (l *lighting) lying(point uint16) float32 {
	v := &l.mesh.Points[point]
	if v.Glows() {
		return 0
	}
	up := mgl32.Vec3{0, 1, 0}
	level := v.Facing(&up)
	uneven := scalar.Noise(v.At[0]*3.5+v.At[1]*2, v.At[2]*3.5, uint32(l.site.ID))
	depth := l.snow * scalar.Smoothstep(0.01, 0.12, l.site.origin[1]+v.At[1]*l.site.Scale)
	open := 1 - l.mesh.Shelter(point)
	switch {
	case l.site.Model.Solid:
		swept := scalar.Mix(0.44, 1, scalar.Smoothstep(0.06, 0.14, v.At[1]*l.site.Scale)) // what is low is walked on
		drifted := scalar.Smoothstep(0.13, 0, v.At[1]*l.site.Scale) * (0.4 + uneven) * float32(flag(!l.site.wading && !l.site.flush()))
		_, _, blue := v.RGB()
		dark := scalar.Smoothstep(0.85, 0.7, blue) // on what is white already, the snow's edges would look like metal
		return depth * dark * max(level*(0.75+0.5*uneven)*swept, drifted) * open * open
	case v.Closed():
		return depth * max(0, level) * (0.5 + 0.5*uneven)
	default: // low leaves are sheltered by those above
		high := scalar.Smoothstep(-0.2, 0.6, v.At[1]/l.site.Model.HeightM)
		return depth * scalar.Smoothstep(0.3, 0.85, level) * (0.5 + 0.55*uneven) * high * open
	}
}

// lamplight falls off as in lamp.kage. Some reaches what faces away, as it would bounce off the ground.
func (l *lighting) lamplight(v *model.Packed) (sum float32) {
	x, y, z := l.site.place(&v.At)
	for i := range l.flames {
		flame := &l.flames[i]
		east, up, south := flame[0]-x, flame[1]-y, flame[2]-z
		metres := scalar.Sqrt(east*east+up*up+south*south) + 1e-3
		if metres >= l.LampReachM {
			continue
		}
		near := 1 - metres/l.LampReachM
		way := l.site.local(mgl32.Vec3{east, up, south})
		sum += near * near * (l.look.LampWrap + scalar.Clamp(v.Facing(&way)/metres, 0, 1))
	}
	return sum
}
