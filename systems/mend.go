package systems

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/archetypes"
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/origin"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/item"
	"nishiki/procgen/koicode"
	"nishiki/procgen/plant"
)

// The game's own systems and workers trust their data, and a mod can write anything through a query. So after a
// mod's turn the game looks for values that would crash it, and puts them right.

const (
	// mostNumber is far beyond any place, speed or angle that has a meaning.
	mostNumber = 1e9
	mostSize   = 2 * koicode.LargestSize
	mostKoiM   = 10
	mostAgeS   = 1e12
)

// mender holds the queries for what a mod can spoil. A garden without mods uses them only as it opens.
type mender struct {
	plants     everywhere[plant.Plant]
	items      everywhere[item.Item]
	guests     everywhere[c.Guest]
	placements everywhere[c.Placement]
	flights    everywhere[c.Flight]

	koi   *c.Query
	poses []*c.Pose
	swims []*c.Swim
	lives []*c.Life
}

var sharedMender = ecs.NewResource[mender](nil)

// everywhere lists a component in the garden and on cards.
type everywhere[T any] struct {
	queries [2]*c.Query
	values  [2][]*T
}

// mend calls fix on each value, and returns the first flaw that it reports.
func (e *everywhere[T]) mend(g *Game, kind *c.Type[T], fix func(c.ID, *T) (flaw string)) (first string) {
	if e.queries[0] == nil {
		e.queries = [...]*c.Query{g.World.Query(kind.Into(&e.values[0])), g.World.Query(kind.Into(&e.values[1]), c.Has(c.Cards))}
	}
	for n, query := range e.queries {
		for i, id := range query.Refresh() {
			flaw := fix(id, e.values[n][i])
			if flaw == "" {
				continue
			}
			first = cmp.Or(first, flaw)
			kind.Edit(g.World, id)
			if c.Faces.Get(g.World, id) != nil {
				refreshFace(g, id)
			}
		}
	}
	return first
}

// checkModSystems follows some systems of one mod, and switches them off if they have spoiled something.
func (g *Game) checkModSystems() {
	ran := g.unchecked
	g.unchecked = g.unchecked[:0]
	flaw := mendAll(g)
	if flaw == "" {
		return
	}
	for _, system := range ran {
		system.setOff(true)
	}
	g.complain(ran[0].Name, assets.Say("mods.mended_and_off", ran[0].mod, flaw))
}

// checkMod follows other code of a mod. The name is empty if it is not known which mod.
func (g *Game) checkMod(mod string) {
	flaw := mendAll(g)
	if flaw != "" && mod != "" {
		g.complain(mod, assets.Say("mods.mended", mod, flaw))
	} else if flaw != "" {
		g.complain("mended", assets.Say("mods.mended_nameless", flaw))
	}
}

// mendAll words the first flaw that it has put right, if any.
func mendAll(g *Game) (flaw string) { return cmp.Or(mendScenery(g), mendKoi(g)) }

func mendScenery(g *Game) (flaw string) {
	m := sharedMender.Of(g.World)
	return cmp.Or(
		m.plants.mend(g, c.Plants, func(_ c.ID, p *plant.Plant) string {
			flaw := mendSize(&p.Size)
			if !p.Species.Known() {
				p.Species, flaw = plant.Grass, assets.Say("mods.flaw.species")
			}
			if p.Check() != nil {
				*p, flaw = p.Mended(), cmp.Or(flaw, assets.Say("mods.flaw.plant_genes"))
			}
			return flaw
		}),
		m.items.mend(g, c.Items, func(_ c.ID, i *item.Item) string {
			flaw := mendSize(&i.Size)
			if !i.Kind.Known() {
				i.Kind, flaw = item.SteppingStone, assets.Say("mods.flaw.kind")
			}
			if !i.SoundlyFitted() {
				i.SpanM, i.RiseM, i.BaseM, flaw = 0, 0, 0, assets.Say("mods.flaw.size")
			}
			return flaw
		}),
		m.guests.mend(g, c.Guests, func(_ c.ID, guest *c.Guest) string { return mendSize(&guest.Size) }),
		m.placements.mend(g, c.Placements, func(id c.ID, place *c.Placement) string { return mendPlacement(g, id, place) }),
	)
}

func mendSize(size *float32) (flaw string) {
	if *size >= 0 && *size <= mostSize {
		return ""
	}
	*size = 1
	return assets.Say("mods.flaw.size")
}

