// Package outskirts makes what surrounds a garden: its wall, a house, the stream's source and a forest.
//
// All of it follows from the map's size and the stream's course. Digging changes nothing, and nothing is saved.
package outskirts

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/terrain"
)

// Piece is a model in its place. Like a plant, it stands at the height of the ground or the water there.
type Piece struct {
	Model *model.Model // shared with other pieces
	At    mgl32.Vec2
	Turn  float32 // radians from x toward z
	Scale float32
}

// Build makes everything but the trees, which come from a [Forest].
func Build(shore *terrain.Shore, tuning *assets.Tuning) []Piece {
	l, look := newLayout(shore.Map), lookTuning.Of(tuning)
	pieces := []Piece{
		{solid(look, (*mason).house), l.house, 0, 1},
		{solid(look, (*mason).cascade), l.source, 0, 1},
		{solid(look, (*mason).arch), l.outlet, quarterTurn, 1},
		{solid(look, (*mason).gate), l.gate, quarterTurn, 1},
		{solid(look, (*mason).wicket), l.wicket, 0, 1},
	}
	pieces[0].Model.FlameM = 0 // its screens glow, but it is no lantern
	for _, r := range l.walls() {
		pieces = append(pieces, r.sections(look, (*mason).wall)...)
	}
	for _, r := range l.fences() {
		pieces = append(pieces, r.sections(look, (*mason).fence)...)
	}
	return pieces
}

// Same reports whether two tunings give the same outskirts.
func Same(a, b *assets.Tuning) bool { return *lookTuning.Of(a) == *lookTuning.Of(b) }

// run is a straight stretch of wall or fence.
type run struct{ from, to mgl32.Vec2 }

// sections divides a run into equal pieces, which share one model.
func (r run) sections(look *look, build func(m *mason, halfM float32)) []Piece {
	const sectionM = 3
	span := r.to.Sub(r.from)
	pieces := make([]Piece, max(1, int(span.Len()/sectionM+0.5)))
	count := float32(len(pieces))
	section := solid(look, func(m *mason) { build(m, span.Len()/count/2) })
	for i := range pieces {
		pieces[i] = Piece{section, r.from.Add(span.Mul((float32(i) + 0.5) / count)), scalar.Atan2(span[1], span[0]), 1}
	}
	return pieces
}
