package view

import "github.com/go-gl/mathgl/mgl32"

// Area is a rectangle on the map.
type Area struct{ West, North, East, South float32 }

// Around is the square that holds a circle.
func Around(at mgl32.Vec2, radiusM float32) Area {
	return Area{at[0] - radiusM, at[1] - radiusM, at[0] + radiusM, at[1] + radiusM}
}

// Union is the smallest area that holds both.
func (a Area) Union(b Area) Area {
	return Area{min(a.West, b.West), min(a.North, b.North), max(a.East, b.East), max(a.South, b.South)}
}

// Has reports whether a point lies inside.
func (a Area) Has(x, z float32) bool { return x > a.West && x < a.East && z > a.North && z < a.South }

// Overlaps reports whether the two share any ground.
func (a Area) Overlaps(b Area) bool {
	return a.West < b.East && b.West < a.East && a.North < b.South && b.North < a.South
}

// Grown is the area with a margin on every side.
func (a Area) Grown(marginM float32) Area {
	return Area{a.West - marginM, a.North - marginM, a.East + marginM, a.South + marginM}
}

// Ground holds all that the picture shows of a level plane.
func (l *Lens) Ground(heightM float32) Area {
	area := Around(l.Under(0, 0, heightM), 0)
	for _, corner := range [...]mgl32.Vec2{{l.Width, 0}, {0, l.Height}, {l.Width, l.Height}} {
		area = area.Union(Around(l.Under(corner[0], corner[1], heightM), 0))
	}
	return area
}

// SeesBox reports whether a box on the map may show in the picture, which is given a margin.
func (l *Lens) SeesBox(a Area, lowM, highM, marginPx float32) bool {
	// Each side of the picture is a plane, and the box is outside it if its innermost corner is.
	inside := func(row *mgl32.Vec4, sign, limitPx float32) bool {
		x, y, z := sign*(row[0]-limitPx*l.w[0]), sign*(row[1]-limitPx*l.w[1]), sign*(row[2]-limitPx*l.w[2])
		return max(x*a.West, x*a.East)+max(y*lowM, y*highM)+max(z*a.North, z*a.South)+sign*(row[3]-limitPx*l.w[3]) > 0
	}
	return inside(&l.x, 1, -marginPx) && inside(&l.x, -1, l.Width+marginPx) && inside(&l.y, 1, -marginPx) &&
		inside(&l.y, -1, l.Height+marginPx)
}
