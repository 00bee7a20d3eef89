package outskirts

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
	"nishiki/procgen/terrain"
)

// Forest is the endless wood outside the wall. It never changes, so threads may share it.
type Forest struct {
	// Trees are the models that all of its pieces share, as they are in summer.
	Trees []*model.Model

	layout layout
	look   *look
	stands [standCount][]*model.Model
	looks  map[*model.Model][len(season.All)]*model.Model // of each tree, from spring on
}

// NewForest grows the trees for a garden.
func NewForest(shore *terrain.Shore, tuning *assets.Tuning) *Forest {
	f := &Forest{layout: newLayout(shore.Map), look: lookTuning.Of(tuning)}
	f.looks = map[*model.Model][len(season.All)]*model.Model{}
	for i, c := range crowns(f.look) {
		tree := c.grow(f.look, uint32(i))
		var looks [len(season.All)]*model.Model
		for n, now := range season.All {
			looks[n] = tree
			if turned := c.in(now, f.look); turned != c {
				looks[n] = turned.grow(f.look, uint32(i))
			}
		}
		f.looks[tree] = looks
		f.Trees = append(f.Trees, tree)
		f.stands[c.stand] = append(f.stands[c.stand], tree)
	}
	return f
}

// InSeason is how one of its Trees looks in a season. Any other model stays as it is.
func (f *Forest) InSeason(tree *model.Model, now season.Season) *model.Model {
	looks, found := f.looks[tree]
	if !found || now == season.Best {
		return tree
	}
	return looks[now-season.Spring]
}

// Append adds the trees that stand from one corner of a rectangle up to, but not on, the opposite one.
// Rectangles that only touch never share a tree, and a tree is the same whichever rectangle finds it.
func (f *Forest) Append(pieces []Piece, least, most mgl32.Vec2) []Piece {
	spacingM := f.look.TreeSpacing
	const stray = 2 // the most cells by which a tree leaves its own
	for row := scalar.Floor(least[1]/spacingM) - stray; row <= scalar.Floor(most[1]/spacingM)+stray; row++ {
		for column := scalar.Floor(least[0]/spacingM) - stray; column <= scalar.Floor(most[0]/spacingM)+stray; column++ {
			for _, plant := range [...]func(column, row int) (Piece, bool){f.tree, f.shrub} {
				p, grows := plant(column, row)
				if grows && p.At[0] >= least[0] && p.At[0] < most[0] && p.At[1] >= least[1] && p.At[1] < most[1] {
					pieces = append(pieces, p)
				}
			}
		}
	}
	return pieces
}

// Displaces reports whether something built, or the forest, takes the place of a plant or an item at a point.
// A garden's own woods reach past the tended ground, and would otherwise grow through the wall and the house.
func (f *Forest) Displaces(at mgl32.Vec2) bool {
	return outside(at, mgl32.Vec2{}, f.layout.half) > -setbackM
}

// tree is the one that belongs to a cell, if there is room for it.
func (f *Forest) tree(column, row int) (Piece, bool) {
	const leastRoomM = 2.3
	dice := func(n uint32) float32 { return scalar.Hash(column, row, n) }
	at := mgl32.Vec2{float32(column) + 0.5*float32(row&1) + 0.5*dice(1) - 0.25, float32(row) + 0.5*dice(2) - 0.25}.Mul(f.look.TreeSpacing)
	roomM := f.layout.clearing(at)
	// A tree that is a little too near steps back, or the forest's edge would have gaps.
	if roomM > 0 && roomM < leastRoomM {
		at = at.Add(f.layout.away(at).Mul(leastRoomM - roomM + 0.01))
		roomM = f.layout.clearing(at)
	}
	if roomM < leastRoomM {
		return Piece{}, false
	}
	// The camera mostly looks from the south, where the trees rise slowly so that they hide little.
	depthM := outside(at, mgl32.Vec2{}, f.layout.half)
	if at[1]-f.layout.half[1] >= depthM {
		depthM *= 0.5
	}
	models := f.stands[f.standAt(at, depthM, dice(3))]
	scale := scalar.Mix(0.95, 1.02, scalar.Smoothstep(1, 9, depthM)) * (0.9 + 0.22*dice(4))
	return Piece{models[int(dice(5)*float32(len(models)))], at, scalar.Tau * dice(6), scale}, true
}

// shrub fills the forest's edge between two trees, if the cell lies there.
func (f *Forest) shrub(column, row int) (Piece, bool) {
	const roomM = 1.7
	at := mgl32.Vec2{float32(column) + 0.5*float32(1-row&1), float32(row)}.Mul(f.look.TreeSpacing)
	gapM := roomM - f.layout.clearing(at)
	if gapM > roomM || gapM < roomM-f.look.TreeSpacing {
		return Piece{}, false
	}
	at = at.Add(f.layout.away(at).Mul(gapM))
	dice, models := scalar.Hash(column, row, 9), f.stands[shrubs]
	return Piece{models[(column^row)&1], at, 40 * dice, 0.92 + 0.16*dice}, f.layout.clearing(at) > roomM-0.2
}

// standAt picks what grows at some depth into the forest. Cedars and bamboo keep together.
func (f *Forest) standAt(at mgl32.Vec2, depthM, dice float32) stand {
	soil := scalar.Noise(at[0]/13, at[1]/13, 7) + 0.3*(dice-0.5)
	switch {
	case depthM < 2+2*dice:
		return thickets
	case scalar.Hash(int(dice*1e6), 0, 8) < f.look.MapleShare:
		return maples
	case soil > 0.58 && depthM > 4.5:
		return cedars
	case soil < 0.17:
		return bamboos
	}
	return broadleaves
}
