// Package stroke lays the pieces of a path, a fence, a hedge, an edging or a bridge along a line that was drawn.
// Its functions are pure, so a preview shows exactly what the garden will get.
package stroke

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/item"
	"nishiki/procgen/terrain"
)

// The limits of one stroke. What lies past them is left out.
const (
	MostPoints = 2048
	MostPieces = 256
	longestM   = 200
)

// DryM is the most Shore.Distance at which a fence or a hedge stands.
const DryM = -0.1

// Piece is an item in its place.
type Piece struct {
	Item item.Item
	At   mgl32.Vec2
	Turn float32 // radians, from x toward z
}

// Fit lays pieces that are like an item along some points. A bridge takes only the first point and the last, and with
// one point on water it takes the shortest way over. Fit returns nothing for a kind that is not drawn, for a size that
// is not positive, and for a point outside the map.
func Fit(like item.Item, points []mgl32.Vec2, shore *terrain.Shore) []Piece {
	points = points[:min(len(points), MostPoints)]
	for _, at := range points {
		if !shore.Contains(at) {
			return nil
		}
	}
	if len(points) == 0 || !(like.Size > 0) {
		return nil
	}
	like.SpanM = 0
	var pieces []Piece
	switch like.Kind.Drawing().Style {
	case item.NotDrawn:
	case item.Steps:
		pieces = steps(like, smoothed(points), shore)
	case item.Barrier:
		pieces = barrier(like, smoothed(points), shore)
	case item.Edging:
		pieces = edging(like, smoothed(points), shore)
	case item.Crossing:
		pieces = crossing(like, points[0], points[len(points)-1], shore)
	}
	pieces = pieces[:min(len(pieces), MostPieces)]
	for n := range pieces {
		pieces[n].Item.Seed = item.SiblingSeed(like.Seed, uint32(n))
		pieces[n].Item = pieces[n].Seated(shore)
	}
	return pieces
}

// Ends are the two ends of a piece on the map.
func (p Piece) Ends() (from, to mgl32.Vec2) {
	half := scalar.Direction(p.Turn).Mul(p.Item.LengthM() / 2)
	return p.At.Sub(half), p.At.Add(half)
}

// deckM is the least level of the end of a bridge, which is about that of a bank.
const deckM = 0.1

// Seated is the piece's item, with the RiseM and BaseM that fit the ground. Each end takes its level from the ground
// under it, so pieces that meet on the map meet in height too. A bridge that was never drawn keeps its shape.
func (p Piece) Seated(shore *terrain.Shore) item.Item {
	seated := p.Item
	var leastM float32
	switch style := seated.Kind.Drawing().Style; {
	case style == item.Steps:
		seated.BaseM = stepBaseM(p, shore)
		return seated
	case style == item.Crossing && (seated.SpanM > 0 || seated.Kind != item.Bridge):
		leastM = deckM
	case style != item.Barrier:
		return seated
	}
	from, to := p.Ends()
	fromM, toM := max(shore.Height(from), leastM), max(shore.Height(to), leastM)
	seated.RiseM = centimetres(toM - fromM)
	seated.BaseM = centimetres((fromM+toM)/2 - max(shore.Height(p.At), 0))
	return seated
}

// stepBaseM lifts a stone clear of the waves, or out of the slope that would bury its upper side.
func stepBaseM(p Piece, shore *terrain.Shore) float32 {
	if shore.Distance(p.At) > -0.1 {
		return item.WadingM
	}
	const sides = 4
	middleM := shore.Height(p.At)
	var aboveM float32
	for side := range sides {
		rim := p.At.Add(scalar.Direction(p.Turn + float32(side)*scalar.Tau/sides).Mul(item.StepRadiusM * p.Item.Size))
		aboveM = max(aboveM, shore.Height(rim)-middleM)
	}
	return centimetres(max(aboveM-0.02, 0))
}

// centimetres rounds a height, so that a slight change of the ground builds no model again.
func centimetres(heightM float32) float32 {
	return float32(scalar.Floor(100*scalar.Clamp(heightM, -item.MostRiseM, item.MostRiseM)+0.5)) / 100
}

// spanning is a piece from one point to another.
func spanning(like item.Item, from, to mgl32.Vec2) Piece {
	way := to.Sub(from)
	like.SpanM = scalar.Clamp(way.Len(), item.LeastSpanM, item.MostSpanM)
	return Piece{Item: like, At: from.Add(way.Mul(0.5)), Turn: scalar.Atan2(way[1], way[0])}
}

func leftOf(way mgl32.Vec2) mgl32.Vec2 { return mgl32.Vec2{way[1], -way[0]} }
