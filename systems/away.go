package systems

import (
	"slices"

	c "nishiki/components"
	"nishiki/internal/lib/ecs"
)

// noticeableGrowthM is the least growth of a koi that is worth telling.
const noticeableGrowthM = 0.02

var _ = on(func(g *Game, pair c.Paired) {
	if pair.ByPlayer {
		c.ChosenPairs.Set(g.World, c.Garden, [2]c.ID{pair.First, pair.Second})
	}
})

var _ = handle(handleComeBack)

// handleComeBack puts the clock ahead in one step. Ages follow the clock, so nothing has to be simulated.
func handleComeBack(g *Game, back c.ComeBack) {
	absence := c.AwayTuning.Of(g.Tuning)
	gainS := absence.GainS(back.AwayS)
	if gainS == 0 || g.Shore == nil || isFounding(g) {
		return
	}
	pairs := courtingPairs(g)
	if len(pairs) == 0 && back.AwayS >= float64(absence.BroodAfter) && len(clutchesInPonds(g)) == 0 {
		pairs = chosenPair(g)
	}
	g.Clock.Seconds += float64(gainS)
	news := c.Homecoming{AtS: g.Clock.Seconds, AwayS: back.AwayS}
	growAtOnce(g, &news)
	news.Plants = growSeedlingsAtOnce(g)
	news.Broods = hatchAtOnce(g, pairs)

	sky := c.Skies.Get(g.World, c.Garden)
	before := sky.Year.Season()
	passSeasons(g, sky, gainS)
	if now := sky.Year.Season(); now != before {
		news.Season = now
		g.Emit(c.SeasonCame{Season: now})
	}
	g.Emit(c.CameBack{GainedS: float64(gainS)})
	if news.Koi > 0 || news.Plants > 0 || len(news.Broods) > 0 {
		c.Homecomings.Set(g.World, c.Garden, news)
	}
}

func clutchesInPonds(g *Game) []c.ID { return slices.Clone(sharedHeadcount.Of(g.World).eggs.Refresh()) }

func courtingPairs(g *Game) (pairs [][2]c.ID) {
	for _, id := range g.World.Holders(c.Courtships) {
		mate := ecs.Peek(c.Courtships, g.World, id).Mate
		if id < mate && areCourting(g, id, mate) && isSwimming(g, id) && isSwimming(g, mate) {
			pairs = append(pairs, [2]c.ID{id, mate})
		}
	}
	return pairs
}

// chosenPair is the two that the player paired last, or else two that were left alone in a pond. It has one pair at most.
// Their pond must be at most half full, so that coming back day after day does not crowd it.
func chosenPair(g *Game) [][2]c.ID {
	if c.AwaitsPairing.Get(g.World, c.Garden) != nil {
		return nil
	}
	var pairs [][2]c.ID
	if chosen := ecs.Peek(c.ChosenPairs, g.World, c.Garden); chosen != nil {
		pairs = append(pairs, *chosen)
	}
	takeHeadcount(g)
	count := sharedHeadcount.Of(g.World)
	for _, a := range count.adults {
		if a.count == 2 && !waitForPlayer(g, a.first) {
			pairs = append(pairs, a.first)
		}
	}
	for _, pair := range pairs {
		if !isSwimming(g, pair[0]) || !isSwimming(g, pair[1]) {
			continue
		}
		pond, wet := g.Shore.PondAt(homeOf(g, pair[0]))
		its, _ := g.Shore.PondAt(homeOf(g, pair[1]))
		if wet && pond == its && 2*count.ponds[pond].Koi <= count.ponds[pond].Capacity && spawningObjection(g, pair[0], pair[1], pond) == nil {
			return [][2]c.ID{pair}
		}
	}
	return nil
}

// growAtOnce gives every koi the length of its age, also in a pause.
func growAtOnce(g *Game, news *c.Homecoming) {
	t := c.LifeTuning.Of(g.Tuning)
	c.Each2(g.World, c.Lives, c.Poses, func(id c.ID, life *c.Life, pose *c.Pose) {
		ageS := float32(g.Clock.Seconds - life.BornS)
		lengthM := t.LengthM(life.Size, ageS)
		cameOfAge := !life.Adult && ageS >= t.AdultAge
		if c.Passers.Get(g.World, id) == nil && (cameOfAge || lengthM-pose.LengthM >= noticeableGrowthM) {
			news.Koi++
			if cameOfAge {
				news.Adults++
			}
		}
		life.Adult = life.Adult || cameOfAge
		pose.LengthM = lengthM
	})
}

// growSeedlingsAtOnce counts the young plants that reach another stage. Only a rare flower is told of beside the page.
func growSeedlingsAtOnce(g *Game) (grown int) {
	told := len(g.notices)
	for _, id := range g.World.Holders(c.Seedlings) {
		if ecs.Peek(c.Plants, g.World, id) == nil || ecs.Peek(c.Placements, g.World, id) == nil {
			continue
		}
		before := ecs.Peek(c.Plants, g.World, id).Stage
		growSeedling(g, id)
		if !before.Mature() && ecs.Peek(c.Plants, g.World, id).Stage != before {
			grown++
		}
	}
	festive := slices.DeleteFunc(g.notices[told:], func(n c.Notice) bool { return !n.Festive })
	g.notices = g.notices[:told+len(festive)]
	return grown
}

// hatchAtOnce has some pairs spawn, and hatches and judges all eggs. The fry are newborn, so the player still sees them grow.
// The journal keeps the broods' notices, but they are not shown, as one page tells of it all.
func hatchAtOnce(g *Game, pairs [][2]c.ID) (broods []c.HatchedBrood) {
	told := len(g.notices)
	for _, pair := range pairs {
		layEggs(g, pair[0], pair[1])
	}
	g.notices = g.notices[:told]
	g.deliverEvents()
	for _, id := range clutchesInPonds(g) {
		hatch(g, id, c.Clutches.Get(g.World, id), c.Placements.Get(g.World, id).At)
		g.World.Destroy(id)
	}
	g.deliverEvents()
	for len(c.Judgings.Get(g.World, c.Garden).Fry) > 0 {
		judgeNextFry(g)
	}
	g.notices = slices.DeleteFunc(g.notices, func(n c.Notice) bool { return n.Screen == c.BroodScreen })
	return slices.DeleteFunc(latestBroods(g), func(brood c.HatchedBrood) bool { return brood.HatchedS != g.Clock.Seconds })
}
