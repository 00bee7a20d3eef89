package appraisal

import (
	"math/bits"

	"nishiki/procgen/genome"
	"nishiki/procgen/pattern"
)

// Measures is all that the rules can ask about a koi. Cards store it, so that scoring them grows no pattern.
type Measures struct {
	Version uint8
	Values  [40]uint8 // in the order of gauges
}

// measuresVersion rises when a gauge is added or changed. Stored measures are then taken again.
const measuresVersion = 1

// Current reports whether the measures were taken as this release takes them.
func (m *Measures) Current() bool { return m.Version == measuresVersion }

// Measure measures a koi whose pattern has been grown.
func Measure(koi *genome.Koi, grown *pattern.Pattern) Measures { return see(koi, grown).measures() }

func (v *view) measures() Measures {
	m := Measures{Version: measuresVersion}
	for i, g := range gauges {
		m.Values[i] = uint8(min(max(g.read(v), 0), mostValue))
	}
	return m
}

const mostValue = 255

// gauge is one thing that can be measured, and where on the koi it can be seen. docs/judging.md describes each.
type gauge struct {
	name  string
	read  func(*view) int
	point func(*view) []Place
}

var gauges = []gauge{
	{"girth", girth, at(Place{Along: 0.42, Around: 0.5, HalfAlong: 0.24, HalfAround: 0.25})},
	{"head_width", shape(genome.Head), at(Place{Along: 0.07, Around: 0.5, HalfAlong: 0.07, HalfAround: 0.25})},
	{"widest_at", shape(genome.Shoulder), at(Place{Along: 0.33, Around: 0.5, HalfAlong: 0.12, HalfAround: 0.25})},
	{"belly", shape(genome.Belly), at(Place{Along: 0.55, Around: 0.5, HalfAlong: 0.12, HalfAround: 0.25})},
	{"tail_root", shape(genome.Wrist), at(Place{Along: 0.9, Around: 0.5, HalfAlong: 0.09, HalfAround: 0.25})},
	{"fins", shape(genome.Pectoral), at(Place{Along: 0.27, Around: 0.25, Fin: true}, Place{Along: 0.27, Around: 0.75, Fin: true})},
	{"length", lengthCM, at(Place{Along: 0.5, Around: 0.5, HalfAlong: 0.5, HalfAround: 0.25})},

	{"depth", depth, inPigment(isColour)},
	{"lacquer", quality(genome.Lacquer), inPigment(isBlack)},
	{"purity", quality(genome.Purity), inPigment(isWhite)},
	{"evenness", quality(genome.Evenness), at(Place{Along: 0.45, Around: 0.5, HalfAlong: 0.2, HalfAround: 0.14})},
	{"specks", func(v *view) int { return len(v.specks) }, onSpecks},
	{"sharpness", quality(genome.Sharpness), onRearEdge},
	{"fraying", fraying, onFraying},

	coverOf("patch_cover", patchesOf, back),
	coverOf("patch_on_nose", patchesOf, nose),
	coverOf("patch_on_head", patchesOf, forehead),
	coverOf("patch_on_eyes", patchesOf, eyes),
	coverOf("patch_on_trunk", patchesOf, trunk),
	coverOf("patch_on_tail", patchesOf, tailRoot),
	coverOf("patch_below_side", patchesOf, lowFlanks),
	{"steps", func(v *view) int { return len(blobs(back.cut(&v.patches), leastStep)) }, over(patchesOf, back)},
	{"patch_lean", lean(patchesOf), onHeavierSide(patchesOf)},
	{"patch_asymmetry", asymmetry, onUnmatched},
	{"patch_rearward", rearward(patchesOf), over(patchesOf, back)},

	coverOf("black_cover", sumiOf, back),
	coverOf("black_on_head", sumiOf, head),
	{"black_lean", lean(sumiOf), onHeavierSide(sumiOf)},
	{"black_rearward", rearward(sumiOf), over(sumiOf, back)},

	coverOf("marking_cover", markedOf, back),
	{"marking_lean", lean(markedOf), onHeavierSide(markedOf)},
	{"plainest_third", func(v *view) int { return mixture(v, plainestThird(v)) }, func(v *view) []Place { return plainestThird(v).places() }},
}

