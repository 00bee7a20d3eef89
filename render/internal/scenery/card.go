package scenery

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
)

// cardProjection places a thing's card. One that a quick camera has left far behind turns after it, or it would show
// edge on. A borrowed one always faces the camera, and takes the size of the thing.
func (s *site) cardProjection(lens *view.Lens) view.Projection {
	mostRad, scale := float32(0.25), s.Scale
	if s.impostor == nil {
		mostRad, scale = 0, scale*s.Model.ReachM/s.borrowed.reachM
	}
	now, was := s.toward(lens.Eye), s.card().eye
	if now.Sub(was).Len() < mostRad {
		return lens.Placed(s.origin, s.sin, s.cos, s.Scale)
	}
	turnedRad := scalar.Atan2(was[0]*now[2]-was[2]*now[0], was[0]*now[0]+was[2]*now[2])
	sin, cos := scalar.Sincos(s.Turn + turnedRad - scalar.Clamp(turnedRad, -mostRad, mostRad))
	return lens.Placed(s.origin, sin*scale, cos*scale, scale)
}

// addImpostor adds a thing's card to the picture. A tall one is cut into strips, so that each lies in its own band.
func (p *Painter) addImpostor(s *visibleThing, lens *view.Lens) {
	const stripM, stripPx, mostStrips, featherFromPx = 0.25, 10, 6, 36
	g, card := &p.picture, s.card()
	strips := max(1, min(int(s.Model.HeightM/stripM+0.5), int(s.radiusPx/stripPx), mostStrips))
	projection := s.cardProjection(lens)
	// A tint keeps the picture matched to the light until it is baked again.
	tint := paint.Over(p.view.Light.Ambient, card.light.Ambient)
	v := ebiten.Vertex{ColorR: tint[0], ColorG: tint[1], ColorB: tint[2], Custom0: 1, Custom1: 1, Custom2: 1}
	var lastM float32
	var bands [mostStrips]int
	first := uint32(len(g.Vertices))
	for row := range strips + 1 {
		down := float32(row) / float32(strips)
		swayPx := max(0, scalar.Mix(card.swayM[0], card.swayM[1], down)) * lens.FocalPx * s.nearness
		v.SrcY = scalar.Mix(float32(card.cell.Min.Y)+0.5, float32(card.cell.Max.Y)-0.5, down)
		var heightM float32
		for side, srcX := range [...]float32{float32(card.cell.Min.X) + 0.5, float32(card.cell.Max.X) - 0.5} {
			top, bottom := &card.corners[side], &card.corners[side+2]
			y := scalar.Mix(top[1], bottom[1], down)
			v.DstX, v.DstY, _ = projection.Project(scalar.Mix(top[0], bottom[0], down), y, scalar.Mix(top[2], bottom[2], down))
			v.SrcX = srcX
			g.Vertices = append(g.Vertices, v)
			g.rests = append(g.rests, rest{v.DstX, v.DstY, swayPx})
			heightM += y / 2
		}
		if last := uint32(len(g.Vertices) - 1); row > 0 {
			bands[row-1] = p.stripBand(s.site, (lastM+heightM)/2)
			g.quad(bands[row-1], last-3, last-2, last, last-1)
		}
		lastM = heightM
	}
	if s.Model.Solid || s.radiusPx < featherFromPx {
		return
	}
	for strip := 1; strip < strips; strip++ {
		if bands[strip] < bands[strip-1] {
			g.feather(bands[strip-1], first+2*uint32(strip))
		}
	}
}

// feather fades a band's strip out over the next, which starts at the vertex top. Else the strip's straight edge would
// show wherever it covers a neighbour.
func (g *picture) feather(band int, top uint32) {
	const share = 0.6
	for _, from := range [...]uint32{top, top + 1} {
		v, below := g.Vertices[from], &g.Vertices[from+2]
		v.DstX = scalar.Mix(v.DstX, below.DstX, share)
		v.DstY = scalar.Mix(v.DstY, below.DstY, share)
		v.SrcY = scalar.Mix(v.SrcY, below.SrcY, share)
		v.ColorA = 1
		g.Vertices = append(g.Vertices, v)
		g.rests = append(g.rests, rest{v.DstX, v.DstY, scalar.Mix(g.rests[from].swayPx, g.rests[from+2].swayPx, share)})
	}
	last := uint32(len(g.Vertices) - 1)
	g.quad(band, top, top+1, last, last-1)
}

// stripBand is the band for a strip of a thing's card, at some height.
func (p *Painter) stripBand(s *site, heightM float32) int {
	// All crowns share one band. Else two of them would swap their order along the straight edge of a strip.
	const crownFromM, crownM = 0.9, 2
	if s.ID >= FirstBackdropID && !s.Model.Solid { // a forest tree lies wholly behind the wall, or wholly before it
		shore := p.sites.shore
		toEye := mgl32.Vec2{p.lens.Eye[0], p.lens.Eye[2]}.Sub(s.At)
		if shore.Beyond(s.At.Add(toEye.Mul(0.01))) < shore.Beyond(s.At) {
			return 0
		}
		return bandOf(crownM)
	}
	// What shows of a thing lies above its middle plane.
	heightM = min(heightM+s.card().thicknessM/2, s.Model.HeightM)
	if heightM > crownFromM && s.Model.HeightM > tallM && !s.Model.Solid {
		return bandOf(crownM)
	}
	return bandOf(heightM)
}
