package systems

import (
	"iter"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/lib/ecs"
)

// crowd is every swimming koi, sorted into square cells as wide as a koi can see.
type crowd struct {
	poses []*c.Pose
	swims []*c.Swim
	ids   []c.ID
	query *c.Query
	tick  int64 // in which it was gathered

	// Cell n holds koi[starts[n]:starts[n+1]].
	koi         []neighbour
	starts      []int32
	columns     int
	west, north float32
	cellsPerM   float32
	// unsorted is in the order of ids, as the components are in memory.
	unsorted []neighbour
}

// neighbour is what other koi can see of one, packed so that a cell reads quickly.
type neighbour struct {
	x, y, z     float32 // the middle of its body
	east, south float32 // its heading
	lengthM     float32
	index, cell int32
	school      uint8
	leading     bool
	turn        uint8 // on which of the ticks between rethinks it decides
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
		cr.sort(cr.columns*(int(-2*cr.north*cr.cellsPerM)+1), uint32(t.RethinkTicks))
	}
}}

// isCrowdGathered reports whether the cells are of this tick. They are not while a developer has switched that off.
func isCrowdGathered(g *Game) bool { return sharedCrowd.Of(g.World).tick == g.ticks }

// middle is how far behind the shoulder the middle of the trunk is, in body lengths.
const middle = 0.18

// sort counts the koi in each cell, and then places them.
func (cr *crowd) sort(cells int, rethinkTicks uint32) {
	cr.starts = slices.Grow(cr.starts[:0], cells+2)[:cells+2]
	cr.koi = slices.Grow(cr.koi[:0], len(cr.ids))[:len(cr.ids)]
	cr.unsorted = slices.Grow(cr.unsorted[:0], len(cr.ids))[:len(cr.ids)]
	clear(cr.starts)
	for i, p := range cr.poses {
		n, s := &cr.unsorted[i], cr.swims[i]
		n.east = p.Heading[0]
		n.south = p.Heading[1]
		n.lengthM = p.LengthM
		n.x = p.At[0] - n.east*n.lengthM*middle
		n.y = p.At[1]
		n.z = p.At[2] - n.south*n.lengthM*middle
		n.cell = int32(int((p.At[2]-cr.north)*cr.cellsPerM)*cr.columns + int((p.At[0]-cr.west)*cr.cellsPerM))
		n.index = int32(i)
		n.school = s.School
		n.leading = s.Leading
		n.turn = uint8(uint32(cr.ids[i]) % rethinkTicks)
		cr.starts[n.cell+2]++
	}
	var sum int32
	for cell, count := range cr.starts {
		sum += count
		cr.starts[cell] = sum
	}
	for i := range cr.unsorted {
		next := &cr.starts[cr.unsorted[i].cell+1]
		cr.koi[*next] = cr.unsorted[i]
		*next++
	}
}

// row is the koi in a cell and those to its west and east, some rows further south.
func (cr *crowd) row(cell int32, south int) []neighbour {
	at := int(cell) + south*cr.columns
	return cr.koi[cr.starts[at-1]:cr.starts[at+2]]
}

// near yields the koi in every cell that comes within reach of a point.
func (cr *crowd) near(at mgl32.Vec2, reachM float32) iter.Seq[*neighbour] {
	span := func(offsetM float32, cells int) (first, last int) {
		return max(0, int((offsetM-reachM)*cr.cellsPerM)), min(cells-1, int((offsetM+reachM)*cr.cellsPerM))
	}
	return func(yield func(*neighbour) bool) {
		west, east := span(at[0]-cr.west, cr.columns)
		north, south := span(at[1]-cr.north, (len(cr.starts)-2)/cr.columns)
		for row := north; row <= south; row++ {
			for i := cr.starts[row*cr.columns+west]; i < cr.starts[row*cr.columns+east+1]; i++ {
				if !yield(&cr.koi[i]) {
					return
				}
			}
		}
	}
}
