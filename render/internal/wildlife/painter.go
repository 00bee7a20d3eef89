// Package wildlife moves and draws the garden's visitors. The simulation says only who is there, and on what.
//
// A creature is a few dozen ellipsoids with round marks. Each is one quad, from which a shader cuts and lights it.
package wildlife

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/season"
	"nishiki/procgen/terrain"
	"nishiki/procgen/visitor"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
	"nishiki/render/internal/waves"
)

// Painter belongs to the render thread.
type Painter struct {
	canvas
	partShader, wingShader *paint.Shader

	palette   *palette
	creatures map[string]*creature
	visits    []visit
	spare     []visit
	shown     []shown
	figure    figure
}

// visit is a visitor with its perches, which are kept until its hosts change.
type visit struct {
	haunt
	hosts, perchedOn [len(c.Visit{}.Hosts)]host
}

// shown is a creature in the last picture.
type shown struct {
	kind string
	pose
	shape   shape
	lengthM float32
}

// NewPainter compiles the shaders.
func NewPainter(files assets.Files) (*Painter, error) {
	p := &Painter{}
	var errs [2]error
	p.partShader, errs[0] = paint.NewShader(files, "creature", "relief", "airborne")
	p.wingShader, errs[1] = paint.NewShader(files, "butterfly", "relief", "airborne")
	return p, cmp.Or(errs[:]...)
}

// Read copies the visits out of the render world.
func (p *Painter) Read(w *c.World) {
	before := p.visits
	p.visits, p.spare = p.spare[:0], before
	all := c.Visits.Get(w, c.Garden)
	if all == nil {
		return
	}
	for _, now := range *all {
		var v visit
		if at := slices.IndexFunc(before, func(old visit) bool { return old.Seed == now.Seed && old.Kind == now.Kind }); at >= 0 {
			v = before[at]
		}
		v.Visit = now
		for n, id := range now.Hosts {
			// One whose host has gone keeps its perch for the moment that it takes to leave.
			if place, built := c.Placements.Get(w, id), c.Models.Get(w, id); place != nil && built != nil {
				v.hosts[n] = host{*place, built.Value}
			}
		}
		p.visits = append(p.visits, v)
	}
}

func (p *Painter) tune(tuning *assets.Tuning) {
	if now := paletteSection.Of(tuning); now != p.palette {
		p.palette, p.creatures = now, creatures(now)
	}
}

// Moment is the garden as a picture shows it.
type Moment struct {
	Tuning *assets.Tuning
	Shore  *terrain.Shore
	Water  *waves.Field
	Lens   *view.Lens
	Light  *paint.Light
	Season season.Season
	// GardenS is the garden's time. CalmS is the time of movements, which is not sped up.
	GardenS, CalmS float64
}

// place works out every visitor's pose.
func (p *Painter) place(m Moment) {
	const mateLagS = 4.5
	p.shown = p.shown[:0]
	enlarged := max(1, scalar.Sqrt(m.Lens.DistanceM/p.palette.LifeSizeWithin))
	for n := range p.visits {
		v := &p.visits[n]
		look := p.creatures[v.Kind]
		if look == nil || !visitor.Named(v.Kind).ComesIn(m.Season) && v.GoneS-m.GardenS > 2*c.VisitorFlightS { // in a photo of another season
			continue
		}
		if v.hosts != v.perchedOn || v.shore != m.Shore {
			v.perchedOn, v.shore = v.hosts, m.Shore
			v.perches = perchesOn(v.hosts[:], look.move, v.Seed, m.Shore)
		}
		if len(v.perches) == 0 {
			continue
		}
		seconds := m.CalmS + 100 + float64(v.Seed%1000)/7
		for lag, body := range [...]shape{look.shape, look.mate} {
			if body != nil {
				now := look.routine(&v.haunt, seconds-mateLagS*float64(lag))
				look.comeOrGo(&now, &v.haunt, m.GardenS)
				p.shown = append(p.shown, shown{v.Kind, now, body, look.lengthM * p.palette.Size * scalar.Mix(1, enlarged, look.growth)})
			}
		}
	}
}

// Stir has the visitors of the last picture push the water for some time.
func (p *Painter) Stir(water *waves.Field, dt float32) {
	const pushMps, reachM = 0.05, 0.2
	for _, s := range p.shown {
		if s.stir != 0 && s.at[1] < reachM {
			water.Poke(under(s.at), max(0.1, 0.4*s.lengthM), pushMps*s.stir*dt)
		}
	}
}

