package outskirts

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/terrain"
)

// setbackM is how far the wall's middle lies outside the tended ground.
const setbackM = 0.9

// pathWestM is how far west of the breeding pond a new garden's path ends in the south.
const pathWestM = 2.9

const quarterTurn = scalar.Tau / 4

// layout says where things stand. The stream comes in from the north and leaves to the east.
type layout struct {
	half                        mgl32.Vec2 // of the rectangle that the wall follows
	house, gate, source, outlet mgl32.Vec2
	wicket                      mgl32.Vec2
	stream                      terrain.Course
}

func newLayout(m *terrain.Map) layout {
	half := m.Tended().Add(mgl32.Vec2{setbackM, setbackM})
	l := layout{half: half, stream: m.Stream, gate: mgl32.Vec2{-half[0], 0}}
	l.source = crossing(m.Stream, 1, -half[1], mgl32.Vec2{half[0] / 2, -half[1]})
	l.outlet = crossing(m.Stream, 0, half[0], mgl32.Vec2{half[0], 0})
	l.wicket = mgl32.Vec2{m.BreedingPond[0] - pathWestM, half[1]}
	const leastWallM = 2
	l.house = mgl32.Vec2{min(0, l.source[0]-cascadeHalfM-leastWallM-terraceHalfX), -half[1] - terraceHalfZ + 0.2}
	return l
}

// crossing is where a course first rises past a value on an axis, or else the fallback.
func crossing(course terrain.Course, axis int, value float32, fallback mgl32.Vec2) mgl32.Vec2 {
	for i := 1; i < len(course.Points); i++ {
		a, b := course.Points[i-1], course.Points[i]
		if a[axis] < value && b[axis] >= value {
			return a.Add(b.Sub(a).Mul((value - a[axis]) / (b[axis] - a[axis])))
		}
	}
	return fallback
}

// walls runs clockwise from the south-west corner to the south-east one, between the things that stand in the line.
func (l layout) walls() []run {
	const cornerM = 0.17 // the north wall covers the ends of the others
	x, z := l.half[0], l.half[1]
	return []run{
		{mgl32.Vec2{-x, z}, mgl32.Vec2{-x, l.gate[1] + gateHalfM}},
		{mgl32.Vec2{-x, l.gate[1] - gateHalfM}, mgl32.Vec2{-x, -z + cornerM}},
		{mgl32.Vec2{-x - cornerM, -z}, mgl32.Vec2{l.house[0] - terraceHalfX, -z}},
		{mgl32.Vec2{l.house[0] + terraceHalfX, -z}, mgl32.Vec2{l.source[0] - cascadeHalfM, -z}},
		{mgl32.Vec2{l.source[0] + cascadeHalfM, -z}, mgl32.Vec2{x + cornerM, -z}},
		{mgl32.Vec2{x, -z + cornerM}, mgl32.Vec2{x, l.outlet[1] - archHalfM}},
		{mgl32.Vec2{x, l.outlet[1] + archHalfM}, mgl32.Vec2{x, z}},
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
	if at[0] > l.half[0] && len(l.stream.Points) > 0 {
		last := l.stream.Points[len(l.stream.Points)-1]
		room = min(room, scalar.Abs(at[1]-crossing(l.stream, 0, at[0], last)[1])+0.3)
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
