package systems

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/genome"
	"nishiki/procgen/koicode"
)

const (
	// passageS bounds a koi's time in a stream that is very long or has been dammed.
	passageS = 150
	// undoableReleases is how many releases back Recall reaches.
	undoableReleases = 50
)

// runStream brings wild koi, leads them and released ones downstream, and takes them at the mouth.
var runStream = System{Name: "stream", Start: func(g *Game) func() {
	stream := c.Streams.Get(g.World, c.Garden)
	var passers []*c.Passer
	var poses []*c.Pose
	var swims []*c.Swim
	afloat := g.World.Query(c.Passers.Into(&passers), c.Poses.Into(&poses), c.Swims.Into(&swims), c.Lacks(c.Flights))
	g.passing = g.World.Query(c.Has(c.Passers))
	return func() {
		now, course := g.Clock.Seconds, g.Shore.Stream
		if now >= stream.NextWildS {
			stream.NextWildS = now + float64(c.LifeTuning.Of(g.Tuning).WildEvery*g.between(0.5, 1.5))
			g.arrive()
		}
		for i, id := range afloat.Refresh() {
			switch p := passers[i]; {
			case p.GoneS > 0 && now >= p.GoneS && p.Release == 0:
				g.World.Destroy(id)
			case p.GoneS > 0 && now >= p.GoneS:
				c.Poses.Remove(g.World, id)
			case swims[i].LureS <= 0:
				stretch, flow := course.Nearest(poses[i].Ground())
				swims[i].Lure, swims[i].LureS, swims[i].Tasty = poses[i].Ground().Add(flow.Mul(2)), 0.5, false
				if p.GoneS == 0 && (stretch >= course.Mouth || now > p.SinceS+passageS) {
					c.Passers.Edit(g.World, id).GoneS = now + c.PassingFadeS
				}
			}
		}
	}
}}

func (g *Game) arrive() {
	course, t := g.Shore.Stream, c.LifeTuning.Of(g.Tuning)
	at, found := g.Shore.Water(course.Points[course.Source], roomyM)
	if !found || !g.Shore.InStream(at) {
		return
	}
	_, flow := course.Nearest(at)
	// A garden of the same seed may have sent this very koi as a card.
	genes := g.unseenKoi(func() genome.Koi { return genome.Wild(g.Rand) })
	id := g.newKoi(genes, &koicode.Pedigree{}, t.AdultAge*g.between(1, 6), mgl32.Vec3{at[0], -0.25, at[1]}, flow)
	c.Passers.Set(g.World, id, c.Passer{SinceS: g.Clock.Seconds})
}

// part makes a koi bound for the stream part of the release that announceRelease will close.
// It reports false for one that was passing already.
func (g *Game) part(id c.ID, from mgl32.Vec2) bool {
	if c.Passers.Get(g.World, id) != nil {
		return false
	}
	c.Passers.Set(g.World, id, c.Passer{Release: c.Streams.Get(g.World, c.Garden).Releases + 1, From: from, SinceS: g.Clock.Seconds})
	return true
}

func (g *Game) announceRelease(koi []c.ID) {
	if len(koi) == 0 {
		return
	}
	stream := c.Streams.Get(g.World, c.Garden)
	stream.Releases++
	g.Notify(c.Notice{Text: assets.Say("pond.released", g.describe(koi)), Undo: c.Recall{}})
	for _, id := range g.passing.Refresh() {
		if release := c.Passers.Get(g.World, id).Release; release > 0 && release <= stream.Releases-undoableReleases && c.Poses.Get(g.World, id) == nil {
			g.World.Destroy(id)
		}
	}
}

func (g *Game) describe(koi []c.ID) string {
	if len(koi) == 1 {
		return g.name(koi[0])
	}
	return assets.Count("pond.koi", len(koi))
}

var _ = Handle(func(g *Game, release c.Release) {
	var released []c.ID
	for _, id := range g.spareFavourites(release.Koi) {
		if !g.atHand(id) {
			continue
		}
		course, pose, from := g.Shore.Stream, &longest, g.Shore.MainPond
		if g.swimming(id) {
			pose, from = c.Poses.Get(g.World, id), g.home(id)
		}
		stretch, _ := course.Nearest(from)
		near := course.Points[stretch].Add(direction(float32(id%1024) * 2.4).Mul(0.4))
		switch to, found := g.Shore.Water(near, bankClearance(pose)); {
		case !found || !g.Shore.InStream(to):
			g.Notify(c.Notice{Text: assets.Say("pond.too_narrow", g.name(id))})
		case g.koiCard(id):
			g.partWithCard(id, to)
			released = append(released, id)
		case g.part(id, from):
			g.leap(id, to)
			released = append(released, id)
		}
	}
	g.announceRelease(released)
})

// partWithCard is part for a koi on a card, which it drops into the stream.
func (g *Game) partWithCard(id c.ID, to mgl32.Vec2) {
	card := g.unstow(id)
	g.launch(id, to)
	g.part(id, to)
	c.Passers.Get(g.World, id).Card = &card
}

// latestRelease is the number and the koi of the last release that has not been undone, or 0 and none.
func (g *Game) latestRelease() (last int, koi []c.ID) {
	for _, id := range g.passing.Refresh() {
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

var _ = Handle((*Game).recall)

func (g *Game) recall(c.Recall) {
	_, latest := g.latestRelease()
	if len(latest) == 0 {
		g.Notify(c.Notice{Text: assets.Say("pond.no_release")})
		return
	}
	for _, id := range latest {
		switch was, pose := c.Passers.Get(g.World, id), c.Poses.Get(g.World, id); {
		case was.Card != nil:
			g.stow(id, *was.Card)
		case pose == nil:
			g.launch(id, g.refuge(was.From, &longest))
		default:
			g.leap(id, g.refuge(was.From, pose))
		}
	}
	g.Notify(c.Notice{Text: assets.Say("pond.recalled", g.describe(latest))})
}
