package systems

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/genome"
	"nishiki/procgen/koicode"
)

const (
	// passageS bounds a koi's time in a stream that is very long.
	passageS = 150
	// undoableReleases is how many releases back Recall reaches.
	undoableReleases = 50
)

// sharedPassing finds the wild and the released koi, also those that have left.
var sharedPassing = ecs.NewResource(func(w *c.World) *c.Query { return w.Query(c.Has(c.Passers)) })

// runStream brings wild koi, leads them and released ones downstream, and takes them at the mouth.
var runStream = System{Name: "stream", Start: func(g *Game) func() {
	stream := c.Streams.Get(g.World, c.Garden)
	var passers []*c.Passer
	var poses []*c.Pose
	var swims []*c.Swim
	afloat := g.World.Query(c.Passers.Into(&passers), c.Poses.Into(&poses), c.Swims.Into(&swims), c.Lacks(c.Flights))
	return func() {
		now := g.Clock.Seconds
		if now >= stream.NextWildS {
			stream.NextWildS = now + float64(c.LifeTuning.Of(g.Tuning).WildEvery*randomBetween(g, 0.5, 1.5))
			bringWildKoi(g)
		}
		for i, id := range afloat.Refresh() {
			switch p := passers[i]; {
			case p.GoneS > 0 && now >= p.GoneS && p.Release == 0:
				g.World.Destroy(id)
			case p.GoneS > 0 && now >= p.GoneS:
				c.Poses.Remove(g.World, id)
			case swims[i].LureS <= 0:
				leadOn(g, id, poses[i], swims[i])
			}
		}
	}
}}

// leadOn lures a koi further along the stream. At a dam it turns back, and leaves the way that wild koi come.
// One that is stopped both ways slips away where it is.
func leadOn(g *Game, id c.ID, pose *c.Pose, swim *c.Swim) {
	p, course := ecs.Peek(c.Passers, g.World, id), g.Shore.Stream
	stretch, _ := course.Nearest(pose.Ground())
	goal := furtherAlong(g, stretch, pose, p.Upstream)
	_, open := wayTo(g, pose, goal)
	if swim.LingerS > 1.5*swimTuning.Of(g.Tuning).Patience { // the gap is too awkward for it
		open, swim.LingerS = false, 0
	}
	if open {
		swim.Lure, swim.LureS, swim.Tasty = goal, 0.5, false
	}
	leaving := stretch >= course.Mouth
	if p.Upstream {
		leaving = !open || stretch <= course.Source
	}
	switch {
	case p.GoneS > 0:
	case leaving || g.Clock.Seconds > p.SinceS+passageS:
		c.Passers.Edit(g.World, id).GoneS = g.Clock.Seconds + c.PassingFadeS
	case !open:
		c.Passers.Edit(g.World, id).Upstream = true
	}
}

// furtherAlong is the next place on the course that is well ahead of a koi, and not under a rock or land.
func furtherAlong(g *Game, stretch int, pose *c.Pose, upstream bool) mgl32.Vec2 {
	const aheadM = 1.2
	points := g.Shore.Stream.Points
	next, step := stretch+1, 1
	if upstream {
		next, step = stretch, -1
	}
	for ; next > 0 && next < len(points)-1; next += step {
		if points[next].Sub(pose.Ground()).Len() > aheadM && g.Shore.Room(points[next]) > bankClearance(pose) {
			break
		}
	}
	return points[next]
}

func bringWildKoi(g *Game) {
	course, t := g.Shore.Stream, c.LifeTuning.Of(g.Tuning)
	at, found := g.Shore.Water(course.Points[course.Source], roomyM)
	if !found || !g.Shore.InStream(at) {
		return
	}
	_, flow := course.Nearest(at)
	// A garden of the same seed may have sent this very koi as a card.
	genes := unseenKoi(g, func() genome.Koi { return genome.Wild(g.Rand) })
	id := newKoi(g, genes, &koicode.Pedigree{}, t.AdultAge*randomBetween(g, 1, 6), mgl32.Vec3{at[0], -0.25, at[1]}, flow)
	c.Passers.Set(g.World, id, c.Passer{SinceS: g.Clock.Seconds})
}

