package planting

import (
	"container/heap"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/item"
	"nishiki/procgen/terrain"
)

// walkable is a coarse grid over the tended ground, on which paths are found.
type walkable struct {
	corner  mgl32.Vec2
	stepM   float32
	columns int
	effort  []float32 // of a step onto each cell; 0 where nobody can walk
	trodden []bool
}

func (d *designer) survey() *walkable {
	half := d.shore.Tended()
	w := &walkable{corner: half.Mul(-1), stepM: 0.35 * scalar.Sqrt(d.scale)}
	w.columns = int(2*half[0]/w.stepM) + 1
	rows := int(2*half[1]/w.stepM) + 1
	w.effort, w.trodden = make([]float32, w.columns*rows), make([]bool, w.columns*rows)
	for cell := range w.effort {
		at, column, row := w.place(cell), cell%w.columns, cell/w.columns
		inlandM := -d.shore.Distance(at)
		if inlandM < 0.55 || column == 0 || column == w.columns-1 || row == 0 || row == rows-1 || !d.taken.free(disc{at, 0.2}) {
			continue
		}
		// A path keeps a border between itself and the water or the wall, and winds with the lie of the land.
		crowded := scalar.Smoothstep(1.7, 0.5, inlandM) + scalar.Smoothstep(-3, -1, d.shore.Beyond(at))
		w.effort[cell] = 1 + 3*crowded + d.winding*scalar.Noise(at[0]/2.5, at[1]/2.5, d.seed)
	}
	return w
}

func (w *walkable) place(cell int) mgl32.Vec2 {
	return w.corner.Add(mgl32.Vec2{float32(cell % w.columns), float32(cell / w.columns)}.Mul(w.stepM))
}

// nearest is the closest cell to a place on which one can walk. It reports false if none is close.
func (w *walkable) nearest(at mgl32.Vec2) (best int, found bool) {
	leastM := 1 + 2*w.stepM
	for cell, effort := range w.effort {
		off := w.place(cell).Sub(at)
		if awayM := scalar.Hypot(off[0], off[1]); effort > 0 && awayM < leastM {
			best, leastM, found = cell, awayM, true
		}
	}
	return best, found
}

// troddenEffort is so low that a new path follows an old one, and does not run beside it.
const troddenEffort = 0.3

type step struct {
	cell, from int
	effort     float32
}

// frontier is a heap of steps, the easiest first.
type frontier []step

func (f *frontier) Len() int           { return len(*f) }
func (f *frontier) Less(i, j int) bool { return (*f)[i].effort < (*f)[j].effort }
func (f *frontier) Swap(i, j int)      { (*f)[i], (*f)[j] = (*f)[j], (*f)[i] }
func (f *frontier) Push(s any)         { *f = append(*f, s.(step)) }

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}

// tread finds the easiest way to a cell from any that is a goal, and marks it as trodden. It is empty if there is none.
func (w *walkable) tread(start int, isGoal func(cell int) bool) (way []mgl32.Vec2) {
	cameFrom := make([]int, len(w.effort))
	least := make([]float32, len(w.effort))
	open := &frontier{{cell: start, from: -1}}
	for open.Len() > 0 {
		s := heap.Pop(open).(step)
		if cameFrom[s.cell] != 0 {
			continue
		}
		cameFrom[s.cell] = s.from
		if isGoal(s.cell) {
			for cell := s.cell; cell >= 0; cell = cameFrom[cell] {
				w.trodden[cell], w.effort[cell] = true, troddenEffort
				way = append(way, w.place(cell))
			}
			break
		}
		for around := range 9 {
			east, south := around%3-1, around/3-1
			next := s.cell + south*w.columns + east
			effort := s.effort + w.effort[next]*scalar.Hypot(float32(east), float32(south))
			if w.effort[next] > 0 && cameFrom[next] == 0 && (least[next] == 0 || effort < least[next]) {
				least[next] = effort
				heap.Push(open, step{next, s.cell, effort})
			}
		}
	}
	w.trodden[start] = true
	return way
}

// cutSpurs shortens the legs of a circuit where one leaves a corner by the way that the last came, which would be a path
// to nowhere. Each leg is listed from its end to its start. Only what is left stays trodden.
func (w *walkable) cutSpurs(legs [][]mgl32.Vec2) {
	for i := range legs {
		in, out := &legs[i], &legs[(i+1)%len(legs)]
		for len(*in) > 2 && len(*out) > 2 && (*in)[1] == (*out)[len(*out)-2] {
			*in, *out = (*in)[1:], (*out)[:len(*out)-1]
		}
	}
	kept := slices.Concat(legs...)
	for cell, trodden := range w.trodden {
		if trodden && !slices.Contains(kept, w.place(cell)) {
			w.trodden[cell], w.effort[cell] = false, 1
		}
	}
}

// paths leads round any circuit. It then joins each stop in turn to the paths before it, and last the doors in the wall.
func (d *designer) paths(circuit ...mgl32.Vec2) {
	const inside = 0.975 // keeps the last stone off the wall's footing
	w := d.survey()
	var corners []int
	for _, at := range circuit {
		if cell, found := w.nearest(at); found {
			corners = append(corners, cell)
		}
	}
	legs := make([][]mgl32.Vec2, len(corners))
	for i, start := range corners {
		next := corners[(i+1)%len(corners)]
		legs[i] = w.tread(start, func(cell int) bool { return cell == next })
	}
	w.cutSpurs(legs)
	for _, leg := range legs {
		if len(leg) > 1 {
			d.pave(leg[:len(leg)-1], leg[len(leg)-1])
		}
	}
	d.markEnds(legs)
	for _, stop := range append(d.stops, d.doors.Wicket.Mul(inside), d.doors.House.Mul(inside), d.doors.Gate.Mul(inside)) {
		if start, found := w.nearest(stop); found {
			d.pave(w.tread(start, func(cell int) bool { return w.trodden[cell] }), stop)
		}
		d.taken.take(disc{stop, 0.55})
	}
}

