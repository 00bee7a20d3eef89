package planting

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/item"
	"nishiki/procgen/terrain"
)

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
	paved := slices.Concat(d.ways...)
	for _, apron := range d.aprons {
		cell, found := w.nearest(apron[0])
		if found && passes(paved, w.place(cell)) {
			d.ways = append(d.ways, append([]mgl32.Vec2{w.place(cell)}, apron...))
		}
	}
}

// passes reports whether a path through some points passes a place.
func passes(points []mgl32.Vec2, at mgl32.Vec2) bool {
	return slices.ContainsFunc(points, func(on mgl32.Vec2) bool { return on.Sub(at).Len() < 2*pathHalfM })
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
		d.layStones(way[2:])
	}
	for _, at := range way {
		d.taken.take(disc{at, pathHalfM})
	}
	d.ways = append(d.ways, way)
}

// layStones lays stepping stones along a line, but none over those of a path that it meets.
func (d *designer) layStones(line []mgl32.Vec2) {
	const size, apartM = 1.15, 0.6
	before := len(d.spots)
	d.draw(d.anItem(item.SteppingStone, size), pathHalfM, line...)
	laid := slices.DeleteFunc(d.spots[before:], func(stone Spot) bool {
		return slices.ContainsFunc(d.spots[:before], func(old Spot) bool {
			return old.Item.Kind == item.SteppingStone && old.At.Sub(stone.At).Len() < apartM
		})
	})
	d.spots = d.spots[:before+len(laid)]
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
		if len(in) > 1 && (len(out) < 2 || doublesBack(in, out)) {
			d.ornament(item.PostLantern, 1, in[0].Add(in[0].Sub(in[1]).Normalize()), 0.4)
		} else if len(in) < 2 && len(out) > 1 {
			start := out[len(out)-1]
			d.ornament(item.PostLantern, 1, start.Add(start.Sub(out[len(out)-2]).Normalize()), 0.4)
		}
	}
}

// doublesBack reports whether a leg of a circuit leaves a corner by the way that the last came, or a leg that has been
// cut to a stub turns sharply.
func doublesBack(in, out []mgl32.Vec2) bool {
	next := out[len(out)-2]
	return next == in[1] || len(in) == 2 && next.Sub(in[0]).Dot(in[0].Sub(in[1])) < 0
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
			landing := slices.ContainsFunc(d.aprons, func(apron []mgl32.Vec2) bool { return apron[1].Sub(way[i]).Len() < 2.2 })
			if awayM < leastM && !landing && way[i][1] < 0 && scalar.Abs(along[1]) > 0.7 && stands(way[i].Add(aside)) && stands(way[i].Sub(aside)) {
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
