package systems

import (
	"math"

	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/scalar"
)

// hostGuests keeps guests in the garden, wherever their mods have put them, and lays the trails that frames follow.
var hostGuests = System{Name: "guests", WhilePaused: true, Start: func(g *Game) func() {
	var guests []*c.Guest
	var places []*c.Placement
	present := g.World.Query(c.Guests.Into(&guests), c.Placements.Into(&places))
	return func() {
		for i, id := range present.Refresh() {
			if g.Shore != nil && !(g.Shore.Contains(places[i].At) && scalar.Abs(places[i].Turn) < math.MaxFloat32) {
				c.Placements.Set(g.World, id, c.Placement{At: refuge(g, g.Shore.MainPond, &longest)})
			}
			if wild := guests[i].IsWild(); wild != guests[i].WasWild { // its mod has changed
				c.Guests.Edit(g.World, id).WasWild = wild
			}
			if trail := c.Trails.Get(g.World, id); trail != nil {
				*trail = *places[i]
			} else if sort, _ := guests[i].Sort(); sort.Stance != nil {
				c.Trails.Set(g.World, id, *places[i])
			}
		}
	}
}}

func isWild(g *Game, id c.ID) bool {
	guest := ecs.Peek(c.Guests, g.World, id)
	return guest != nil && guest.IsWild()
}

// isSolid reports whether koi must go round a thing.
func isSolid(g *Game, id c.ID) bool {
	guest := ecs.Peek(c.Guests, g.World, id)
	return guest != nil && guest.SolidM() > 0 || ecs.Peek(c.Items, g.World, id) != nil
}

var buildGuests = generate("guest models", plantWorker, c.Guests, c.Models, c.Guest.Model)
