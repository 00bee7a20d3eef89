package planting

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/terrain"
)

// Layout is a style of new garden. Recordings store its number.
type Layout uint8

// The layouts. Classic is the garden of the first release.
const (
	Classic Layout = iota
	Empty
	Lake
	Hillside
	Gravel
	Marsh
	Cherry
)

// UsualKoi is how many koi a new garden has, unless --koi says otherwise.
const UsualKoi = 40

// design makes the gardens of a layout.
type design struct {
	name    string
	sketch  func(dice *scalar.Chance) terrain.Sketch // nil for Classic
	furnish func(d *designer)                        // nil for Classic and Empty
}

var designs = [...]design{
	Classic:  {name: "classic"},
	Empty:    {name: "empty", sketch: sketchEmpty},
	Lake:     {"lake", sketchLake, (*designer).lake},
	Hillside: {"hillside", sketchHillside, (*designer).hillside},
	Gravel:   {"gravel", sketchGravel, (*designer).gravel},
	Marsh:    {"marsh", sketchMarsh, (*designer).marsh},
	Cherry:   {"cherry", sketchCherry, (*designer).cherry},
}

// composed are the layouts that a seed chooses among.
var composed = []Layout{Lake, Hillside, Gravel, Marsh, Cherry}

// Layouts lists them all, in the order in which players see them.
func Layouts() []Layout { return slices.Concat(composed, []Layout{Classic, Empty}) }

// LayoutFor is the one that a seed chooses, if the player does not.
func LayoutFor(seed uint64) Layout { return composed[(seed-1)%uint64(len(composed))] }

// ParseLayout finds a layout by its name.
func ParseLayout(name string) (Layout, error) {
	var names []string
	for _, l := range Layouts() {
		if strings.EqualFold(l.String(), name) {
			return l, nil
		}
		names = append(names, l.String())
	}
	return Classic, fmt.Errorf("must be one of %s, not %q", strings.Join(names, ", "), name)
}

// Known reports whether there is such a layout.
func (l Layout) Known() bool { return int(l) < len(designs) }

// String is the name that --layout takes.
func (l Layout) String() string { return designs[l].name }

// Label is the name that players read.
func (l Layout) Label() string { return assets.Say("layouts." + l.String() + ".name") }

// About describes it to players.
func (l Layout) About() string { return assets.Say("layouts." + l.String() + ".about") }

// Water lays out the ponds and the stream. The main pond gives each koi a square metre or more.
func (l Layout) Water(seed uint64, koi int) *terrain.Map {
	if l == Classic {
		return terrain.Start(seed, koi)
	}
	sketch := l.sketch(seed, koi)
	return sketch.Map()
}

func (l Layout) sketch(seed uint64, koi int) terrain.Sketch {
	dice := &scalar.Chance{State: rand.NewPCG(seed, uint64(l)).Uint64()}
	sketch := designs[l].sketch(dice)
	sketch.Seed = uint32(dice.Uint64())
	sketch.Mirrored = toss(dice)
	return sketch.Fitted(koi)
}

// Garden is a furnished garden: its ground, and what stands on it.
type Garden struct {
	*terrain.Shore
	Spots []Spot
}

// Furnish shapes the ground around the Water of the same seed and koi, and plants it.
func (l Layout) Furnish(shore *terrain.Shore, seed uint64, koi int) Garden {
	switch l {
	case Classic:
		return Garden{shore, Plan(shore, seed)}
	case Empty:
		return Garden{Shore: shore}
	default:
		d := newDesigner(shore, l.sketch(seed, koi), seed)
		designs[l].furnish(d)
		return d.finish()
	}
}

// Garden is Water and Furnish in one.
func (l Layout) Garden(seed uint64, koi int) Garden {
	return l.Furnish(terrain.NewShore(l.Water(seed, koi)), seed, koi)
}
