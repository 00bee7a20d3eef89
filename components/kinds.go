package components

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/origin"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/koicode"
	"nishiki/procgen/model"
	"nishiki/procgen/variety"
)

// CardKind names what a card holds: a koi, eggs, a plant, an item, or a guest of some kind.
type CardKind string

// The game's own kinds.
const (
	KoiCard   CardKind = "koi"
	EggCard   CardKind = "egg"
	PlantCard CardKind = "plant"
	ItemCard  CardKind = "item"
)

// Sort describes a kind of card.
// Its words are the phrases things.kind.KIND, card.about.KIND.title and card.about.KIND.remark.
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
	// InCatalogue lists the kind in the catalogue, from which the player places it without limit.
	InCatalogue bool
	// Group is its heading there, such as "trees" or "flowers". Any other name makes a new heading, and none means "others".
	Group string
	// SolidM is the radius of what koi and waves go round, at Size 1. It is for a kind that stands still.
	SolidM float32
	// Wild guests come and go as their mod says. The player can look at one, but cannot move it or make a card of it.
	Wild bool

	owner string
	form  *form
}

// Stance is how a guest is held.
type Stance struct {
	// RiseM lifts it over the ground or the water's surface. Below 0 it is partly under water.
	RiseM float32
	// Parts moves each point of its model by the matrix at its Vertex.Part, if there is one. That comes before Flex.
	Parts []mgl32.Mat4
	// Flex moves each point of its model, to work its limbs. It may be nil. It runs later in the frame, while the
	// next tick goes on.
	Flex func(mgl32.Vec3) mgl32.Vec3
}

// form is how things of a kind are stored, named and traded. All guests share one.
type form struct {
	// read describes an entity of this form, at some time on the garden's clock.
	read func(w *World, id ID, nowS float64) (Thing, bool)
	// parts undoes read, for a thing that began at some time.
	parts func(t *Thing, beganS float64, life *Breeding) []Part
	// identify appends what sets the thing apart. Released ids depend on these bytes.
	identify func(data []byte, t *Thing) []byte
	called   func(*Thing) string
	measure  func(*Thing, *Breeding) (sizeM float32, rarity variety.Rarity)
	// depths is nil where the Sort's own hold for all.
	depths func(*Thing) (leastM, mostM float32)
	encode func(*Thing) koicode.Card
	decode func(koicode.Card) (Thing, bool)
}

var (
	cardKinds []CardKind
	sorts     = map[CardKind]*Sort{}
	forms     []*form
)

// These four are stored in forms of their own, and come first in lists. Any further kind of the game's is a guest,
// and calls RegisterSort as a mod does.
func init() {
	registerSort(origin.Game, KoiCard, koiSort())
	registerSort(origin.Game, EggCard, eggSort())
	registerSort(origin.Game, PlantCard, plantSort())
	registerSort(origin.Game, ItemCard, itemSort())
	forms = append(forms, guestForm)
}

// RegisterSort adds a kind of card, whose guests are drawn, reflected, carried, stored and traded.
// Call it in a package-level variable.
func RegisterSort(name string, sort Sort) CardKind {
	return registerSort(origin.OwnerOf(origin.Caller()), CardKind(name), sort)
}

// RegisterSortFor is RegisterSort for a script.
func RegisterSortFor(owner, name string, sort Sort) CardKind {
	return registerSort(owner, CardKind(name), sort)
}

func registerSort(owner string, kind CardKind, sort Sort) CardKind {
	sort.owner = owner
	if sort.LeastM == 0 && sort.MostM == 0 {
		sort.LeastM, sort.MostM = -anywhereM, anywhereM
	}
	if sort.form == nil && sort.Build == nil {
		origin.Blame(owner, fmt.Errorf("the card kind %q needs a Build function", kind))
		return kind
	}
	if err := sort.check(); err != nil {
		origin.Blame(owner, fmt.Errorf("the card kind %q %w", kind, err))
		return kind
	}
	if !origin.Claim(owner, "card kind", string(kind)) {
		return kind
	}
	if sort.Wild {
		origin.Claim(owner, "wild kind", string(kind)) // for the files that give cards
	}
	if sort.form == nil {
		sort.form = guestForm
		cardKinds = append(cardKinds, kind)
	} else { // before any guest that this package has registered already
		cardKinds = slices.Insert(cardKinds, len(forms), kind)
		forms = append(forms, sort.form)
	}
	sorts[kind] = &sort
	origin.OnRevoke(func() {
		delete(sorts, kind)
		cardKinds = slices.DeleteFunc(cardKinds, func(other CardKind) bool { return other == kind })
	})
	return kind
}

func (s *Sort) check() error {
	const mostSolidM = 4
	switch {
	case s.Wild && s.InCatalogue:
		return errors.New("cannot be both wild and in the catalogue")
	case s.Group != "" && !origin.WellFormed(s.Group):
		return errors.New("needs a group of small letters, digits and underscores, a letter first")
	case !(s.SolidM >= 0 && s.SolidM <= mostSolidM):
		return fmt.Errorf("can be solid to a radius of 0 to %d m", mostSolidM)
	case s.SolidM > 0 && s.Stance != nil:
		return errors.New("cannot both be solid and move")
	default:
		return nil
	}
}

const anywhereM = 1000

// CardKinds lists the game's kinds, and then the mods'.
func CardKinds() []CardKind { return slices.Clone(cardKinds) }

// sort is the kind's, or that of a plain stone if its mod is absent.
func (k CardKind) sort() *Sort {
	if sort, present := sorts[k]; present {
		return sort
	}
	return &absentSort
}

// TakesGuests reports whether things of this kind are guests, as all are but koi, eggs, plants and items.
func (k CardKind) TakesGuests() bool { return k.sort().form == guestForm }

// Seal is the character on the stamp of its cards. It may be empty.
func (k CardKind) Seal() string { return k.sort().Seal }

// Name is what the player reads.
func (k CardKind) Name() string { return assets.Named("things.kind.", string(k)).String() }

// Owner is the mod that registered the sort, or empty for the game.
func (s *Sort) Owner() string { return s.owner }

// codeSize keeps a code readable whatever size a mod has given a thing.
func codeSize(size float32) float32 {
	return scalar.Clamp(size, koicode.SmallestSize, koicode.LargestSize)
}
