package planting

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/item"
	"nishiki/procgen/stroke"
	"nishiki/procgen/terrain"
)

var south = mgl32.Vec2{0, 1}

// facing is the turn that points an ornament's front, its +z, in a direction.
func facing(way mgl32.Vec2) float32 { return angleOf(way) - math.Pi/2 }

func (d *designer) anItem(kind item.Kind, size float32) item.Item {
	return item.Item{Kind: kind, Seed: d.rng.Uint32(), Size: size}
}

func (d *designer) archedBridge(lacquered bool) item.Item {
	return item.Item{Kind: item.Bridge, Seed: d.seedWhere(item.Lacquered, lacquered), Size: 1}
}

// site finds free land near a place, with a radius of room. It reports false if there is none.
func (d *designer) site(near mgl32.Vec2, roomM float32) (site mgl32.Vec2, found bool) {
	d.around(near, 2.5+roomM, 1, func(at mgl32.Vec2) bool {
		site = at
		found = d.shore.Distance(at) < -roomM && d.shore.Beyond(at) < -roomM-0.3 && d.taken.free(disc{at, roomM}) && d.unshaded(at, roomM)
		return found
	})
	return site, found
}

// unshaded reports whether no tree hangs over a place. The discs of crowns are smaller than the crowns, which may touch.
func (d *designer) unshaded(at mgl32.Vec2, roomM float32) bool {
	return d.crowns.free(disc{at, roomM + 0.7})
}

// stand places an item where nothing grows through it, hangs over it or hides it.
func (d *designer) stand(what item.Item, at mgl32.Vec2, turn, roomM float32) {
	d.set(what, at, turn, roomM)
	d.clear.take(disc{at, roomM})
	d.clear.take(disc{at.Add(south.Mul(1.3)), roomM})
}

// ornament stands one near a place, turned toward the first view and a little toward the water.
func (d *designer) ornament(kind item.Kind, size float32, near mgl32.Vec2, roomM float32) (at, front mgl32.Vec2) {
	at, found := d.site(near, roomM)
	front = south.Add(d.toWater(at).Mul(0.5)).Normalize()
	if found {
		d.stand(d.anItem(kind, size), at, facing(front), roomM)
	}
	return at, front
}

// destination is an ornament that a path leads to.
func (d *designer) destination(kind item.Kind, size float32, near mgl32.Vec2, roomM float32) mgl32.Vec2 {
	at, front := d.ornament(kind, size, near, roomM)
	d.stops = append(d.stops, at.Add(front.Mul(roomM+0.4)))
	return at
}

// lantern stands by a pool, where the first view sees it mirrored.
func (d *designer) lantern(kind item.Kind, size float32, pool int, east, south float32) {
	d.ornament(kind, size, d.bank(pool, east, south, -0.65), 0.6*size)
}

// bambooPipe pours into the breeding pond from the north, and some way from the east.
func (d *designer) bambooPipe(east float32) {
	at := d.bank(1, east, -1, -0.36)
	way := d.toWater(at)
	d.stand(d.anItem(item.Fountain, 1.2), at, angleOf(way), 0.4)
	d.taken.take(disc{at.Add(way.Mul(0.9)), 0.6})
}

// waterfall falls into a pool from a direction.
func (d *designer) waterfall(size float32, pool int, east, south float32) mgl32.Vec2 {
	at := d.bank(pool, east, south, -0.28)
	way := d.toWater(at)
	d.stand(d.anItem(item.Waterfall, size), at, facing(way), 1.15*size)
	d.taken.take(disc{at.Sub(way.Mul(0.55 * size)), 1.15*size + 0.2})
	return at
}

