package components

import (
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/procgen/genome"
	"nishiki/procgen/koicode"
)

// The components of growing up and breeding. Times are the Clock's Seconds.
var (
	Identities = register[Identity]("identity", Spec{Saved: true, Snapshot: OnChange})
	Lives      = register[Life]("life", Spec{Saved: true, Snapshot: OnChange, Dense: true})
	Courtships = register[Courtship]("courtship", Spec{Saved: true, Snapshot: OnChange, ActiveOnly: true})
	Clutches   = register[Clutch]("clutch", Spec{Saved: true, Snapshot: OnChange})
	Pellets    = register[Pellet]("pellet", Spec{Saved: true, Snapshot: OnChange})
	Passers    = register[Passer]("passer", Spec{Saved: true, Snapshot: OnChange, ActiveOnly: true})
	// Parentages is on eggs and koi that were bred in this garden. It does not travel.
	Parentages = register[Parentage]("nishiki.parents", Spec{Saved: true, Snapshot: OnChange})
	// Streams and Censuses are on the Garden.
	Streams  = register[Stream]("stream", Spec{Saved: true})
	Censuses = register[Census]("census", Spec{Saved: true, Snapshot: OnChange})
)

// Identity is who a koi is.
type Identity struct {
	Name     string
	Pedigree *koicode.Pedigree // shared by a brood, and never changed
}

// Parentage is which two koi something came from, whatever they are called now.
type Parentage struct{ First, Second Fingerprint }

// Life is how far a koi has come.
type Life struct {
	BornS   float64 // negative for a koi older than the garden
	Size    genome.Stature
	Adult   bool
	RestedS float64 // when it will next spawn unasked
}

// Courtship is on both koi of a pair that is about to spawn.
type Courtship struct {
	Mate   ID
	SpawnS float64
}

// Clutch is a cluster of eggs, with a Placement.
type Clutch struct {
	Brood         *Brood // never changed
	Pedigree      *koicode.Pedigree
	LaidS, HatchS float64
}

// Brood settles who is in some eggs, in few enough bytes for a card's code.
type Brood struct {
	Parents  [2]genome.Koi // as Koi.AsParent gave them when the eggs were laid
	Eggs     int
	Seed     uint64
	Mutation float32
}

// Siblings returns a function that gives the young of these eggs, one after another, always in the same order.
func (b *Brood) Siblings() func() genome.Koi {
	rng := rand.New(&Chance{State: b.Seed})
	return func() genome.Koi { return genome.Hatch(b.Parents[0], b.Parents[1], b.Mutation, rng) }
}

// Fry is who will hatch in a garden that has none of them yet.
func (b *Brood) Fry() []genome.Koi {
	next, fry := b.Siblings(), make([]genome.Koi, b.Eggs)
	for i := range fry {
		fry[i] = next()
	}
	return fry
}

// Pellet is a piece of floating food, with a Placement.
type Pellet struct {
	ThrownS, SinkS float64
}

// Passer is on a koi that the stream is taking away: a wild one, or one that the player released.
// A released koi that has gone loses its Pose and keeps the rest, so that the release can be undone.
type Passer struct {
	Release int        // counts from 1; 0 for a wild koi
	From    mgl32.Vec2 // where a released koi lived
	Card    *Card      // or where it lay, if it was a card; never changed
	SinceS  float64
	GoneS   float64 // when it will have faded out; 0 until it starts to
	// Upstream is set once it has turned back from a dam.
	Upstream bool
}

// PassingFadeS is how long a koi takes to fade into or out of the stream.
const PassingFadeS = 2

// Stream is the coming and going of koi.
type Stream struct {
	NextWildS float64
	Releases  int
}

// Census is a recent count, in the order of the shore's Ponds.
type Census struct {
	Ponds []PondCount
}

// PondCount is who lives in one pond.
type PondCount struct {
	At       mgl32.Vec2
	Koi      int // eggs included
	Capacity int // 0 for the stream
}

// Full reports whether a pond has no room for a brood.
func (p PondCount) Full() bool { return p.Capacity > 0 && p.Koi >= p.Capacity }
