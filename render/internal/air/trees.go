package air

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
)

// Tree is a plant that drops petals, or leaves in autumn.
type Tree struct {
	c.Placement
	model *model.Model
	shedding
}

// shedding is what a species drops.
type shedding struct {
	petals float32 // how freely, against a cherry
	leaves float32 // against a maple
	leaf   shape
}

// sheddings go by the registered names of species.
var sheddings = map[string]shedding{
	"cherry":    {petals: 1, leaves: 0.6, leaf: plainLeaf},
	"plum":      {petals: 0.5},
	"wisteria":  {petals: 0.4},
	"camellia":  {petals: 0.2},
	"azalea":    {petals: 0.1},
	"maple":     {leaves: 1, leaf: mapleLeaf},
	"ginkgo":    {leaves: 1, leaf: petalShape},
	"willow":    {leaves: 0.5, leaf: plainLeaf},
	"persimmon": {leaves: 0.4, leaf: plainLeaf},
}

// AppendTree adds a plant to a list, if its species drops anything.
func AppendTree(trees []Tree, species string, place c.Placement, m *model.Model) []Tree {
	drops, sheds := sheddings[species]
	if !sheds || len(m.Meshes[0].Points) == 0 {
		return trees
	}
	return append(trees, Tree{place, m, drops})
}

// pluck takes a petal or a leaf from a random place of a tree's model. It fails where that is green or bark, so only a tree
// that is really in blossom, or has turned, drops anything.
func (a *Air) pluck(t *Tree) (p petal, plucked bool) {
	const leastBrightness = 0.62
	points := t.model.Meshes[0].Points
	point := &points[a.chance.Uint64()%uint64(len(points))]
	r, g, b := point.RGB()
	if point.Closed() || max(r, b) < max(leastBrightness, 0.98*g) {
		return petal{}, false
	}
	color := assets.Color{r, g, b}.Scale(1 / max(r, b, 1))
	p = petal{at: over(t.Place(mgl32.Vec2{point.At[0], point.At[2]}), a.floorM(t.At)+point.At[1]), own: a.chance.Between(0, 1)}
	if a.chance.Between(0, 1) < a.Sky.Year.Share(season.Autumn) {
		p.shape, p.color, p.sizeM = t.leaf, color, a.LeafSize
		return p, a.chance.Between(0, 1) < t.leaves
	}
	p.color, p.sizeM = color.Mix(a.PetalColor.Mix(a.PalePetalColor, p.own), 0.3), a.PetalSize
	return p, a.chance.Between(0, 1) < t.petals
}

// shed lets petals and leaves fall from the trees in view. Some are found afloat on the water nearby.
func (a *Air) shed(dt float32) {
	const reachM, busiest = 4, 8
	a.near = a.near[:0]
	for n, t := range a.Trees {
		if _, seen := a.Lens.Sees(t.At[0], t.model.HeightM/2, t.At[1], t.model.RadiusM+reachM); seen {
			a.near = append(a.near, n)
		}
	}
	if len(a.near) == 0 {
		return
	}
	// A grove drops no more than a few trees do, or it would cover the ponds.
	rate := a.Petals * float32(min(len(a.near), busiest)) * dt
	anyTree := func() *Tree { return &a.Trees[a.near[a.chance.Uint64()%uint64(len(a.near))]] }
	for range a.room(rate * a.Liveliness * (1 - 0.5*a.Sky.Dusk)) {
		if p, plucked := a.pluck(anyTree()); plucked {
			a.petals = append(a.petals, p)
		}
	}
	for range a.room(rate * a.Afloat) {
		p, plucked := a.pluck(anyTree())
		at := under(p.at).Add(mgl32.Vec2{a.chance.Between(-reachM, reachM), a.chance.Between(-reachM, reachM)})
		if plucked && a.gathersAt(at) {
			a.setAfloat(p, at)
		}
	}
}
