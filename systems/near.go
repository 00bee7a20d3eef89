package systems

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/lib/ecs"
)

// Near lists what has a component and is within some distance of a place, such as the koi for c.Genes or the food for
// c.Pellets. The nearest comes first, and of equals the oldest. The list is the caller's to keep.
//
// The first call in a system sorts those things into cells, so further calls are quick. If the system then moves one
// of many by metres, it may be missed until the system runs again.
func (g *Game) Near(at mgl32.Vec2, radiusM float32, having c.Component) []c.ID {
	if !(radiusM >= 0) || !isFinitePlace(at) || g.Shore == nil {
		return nil
	}
	index := nearIndexOf(g.World, having)
	index.refresh(g)
	return index.within(at, radiusM)
}

// PlaceOf is where a koi, or anything else, is in the garden. It reports false for a card, and for what has gone.
func (g *Game) PlaceOf(thing c.ID) (at mgl32.Vec2, there bool) {
	if pose := ecs.Peek(c.Poses, g.World, thing); pose != nil {
		return pose.Ground(), true
	}
	if place := ecs.Peek(c.Placements, g.World, thing); place != nil {
		return place.At, true
	}
	return at, false
}

func isFinitePlace(at mgl32.Vec2) bool { return isFinite(at[0]) && isFinite(at[1]) }

const (
	nearCellM = 1
	// fewThings are quicker to look through than to sort into cells.
	fewThings = 64
)

// nearIndex has the things with one component, in square cells. It follows from the world, so it is not saved.
type nearIndex struct {
	swimming, standing *c.Query
	poses              []*c.Pose
	places             []*c.Placement
	koi, others        []c.ID // a thing's number counts through these, in this order

	madeFor       nearKey
	corner        mgl32.Vec2
	columns, rows int
	// Cell n holds things[starts[n]:starts[n+1]].
	starts, things []int32
	cells          []int32 // by number
	found          []nearThing
}

// nearKey changes whenever things may have moved, come or gone.
type nearKey struct {
	step        int64
	lastID      c.ID
	koi, others int
}

type nearThing struct {
	id        c.ID
	squaredM2 float32
}

var sharedNear = ecs.NewResource(func(*c.World) *map[c.Component]*nearIndex { return &map[c.Component]*nearIndex{} })

func nearIndexOf(w *c.World, having c.Component) *nearIndex {
	all := *sharedNear.Of(w)
	if all[having] == nil {
		index := &nearIndex{}
		index.swimming = w.Query(c.Poses.Into(&index.poses), c.Has(having))
		index.standing = w.Query(c.Placements.Into(&index.places), c.Has(having))
		all[having] = index
	}
	return all[having]
}

func (x *nearIndex) thing(number int) (c.ID, mgl32.Vec2) {
	if number < len(x.koi) {
		return x.koi[number], x.poses[number].Ground()
	}
	number -= len(x.koi)
	return x.others[number], x.places[number].At
}

// cellOf gives a place outside the garden the nearest cell.
func (x *nearIndex) cellOf(at mgl32.Vec2) (column, row int) {
	along := func(offsetM float32, cells int) int {
		if !(offsetM > 0) {
			return 0
		}
		return int(min(offsetM/nearCellM, float32(cells-1)))
	}
	return along(at[0]-x.corner[0], x.columns), along(at[1]-x.corner[1], x.rows)
}

func (x *nearIndex) refresh(g *Game) {
	x.koi, x.others = x.swimming.Refresh(), x.standing.Refresh()
	key := nearKey{g.steps, ecs.LastID(g.World), len(x.koi), len(x.others)}
	if key == x.madeFor {
		return
	}
	x.madeFor = key
	count, half := len(x.koi)+len(x.others), g.Shore.Half()
	x.corner, x.columns, x.rows = half.Mul(-1), 1, 1
	if count > fewThings {
		x.columns, x.rows = int(2*half[0]/nearCellM)+1, int(2*half[1]/nearCellM)+1
	}
	cells := x.columns * x.rows
	x.starts = slices.Grow(x.starts[:0], cells+2)[:cells+2]
	clear(x.starts)
	x.cells = x.cells[:0]
	for number := range count {
		_, at := x.thing(number)
		column, row := x.cellOf(at)
		x.cells = append(x.cells, int32(row*x.columns+column))
		x.starts[x.cells[number]+2]++
	}
	for cell := range cells + 1 {
		x.starts[cell+1] += x.starts[cell]
	}
	x.things = slices.Grow(x.things[:0], count)[:count]
	for number, cell := range x.cells {
		x.things[x.starts[cell+1]] = int32(number)
		x.starts[cell+1]++
	}
}

func (x *nearIndex) within(at mgl32.Vec2, radiusM float32) []c.ID {
	reach := mgl32.Vec2{radiusM, radiusM}
	west, north := x.cellOf(at.Sub(reach))
	east, south := x.cellOf(at.Add(reach))
	x.found = x.found[:0]
	for row := north; row <= south; row++ {
		for _, number := range x.things[x.starts[row*x.columns+west]:x.starts[row*x.columns+east+1]] {
			id, its := x.thing(int(number))
			if squaredM2 := its.Sub(at).LenSqr(); squaredM2 <= radiusM*radiusM {
				x.found = append(x.found, nearThing{id, squaredM2})
			}
		}
	}
	slices.SortFunc(x.found, func(a, b nearThing) int {
		return cmp.Or(cmp.Compare(a.squaredM2, b.squaredM2), cmp.Compare(a.id, b.id))
	})
	ids := make([]c.ID, len(x.found))
	for n, thing := range x.found {
		ids[n] = thing.id
	}
	return ids
}
