// Package item builds the garden's stones and ornaments.
package item

import (
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/procgen/model"
)

// Kind is a sort of item.
type Kind uint8

// The kinds.
const (
	Rock Kind = iota
	SteppingStone
	Lantern
	Bridge
	Fountain
	KindCount
)

func (k Kind) String() string {
	return [...]string{"rock", "stepping stone", "lantern", "bridge", "bamboo fountain"}[k]
}

// Item is one item.
type Item struct {
	Kind Kind
	Seed uint32
	Size float32 // a rock's radius in metres; for the others, 1 is usual
}

// Disc is part of a footprint, in the item's own x and z.
type Disc struct {
	At      mgl32.Vec2
	RadiusM float32
}

// Footprint covers what the item fills at the waterline. Koi swim around it, and waves bounce off it.
func (i Item) Footprint() []Disc {
	disc := func(x, z, radius float32) Disc { return Disc{mgl32.Vec2{x * i.Size, z * i.Size}, radius * i.Size} }
	switch i.Kind {
	case SteppingStone:
		return []Disc{disc(0, 0, stepRadiusM)}
	case Lantern:
		return []Disc{disc(0, 0, plinthRadiusM)}
	case Bridge:
		const x, z, radius = pierX, bridgeHalfWidthM - 0.08, pierRadiusM
		return []Disc{disc(-x, -z, radius), disc(-x, z, radius), disc(x, -z, radius), disc(x, z, radius)}
	case Fountain:
		return []Disc{disc(0, 0, fountainFootM)}
	}
	if narrow := rockNarrowness(i.Size); narrow < 1 {
		return []Disc{disc(narrow-1, 0, narrow), disc(1-narrow, 0, narrow)}
	}
	return []Disc{disc(0, 0, 1)}
}

// Spout is where water pours from, in the item's own frame, if it does. It falls straight down.
func (i Item) Spout() (mgl32.Vec3, bool) { return spoutLip.Mul(i.Size), i.Kind == Fountain }

var builders = [...]func(*maker){
	Rock: (*maker).rock, SteppingStone: (*maker).steppingStone, Lantern: (*maker).lantern,
	Bridge: (*maker).bridge, Fountain: (*maker).fountain,
}

// Build makes an item's model.
func Build(i Item, tuning *assets.Tuning) *model.Model {
	m := model.Build(func(mesh *model.Mesh, detail float32) {
		builders[i.Kind](&maker{
			mesh: mesh, palette: paletteTuning.Of(tuning), Item: i, detail: detail,
			rng: rand.New(rand.NewPCG(uint64(i.Seed), 0)),
		})
	})
	m.Solid = true
	return m
}
