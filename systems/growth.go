package systems

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/archetypes"
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/names"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/genome"
	"nishiki/procgen/koicode"
)

// growthTicks is how often each koi grows a little.
const growthTicks = 8

var growKoi = System{Name: "growth", Start: func(g *Game) func() {
	var lives []*c.Life
	var poses []*c.Pose
	koi := g.World.Query(c.Lives.Into(&lives), c.Poses.Into(&poses))
	return func() {
		ids, t := koi.Refresh(), c.LifeTuning.Of(g.Tuning)
		for i := int(g.Clock.Ticks % growthTicks); i < len(ids); i += growthTicks {
			ageS := float32(g.Clock.Seconds - lives[i].BornS)
			poses[i].LengthM = t.LengthM(lives[i].Size, ageS)
			if !lives[i].Adult && ageS >= t.AdultAge {
				c.Lives.Edit(g.World, ids[i]).Adult = true
				tellOfComingOfAge(g, ids[i])
			}
		}
	}
}}

// tellOfComingOfAge tells only of the koi that the player has picked out.
func tellOfComingOfAge(g *Game, id c.ID) {
	picked := ecs.Peek(c.Keepers, g.World, id) != nil || c.IsFavourite(g.World, id)
	if picked && ecs.Peek(c.Passers, g.World, id) == nil {
		g.Notify(c.Notice{Message: assets.NewMessage("pond.came_of_age", nameOf(g, id)), Koi: id, Topic: "nishiki.came_of_age"})
	}
}

// newKoi puts a koi of some age in the water, with a name picked for it that none of its siblings has.
func newKoi(
	g *Game, genes genome.Koi, pedigree *koicode.Pedigree, ageS float32, at mgl32.Vec3, heading mgl32.Vec2, siblings ...string,
) c.ID {
	t := c.LifeTuning.Of(g.Tuning)
	life := c.Life{BornS: g.Clock.Seconds - float64(ageS), Size: genes.Traits().Size, Adult: ageS >= t.AdultAge}
	pose := c.Pose{At: at, Heading: heading, LengthM: t.LengthM(life.Size, ageS), Beat: randomBetween(g, 0, 0.99), Effort: 0.4, Fan: 0.7}
	name := freshName(g, names.Pick(g.Rand), genes.Seed, siblings)
	id := archetypes.Koi(g.World, genes, c.Identity{Name: name, Pedigree: pedigree}, life, pose)
	c.Swims.Get(g.World, id).SpeedMps = swimTuning.Of(g.Tuning).CruiseSpeed * scalar.Clamp(pose.LengthM, 0.4, 1)
	return id
}

var _ = handle(handleRename)

func handleRename(g *Game, rename c.Rename) {
	name, err := names.Clean(rename.Name)
	if err != nil {
		g.Notify(c.Notice{Text: assets.Complaint(err)})
	} else if c.Identities.Get(g.World, rename.Koi) != nil {
		c.Identities.Edit(g.World, rename.Koi).Name = name
		indexName(g, rename.Koi)
		if isKoiCard(g, rename.Koi) {
			refreshFace(g, rename.Koi)
			editLibrary(g)
		}
	}
}

// growthPace is the tunables from which a koi's age gives its length.
type growthPace struct{ AdultAge, FullGrownAge float32 }

// usedPace is on a Garden that was last played with other growth than the game's own.
var usedPace = ecs.RegisterNote[growthPace]("nishiki.growth")

func paceOf(tuning *assets.Tuning) growthPace {
	life := c.LifeTuning.Of(tuning)
	return growthPace{life.AdultAge, life.FullGrownAge}
}

// tellOfChangedGrowth says so when a mod that came, went or changed has given every koi another length.
func tellOfChangedGrowth(g *Game) {
	usual, now := paceOf(assets.Defaults()), paceOf(g.Tuning)
	before := usual
	if used := usedPace.Get(g.World, c.Garden); used != nil {
		before = *used
	}
	if now != before && !isFounding(g) {
		g.warn("growth", assets.Say("mods.growth_changed"))
	}
	if now == usual {
		usedPace.Remove(g.World, c.Garden)
	} else {
		usedPace.Set(g.World, c.Garden, now)
	}
}
