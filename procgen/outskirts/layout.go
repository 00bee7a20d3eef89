package outskirts

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/terrain"
)

// setbackM is how far the wall's middle lies outside the tended ground.
const setbackM = 0.9

// pathWestM is how far west of the breeding pond the wicket stands. The classic garden's path ends there.
const pathWestM = 2.9

const quarterTurn = scalar.Tau / 4

// layout says where things stand. The stream comes in from the north, and leaves to the east or the west.
// The gate is across the garden from its outlet.
type layout struct {
	half                        mgl32.Vec2 // of the rectangle that the wall follows
	house, gate, source, outlet mgl32.Vec2
	wicket                      mgl32.Vec2
	stream                      terrain.Course
	downstream                  float32 // 1 if the outlet is in the east, and -1 in the west
}

func newLayout(m *terrain.Map) layout {
	half := m.Tended().Add(mgl32.Vec2{setbackM, setbackM})
	l := layout{half: half, stream: m.Stream, downstream: 1}
	if points := m.Stream.Points; len(points) > 0 && points[len(points)-1][0] < 0 {
		l.downstream = -1
	}
	l.gate = mgl32.Vec2{-l.downstream * half[0], 0}
	l.source = crossing(m.Stream, mgl32.Vec2{0, 1}, -half[1], mgl32.Vec2{half[0] / 2, -half[1]})
	l.outlet = crossing(m.Stream, mgl32.Vec2{l.downstream, 0}, half[0], mgl32.Vec2{l.downstream * half[0], 0})
	l.wicket = mgl32.Vec2{m.BreedingPond[0] - pathWestM, half[1]}
	const leastWallM = 2
	const apartM = cascadeHalfM + leastWallM + terraceHalfX
	l.house = mgl32.Vec2{min(0, l.source[0]-apartM), -half[1] - terraceHalfZ + 0.2}
	if l.source[0] < 0 {
		l.house[0] = max(0, l.source[0]+apartM)
	}
	return l
}

// Doors are the places at the edge of the tended ground that paths lead to.
type Doors struct{ House, Gate, Wicket mgl32.Vec2 }

// DoorsOf finds those of a garden.
func DoorsOf(m *terrain.Map) Doors {
	l, tended := newLayout(m), m.Tended()
	return Doors{
		House:  mgl32.Vec2{l.house[0], -tended[1]},
		Gate:   mgl32.Vec2{-l.downstream * tended[0], l.gate[1]},
		Wicket: mgl32.Vec2{l.wicket[0], tended[1]},
	}
}

// crossing is where a course first gets some metres from the origin in a direction, or else the fallback.
func crossing(course terrain.Course, way mgl32.Vec2, metres float32, fallback mgl32.Vec2) mgl32.Vec2 {
	for i := 1; i < len(course.Points); i++ {
		a, b := course.Points[i-1], course.Points[i]
		if a.Dot(way) < metres && b.Dot(way) >= metres {
			return a.Add(b.Sub(a).Mul((metres - a.Dot(way)) / b.Sub(a).Dot(way)))
		}
	}
	return fallback
}

// gap is where something stands in the wall's line: its middle along the wall, and half its width.
type gap struct{ atM, halfM float32 }

// walls runs clockwise from the south-west corner to the south-east one, between the things that stand in the line.
func (l layout) walls() []run {
	const cornerM = 0.17 // the north wall covers the ends of the others
	x, z := l.half[0], l.half[1]
	west, east := gap{l.gate[1], gateHalfM}, gap{l.outlet[1], archHalfM}
	if l.downstream < 0 {
		west, east = east, west
	}
	first, second := gap{l.house[0], terraceHalfX}, gap{l.source[0], cascadeHalfM}
	if second.atM < first.atM {
		first, second = second, first
	}
	return []run{
		{mgl32.Vec2{-x, z}, mgl32.Vec2{-x, west.atM + west.halfM}},
		{mgl32.Vec2{-x, west.atM - west.halfM}, mgl32.Vec2{-x, -z + cornerM}},
		{mgl32.Vec2{-x - cornerM, -z}, mgl32.Vec2{first.atM - first.halfM, -z}},
		{mgl32.Vec2{first.atM + first.halfM, -z}, mgl32.Vec2{second.atM - second.halfM, -z}},
		{mgl32.Vec2{second.atM + second.halfM, -z}, mgl32.Vec2{x + cornerM, -z}},
		{mgl32.Vec2{x, -z + cornerM}, mgl32.Vec2{x, east.atM - east.halfM}},
		{mgl32.Vec2{x, east.atM + east.halfM}, mgl32.Vec2{x, z}},
	}
}

// fences lie west and east of the wicket.
func (l layout) fences() []run {
	aside := mgl32.Vec2{wicketHalfM, 0}
	return []run{{mgl32.Vec2{-l.half[0], l.half[1]}, l.wicket.Sub(aside)}, {l.wicket.Add(aside), l.half}}
}

// outside is the distance from a rectangle, which is negative within it.
func outside(at, middle, half mgl32.Vec2) float32 {
	return max(scalar.Abs(at[0]-middle[0])-half[0], scalar.Abs(at[1]-middle[1])-half[1])
}

// clearing is the distance from the nearest thing that the forest must leave room for.
func (l layout) clearing(at mgl32.Vec2) float32 {
	room := min(
		outside(at, mgl32.Vec2{}, l.half),
		outside(at, l.house, mgl32.Vec2{terraceHalfX, terraceHalfZ}),
		outside(at, l.source, mgl32.Vec2{1.4, 2.2}),
		outside(at, l.wicket, mgl32.Vec2{0.2, 1.8}),
	)
	// Above the cascade the trees close over the stream, which hides it. Below the arch they line its banks.
	if outM := l.downstream * at[0]; outM > l.half[0] && len(l.stream.Points) > 0 {
		last := l.stream.Points[len(l.stream.Points)-1]
		room = min(room, scalar.Abs(at[1]-crossing(l.stream, mgl32.Vec2{l.downstream, 0}, outM, last)[1])+0.3)
	}
	return room
}

// away is the direction in which clearing grows. It is shorter where two things are about as near.
func (l layout) away(at mgl32.Vec2) mgl32.Vec2 {
	slope := func(step mgl32.Vec2) float32 {
		return (l.clearing(at.Add(step)) - l.clearing(at.Sub(step))) / (2 * step.Len())
	}
	return mgl32.Vec2{slope(mgl32.Vec2{0.05, 0}), slope(mgl32.Vec2{0, 0.05})}
}