// markReleased makes a koi bound for the stream part of the release that announceRelease will close.
// It reports false for one that was passing already.
func markReleased(g *Game, id c.ID, from mgl32.Vec2) bool {
	if c.Passers.Get(g.World, id) != nil {
		return false
	}
	c.Passers.Set(g.World, id, c.Passer{Release: c.Streams.Get(g.World, c.Garden).Releases + 1, From: from, SinceS: g.Clock.Seconds})
	return true
}

func announceRelease(g *Game, koi []c.ID) {
	if len(koi) == 0 {
		return
	}
	closeRelease(g, koi)
	g.Notify(c.Notice{Message: assets.NewMessage("pond.released", describeKoi(g, koi)), Undo: c.Recall{}})
}

// closeRelease is announceRelease without the notice.
func closeRelease(g *Game, koi []c.ID) {
	stream := c.Streams.Get(g.World, c.Garden)
	stream.Releases++
	g.Emit(c.Released{Koi: koi})
	for _, id := range sharedPassing.Of(g.World).Refresh() {
		release := c.Passers.Get(g.World, id).Release
		if release > 0 && release <= stream.Releases-undoableReleases && c.Poses.Get(g.World, id) == nil {
			g.World.Destroy(id)
		}
	}
}

var _ = handle(handleRelease)

func handleRelease(g *Game, release c.Release) {
	var released []c.ID
	for _, id := range spareFavourites(g, release.Koi, false) {
		if !slices.Contains(release.Spare, id) && sendDownstream(g, id) {
			released = append(released, id)
		}
	}
	announceRelease(g, released)
}

// sendDownstream throws a koi or its card into the stream, and reports whether that has released it.
func sendDownstream(g *Game, id c.ID) bool {
	if !isAvailable(g, id) {
		return false
	}
	course := g.Shore.Stream
	pose := &longest
	from := g.Shore.MainPond
	if !isKoiCard(g, id) {
		pose, from = c.Poses.Get(g.World, id), homeOf(g, id)
	}
	stretch, _ := course.Nearest(from)
	near := course.Points[stretch].Add(scalar.Direction(float32(id%1024) * 2.4).Mul(0.4))
	switch to, found := g.Shore.Water(near, bankClearance(pose)); {
	case !found || !g.Shore.InStream(to):
		tell(g, assets.NewMessage("pond.too_narrow", nameOf(g, id)))
	case isKoiCard(g, id):
		releaseCard(g, id, to)
		return true
	case markReleased(g, id, from):
		leap(g, id, to)
		return true
	}
	return false
}

// releaseCard is markReleased for a koi on a card, which it drops into the stream.
func releaseCard(g *Game, id c.ID, to mgl32.Vec2) {
	card := unmakeCard(g, id)
	launch(g, id, to)
	markReleased(g, id, to)
	c.Passers.Get(g.World, id).Card = &card
}

// latestRelease is the number and the koi of the last release that has not been undone, or 0 and none.
func latestRelease(g *Game) (last int, koi []c.ID) {
	for _, id := range sharedPassing.Of(g.World).Refresh() {
		release := c.Passers.Get(g.World, id).Release
		if release > last {
			last, koi = release, koi[:0]
		}
		if release == last && last > 0 {
			koi = append(koi, id)
		}
	}
	return last, koi
}

var _ = handle(undoRelease)

func undoRelease(g *Game, _ c.Recall) {
	_, latest := latestRelease(g)
	if len(latest) == 0 {
		tell(g, assets.NewMessage("pond.no_release"))
		return
	}
	for _, id := range latest {
		bringBack(g, id)
	}
	tell(g, assets.NewMessage("pond.recalled", describeKoi(g, latest)))
}

// bringBack returns a released koi to its pond or its card.
func bringBack(g *Game, id c.ID) {
	if was := c.Passers.Get(g.World, id); was.Card != nil {
		makeCard(g, id, *was.Card)
	} else {
		returnToPond(g, id, was.From)
	}
}

// returnToPond throws a koi to a pond's water near a place, also one that is nowhere.
func returnToPond(g *Game, id c.ID, near mgl32.Vec2) {
	if pose := c.Poses.Get(g.World, id); pose != nil {
		leap(g, id, refuge(g, near, pose))
	} else {
		launch(g, id, refuge(g, near, &longest))
	}
}
