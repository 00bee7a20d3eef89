package item

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
)

// The limits of Item.SpanM, and of Item.RiseM and Item.BaseM either way.
const (
	LeastSpanM, MostSpanM = 0.1, 16
	MostRiseM             = 4
)

// Style says how the pieces of a drawn kind follow a stroke. Package stroke lays them.
type Style uint8

// The styles.
const (
	NotDrawn Style = iota
	Steps          // a stride apart, over land and water
	Barrier        // end to end, on land
	Edging         // end to end, and along a bank if one is near
	Crossing       // in a straight line from bank to bank
)

// Drawing describes a kind that the player draws. Its lengths are for an item of size 1.
type Drawing struct {
	Style    Style
	UsualM   float32 // the length of the usual piece, or the stride of Steps
	LongestM float32 // the longest piece of a Crossing
	StaggerM float32 // how far the pieces of a Crossing lie to the left and right in turn
	// Footprint is Definition.Footprint for a piece that reaches halfM either way along x.
	Footprint func(halfM, size float32) []Disc
}

// Drawing says how the kind is drawn. Its Style is NotDrawn for a kind that is placed one at a time.
func (k Kind) Drawing() Drawing { return table.Get(k).Drawing }

// Drawn reports whether the player draws the kind with a stroke.
func (k Kind) Drawn() bool { return k.Drawing().Style != NotDrawn }

// LengthM is the length of a piece of a drawn kind.
func (i Item) LengthM() float32 { return cmp.Or(i.SpanM, i.Kind.Drawing().UsualM*i.Size) }

// SoundlyFitted reports whether SpanM, RiseM and BaseM are within their limits. With a NaN they are not.
func (i Item) SoundlyFitted() bool {
	spanned := i.SpanM == 0 || i.SpanM >= LeastSpanM && i.SpanM <= MostSpanM
	return spanned && scalar.Abs(i.RiseM) <= MostRiseM && scalar.Abs(i.BaseM) <= MostRiseM
}

// designs divides a seed. The remainder chooses what the pieces of one stroke have in common, such as a fence's weave.
const designs = 12

// SiblingSeed is another seed of the same design. Each n gives a different one.
func SiblingSeed(seed, n uint32) uint32 {
	return (seed/designs+n*7919)%(1<<27)*designs + seed%designs
}

// design is a number below some count, which must divide designs.
func (m *maker) design(count uint32) uint32 { return m.Seed % count }

// chosen is the colour that the player chose from a list in the order of Definition.Colors, or else the usual one.
func (m *maker) chosen(usual assets.Color, colors ...assets.Color) assets.Color {
	if m.Color == 0 || int(m.Color) > len(colors) {
		return usual
	}
	return colors[m.Color-1]
}

// drawnPalette is tuning/drawn.toml.
type drawnPalette struct {
	GrassColor, SlateColor, BlackColor, DriftwoodColor      assets.Color
	PostColor, BrushwoodColor                               assets.Color
	HedgeColor, ShootColor, GoldenShootColor, RedShootColor assets.Color
}

var drawnTuning = assets.Register[drawnPalette]("drawn")

func (m *maker) drawnColors() *drawnPalette { return drawnTuning.Of(m.tuning) }

// arch is the line that a piece follows from end to end. Like all of a maker's lengths, its own are for size 1.
type arch struct{ half, level, rise, camber float32 }

// arch runs some way above the ground at both ends, and bows upward between them.
func (m *maker) arch(above, camber float32) arch {
	return arch{half: m.LengthM() / 2 / m.Size, level: m.BaseM/m.Size + above, rise: m.RiseM / m.Size, camber: camber}
}

// at is a point above the line, at t from -1 to 1 along it.
func (a arch) at(t, above, z float32) mgl32.Vec3 {
	return mgl32.Vec3{t * a.half, a.level + a.rise*t/2 + a.camber*(1-t*t) + above, z}
}

// vary is a number from 0 to 1 for a part of the item. Unlike the maker's random numbers, it may be taken in any order.
func (m *maker) vary(part, aspect int) float32 { return scalar.Hash(part, aspect, m.Seed) }

// bothWays is for the two sides or the two ends of a piece.
var bothWays = [...]float32{-1, 1}

func fourPiers(xM, zM, radiusM float32) []Disc {
	return []Disc{
		{mgl32.Vec2{-xM, -zM}, radiusM}, {mgl32.Vec2{-xM, zM}, radiusM}, {mgl32.Vec2{xM, -zM}, radiusM}, {mgl32.Vec2{xM, zM}, radiusM},
	}
}

// rowOfDiscs is the footprint of a piece that is solid from end to end.
func rowOfDiscs(radiusM float32) func(halfM, size float32) []Disc {
	return func(halfM, size float32) []Disc {
		const most = 16
		radiusM := radiusM * size
		reachM := max(halfM-radiusM, 0)
		discs := make([]Disc, min(2+int(2*reachM/radiusM), most))
		for n := range discs {
			discs[n] = Disc{mgl32.Vec2{reachM * (2*float32(n)/float32(len(discs)-1) - 1), 0}, radiusM}
		}
		return discs
	}
}
