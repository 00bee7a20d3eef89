package stroke

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/item"
	"nishiki/procgen/terrain"
)

const (
	// landingM is how far a bridge reaches onto each bank.
	landingM = 0.4
	// shortestM is the shortest bridge. A shorter stroke counts as one point.
	shortestM = 1
)

// crossing is a bridge in equal spans. Over water it is cut or lengthened to reach from bank to bank. Over dry ground,
// such as gravel, it is as long as it was drawn.
func crossing(like item.Item, from, to mgl32.Vec2, shore *terrain.Shore) (pieces []Piece) {
	if to.Sub(from).Len() < shortestM/4.0 {
		from, to = shortestCrossing(from, like.LengthM(), shore)
	} else {
		from, to = bankToBank(from, to, shore)
	}
	way := to.Sub(from)
	if way.Len() < shortestM {
		way = way.Normalize().Mul(shortestM)
	}
	drawing := like.Kind.Drawing()
	spans := 1 + int(way.Len()/scalar.Clamp(drawing.LongestM*like.Size, drawing.UsualM, item.MostSpanM))
	step := way.Mul(1 / float32(spans))
	for n := range spans {
		start := from.Add(step.Mul(float32(n)))
		if spans > 1 {
			start = start.Add(leftOf(way.Normalize()).Mul(drawing.StaggerM * like.Size * float32(n%2*2-1)))
		}
		pieces = append(pieces, spanning(like, start, start.Add(step)))
	}
	return pieces
}

// bankToBank spans all the water that a straight stroke touches.
func bankToBank(from, to mgl32.Vec2, shore *terrain.Shore) (start, end mgl32.Vec2) {
	wet := evened([]mgl32.Vec2{from, to}).runs(func(at mgl32.Vec2) bool { return shore.Distance(at) > 0 })
	if len(wet) == 0 {
		return from, to
	}
	way := to.Sub(from).Normalize()
	last := wet[len(wet)-1]
	return landing(wet[0][0], way.Mul(-1), shore), landing(last[len(last)-1], way, shore)
}

// landing is where a bridge ends that runs some way from a point on the water.
func landing(at, way mgl32.Vec2, shore *terrain.Shore) mgl32.Vec2 {
	for shore.Distance(at) > 0 && shore.Contains(at) {
		at = at.Add(way.Mul(max(shore.Distance(at)/2, grainM)))
	}
	return at.Add(way.Mul(landingM))
}

// shortestCrossing passes through a point on the water. On land it is the usual piece.
func shortestCrossing(at mgl32.Vec2, usualM float32, shore *terrain.Shore) (from, to mgl32.Vec2) {
	const tries = 24
	from, to = at.Sub(mgl32.Vec2{usualM / 2, 0}), at.Add(mgl32.Vec2{usualM / 2, 0})
	if shore.Distance(at) <= 0 {
		return from, to
	}
	for n := range tries {
		way := scalar.Direction(float32(n) * scalar.Tau / 2 / tries)
		start, end := landing(at, way.Mul(-1), shore), landing(at, way, shore)
		if n == 0 || end.Sub(start).Len() < to.Sub(from).Len() {
			from, to = start, end
		}
	}
	return from, to
}
