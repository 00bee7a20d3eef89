package modcheck

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/mod"
	"nishiki/systems"
)

// roundS is how often the player does each thing.
const roundS = 60

// player does in turn all that a mod can hear of, and uses all that it offers.
type player struct {
	*systems.Game
	stowed  []c.ID
	entrant *c.Face // the koi that last met a challenge, which goes to the shows; may be nil
	presses int
}

// act is called before each second of the garden's time.
func (p *player) act(second int) {
	pond := p.Shore.MainPond
	switch second % roundS {
	case 1, 40:
		p.Input(c.Feed{At: pond})
	case 2:
		if adults := p.koi(true); len(adults) > 1 {
			p.Input(c.Mate{First: adults[0], Second: adults[1]})
		}
	case 4:
		p.Input(c.Startle{At: pond})
	case 6:
		p.Input(c.PickUp{Koi: p.lastKoi(), At: pond})
	case 7:
		p.Input(c.Drop{At: pond})
	case 9:
		p.stowed = p.lastKoi()
		p.Input(c.Stow{Things: p.stowed, To: c.Hand})
	case 11:
		p.Input(c.Place{Cards: p.stowed, At: pond})
	case 13:
		p.Input(c.Reshape{From: pond, To: pond.Add(mgl32.Vec2{0.5, 0}), RadiusM: 1})
	case 15:
		p.crossPlants()
	case sowingSecond:
		p.sow()
	case presentingSecond:
		p.meetChallenge()
	case showingSecond:
		p.enterShows()
	case 20, 45:
		p.pressActions(pond)
	case 25, 50:
		p.pressButtons()
	case 55:
		p.Input(c.Release{Koi: p.lastKoi()})
	}
	p.collectRibbons()
	if second%10 == 8 {
		p.rows()
		p.readProperties()
	}
}

// koi lists those that live in the garden, or only the adults among them that are not courting.
func (p *player) koi(toPair bool) []c.ID {
	return slices.DeleteFunc(holders(p.World, c.Poses), func(id c.ID) bool {
		life := ecs.Peek(c.Lives, p.World, id)
		busy := life == nil || !life.Adult || ecs.Holds(p.World, id, c.Courtships)
		return ecs.Holds(p.World, id, c.Passers) || toPair && busy
	})
}

// lastKoi is the youngest, alone in a list. It spares a pair.
func (p *player) lastKoi() []c.ID {
	all := p.koi(false)
	if len(all) < 3 {
		return nil
	}
	return all[len(all)-1:]
}

// crossPlants asks for two plants of each species to be crossed. The rules refuse those that cannot be.
func (p *player) crossPlants() {
	seen := map[uint8][]c.ID{}
	for _, id := range holders(p.World, c.Plants) {
		species := uint8(ecs.Peek(c.Plants, p.World, id).Species)
		seen[species] = append(seen[species], id)
		if pair := seen[species]; len(pair) == 2 {
			p.Input(c.Cross{First: pair[0], Second: pair[1]})
		}
	}
}

func (p *player) pressActions(at mgl32.Vec2) {
	for _, action := range mod.Actions() {
		if action.Command != nil {
			p.press(action.Command(at))
		}
	}
}

// pressButtons presses the first button with each label.
func (p *player) pressButtons() {
	pressed := map[string]bool{}
	for _, row := range p.rows() {
		if row.Command != nil && !pressed[row.Label] {
			pressed[row.Label] = true
			p.press(row.Command)
		}
	}
}

func (p *player) press(command c.Command) {
	if command != nil {
		p.presses++
		p.Input(command)
	}
}

// rows opens every screen, and the panels of a sample of things.
func (p *player) rows() (rows []c.Row) {
	for _, action := range mod.Actions() {
		rows = append(rows, p.ScreenRows(action.Screen)...)
	}
	for _, id := range sample(p.World, 8) {
		rows = append(rows, p.PanelRows(id)...)
	}
	return rows
}

// readProperties asks a sample of things for every property of the mods, as sorting does.
func (p *player) readProperties() {
	properties := slices.DeleteFunc(c.Properties(), func(property c.Property) bool { return property.Owner() == "" })
	if len(properties) == 0 {
		return
	}
	for _, id := range sample(p.World, 4) {
		thing, _ := c.ThingOf(p.World, id)
		listed := &c.Listed{Face: grow.Face(thing, c.LifeTuning.Of(p.Tuning))}
		for _, property := range properties {
			if property.Number != nil {
				property.Number(listed)
			}
			if property.Text != nil {
				property.Text(listed)
			}
		}
	}
}

// holders lists the entities with a component, the oldest first.
func holders(w *c.World, component ecs.Component) []c.ID {
	ids := w.Holders(component)
	slices.Sort(ids)
	return ids
}

// sample is the oldest and the youngest few things of each kind.
func sample(w *c.World, few int) (ids []c.ID) {
	for _, kind := range []ecs.Component{c.Genes, c.Clutches, c.Plants, c.Items, c.Guests} {
		all := holders(w, kind)
		if len(all) > 2*few {
			all = slices.Concat(all[:few], all[len(all)-few:])
		}
		ids = append(ids, all...)
	}
	return ids
}
