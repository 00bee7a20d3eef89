package systems

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen/visitor"
)

// visitorTicks is how often visitors come and go.
const visitorTicks = 41

type visiting struct {
	QuietStart   float32 `range:"0,3600" unit:"s"`
	TryEvery     float32 `range:"1,600" unit:"s"`
	ShortestStay float32 `range:"10,3600" unit:"s"`
	LongestStay  float32 `range:"10,3600" unit:"s"`
	Most         int     `range:"0,40"`
}

var visitorTuning = assets.Register[visiting]("visitors")

// host is a plant or an item that a visitor could sit on.
type host struct {
	id c.ID
	at mgl32.Vec2
}

// welcomeVisitors sends off the visitors whose time is up, and now and then gives one kind the chance to come.
var welcomeVisitors = System{Name: "nishiki.visitors", Start: func(g *Game) func() {
	return func() {
		if g.Clock.Ticks%visitorTicks != 2 {
			return
		}
		t, chance := visitorTuning.Of(g.Tuning), visitorChance(g)
		seeVisitorsOff(g)
		if g.Clock.Seconds < float64(t.QuietStart) || chance.Between(0, t.TryEvery) > visitorTicks*g.TickS() {
			return
		}
		kind := &visitor.Kinds[chance.Uint64()%uint64(len(visitor.Kinds))]
		if chance.Between(0, 1) < kind.Odds && isAbout(g, kind) && hasRoomFor(g, kind) {
			invite(g, kind, chance)
		}
	}
}}

// visitorChance seeds the visitors' source from a copy of the garden's, on the first call.
func visitorChance(g *Game) *c.Chance {
	if ecs.Peek(c.VisitorChances, g.World, c.Garden) == nil {
		chance := *c.RNG.Get(g.World, c.Garden)
		c.VisitorChances.Set(g.World, c.Garden, c.Chance{State: chance.Uint64()})
	}
	return c.VisitorChances.Get(g.World, c.Garden)
}

func visitsOf(g *Game) []c.Visit {
	if visits := ecs.Peek(c.Visits, g.World, c.Garden); visits != nil {
		return *visits
	}
	return nil
}

// isAbout reports whether the season, the hour and the weather suit a kind.
func isAbout(g *Game, kind *visitor.Kind) bool {
	const mostFalling = 0.1
	sky := ecs.Peek(c.Skies, g.World, c.Garden)
	awake := sky.Hour >= kind.FromH && sky.Hour < kind.ToH
	return awake && kind.ComesIn(sky.Year.Season()) && (kind.Hardy || sky.Rain+sky.Snow < mostFalling)
}

func hasRoomFor(g *Game, kind *visitor.Kind) bool {
	alike := 0
	for _, visit := range visitsOf(g) {
		if visit.Kind == kind.Name {
			alike++
		}
	}
	return alike < kind.Most && len(visitsOf(g)) < visitorTuning.Of(g.Tuning).Most
}

func seeVisitorsOff(g *Game) {
	var staying []c.Visit
	for _, visit := range visitsOf(g) {
		if !isContent(g, visit) {
			visit.GoneS = min(visit.GoneS, g.Clock.Seconds+c.VisitorFlightS)
		}
		if visit.GoneS > g.Clock.Seconds {
			staying = append(staying, visit)
		}
	}
	if len(staying) == 0 {
		c.Visits.Remove(g.World, c.Garden)
	} else if !slices.Equal(staying, visitsOf(g)) {
		c.Visits.Set(g.World, c.Garden, staying)
	}
}

// isContent reports whether all that brought a visitor is still there.
func isContent(g *Game, visit c.Visit) bool {
	kind := visitor.Named(visit.Kind)
	if kind == nil || !isAbout(g, kind) || kind.RoomM > 0 && g.Shore.Room(visit.Water) < kind.RoomM/2 {
		return false
	}
	return !slices.ContainsFunc(visit.Hosts[:], func(id c.ID) bool { return id != c.Nobody && !canHost(g, id) })
}

func canHost(g *Game, id c.ID) bool {
	displaced := ecs.Peek(c.Displacements, g.World, id)
	return ecs.Peek(c.Placements, g.World, id) != nil && (displaced == nil || !displaced.Dormant)
}

// hostQueries find the plants and the items that stand in the garden.
type hostQueries struct{ plants, items *c.Query }

