package script

import (
	"maps"
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/sandbox"
	"nishiki/systems"
)

// Reload is the command that gives a running script other functions, periods, looks and models.
// It holds the text, so that a recording replays each version where it ran.
type Reload struct {
	Mod     string
	Sources []sandbox.Source
}

// CommandName is "nishiki.reload_script".
func (Reload) CommandName() string { return "nishiki.reload_script" }

// Reload is the command that puts this script's code in place of that of the running one of its name.
func (s *Script) Reload() Reload { return Reload{Mod: s.name, Sources: s.program.Load().sources} }

// Fits reports whether a later version declares the same as this one, so that Reload can bring it in.
// If not, it has to be registered, for which the game must stop.
func (s *Script) Fits(later *Script) bool { return s.program.Load().fits(later.program.Load()) }

func (p *program) fits(later *program) bool {
	return slices.Equal(p.outline, later.outline) && maps.Equal(p.files, later.files)
}

var _ = systems.HandleForHost(handleReload)

func handleReload(g *systems.Game, reload Reload) {
	s := registered[reload.Mod]
	if s == nil {
		systems.Warn(g, reload.Mod, assets.Say("scripts.other_version", reload.Mod))
		return
	}
	if !slices.Equal(s.program.Load().sources, reload.Sources) {
		later, err := s.evaluate(sandbox.FromSources(reload.Sources))
		if err != nil || !s.program.Load().fits(later) {
			systems.Warn(g, reload.Mod, assets.Say("scripts.other_version", reload.Mod))
			return
		}
		s.adopt(later)
		s.remodel(g)
	}
	s.failure.Store(nil)
	s.propertyFailure.Store(nil)
	s.switchHandlers(g, false)
}

// remodel has the script's guests built again, in the garden and on cards.
func (s *Script) remodel(g *systems.Game) {
	for _, id := range g.World.Holders(c.Guests) {
		if sort, _ := ecs.Peek(c.Guests, g.World, id).Sort(); sort.Owner() == s.name {
			c.Models.Remove(g.World, id)
		}
	}
	g.Tuning = g.Tuning.Copy()
}