// draw lays a drawn kind along a line, and keeps a radius around it free.
func (d *designer) draw(like item.Item, roomM float32, line ...mgl32.Vec2) []stroke.Piece {
	pieces := stroke.Fit(like, line, d.shore)
	for _, piece := range pieces {
		d.set(piece.Item, piece.At, piece.Turn, roomM)
		from, to := piece.Ends()
		for alongM := float32(0); alongM < piece.Item.SpanM+roomM/2; alongM += roomM {
			d.taken.take(disc{from.Add(to.Sub(from).Mul(alongM / piece.Item.SpanM)), roomM})
		}
	}
	return pieces
}

// bridge spans the water between two places, and has paths lead to its ends. It returns the places just past them.
func (d *designer) bridge(like item.Item, from, to mgl32.Vec2) (landings [2]mgl32.Vec2) {
	pieces := d.draw(like, 0.6, from, to)
	way := to.Sub(from).Normalize()
	start, _ := pieces[0].Ends()
	_, end := pieces[len(pieces)-1].Ends()
	landings = [2]mgl32.Vec2{start.Sub(way.Mul(0.4)), end.Add(way.Mul(0.4))}
	d.aprons = append(d.aprons, []mgl32.Vec2{landings[0], start}, []mgl32.Vec2{landings[1], end})
	for _, at := range landings {
		d.clear.take(disc{at, 0.9})
		d.stops = append(d.stops, at)
	}
	d.clear.take(disc{start.Add(end).Mul(0.5).Add(south), 1})
	return landings
}

// crossStream bridges the stream where it is straight, and as near to a place as there is room. It returns a place
// a little way beyond the bank that lies further from the main pond.
func (d *designer) crossStream(like item.Item, near mgl32.Vec2) (beyond mgl32.Vec2) {
	const stride, landM = 3, 2.1
	points := d.shore.Stream.Points
	var best, across mgl32.Vec2
	leastCost := float32(math.MaxFloat32)
	for i := stride; i < len(points)-stride; i++ {
		in, out := points[i].Sub(points[i-stride]).Normalize(), points[i+stride].Sub(points[i]).Normalize()
		aside := scalar.Direction(angleOf(in.Add(out)) + math.Pi/2)
		cost := points[i].Sub(near).Len() + 12*(1-in.Dot(out))
		for _, end := range [...]mgl32.Vec2{points[i].Add(aside.Mul(landM)), points[i].Sub(aside.Mul(landM))} {
			if d.shore.Distance(end) > -0.5 || d.shore.Beyond(end) > -1 || !d.taken.free(disc{end, 0.7}) {
				cost += 100
			}
		}
		if cost < leastCost {
			best, across, leastCost = points[i], aside, cost
		}
	}
	if d.pools[0].Inside(best.Add(across)) > d.pools[0].Inside(best.Sub(across)) {
		across = across.Mul(-1)
	}
	landings := d.bridge(like, best.Sub(across.Mul(0.5)), best.Add(across.Mul(0.5)))
	return landings[1].Add(across.Mul(2.2)).Sub(south.Mul(1.5))
}

// boulders is an odd group of stones around an upright one.
func (d *designer) boulders(near mgl32.Vec2, count int, sizeM float32) {
	d.around(near, 1.2, 1, func(at mgl32.Vec2) bool {
		return d.shore.Beyond(at) < -sizeM-0.8 && d.rocks(at, count, sizeM, true, d.ashore)
	})
}

// island is the middle of one of the main pond's.
func (d *designer) island(n int) mgl32.Vec2 { return d.pools[0].Place(d.pools[0].Islands[n].At) }

// rim is a line all the way round a pool.
func (d *designer) rim(pool *terrain.Pool) (line []mgl32.Vec2) {
	const stepM = 0.3
	_, deepest := pool.Measure()
	line = append(line, d.landfall(deepest, south))
	for len(line) < 4 || line[len(line)-1].Sub(line[0]).Len() > stepM && len(line) < stroke.MostPoints {
		at := line[len(line)-1]
		way := d.toWater(at)
		line = append(line, d.contour(at.Add(mgl32.Vec2{-way[1], way[0]}.Mul(stepM)), 0))
	}
	return line
}
