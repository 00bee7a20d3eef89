package shell

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/season"
)

// GardenState is what is true of the garden as a whole in this frame.
type GardenState struct {
	Tuning   *assets.Tuning
	Breeding *c.Breeding
	Clock    c.Clock
	Year     season.Year
	Seasons  c.ChooseSeasons
	Progress c.Progress
	Ponds    []c.PondCount
	Nests    []Nest
	Speed    int // how many times as fast as usual time is asked to pass
	Guide    c.Guide
	Broods   []c.HatchedBrood // those that have been judged, the oldest first
	Holders  []Holder

	eggs     *c.Query
	clutches []*c.Clutch
	places   []*c.Placement
}

// Nest is a clutch of eggs in a pond.
type Nest struct {
	ID c.ID
	At mgl32.Vec2
	c.Clutch
}

// Holder is the best koi of a page of the album.
type Holder struct {
	c.Record
	Name string // empty if it is gone
	// Promise is what the player is shown of its points.
	Promise appraisal.Range

	owned, favourite, binned bool
}

// Holds reports whether a koi holds a record.
func (g *GardenState) Holds(koi c.ID) bool {
	return slices.ContainsFunc(g.Holders, func(holder Holder) bool { return holder.Koi == koi })
}

// AgeS is the age of a koi that swims, is on a card or has been released.
func AgeS(scene *snapshot.Scene, koi c.ID) float32 {
	nowS := c.Clocks.Get(scene.World, c.Garden).Seconds
	if card := c.Cards.Get(scene.World, koi); card != nil {
		nowS = card.SinceS
	}
	return float32(nowS - c.Lives.Get(scene.World, koi).BornS)
}

func (g *GardenState) readHolders(scene *snapshot.Scene) {
	w := scene.World
	g.Holders = g.Holders[:0]
	records := c.Records.Get(w, c.Garden)
	if records == nil {
		return
	}
	for _, record := range *records {
		holder := Holder{Record: record, Promise: g.Breeding.Promise(record.Score, g.Breeding.AdultAge)}
		if who := c.Identities.Get(w, record.Koi); who != nil {
			card := c.Cards.Get(w, record.Koi)
			holder.Name = who.Name
			holder.Promise = g.Breeding.Promise(record.Score, AgeS(scene, record.Koi))
			holder.owned = c.Passers.Get(w, record.Koi) == nil
			holder.favourite = c.IsFavourite(w, record.Koi)
			holder.binned = card != nil && card.Folder == c.Bin
		}
		g.Holders = append(g.Holders, holder)
	}
}

func (g *GardenState) readBroods(w *c.World) {
	g.Broods = nil
	if all := c.HatchedBroods.Get(w, c.Garden); all != nil {
		g.Broods = *all
	}
	// They are judged in the order of hatching.
	for len(g.Broods) > 0 && !g.Broods[len(g.Broods)-1].Ready() {
		g.Broods = g.Broods[:len(g.Broods)-1]
	}
}

func (g *GardenState) read(scene *snapshot.Scene) {
	w := scene.World
	g.Tuning = scene.Tuning
	g.Breeding = c.LifeTuning.Of(scene.Tuning)
	if clock := c.Clocks.Get(w, c.Garden); clock != nil {
		g.Clock = *clock
	}
	if sky := c.Skies.Get(w, c.Garden); sky != nil {
		g.Year = sky.Year
	}
	if chosen := c.SeasonChoices.Get(w, c.Garden); chosen != nil {
		g.Seasons = *chosen
	}
	if progress := c.Progresses.Get(w, c.Garden); progress != nil {
		g.Progress = *progress
	}
	if census := c.Censuses.Get(w, c.Garden); census != nil {
		g.Ponds = append(g.Ponds[:0], census.Ponds...)
	}
	g.Speed = 1
	if speed := c.Speeds.Get(w, c.Garden); speed != nil {
		g.Speed = speed.Times
	}
	if guide := c.Guides.Get(w, c.Garden); guide != nil {
		g.Guide = *guide
	}
	g.readBroods(w)
	g.readHolders(scene)
	if g.eggs == nil {
		g.eggs = w.Query(c.Clutches.Into(&g.clutches), c.Placements.Into(&g.places))
	}
	g.Nests = g.Nests[:0]
	for n, id := range g.eggs.Refresh() {
		g.Nests = append(g.Nests, Nest{id, g.places[n].At, *g.clutches[n]})
	}
}

// PondAt is the count of koi in the water at a place. It reports false on land, and before the first count.
func (ctx *Context) PondAt(at mgl32.Vec2) (c.PondCount, bool) {
	shore := ctx.Garden.Shore()
	pond, wet := shore.PondAt(at)
	if !wet || len(ctx.State.Ponds) != len(shore.Ponds) {
		return c.PondCount{}, false
	}
	return ctx.State.Ponds[pond], true
}

// Trespass says why the player may not dig or plant in a place. It is empty if they may.
func (ctx *Context) Trespass(at mgl32.Vec2) string {
	if why := ctx.State.Progress.Trespass(ctx.Garden.Shore().Map, at); why != nil {
		return why.String()
	}
	return ""
}
