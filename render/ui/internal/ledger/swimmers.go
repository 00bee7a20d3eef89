package ledger

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/internal/game/moddata"
	"nishiki/internal/game/snapshot"
	"nishiki/procgen/terrain"
)

const (
	// stride is how many koi one frame looks at, so that a vast garden does not slow the frame.
	stride = 4096
	// newFaceCost is for how many of those a koi counts when it is first seen.
	newFaceCost = 4
	// modStride is for how many koi one frame reads the mods' data again, which is slow.
	modStride = 64
	// modSortTicks is the least time between two changes of a list for that data, so that rows stay under the cursor.
	modSortTicks = 41
)

// Astray is the place of a swimming koi that is in no pond.
const Astray = c.Storage

// PlaceOfPond is what stands in Entry.Folder for the koi of the pond whose name has a Number.
func PlaceOfPond(number int) c.FolderID { return c.Bin + 1 + c.FolderID(number) }

// Swimmers is a ledger of the player's koi in the water, each seen as the card that it would make. Ponds take the
// place of folders. Unlike a card's, these faces grow older where they are, so give another thread only a copy.
//
// It reads the koi in rounds, which take one frame in all but vast gardens, and changes only at the end of one.
type Swimmers struct {
	Ledger
	// Counted reports whether a round has ended, and Progress is the share of this one that has been read.
	Counted  bool
	Progress float32

	round   []Entry
	after   c.ID // the last koi that the round has read
	changed bool

	nextModded  int // the entry whose mods' data is read next
	modsChanged bool
	modsSorted  int64 // the tick

	koi        *c.Query
	poses      []*c.Pose
	lives      []*c.Life
	identities []*c.Identity
	skins      []*c.Generated[*c.Skin]
}

// Forget lets go of every koi, and of the memory that they take.
func (s *Swimmers) Forget() {
	s.Ledger = Ledger{Version: s.Version + 1}
	s.Counted = false
	s.Progress = 0
	s.round = nil
	s.after = c.Nobody
}

// Read goes on with the round.
func (s *Swimmers) Read(scene *snapshot.Scene) {
	w := scene.World
	shore := c.Shores.Get(w, c.Garden)
	if shore == nil {
		return
	}
	if s.koi == nil {
		s.koi = w.Query(
			c.Poses.Into(&s.poses), c.Lives.Into(&s.lives), c.Identities.Into(&s.identities), c.Skins.Into(&s.skins),
			c.Has(c.Genes), c.Lacks(c.Passers),
		)
	}
	ids := s.koi.Refresh()
	places := placesOfPonds(w, *shore)
	nowS := c.Clocks.Get(w, c.Garden).Seconds
	life := c.LifeTuning.Of(scene.Tuning)
	n, _ := slices.BinarySearch(ids, s.after+1)
	s.round = slices.Grow(s.round, len(ids)-n)
	for spent := 0; n < len(ids) && spent < stride; n++ {
		e := Entry{ID: ids[n], Tags: c.TagsOf(w, ids[n])}
		pond, _ := (*shore).PondAt(homeOf(w, e.ID, s.poses[n]))
		e.Card = c.Card{Folder: places[pond], Number: int64(e.ID), Favourite: c.Favourites.Get(w, e.ID) != nil}
		if was := s.Find(e.ID); was != nil && was.Face.Name == s.identities[n].Name && was.Face.Ribbons == ribbonsOf(w, e.ID) {
			e.Face, e.Parents = was.Face, was.Parents
			grew := growOlder(e.Face, float32(nowS-s.lives[n].BornS), s.poses[n].LengthM, life)
			s.changed = s.changed || grew || e.Card != was.Card || e.Tags != was.Tags
			spent++
		} else {
			meet(w, &e, s.skins[n].Value, life)
			s.changed = true
			spent += newFaceCost
		}
		s.round = append(s.round, e)
		s.after = e.ID
	}
	s.Progress = float32(n) / float32(max(len(ids), 1))
	if n == len(ids) {
		s.endRound()
	}
	if c.HasModProperties() {
		s.followMods(scene)
	}
}

// followMods keeps what mods have put on the koi up to date, which their properties read.
func (s *Swimmers) followMods(scene *snapshot.Scene) {
	for range min(len(s.all), modStride) {
		s.nextModded = (s.nextModded + 1) % len(s.all)
		e := &s.all[s.nextModded]
		if extras, _ := moddata.Pack(scene.World, e.ID); extras != e.Face.Extras && scene.World.Alive(e.ID) {
			e.Face.Extras = extras
			s.modsChanged = true
		}
	}
	if s.modsChanged && scene.Tick-s.modsSorted >= modSortTicks {
		s.changed, s.modsChanged, s.modsSorted = true, false, scene.Tick
	}
}

func (s *Swimmers) endRound() {
	if s.changed || len(s.round) != len(s.all) {
		s.replace(s.round)
		s.round = s.previous
	}
	s.round = s.round[:0]
	s.after = c.Nobody
	s.changed = false
	s.Counted = true
}

// placesOfPonds has the place for each of a shore's Ponds.
func placesOfPonds(w *c.World, shore *terrain.Shore) []c.FolderID {
	places := slices.Repeat([]c.FolderID{Astray}, len(shore.Ponds))
	if names := c.PondNames.Get(w, c.Garden); names != nil {
		for _, name := range *names {
			if name.Pond > 0 && name.Pond < len(places) {
				places[name.Pond] = PlaceOfPond(name.Number)
			}
		}
	}
	return places
}

// homeOf is a place in the water that a koi belongs to, also while it is in the air.
func homeOf(w *c.World, id c.ID, pose *c.Pose) mgl32.Vec2 {
	switch flight := c.Flights.Get(w, id); {
	case flight == nil:
		return pose.Ground()
	case flight.Held:
		return flight.From
	default:
		return flight.To
	}
}

func ribbonsOf(w *c.World, id c.ID) c.Ribbons {
	if ribbons := c.Honours.Get(w, id); ribbons != nil {
		return *ribbons
	}
	return ""
}

// meet fills in what is read only once of a koi.
func meet(w *c.World, e *Entry, skin *c.Skin, life *c.Breeding) {
	thing, _ := c.ThingOf(w, e.ID)
	e.Face = grow.KnownFace(thing, skin.Phenotype, skin.Measures, life)
	if parents := c.Parentages.Get(w, e.ID); parents != nil {
		e.Parents = *parents
	}
}

// growOlder reports whether the koi has changed in a way that a filter can tell.
func growOlder(face *c.Face, ageS, lengthM float32, life *c.Breeding) bool {
	face.AgeS = uint32(max(ageS, 0))
	face.SizeM = lengthM
	if face.Adult {
		return false
	}
	before := face.Promise
	face.Adult = ageS >= life.AdultAge
	face.Promise = life.Promise(face.Score, ageS)
	return face.Adult || face.Promise != before
}
