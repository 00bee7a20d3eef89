package tools

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
)

// group is things that move and turn together.
type group []scenery

func (g group) ids() []c.ID {
	ids := make([]c.ID, len(g))
	for n := range g {
		ids[n] = g[n].id
	}
	return ids
}

func (g group) middle() (at mgl32.Vec2) {
	for n := range g {
		at = at.Add(g[n].At)
	}
	return at.Mul(1 / float32(len(g)))
}

// landing is where some things would come down.
type landing struct {
	places    []c.Placement
	refused   []bool // for each place
	objection string // the first; empty if all fit
}

func (l *landing) add(at c.Placement, objection string) {
	l.places = append(l.places, at)
	l.refused = append(l.refused, objection != "")
	l.objection = cmp.Or(l.objection, objection)
}

// landing puts the group's middle at a place, turned about it.
func (g group) landing(t *Tools, to c.Placement) (l landing) {
	middle := g.middle()
	for n := range g {
		at, objection := g[n].habitat.Site(t.Context, to.Place(g[n].At.Sub(middle)))
		l.add(c.Placement{At: at, Turn: g[n].Turn + to.Turn}, objection)
	}
	return l
}

// move is the command that puts the group's things in some places.
func (g group) move(to []c.Placement) c.Command {
	if len(g) == 1 {
		return c.Move{Thing: g[0].id, To: to[0]}
	}
	return c.MoveAll{Things: g.ids(), To: to}
}

// turned is the group's places after a turn about its middle.
func (g group) turned(rad float32) []c.Placement {
	middle := c.Placement{At: g.middle(), Turn: rad}
	places := make([]c.Placement, len(g))
	for n := range g {
		places[n] = c.Placement{At: middle.Place(g[n].At.Sub(middle.At)), Turn: g[n].Turn + rad}
	}
	return places
}