// marking picks one of a view's masks.
type marking func(*view) *pattern.Mask

func patchesOf(v *view) *pattern.Mask { return &v.patches }
func sumiOf(v *view) *pattern.Mask    { return &v.sumi }
func markedOf(v *view) *pattern.Mask  { return &v.marked }

func isBlack(p genome.Pigment) bool  { return p == genome.Black }
func isWhite(p genome.Pigment) bool  { return p == genome.White }
func isColour(p genome.Pigment) bool { return p > genome.White && p != genome.Black }

// leastStep is the cells that a patch needs to count as a step.
const leastStep = 10

func shape(q genome.Quantity) func(*view) int {
	return func(v *view) int { return percent(v.koi.Level(q), genome.MaxLevel) }
}

func quality(q genome.Quality) func(*view) int {
	return func(v *view) int { return percent(v.koi.QualityLevel(q), genome.MaxLevel) }
}

// levelOf undoes the division that made a trait's share, which is exact enough to round the same everywhere.
func levelOf(share float32) int { return int(float32(share*genome.MaxLevel) + 0.5) }

// girth weighs the two genes as the body's outline does.
func girth(v *view) int {
	return percent(3*v.koi.QualityLevel(genome.Bulk)+2*levelOf(v.traits.Build.Width), 5*genome.MaxLevel)
}

func lengthCM(v *view) int {
	shortest := 78
	if v.traits.Size.Farmed {
		shortest = 60
	}
	return shortest + (120-shortest)*levelOf(v.traits.Size.Share)/genome.MaxLevel
}

func depth(v *view) int {
	return percent(v.koi.QualityLevel(genome.Depth)+(v.koi.Level(genome.Tone)-genome.MaxLevel/2)/4, genome.MaxLevel)
}

func coverOf(name string, of marking, z zone) gauge {
	return gauge{name, func(v *view) int { return z.cover(of(v)) }, over(of, z)}
}

// fraying is how many cells in 200 along the outlines stick out or bite in.
func fraying(v *view) int {
	strays, edges := 0, 0
	for layer := range v.layers {
		strays += count(new(frayed(&v.layers[layer])))
		edges += count(new(outline(&v.layers[layer])))
	}
	return percent(2*strays, edges)
}

// lean is 0 for a marking with as much on each side, and 100 for one that is all on one side.
func lean(of marking) func(*view) int {
	return func(v *view) int {
		left, right := sides(of(v))
		difference := area(&left) - area(&right)
		return percent(max(difference, -difference), area(of(v)))
	}
}

func asymmetry(v *view) int { return percent(area(new(unmatched(&v.patches))), area(&v.patches)) }

// rearward is where the middle of a marking lies, from 0 at the nose to 100 at the tail.
func rearward(of marking) func(*view) int {
	return func(v *view) int {
		sum, cells := 0, 0
		for _, row := range back.cut(of(v)) {
			for ; row != 0; row &= row - 1 {
				sum += bits.TrailingZeros64(row)
				cells++
			}
		}
		return percent(sum, cells*pattern.MaskWidth)
	}
}

// mixture is the percentage of a zone that is not its commonest of ground, patches and black.
func mixture(v *view, z zone) int {
	marked := z.cover(&v.marked)
	sumi := z.cover(&v.sumi)
	return 100 - max(100-marked, marked-sumi, sumi)
}

func plainestThird(v *view) zone {
	plainest := shoulders
	for _, third := range [...]zone{waist, hind} {
		if mixture(v, third) < mixture(v, plainest) {
			plainest = third
		}
	}
	return plainest
}
