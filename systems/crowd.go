package systems

import (
	"iter"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/scalar"
)

// bandRows is how many rows of cells decide together. The bands take turns, so a tick sorts only the koi in and beside its own.
const bandRows = 3

// crowd is the koi that decide in this tick and those that they can see, sorted into square cells as wide as a koi can see.
type crowd struct {
	poses []*c.Pose
	swims []*c.Swim
	ids   []c.ID
	query *c.Query
	tick  int64 // in which it was gathered

	// Cell n holds koi[starts[n]:starts[n+1]].
	koi           []neighbour
	starts        []int32
	columns, rows int
	west, north   float32
	cellsPerM     float32
	// For each row, whether its koi decide in this tick, and whether any that do can see them.
	deciding, seen []bool
	// unsorted is in the order of ids, as the components are in memory.
	unsorted []struct{ index, cell int32 }
}

// neighbour is what other koi can see of one, packed so that a cell reads quickly.
type neighbour struct {
	x, z        float32 // its shoulder
	east, south float32 // its heading
	index, cell int32
	school      uint8
	leading     bool
	y           float32
	lengthM     float32
	speedMps    float32
	body        oval
}

var sharedCrowd = ecs.NewResource(func(w *c.World) *crowd {
	cr := &crowd{}
	cr.query = w.Query(c.Poses.Into(&cr.poses), c.Swims.Into(&cr.swims), c.Lacks(c.Flights))
	return cr
})

var gatherCrowd = System{Name: "crowd", Start: func(g *Game) func() {
	cr := sharedCrowd.Of(g.World)
	return func() {
		cr.ids, cr.tick = cr.query.Refresh(), g.ticks
		t := swimTuning.Of(g.Tuning)
		half := g.Shore.Half()
		// A spare cell all round lets a koi at the rim look outward.
		cr.cellsPerM = 1 / t.AttractRange
		cr.west = -half[0] - 2*t.AttractRange
		cr.north = -half[1] - 2*t.AttractRange
		cr.columns = int(-2*cr.west*cr.cellsPerM) + 1
		cr.rows = int(-2*cr.north*cr.cellsPerM) + 1
		cr.chooseBands(int(g.Clock.Ticks%int64(t.RethinkTicks)), t.RethinkTicks)
		cr.sort()
	}
}}

// isCrowdGathered reports whether the cells are of this tick. They are not while a developer has switched that off.
func isCrowdGathered(g *Game) bool { return sharedCrowd.Of(g.World).tick == g.ticks }

func (cr *crowd) chooseBands(turn, turns int) {
	cr.deciding = slices.Grow(cr.deciding[:0], cr.rows)[:cr.rows]
	cr.seen = slices.Grow(cr.seen[:0], cr.rows)[:cr.rows]
	clear(cr.deciding)
	clear(cr.seen)
	for first := turn * bandRows; first < cr.rows-1; first += turns * bandRows {
		for row := max(first, 1); row < min(first+bandRows, cr.rows-1); row++ {
			cr.deciding[row] = true
			cr.seen[row-1], cr.seen[row], cr.seen[row+1] = true, true, true
		}
	}
}

// sort picks out the koi that are seen, counts those in each cell, and then places them.
func (cr *crowd) sort() {
	picked := slices.Grow(cr.unsorted[:0], len(cr.ids))[:len(cr.ids)]
	n := 0
	for i, p := range cr.poses {
		row := int((p.At[2] - cr.north) * cr.cellsPerM)
		picked[n].index = int32(i)
		picked[n].cell = int32(row*cr.columns + int((p.At[0]-cr.west)*cr.cellsPerM))
		n += count(cr.seen[row])
	}
	cr.unsorted = picked[:n]

	cells := cr.columns * cr.rows
	cr.starts = slices.Grow(cr.starts[:0], cells+2)[:cells+2]
	clear(cr.starts)
	for _, koi := range cr.unsorted {
		cr.starts[koi.cell+2]++
	}
	var sum int32
	for cell, count := range cr.starts {
		sum += count
		cr.starts[cell] = sum
	}

	cr.koi = slices.Grow(cr.koi[:0], n)[:n]
	for _, koi := range cr.unsorted {
		next := &cr.starts[koi.cell+1]
		o, p, s := &cr.koi[*next], cr.poses[koi.index], cr.swims[koi.index]
		*next++
		o.x, o.y, o.z = p.At[0], p.At[1], p.At[2]
		o.east, o.south = p.Heading[0], p.Heading[1]
		o.index, o.cell = koi.index, koi.cell
		o.school, o.leading = s.School, s.Leading
		o.lengthM, o.speedMps = p.LengthM, s.SpeedMps
		o.body.fit(p)
	}
}

// row is the koi in a cell and those to its west and east, some rows further south.
func (cr *crowd) row(cell int32, south int) []neighbour {
	at := int(cell) + south*cr.columns
	return cr.koi[cr.starts[at-1]:cr.starts[at+2]]
}

// deciders yields the koi whose turn it is, a row at a time.
func (cr *crowd) deciders(yield func([]neighbour) bool) {
	for row, deciding := range cr.deciding {
		if deciding && !yield(cr.koi[cr.starts[row*cr.columns]:cr.starts[(row+1)*cr.columns]]) {
			return
		}
	}
}

// decidersNear yields the koi whose turn it is in every cell that comes within reach of a point.
func (cr *crowd) decidersNear(at mgl32.Vec2, reachM float32) iter.Seq[*neighbour] {
	span := func(offsetM float32, cells int) (first, last int) {
		return max(0, scalar.Floor((offsetM-reachM)*cr.cellsPerM)), min(cells-1, int((offsetM+reachM)*cr.cellsPerM))
	}
	return func(yield func(*neighbour) bool) {
		west, east := span(at[0]-cr.west, cr.columns)
		north, south := span(at[1]-cr.north, cr.rows)
		for row := north; row <= south; row++ {
			if !cr.deciding[row] {
				continue
			}
			for i := cr.starts[row*cr.columns+west]; i < cr.starts[row*cr.columns+east+1]; i++ {
				if !yield(&cr.koi[i]) {
					return
				}
			}
		}
	}
}
