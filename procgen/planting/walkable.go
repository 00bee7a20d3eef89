package planting

import (
	"container/heap"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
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
