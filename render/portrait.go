package render

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/genome"
	"nishiki/procgen/koilook"
	"nishiki/render/internal/fish"
	"nishiki/render/internal/view"
)

// Sitter is the koi of a portrait. It need not be in the garden.
type Sitter struct {
	Genes  *genome.Koi
	Figure *c.Figure
	Skin   *c.Skin
	Youth  float32 // as Breeding.Youth gives it; 0 for a grown koi
}

// NewSitter generates a koi. It is a job for a worker.
func NewSitter(genes genome.Koi) Sitter { return NewAlteredSitter(genes, koilook.Effect{}) }

// NewAlteredSitter is NewSitter for a koi whose looks the mods' genes may have changed.
func NewAlteredSitter(genes genome.Koi, look koilook.Effect) Sitter {
	return Sitter{Genes: &genes, Figure: grow.AlteredFigure(genes, look), Skin: grow.Skin(genes)}
}

// Sitting is how a koi is posed and seen. The zero value is a straight one from above, nose to the right.
type Sitting struct {
	Beats   float32 // of the tail, so far
	Curl    float32 // radians that the body bends through
	TurnRad float32 // of the nose, anticlockwise on the picture
	TiltRad float32 // of the camera, from overhead toward the koi's flank
	Closer  float32 // 1 doubles the size at which it just fits
	Fade    float32 // 1 is invisible
	Spare   float32 // the share of the width that is left for its shadow and the sweep of its tail
}

const (
	portraitFieldOfView = 0.3 // radians
	// portraitDetail makes small portraits as detailed as close-ups, whatever the garden's quality setting.
	portraitDetail = 1.7
	// longPectoral is a reach that only long fins have, or those that a mod's gene has grown.
	longPectoral = 0.25
)

// DrawPortrait draws a koi and its shadow to fill an image, over a backdrop that is there already.
// Call it after Draw or BeginPortraits.
func (r *Renderer) DrawPortrait(onto *ebiten.Image, who Sitter, how Sitting) {
	size := onto.Bounds().Size()
	if size.X <= 0 || size.Y <= 0 {
		return
	}
	lens := how.lens(who.Figure, size.X, size.Y)
	r.drawPortraitKoi(onto, &lens, []fish.Koi{who.koi(how)})
}

func (s Sitter) koi(how Sitting) fish.Koi {
	figure := s.Figure
	return fish.Koi{
		Pose: how.pose(figure.Body.Length), Genes: s.Genes, Figure: figure, Pattern: &s.Skin.Pattern,
		Youth: s.Youth, FloorM: -0.11, Opacity: 1 - how.Fade,
	}
}

func (r *Renderer) drawPortraitKoi(onto *ebiten.Image, lens *view.Lens, koi []fish.Koi) {
	detail := r.fish.Detail
	r.fish.Detail, r.fish.Around = portraitDetail, nil
	r.fish.DrawShadows(onto, lens, koi, fish.Air)
	r.fish.Draw(onto, lens, koi, fish.Air)
	r.fish.Detail = detail
}

// BeginPortraits replaces Draw in a frame that shows portraits and no garden.
func (r *Renderer) BeginPortraits() {
	r.portraitsOnly = true
	r.fish.BeginFrame(r.frame.tuning)
}

// pose lays a koi a metre long across the origin. length is its own, tail fin included.
func (s Sitting) pose(length float32) c.Pose {
	direction := func(angle float32) mgl32.Vec2 {
		sin, cos := scalar.Sincos(angle)
		return mgl32.Vec2{cos, sin}
	}
	// The head turns against the curl, so that the line from nose to tail keeps the angle asked for.
	heading := -s.TurnRad - 0.36*s.Curl
	p := c.Pose{Heading: direction(heading), LengthM: 1, Beat: s.Beats - float32(scalar.Floor(s.Beats)), Effort: 0.42, Fan: 0.92}
	var tail, waist mgl32.Vec2
	for n := range p.Bend {
		p.Bend[n] = s.Curl * float32(n+1) / c.Joints
		tail = tail.Sub(direction(heading + s.Curl*(float32(n)+0.5)/c.Joints).Mul((length - c.Shoulder) / c.Joints))
		if n == 0 {
			waist = tail
		}
	}
	middle := p.Heading.Mul(c.Shoulder).Add(tail).Mul(0.5)
	along := direction(-s.TurnRad)
	aside := waist.Sub(middle)
	middle = middle.Add(aside.Sub(along.Mul(aside.Dot(along))).Mul(0.7))
	p.At = mgl32.Vec3{-middle[0], 0, -middle[1]}
	return p
}

func (s Sitting) lens(figure *c.Figure, width, height int) view.Lens {
	long, broad := figure.Body.Length*1.13, float32(0.56)
	if figure.Traits.LongFins || figure.Body.PectoralReach > longPectoral {
		broad = 0.7
	}
	sin, cos := scalar.Sincos(s.TurnRad)
	across := scalar.Hypot(long*cos, broad*sin)
	up := scalar.Hypot(long*sin, broad*cos)
	heightM := max(up, across*float32(height)/(float32(width)*(1-s.Spare))) / (1 + s.Closer)
	sinHalf, cosHalf := scalar.Sincos(portraitFieldOfView / 2)
	orbit := view.Orbit{Pitch: scalar.Tau/4 - s.TiltRad, DistanceM: max(heightM/2*cosHalf/sinHalf, 0.5)}
	return view.NewLens(orbit, portraitFieldOfView, width, height)
}
