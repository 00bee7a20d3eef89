package terrain

import (
	"iter"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// OpenM is how far one can go from a point in a direction before Room falls under roomM. It looks no further than mostM.
func (s *Shore) OpenM(from, way mgl32.Vec2, roomM, mostM float32) float32 {
	const shortestStepM = cellM * 0.6
	var goneM, lastM, lastSpareM float32
	for {
		spareM := s.Room(mgl32.Vec2{from[0] + way[0]*goneM, from[1] + way[1]*goneM}) - roomM
		if spareM < 0 {
			return scalar.Mix(lastM, goneM, lastSpareM/(lastSpareM-spareM))
		}
		if goneM+spareM >= mostM {
			return mostM
		}
		lastM, lastSpareM = goneM, spareM
		goneM += max(spareM, shortestStepM)
	}
}

// RouteReachM is how far a Route reaches from its goal, to the east, west, north and south.
const RouteReachM = 14

const (
	routeReach = int(RouteReachM / cellM)
	routeSide  = 2*routeReach + 1
	unreached  = math.MaxUint16
	// goalReachM is how near to a goal is near enough, as the goal itself may be too close to the bank.
	goalReachM = 0.55
)

// Route leads to one goal from all the water around it, through places that have enough Room.
type Route struct {
	shore       *Shore
	west, north int      // the grid's column and row of the first cell of cost
	cost        []uint16 // of the way from each cell to the goal
}

// steps are the ways from a cell of a Route to its neighbours, and their costs.
var steps = [...]struct {
	cells int
	cost  uint16
}{
	{-1, 5}, {1, 5}, {-routeSide, 5}, {routeSide, 5},
	{-routeSide - 1, 7}, {-routeSide + 1, 7}, {routeSide - 1, 7}, {routeSide + 1, 7},
}

// CellOf is the middle of the cell that a point lies in.
func (g Grid) CellOf(at mgl32.Vec2) mgl32.Vec2 { return g.Centre(g.columnAndRow(at)) }

func (g Grid) columnAndRow(at mgl32.Vec2) (column, row int) {
	half := g.Half()
	return scalar.Floor((at[0] + half[0]) / cellM), scalar.Floor((at[1] + half[1]) / cellM)
}

// RouteTo finds the ways to a goal for something that needs roomM of Room. It takes time in proportion to the water it reaches.
func (s *Shore) RouteTo(goal mgl32.Vec2, roomM float32) *Route {
	column, row := s.columnAndRow(goal)
	r := &Route{shore: s, west: column - routeReach, north: row - routeReach}
	r.cost = slices.Repeat([]uint16{unreached}, routeSide*routeSide)
	var queue []int
	s.around(goal, goalReachM, func(_ int, centre mgl32.Vec2) {
		way := goal.Sub(centre)
		cell, inside := r.cellAt(centre)
		if inside && r.room(cell) >= roomM && way.Len() <= goalReachM && s.Room(centre.Add(way.Mul(0.5))) > 0 {
			r.cost[cell] = uint16(way.Len() / cellM * 5)
			queue = append(queue, cell)
		}
	})
	for i := 0; i < len(queue); i++ {
		for _, step := range steps {
			next, cost := queue[i]+step.cells, r.cost[queue[i]]+step.cost
			if cost >= r.cost[next] {
				continue
			}
			// Tight places cost more, so that the way keeps to the middle of a channel.
			spareM := r.room(next) - roomM
			cost += uint16(20 * scalar.Clamp(0.35-spareM, 0, 1))
			if spareM >= 0 && cost < r.cost[next] {
				r.cost[next] = cost
				queue = append(queue, next)
			}
		}
	}
	return r
}

// room is the Room of one of the route's cells. Those on its rim have none.
func (r *Route) room(cell int) float32 {
	x, z := cell%routeSide, cell/routeSide
	if min(x, z) == 0 || max(x, z) == routeSide-1 {
		return -1
	}
	return r.shore.cellRoom(r.west+x, r.north+z)
}

// cellAt reports false for a point that the route does not reach, or that lies on its rim.
func (r *Route) cellAt(at mgl32.Vec2) (cell int, inside bool) {
	column, row := r.shore.columnAndRow(at)
	x, z := column-r.west, row-r.north
	return z*routeSide + x, min(x, z) > 0 && max(x, z) < routeSide-1
}

// Next is a place a little further along the way from a point. It reports false if no way leads from there to the goal.
func (r *Route) Next(from mgl32.Vec2) (mgl32.Vec2, bool) {
	const cellsAhead = 3
	cell, inside := r.cellAt(from)
	if !inside {
		return from, false
	}
	for range cellsAhead {
		here := cell
		for _, step := range steps {
			if r.cost[here+step.cells] < r.cost[cell] {
				cell = here + step.cells
			}
		}
	}
	return r.shore.Centre(r.west+cell%routeSide, r.north+cell/routeSide), r.cost[cell] != unreached
}

// Spans reports whether the water around a point that has roomM of Room is at least spanM wide or long, in one piece.
func (s *Shore) Spans(at mgl32.Vec2, roomM, spanM float32) bool {
	spanM = min(spanM, (mostReach-1)*cellM)
	least, most := s.CellOf(at), s.CellOf(at)
	for cell := range s.Reachable(at, roomM, spanM+cellM) {
		least = mgl32.Vec2{min(least[0], cell[0]), min(least[1], cell[1])}
		most = mgl32.Vec2{max(most[0], cell[0]), max(most[1], cell[1])}
		if max(most[0]-least[0], most[1]-least[1]) >= spanM-cellM/2 {
			return true
		}
	}
	return false
}

// mostReach is the most cells that Reachable goes each way.
const mostReach = 16

// Reachable yields the middles of the cells with roomM of Room that join a point, in a square that reaches reachM each way.
func (s *Shore) Reachable(at mgl32.Vec2, roomM, reachM float32) iter.Seq[mgl32.Vec2] {
	return func(yield func(mgl32.Vec2) bool) {
		const side = 2*mostReach + 1
		var seen [side * side]bool
		var stack [side*side + 1][2]int8
		column, row := s.columnAndRow(at)
		reach := min(int(reachM/cellM+0.5), mostReach)
		for n := 1; n > 0; {
			n--
			fromX, fromZ := int(stack[n][0]), int(stack[n][1])
			for around := range 9 {
				x, z := fromX+around%3-1, fromZ+around/3-1
				cell := (z+mostReach)*side + x + mostReach
				if max(x, -x, z, -z) > reach || seen[cell] || s.cellRoom(column+x, row+z) < roomM {
					continue
				}
				if !yield(s.Centre(column+x, row+z)) {
					return
				}
				seen[cell] = true
				stack[n] = [2]int8{int8(x), int8(z)}
				n++
			}
		}
	}
}

// cellRoom is the Room in the middle of a cell. There is none beyond the grid.
func (s *Shore) cellRoom(column, row int) float32 {
	if min(column, row) < 0 || column >= s.Columns || row >= s.Rows {
		return -1
	}
	return s.room[row*s.Columns+column]
}