func mendPlacement(g *Game, id c.ID, place *c.Placement) (flaw string) {
	if inRange(place.At[0], place.At[1], place.Turn) {
		return ""
	}
	c.Placements.Set(g.World, id, c.Placement{At: safePlace(g)})
	if c.Guests.Get(g.World, id) != nil {
		return "" // a guest that strays is always brought back without a word
	}
	return assets.Say("mods.flaw.place")
}

func safePlace(g *Game) mgl32.Vec2 {
	if g.Shore == nil {
		return mgl32.Vec2{}
	}
	return refuge(g, g.Shore.MainPond, &longest)
}

func mendKoi(g *Game) (flaw string) {
	m := sharedMender.Of(g.World)
	if m.koi == nil {
		m.koi = g.World.Query(c.Poses.Into(&m.poses), c.Swims.Into(&m.swims), c.Lives.Into(&m.lives))
	}
	flaw = m.flights.mend(g, c.Flights, func(_ c.ID, f *c.Flight) string {
		if inRange(f.From[0], f.From[1], f.To[0], f.To[1], f.Offset[0], f.Offset[1], f.LeftS) {
			return ""
		}
		*f = c.Flight{From: safePlace(g), To: safePlace(g), LeftS: 0.5}
		return assets.Say("mods.flaw.koi")
	})
	// The crowd's cells reach this far, with one to spare.
	rim := c.Terrains.Get(g.World, c.Garden).Map.Half()
	spareM := swimTuning.Of(g.Tuning).AttractRange
	for i, id := range m.koi.Refresh() {
		pose, swim := m.poses[i], m.swims[i]
		if life := m.lives[i]; !(scalar.Abs(float32(life.BornS)) < mostAgeS && scalar.Abs(life.Size.Share) < mostKoiM) {
			mendLife(g, id) // growth makes the length from it
			flaw = assets.Say("mods.flaw.koi")
		}
		inside := scalar.Abs(pose.At[0]) < rim[0]+spareM && scalar.Abs(pose.At[2]) < rim[1]+spareM
		if soundPose(pose) && soundSwim(swim) && (inside || c.Flights.Get(g.World, id) != nil) {
			continue
		}
		at, lengthM := pose.Ground(), pose.LengthM
		if !inside {
			at = safePlace(g)
		}
		if !(lengthM > 0 && lengthM < mostKoiM) {
			lengthM = 0.6 // until growth next sets it
		}
		*pose = c.Pose{At: mgl32.Vec3{at[0], -0.3, at[1]}, Heading: scalar.Direction(0), LengthM: lengthM}
		if genes := c.Genes.Get(g.World, id); genes != nil {
			*swim = archetypes.Swim(*genes, pose.At[1])
		}
		flaw = assets.Say("mods.flaw.koi")
	}
	return flaw
}

func mendLife(g *Game, id c.ID) {
	life := c.Lives.Edit(g.World, id)
	if !(scalar.Abs(float32(life.BornS)) < mostAgeS) {
		life.BornS = g.Clock.Seconds - float64(c.LifeTuning.Of(g.Tuning).AdultAge)
	}
	if genes := c.Genes.Get(g.World, id); genes != nil {
		life.Size = genes.Traits().Size
	}
}

func soundPose(p *c.Pose) bool {
	return p.LengthM > 0 && p.LengthM < mostKoiM && scalar.Abs(p.Heading[0])+scalar.Abs(p.Heading[1]) < 2 &&
		scalar.Abs(p.At[0]+p.At[1]+p.At[2]+p.Pitch+p.Bend[0]+p.Bend[1]+p.Bend[2]+p.Bend[3]+p.Beat+p.Effort+p.Fan+p.Gape) < mostNumber
}

// soundSwim leaves out the timers, for which infinity may be meant.
func soundSwim(s *c.Swim) bool {
	motion := s.SpeedMps + s.WantedMps + s.TurnRadps + s.WantedRadps + s.ClimbMps + s.WantedY + s.Sidle[0] + s.Sidle[1]
	wishes := s.Deepness + s.Wander + s.TurningBack + s.Lure[0] + s.Lure[1] + s.Energy + s.Boldness
	wishes += s.Haunt[0] + s.Haunt[1] + s.LingerS + s.StalledS + s.WaitedS + s.HemmedS
	return scalar.Abs(motion+wishes) < mostNumber
}

// inRange is false for NaN, as every comparison with it is.
func inRange(numbers ...float32) bool {
	for _, number := range numbers {
		if !(scalar.Abs(number) < mostNumber) {
			return false
		}
	}
	return true
}

func modsCompiledIn() bool { return len(origin.CompiledMods()) > 0 }