const pathHalfM = 0.48

// pave keeps a way free that ends at a stop, and lays stepping stones along it unless it is very long.
func (d *designer) pave(way []mgl32.Vec2, stop mgl32.Vec2) {
	const mostStonesM = 25
	if len(way) < 2 {
		return
	}
	if d.shore.Distance(stop) < -0.4 {
		way = append(way, stop)
	}
	for range 8 {
		rough := slices.Clone(way)
		for i := 1; i < len(way)-1; i++ {
			way[i] = rough[i-1].Add(rough[i]).Add(rough[i+1]).Mul(1.0 / 3)
		}
	}
	if d.steps && way[0].Sub(stop).Len() < mostStonesM && len(way) > 3 {
		d.draw(d.anItem(item.SteppingStone, 1.15), pathHalfM, way[2:]...)
	}
	for _, at := range way {
		d.taken.take(disc{at, pathHalfM})
	}
	d.ways = append(d.ways, way)
}

// coverWays comes last, so that no bed is laid over a path. A path swells and narrows, and runs on through the wall's doors.
func (d *designer) coverWays() {
	if d.paving == terrain.NoCover {
		return
	}
	for _, way := range d.ways {
		for i := 1; i < len(way); i++ {
			halfM := pathHalfM * (0.58 + 0.45*scalar.Noise(way[i][0]/1.3, way[i][1]/1.3, d.seed))
			d.shore.Lay(way[i-1], way[i], halfM, d.paving)
		}
		if end := way[len(way)-1]; d.shore.Beyond(end) > -0.6 {
			d.shore.Lay(end, end.Add(d.outward(end).Mul(1.1)), pathHalfM, d.paving)
		}
	}
}

// outward is the way to the nearest wall.
func (d *designer) outward(at mgl32.Vec2) mgl32.Vec2 {
	tended := d.shore.Tended()
	if tended[0]-scalar.Abs(at[0]) < tended[1]-scalar.Abs(at[1]) {
		return mgl32.Vec2{at[0], 0}.Normalize()
	}
	return mgl32.Vec2{0, at[1]}.Normalize()
}

// markEnds stands a lantern where a circuit could not be closed, so that no path ends in nothing.
func (d *designer) markEnds(legs [][]mgl32.Vec2) {
	for i, in := range legs {
		out := legs[(i+1)%len(legs)]
		if len(in) > 1 && (len(out) < 2 || in[1] == out[len(out)-2]) {
			d.ornament(item.PostLantern, 1, in[0].Add(in[0].Sub(in[1]).Normalize()), 0.4)
		} else if len(in) < 2 && len(out) > 1 {
			start := out[len(out)-1]
			d.ornament(item.PostLantern, 1, start.Add(start.Sub(out[len(out)-2]).Normalize()), 0.4)
		}
	}
}

// gateway stands a torii over a path, near a place and where the first view sees it from the front.
func (d *designer) gateway(near mgl32.Vec2) {
	const stride, postM = 2, 1
	var best, front mgl32.Vec2
	leastM := float32(math.MaxFloat32)
	for _, way := range d.ways {
		for i := stride; i < len(way)-stride; i++ {
			along := way[i+stride].Sub(way[i-stride]).Normalize()
			aside := mgl32.Vec2{along[1], -along[0]}.Mul(postM)
			stands := func(at mgl32.Vec2) bool {
				return d.shore.Distance(at) < -0.4 && d.bounds.Has(at) && d.taken.free(disc{at, 0.25}) && d.unshaded(at, 0.3)
			}
			awayM := way[i].Sub(near).Len()
			if awayM < leastM && way[i][1] < 0 && scalar.Abs(along[1]) > 0.7 && stands(way[i].Add(aside)) && stands(way[i].Sub(aside)) {
				best, front, leastM = way[i], along, awayM
			}
		}
	}
	if leastM < math.MaxFloat32 {
		d.stand(d.anItem(item.Torii, 1), best, facing(front), postM+0.3)
	}
}

// lineWays stands ornaments beside the paths, some metres apart and to the left and right in turn.
func (d *designer) lineWays(like item.Item, apartM float32, most int) {
	const asideM, roomM = 0.95, 0.42
	spaced := occupancy{}
	for _, way := range d.ways {
		for i := 1; i < len(way) && most > 0; i++ {
			along := way[i].Sub(way[i-1]).Normalize()
			at := way[i].Add(mgl32.Vec2{along[1], -along[0]}.Mul(asideM * float32(most%2*2-1)))
			fits := d.shore.Distance(at) < -0.6 && d.bounds.Has(at) && d.taken.free(disc{at, roomM}) && d.unshaded(at, roomM)
			if fits && spaced.claim(disc{at, apartM / 2}) {
				like.Seed = item.SiblingSeed(like.Seed, 1)
				d.set(like, at, facing(south), roomM)
				d.clear.take(disc{at, roomM / 2})
				most--
			}
		}
	}
}