// Draw draws the visitors onto the finished garden. above and relief say where scenery hides them.
func (p *Painter) Draw(onto, above, relief *ebiten.Image, m Moment) {
	p.gather(m)
	p.flush(onto, above, relief)
}

func (p *Painter) gather(m Moment) {
	// The relief knows the height of foliage only roughly, so a visitor counts as this much higher.
	const clearanceM = 0.45
	p.tune(m.Tuning)
	p.place(m)
	p.begin(m.Lens, mgl32.Vec2{}, m.Light, nil)
	slices.SortStableFunc(p.shown, func(a, b shown) int { return cmp.Compare(b.at.Dot(m.Lens.Forward), a.at.Dot(m.Lens.Forward)) })
	for n := range p.shown {
		s := &p.shown[n]
		if _, seen := m.Lens.Sees(s.at[0], s.at[1], s.at[2], s.lengthM); !seen || s.opacity <= 0 {
			continue
		}
		if s.at[1] < 0.05 {
			s.at[1] += m.Water.Height(under(s.at))
		}
		in := frame{s.at, mgl32.Ident3()}.joint(vec{}, s.heading, 0).scaled(s.lengthM)
		p.shade(s, in, m)
		p.figure.reset()
		s.shape.build(&p.figure, in, &s.pose)
		p.add(&p.figure, s.opacity, s.at[1]+clearanceM)
	}
}

// shade lays a visitor's shadow on its perch, or in flight on the land or the water.
func (p *Painter) shade(s *shown, in frame, m Moment) {
	dropM := s.flight * max(s.at[1]-floorM(m.Shore, under(s.at)), 0)
	in.origin = over(under(s.at).Add(m.Light.ShadowShift().Mul(dropM+0.15*s.lengthM)), s.at[1]-dropM)
	in.axes = in.axes.Mul3(mgl32.Diag3(vec{0.55, 0.01, 0.38 + 0.2*s.flight}))
	strength := p.palette.ShadowOpacity * scalar.Mix(0.5, 1, m.Light.Sunshine) * scalar.Smoothstep(1.6, 0, dropM)
	p.addShadow(in, p.palette.ShadowColor, s.opacity*strength, in.origin[1]+0.1)
}

func (p *Painter) begin(lens *view.Lens, corner mgl32.Vec2, light *paint.Light, outline *assets.Color) {
	p.parts.Reset()
	p.wings.Reset()
	p.lens, p.corner, p.light, p.outline = lens, corner, light, outline
}

func (p *Painter) flush(onto, above, relief *ebiten.Image) {
	if len(p.parts.Indices) == 0 {
		return
	}
	sun := p.light.SunDirection
	p.partShader.Uniforms["Toward"] = vec{sun.Dot(p.lens.Right), -sun.Dot(p.lens.Up), 0.5 - sun.Dot(p.lens.Forward)}.Normalize()
	p.partShader.Uniforms["Relief"] = float32(1)
	if p.outline != nil {
		p.partShader.Uniforms["Relief"] = float32(0)
	}
	p.wingShader.Uniforms["Ink"] = p.lit(p.palette.BlackColor)
	p.wingShader.Uniforms["Rust"] = p.lit(p.palette.ChestnutColor.Mix(p.palette.OrangeColor, 0.35))
	p.wingShader.Uniforms["Blue"] = p.lit(p.palette.BlueColor)
	p.partShader.Images[0], p.partShader.Images[1] = above, relief
	p.wingShader.Images[0], p.wingShader.Images[1] = above, relief
	p.parts.Draw(onto, p.partShader)
	p.wings.Draw(onto, p.wingShader)
}

// At is the kind of the visitor within some reach of a pixel of the last picture, or empty.
func (p *Painter) At(lens *view.Lens, pixel mgl32.Vec2, reachPx float32) string {
	for _, s := range slices.Backward(p.shown) {
		x, y, nearness := lens.Project(s.at[0], s.at[1]+0.2*s.lengthM, s.at[2])
		if s.opacity > 0.5 && pixel.Sub(mgl32.Vec2{x, y}).Len() < max(reachPx, 0.5*s.lengthM*lens.FocalPx*nearness) {
			return s.kind
		}
	}
	return ""
}

// Find is where a visitor of some kind was in the last picture's moment.
func (p *Painter) Find(kind string) (at mgl32.Vec3, here bool) {
	for _, s := range p.shown {
		if s.kind == kind {
			return s.at, true
		}
	}
	return vec{}, false
}
