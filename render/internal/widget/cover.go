package widget

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// covers lists the places that the interface takes up. It keeps the last frame's list too, because a layer needs to
// know what will be drawn over it.
type covers struct {
	now, last   []cover
	layer       int  // counts the calls of BeginLayer in this frame
	underCursor bool // a higher layer lies between this one and the cursor

	porous     bool   // what is being drawn is inside Porous
	controls   []Rect // of porous things, in this frame
	wasExposed bool   // the cursor reached the garden in the last frame
}

type cover struct {
	Rect
	layer int
	solid bool // the pointer does not pass through it
	// porous makes an exception to solid: the pointer still reaches the garden, though no lower layer.
	porous bool
}

func (c *covers) begin() {
	*c = covers{now: c.now[:0], last: c.last, controls: c.controls[:0], wasExposed: c.wasExposed}
}

func (c *covers) end(exposed bool) {
	c.last = append(c.last[:0], c.now...)
	c.wasExposed = exposed
}

// addControl lets a control of a porous thing catch the pointer, also where a click only just misses it.
func (c *covers) addControl(r Rect) {
	if c.porous {
		c.controls = append(c.controls, r.Inset(-Gap, -Gap))
	}
}

// BeginLayer starts the next layer from the bottom. Its controls do not feel the cursor through a higher layer.
func (k *Kit) BeginLayer() {
	k.layered = true
	k.queue.open = true
	k.covers.layer++
	k.covers.underCursor = slices.ContainsFunc(k.covers.last, func(c cover) bool {
		return c.solid && c.layer > k.covers.layer && c.Has(k.Cursor())
	})
}

// Cover keeps the pointer in a place from reaching the garden and lower layers. Labels and tips stay off the place.
func (k *Kit) Cover(r Rect) { k.addCover(r, true) }

// KeepClear keeps labels and tips off a place, but lets the pointer through.
func (k *Kit) KeepClear(r Rect) { k.addCover(r, false) }

// Porous draws a sign or a panel that lies over the garden while the player works there. Only its controls catch the
// pointer. While the pointer is on the rest of it, it fades to show what a click would reach.
func (k *Kit) Porous(id string, r Rect, draw func()) {
	alpha := k.Alpha
	pointedThrough := k.Hovered(id+" porous", k.covers.wasExposed && r.Has(k.Cursor()))
	k.Alpha *= scalar.Mix(1, k.PorousOpacity, pointedThrough)
	k.covers.porous = true
	draw()
	k.covers.porous = false
	k.Alpha = alpha
}

func (k *Kit) addCover(r Rect, solid bool) {
	if !k.measuring {
		k.covers.now = append(k.covers.now, cover{r, k.covers.layer, solid, k.covers.porous})
	}
}

// Uncovered reports whether nothing drawn so far in this frame covers any of a place.
func (k *Kit) Uncovered(r Rect) bool {
	return !slices.ContainsFunc(k.covers.now, func(c cover) bool { return c.solid && c.Overlaps(r) })
}

// Exposed reports whether a pixel shows the garden: it is in the window, and nothing drawn so far covers it.
func (k *Kit) Exposed(pixel mgl32.Vec2) bool {
	at := k.Points(pixel)
	covered := slices.ContainsFunc(k.covers.now, func(c cover) bool { return c.solid && !c.porous && c.Has(at) })
	onControl := slices.ContainsFunc(k.covers.controls, func(r Rect) bool { return r.Has(at) })
	return k.Screen.Has(at) && !covered && !onControl
}

// Between narrows a band across the window to the room between what is drawn at its left and at its right.
func (k *Kit) Between(band Rect) Rect {
	left, right := band.X, band.Right()
	for _, c := range k.covers.now {
		switch {
		case !c.solid || !c.Overlaps(band):
		case c.Middle()[0] < band.Middle()[0]:
			left = max(left, c.Right()+Gap)
		default:
			right = min(right, c.X-Gap)
		}
	}
	return Rect{left, band.Y, right - left, band.H}
}

// FreePlace finds a place for a label or a tip that belongs to something, its subject. The place hides neither the
// subject nor any other part of the interface. It is the first of the choices that is free, or else the free place
// nearest to the first choice, or else that choice itself.
func (k *Kit) FreePlace(subject, bounds Rect, choices ...Rect) Rect {
	search := placeSearch{covers: k.covers.last, subject: subject, bounds: bounds, screen: k.Screen}
	for _, choice := range choices {
		choice = choice.Within(bounds)
		if _, blocked := search.obstacle(choice); !blocked {
			return choice
		}
	}
	const mostPushes = 3
	search.wanted = choices[0].Within(bounds)
	search.best = search.wanted
	search.push(search.wanted, mostPushes)
	return search.best
}

type placeSearch struct {
	covers                  []cover
	subject, bounds, screen Rect
	wanted, best            Rect
	found                   bool
}

// obstacle is something that a place would hide. The panel that the subject itself lies on does not count.
func (s *placeSearch) obstacle(r Rect) (obstacle Rect, blocked bool) {
	for _, c := range slices.Backward(s.covers) {
		if c.Rect == s.screen { // what lies under a sheet does not matter
			break
		}
		if c.Overlaps(r) && (!c.solid || !c.Has(s.subject.Middle())) {
			return c.Rect, true
		}
	}
	return s.subject, s.subject.Overlaps(r)
}

// push moves a place off its obstacle in each of the four directions, and keeps the best free place that it reaches.
func (s *placeSearch) push(r Rect, pushesLeft int) {
	obstacle, blocked := s.obstacle(r)
	if !blocked {
		if !s.found || s.distance(r) < s.distance(s.best) {
			s.best = r
			s.found = true
		}
		return
	}
	if pushesLeft == 0 {
		return
	}
	obstacle = obstacle.Inset(-GapTight, -GapTight)
	for _, next := range [...]Rect{
		{obstacle.Right(), r.Y, r.W, r.H}, {obstacle.X - r.W, r.Y, r.W, r.H},
		{r.X, obstacle.Bottom(), r.W, r.H}, {r.X, obstacle.Y - r.H, r.W, r.H},
	} {
		s.push(next.Within(s.bounds), pushesLeft-1)
	}
}

func (s *placeSearch) distance(r Rect) float32 { return r.Middle().Sub(s.wanted.Middle()).Len() }
