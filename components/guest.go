package components

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/origin"
	"nishiki/procgen/item"
	"nishiki/procgen/model"
	"nishiki/procgen/variety"
)

// The components of what mods bring into the garden. A guest also has a Placement, which its mod may Edit at every tick.
var (
	Guests = Register[Guest]("guest", Spec{Saved: true, Snapshot: OnChange})
	// Trails follows the Placement of a guest that moves, so that frames can interpolate it.
	Trails = Register[Placement]("trail", Spec{Snapshot: EveryTick})
)

// Guest is one thing of a mod's own kind.
type Guest struct {
	Kind CardKind
	Seed uint32  // sets it apart from others, in its looks and in trades
	Size float32 // 1 is usual; from 0.02 to 5
}

// Sort describes a kind of guest. Its words are the phrases things.kind.KIND, card.about.KIND.title and card.about.KIND.remark.
type Sort struct {
	// Build makes a guest's model, standing at the origin and facing +x. It runs on a worker, and must depend on nothing else.
	Build func(Guest, *assets.Tuning) *model.Model
	// Stance says how a guest that moves is held in a frame. It runs on the render thread, and is nil for one that stands still.
	Stance func(Moment, ID) Stance
	// It can be put where Shore.Distance, which is positive in water, lies between these. Both 0 allow any place.
	LeastM, MostM float32
	Rarity        variety.Rarity
	// Seal is the one character on its cards' stamp.
	Seal string

	mod string
}

// Stance is how a guest is held.
type Stance struct {
	// RiseM lifts it over the ground or the water's surface. Below 0 it is partly under water.
	RiseM float32
	// Flex moves each point of its model, to work its limbs. It may be nil. It runs later in the frame, while the
	// next tick goes on.
	Flex func(mgl32.Vec3) mgl32.Vec3
}

var (
	cardKinds = []CardKind{KoiCard, EggCard, PlantCard, ItemCard}
	sorts     = map[CardKind]*Sort{}
)

// RegisterSort adds a kind of card, whose guests are drawn, reflected, carried, stored and traded. Call it in a package-level variable.
func RegisterSort(name string, sort Sort) CardKind {
	kind := CardKind(name)
	if sort.mod = origin.Caller(); sort.LeastM == 0 && sort.MostM == 0 {
		sort.LeastM, sort.MostM = -anywhereM, anywhereM
	}
	switch {
	case slices.Contains(cardKinds, kind) && sorts[kind] == nil:
		origin.Blame(fmt.Errorf("the game has a card kind called %q already; give this one another name", name))
	case sort.Build == nil:
		origin.Blame(fmt.Errorf("the card kind %q needs a Build function", name))
	case origin.Claim("card kind", name):
		cardKinds, sorts[kind] = append(cardKinds, kind), &sort
	}
	return kind
}

const anywhereM = 1000

// CardKinds lists the game's kinds, and then the mods'.
func CardKinds() []CardKind { return slices.Clone(cardKinds) }

// Sort is the guest's, and whether its mod is here. If not, it is that of a plain stone.
func (g Guest) Sort() (sort *Sort, present bool) {
	if sort, present = sorts[g.Kind]; present {
		return sort, true
	}
	return &absent, false
}

var absent = Sort{LeastM: -anywhereM, MostM: anywhereM, Seal: "？", Build: func(g Guest, tuning *assets.Tuning) *model.Model {
	return item.Build(item.Item{Kind: item.Rock, Seed: g.Seed, Size: 0.25}, tuning)
}}

// Model builds the guest's model. If its mod fails at that, it is a stone's, and the error says why.
func (g Guest) Model(tuning *assets.Tuning) (made *model.Model, err error) {
	sort, _ := g.Sort()
	doing := "the model of its " + string(g.Kind)
	err = origin.Guard(sort.mod, doing, func() { made = sort.Build(g, tuning) })
	if err == nil {
		err = origin.Failure(sort.mod, doing, made.Check())
	}
	if err != nil {
		made = absent.Build(g, tuning)
	}
	return made, err
}

// Mod is the package that registered the sort.
func (s *Sort) Mod() string { return s.mod }
