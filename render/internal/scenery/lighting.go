package scenery

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
	"nishiki/render/internal/paint"
)

// lighting lights the points of one thing.
type lighting struct {
	*paint.Light
	site   *site
	look   *Look
	flames []mgl32.Vec3

	sun            mgl32.Vec3 // in the model's frame
	glow, contrast float32    // the share of the sun that a point gets is glow plus contrast times its facing
	soak, snow     float32
	leastSun       float32
	overhung       float32 // how much of the sun a crown above it takes
	round          float32 // how much of the sun its own crown takes from its far side
	snowed         float32 // how far snow covers the last point that was lit
}

func (p *Painter) lightingOf(s *site, flames []mgl32.Vec3) lighting {
	l := lighting{Light: &p.view.Light, site: s, look: p.look, flames: flames, sun: s.local(p.view.Light.SunDirection)}
	l.snow = l.Seasons[season.Winter-season.Spring] * p.look.SnowCover * s.snowShare()
	if s.overhang.radiusM > 0 {
		l.overhung = p.crownShade()
	}
	if s.Model.Solid {
		l.leastSun, l.contrast = p.look.StoneBounce, p.look.StoneContrast
		l.soak = l.Soak * p.look.RainDarkening
		return l
	}
	// Leaves let light through, so they are never as dark as the far side of a stone.
	l.glow, l.contrast = p.look.LeafGlow, 0.9
	if s.Model.HeightM > tallM {
		l.round = p.crownShade()
	}
	return l
}

func (l *lighting) shine(v *model.Packed) (r, g, b float32) {
	r, g, b = v.RGB()
	if l.soak > 0 {
		r, g, b = deepened(r, g, b, l.soak)
	}
	l.snowed = 0
	if l.snow > 0 && !v.Glows() {
		l.snowed = l.lying(v)
		r = scalar.Mix(r, l.look.SnowColor[0], l.snowed)
		g = scalar.Mix(g, l.look.SnowColor[1], l.snowed)
		b = scalar.Mix(b, l.look.SnowColor[2], l.snowed)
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
		lamp = l.lamplight(v) * (1 - 0.6*l.snowed) // snow would burn white
		if flameM > 0 {                            // a lantern's roof is in its own shadow
			lamp *= 1 - scalar.Smoothstep(1.05*flameM, 1.22*flameM, v.At[1])
		}
	}
	sun := scalar.Clamp(l.glow+l.contrast*v.Facing(&l.sun), l.leastSun, 1)
	if l.overhung > 0 {
		sun *= 1 - l.overhung*l.site.overhang.covering(&v.At, &l.sun)
	}
	if l.round > 0 {
		behind := l.round * l.behindCrown(&v.At)
		sun *= 1 - behind
		r, g, b = deepened(r, g, b, 0.45*behind) // it sees less of the sky too, which shows on a dull day
	}
	r, g, b = l.ShineRGB(r, g, b, sun, lamp)
	if v.Glows() {
		ownR, ownG, ownB := v.RGB()
		r = scalar.Mix(r, ownR*l.look.WindowGlow, l.Lamps)
		g = scalar.Mix(g, ownG*l.look.WindowGlow, l.Lamps)
		b = scalar.Mix(b, ownB*l.look.WindowGlow, l.Lamps)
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
	sunward := (at[0]*l.sun[0]+at[2]*l.sun[2])/m.RadiusM + 2.5*(at[1]/m.HeightM-0.78)*l.sun[1]
	return scalar.Smoothstep(0.1, -0.6, sunward)
}

// snowShare is how much snow a thing can hold. None lies on what floats or moves about.
func (s *site) snowShare() float32 { return float32(flag(!s.Model.Floats && s.RiseM == 0)) }

// lying is how far snow covers a point. It settles on what faces up, unevenly, and melts near the water.
func (l *lighting) lying(v *model.Packed) float32 {
	up := mgl32.Vec3{0, 1, 0}
	uneven := scalar.Noise(v.At[0]*4+v.At[1]*3, v.At[2]*4, uint32(l.site.ID))
	heightM := l.site.origin[1] + v.At[1]*l.site.Scale
	if l.site.Model.Solid { // paths are swept
		heightM = min(heightM, v.At[1]*l.site.Scale-0.05)
	} else { // low leaves are sheltered by those above
		uneven -= 0.25 + 2*scalar.Smoothstep(0.75, 0.2, v.At[1]/l.site.Model.HeightM)
	}
	return l.snow * scalar.Smoothstep(0.45, 0.75, v.Facing(&up)+0.4*(uneven-0.5)) * scalar.Smoothstep(0.03, 0.12, heightM)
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
