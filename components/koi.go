package components

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/body"
	"nishiki/procgen/genome"
	"nishiki/procgen/koilook"
	"nishiki/procgen/pattern"
	"nishiki/procgen/variety"
)

// A koi's components, besides Poses.
var (
	Genes   = ecs.Freeze(register[genome.Koi]("genes", Spec{Saved: true, Snapshot: OnChange}))
	Swims   = register[Swim]("swim", Spec{Saved: true, Dense: true, ActiveOnly: true})
	Flights = register[Flight]("flight", Spec{Saved: true, Snapshot: OnChange, ActiveOnly: true})
	Figures = register[Generated[*Figure]]("figure", Spec{Snapshot: OnChange, Dense: true, ActiveOnly: true})
	Skins   = register[Generated[*Skin]]("skin", Spec{Snapshot: OnChange, Dense: true, ActiveOnly: true})
)

// Swim is how a koi is moving and what it means to do next.
type Swim struct {
	SpeedMps, WantedMps    float32
	TurnRadps, WantedRadps float32 // positive turns x toward z
	ClimbMps, WantedY      float32
	Sidle                  mgl32.Vec2 // m/s by which its fins ease it away from koi that are about to touch it
	// ClearM is how far it can swim in any direction before the bank needs checking again.
	ClearM  float32
	Braking bool // it sheds speed with its fins, where it would otherwise glide
	Gulping bool // it holds its mouth open at the surface

	Deepness float32 // the level that it keeps when nothing else matters: 0 at the surface, 1 on the bed
	Wander   float32 // a slowly drifting wish to turn, -1 to 1
	BurstS   float32 // left of a burst
	RisingS  float32 // left to reach the surface and nose it
	// TurningBack is the radians left of a turn back. Leading marks one that it began itself, which others may copy.
	TurningBack float32
	Leading     bool

	// Lure is food, a mate or the way downstream. It draws the koi for LureS more seconds, to the surface if Tasty.
	Lure  mgl32.Vec2
	LureS float32
	Tasty bool

	// LingerS is how long it has stayed within about a length of Haunt, other than for food.
	Haunt   mgl32.Vec2
	LingerS float32
	// StalledS is how long the bank has lately held it fast, and WaitedS how long other koi have.
	StalledS, WaitedS float32
	// HemmedS is left of the time, since its pond last shrank, in which it may leap to another if it is shut in.
	HemmedS float32

	School   uint8   // koi school with those that have the same
	Energy   float32 // from its traits, 0 to 1
	Boldness float32
	Chance   Chance
}

// GravityMps2 pulls on koi and spray.
const GravityMps2 = 9.8

// HandHeightM is how far above the water a koi is carried.
const HandHeightM = 0.9

// Flight is on a koi that is out of the water: in the player's hand, or on its way down.
type Flight struct {
	Held   bool
	From   mgl32.Vec2 // where it was picked up
	To     mgl32.Vec2 // the hand's place, or where it will land
	Offset mgl32.Vec2 // from the hand, when several are carried
	LeftS  float32    // until it lands
}

// InHand is where a held koi's shoulder belongs, so that its middle hangs from a hand over a point.
func (f *Flight) InHand(p *Pose, hand mgl32.Vec2) mgl32.Vec3 {
	at := hand.Add(f.Offset).Add(p.Heading.Mul(p.LengthM * Shoulder))
	pile := 0.1 * scalar.Sin(f.Offset.Dot(f.Offset)*40) // keeps a netful from lying in one plane
	return mgl32.Vec3{at[0], HandHeightM + pile, at[1]}
}

// Figure is the size of a koi's body, with the traits that its shape is built from.
type Figure struct {
	Traits genome.Traits
	Body   body.Size
	Look   koilook.Effect // of the mods' genes. Traits has its fins and body already.
}

// Skin is a koi's grown markings at their smallest, and what can be told by looking at them.
type Skin struct {
	Pattern   pattern.Thumbnail
	Phenotype variety.Phenotype
	Measures  appraisal.Measures
	Score     appraisal.Score
}
