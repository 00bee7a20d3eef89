package render

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/fish"
	"nishiki/render/internal/view"
)

const (
	// gridSide cells of gridCellM make a square that repeats over the map, so a cell may also list koi that are far away.
	gridSide, gridCellM = 128, 2
	// koiReachM is the farthest that any koi reaches from its shoulder.
	koiReachM = 1.5
	// deepestKoiM is deeper than any pond.
	deepestKoiM = 2
	// leastPickedOpacity keeps a koi that has nearly faded from being picked.
	leastPickedOpacity = 0.3
)

// koiGrid finds the koi of a crowd by their places on the map. It lists each as its index plus 1, so that 0 ends a list.
type koiGrid struct {
	first [gridSide * gridSide]int32
	next  []int32
	cells []uint16
}

func gridLine(metres float32) int { return scalar.Floor(metres / gridCellM) }

func gridCell(column, row int) uint16 { return uint16(row&(gridSide-1)*gridSide + column&(gridSide-1)) }

func (g *koiGrid) resize(count int) {
	g.next, g.cells = resized(g.next, count), resized(g.cells, count)
}

func (g *koiGrid) clear() { clear(g.first[:]) }

// place notes where a koi is. Several goroutines may place different koi at once.
func (g *koiGrid) place(i int, x, z float32) { g.cells[i] = gridCell(gridLine(x), gridLine(z)) }

// link lists a koi that has been placed.
func (g *koiGrid) link(i int) {
	first := &g.first[g.cells[i]]
	g.next[i], *first = *first, int32(i+1)
}

// each visits every koi inside an area once, and some others.
func (g *koiGrid) each(b view.Area, visit func(i int)) {
	west, north := gridLine(b.West), gridLine(b.North)
	for row := range min(gridLine(b.South)-north+1, gridSide) {
		for column := range min(gridLine(b.East)-west+1, gridSide) {
			for link := g.first[gridCell(west+column, north+row)]; link != 0; link = g.next[link-1] {
				visit(int(link - 1))
			}
		}
	}
}

// KoiAt is the koi nearest to a pixel within some pixels, and the highest where several lie under it; or Nobody.
func (r *Renderer) KoiAt(pixel mgl32.Vec2, reachPx float32) c.ID {
	best, bestPx := c.Nobody, float32(math.MaxFloat32)
	r.eachNear(pixel, reachPx, func(id c.ID, heightM, missPx float32) {
		missPx -= heightM
		if missPx < bestPx {
			best, bestPx = id, missPx
		}
	})
	return best
}

// KoiAround appends the koi that come within some pixels of a pixel, in order of ID.
func (r *Renderer) KoiAround(ids []c.ID, pixel mgl32.Vec2, reachPx float32) []c.ID {
	first := len(ids)
	r.eachNear(pixel, reachPx, func(id c.ID, _, _ float32) { ids = append(ids, id) })
	slices.Sort(ids[first:])
	return ids
}

func (r *Renderer) eachNear(pixel mgl32.Vec2, reachPx float32, visit func(id c.ID, heightM, missPx float32)) {
	if r.Shore() == nil {
		return
	}
	f, lens := &r.frame, &r.Camera.lens
	tryWhole := func(id c.ID, k *fish.Koi) {
		at, perMetre := r.Camera.Pixel(k.Pose.At)
		if at.Sub(pixel).Len() > reachPx+koiReachM*perMetre || k.Opacity < leastPickedOpacity {
			return
		}
		missPx := r.fish.Hit(lens, k, medium(k), pixel[0], pixel[1])
		if missPx <= reachPx {
			visit(id, k.Pose.At[1], missPx)
		}
	}
	f.crowd.grid.each(r.underPixels(pixel, reachPx), func(i int) {
		id, speck := f.crowd.ids[i], &f.crowd.specks[i]
		if f.crowd.tiers[i] == wholeTier {
			k := f.find(id)
			if medium(k) == fish.Underwater {
				tryWhole(id, k)
			}
			return
		}
		missPx := r.fish.HitSpeck(lens, speck, pixel[0], pixel[1])
		if missPx <= reachPx && speck.Opacity >= leastPickedOpacity {
			visit(id, speck.Y, missPx)
		}
	})
	for _, id := range r.leapingIDs {
		k := f.find(id)
		if k != nil && medium(k) == fish.Air {
			tryWhole(id, k)
		}
	}
}

// underPixels holds the shoulder of every swimming koi that may come within some pixels of a pixel.
func (r *Renderer) underPixels(pixel mgl32.Vec2, reachPx float32) view.Area {
	b := view.Area{West: math.MaxFloat32, North: math.MaxFloat32, East: -math.MaxFloat32, South: -math.MaxFloat32}
	for _, corner := range [...]mgl32.Vec2{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
		for _, heightM := range [...]float32{0, -deepestKoiM} {
			at := r.Camera.Under(pixel.Add(corner.Mul(reachPx)), heightM)
			b = b.Union(view.Around(at, koiReachM))
		}
	}
	return b
}