var sharedHosts = ecs.NewResource(func(w *c.World) *hostQueries {
	return &hostQueries{w.Query(c.Has(c.Plants), c.Has(c.Placements)), w.Query(c.Has(c.Items), c.Has(c.Placements))}
})

// hostsNamed lists the mature plants and the items of some species on the tended ground.
func hostsNamed(g *Game, names []string) (hosts []host) {
	if len(names) == 0 {
		return nil
	}
	progress := ecs.Peek(c.Progresses, g.World, c.Garden)
	add := func(id c.ID, name string) {
		if !slices.Contains(names, name) || !canHost(g, id) {
			return
		}
		at := ecs.Peek(c.Placements, g.World, id).At
		if progress.Trespass(g.Shore.Map, at) == nil {
			hosts = append(hosts, host{id, at})
		}
	}
	queries := sharedHosts.Of(g.World)
	for _, id := range queries.plants.Refresh() {
		if plant := ecs.Peek(c.Plants, g.World, id); plant.Stage.Mature() {
			add(id, plant.Species.String())
		}
	}
	for _, id := range queries.items.Refresh() {
		add(id, ecs.Peek(c.Items, g.World, id).Kind.String())
	}
	return hosts
}

// invite brings a visitor to one of the things that draw it, if the garden has any.
func invite(g *Game, kind *visitor.Kind, chance *c.Chance) {
	draws := hostsNamed(g, kind.Draws[ecs.Peek(c.Skies, g.World, c.Garden).Year.Season()])
	if len(draws) == 0 {
		return
	}
	t := visitorTuning.Of(g.Tuning)
	drawn := draws[chance.Uint64()%uint64(len(draws))]
	visit := c.Visit{Kind: kind.Name, Seed: uint32(chance.Uint64()), CameS: g.Clock.Seconds}
	visit.GoneS = visit.CameS + float64(chance.Between(t.ShortestStay, t.LongestStay))
	if kind.RoomM > 0 {
		water, found := g.Shore.Water(drawn.at, kind.RoomM)
		if !found || water.Sub(drawn.at).Len() > kind.RangeM {
			return
		}
		visit.Water = water
	}
	visit.Hosts = chooseHosts(g, kind, drawn, draws, chance)
	c.Visits.Set(g.World, c.Garden, append(slices.Clip(visitsOf(g)), visit))
	g.Emit(c.Visited{Kind: kind.Name, At: drawn.at})
}

// chooseHosts picks what a visitor moves between: what drew it, and others like it or seats within its range.
func chooseHosts(g *Game, kind *visitor.Kind, drawn host, draws []host, chance *c.Chance) (hosts [3]c.ID) {
	const watersideM = 0.8
	tooFar := func(h host) bool { return h.id == drawn.id || h.at.Sub(drawn.at).Len() > kind.RangeM }
	near := slices.DeleteFunc(hostsNamed(g, kind.Seats), func(h host) bool { return tooFar(h) || g.Shore.Distance(h.at) < -watersideM })
	first := 0
	if !kind.PrefersSeats || len(near) == 0 {
		hosts[0], first = drawn.id, 1
		near = append(near, slices.DeleteFunc(draws, tooFar)...)
	}
	for n := first; n < len(hosts) && len(near) > 0; n++ {
		pick := int(chance.Uint64() % uint64(len(near)))
		hosts[n] = near[pick].id
		near = slices.Delete(near, pick, pick+1)
	}
	return hosts
}

var _ = on(noteVisitor)

// noteVisitor counts a visit in the album, and tells the player of the first of each kind.
func noteVisitor(g *Game, visited c.Visited) {
	var all []c.Sighting
	if noted := ecs.Peek(c.Sightings, g.World, c.Garden); noted != nil {
		all = slices.Clone(*noted)
	}
	at := c.FindSighting(all, visited.Kind)
	if at < 0 {
		at = len(all)
		all = append(all, c.Sighting{Kind: visited.Kind, First: ecs.Peek(c.Skies, g.World, c.Garden).Year.Season()})
		g.Notify(c.Notice{Message: assets.NewMessage("visitors." + visited.Kind + ".came"), Screen: c.VisitorsScreen})
	}
	all[at].Visits++
	c.Sightings.Set(g.World, c.Garden, all)
	if kind := visitor.Named(visited.Kind); kind != nil && kind.Call != "" {
		soundAt(g, kind.Call, visited.At, 0.2)
	}
}
