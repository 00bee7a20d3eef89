package mod

import (
	"fmt"
	"path"
	"slices"

	"nishiki/internal/game/moddata"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/origin"
)

// setVersions tells each component the version of its mod, and its migrations.
func setVersions(mods []Mod) error {
	moddata.ClearVersions()
	for _, m := range mods {
		version := moddata.Version{Mod: m.Name, Number: m.Version, Components: m.components(mods), Migrations: m.Migrations}
		if err := moddata.SetVersion(version); err != nil {
			return fmt.Errorf("%s: %w", origin.Name(m.Name), err)
		}
	}
	return nil
}

// components names a mod's own. A registration tells only its package, so these are the ones that the mod gives out
// or migrates, and the others of the same packages or of a package with the mod's name.
func (m Mod) components(all []Mod) (names []string) {
	for _, component := range ecs.Components() {
		owner := component.Owner()
		claimed := slices.ContainsFunc(all, func(other Mod) bool { return other.claims(component) })
		beside := slices.ContainsFunc(ecs.Components(), func(other ecs.Component) bool { return other.Owner() == owner && m.claims(other) })
		if m.claims(component) || !claimed && (beside || path.Base(owner) == m.Name) {
			names = append(names, component.Name())
		}
	}
	return names
}

func (m Mod) claims(component ecs.Component) bool {
	if component.Owner() == origin.Game || slices.Contains(m.Needs, component.Name()) {
		return false
	}
	for _, system := range m.Systems {
		if system.Gives() == component {
			return true
		}
	}
	return slices.ContainsFunc(m.Migrations, func(step moddata.Migration) bool { return step.Component == component.Name() })
}
