package moddata

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/origin"
)

// Migration brings one component's data from the version of its mod before To, to that version. It runs on saves and on
// traded codes alike. The fields are renamed first, then dropped, and then Change is called.
type Migration struct {
	To        int // from 2 to the mod's version
	Component string
	// Rename gives fields new names, by their old ones.
	Rename map[string]string
	// Drop names fields that are no longer wanted.
	Drop []string
	// Change may be nil. It gets the value as encoding/json reads it into an any, so a struct is a map[string]any and a
	// number is a float64, and returns the new one. If it fails, the old value is set aside.
	Change func(old any) (any, error)
}

// Version is what a mod says of its data. It is given to SetVersion.
type Version struct {
	Mod        string
	Number     int      // 0 counts as 1, which is also that of all data from before mods had versions
	Components []string // the mod's own
	Migrations []Migration
}

// ClearVersions makes every component one of the first version.
func ClearVersions() {
	for _, component := range ecs.Components() {
		ecs.SetEdition(component, ecs.Edition{})
	}
}

// SetVersion has a mod's components saved and traded under its version, and migrated from older ones. A component that
// a migration names is the mod's. After an error nothing has changed.
func SetVersion(v Version) error {
	if v.Number < 0 {
		return fmt.Errorf("its version is %d; versions count from %d", v.Number, ecs.FirstVersion)
	}
	steps := map[string][]Migration{}
	for _, m := range v.Migrations {
		if err := m.check(max(v.Number, ecs.FirstVersion)); err != nil {
			return err
		}
		steps[m.Component] = append(steps[m.Component], m)
	}
	for _, component := range ecs.Components() {
		own := steps[component.Name()]
		if own == nil && !slices.Contains(v.Components, component.Name()) {
			continue
		}
		edition := ecs.Edition{Mod: v.Mod, Version: v.Number}
		if own != nil {
			slices.SortStableFunc(own, func(a, b Migration) int { return cmp.Compare(a.To, b.To) })
			edition.LastChange = own[len(own)-1].To
			edition.Migrate = func(value any, from int) (any, error) { return migrate(value, from, own) }
		}
		ecs.SetEdition(component, edition)
	}
	return nil
}

func (m Migration) check(version int) error {
	component := ecs.Called(m.Component)
	switch {
	case !isSaved(component) || component.Owner() == origin.Game:
		return fmt.Errorf("it migrates %q, which is no saved component of a mod", m.Component)
	case m.To <= ecs.FirstVersion:
		return fmt.Errorf("its migration of %q must say which version it leads to, from 2 on", m.Component)
	case m.To > version:
		return fmt.Errorf("it migrates %q to version %d, but its own version is %d; raise that", m.Component, m.To, version)
	default:
		return nil
	}
}

func migrate(value any, from int, steps []Migration) (any, error) {
	for _, step := range steps {
		if step.To <= from {
			continue
		}
		var err error
		value, err = step.Apply(value)
		if err != nil {
			return nil, err
		}
	}
	return value, nil
}

// Apply migrates one value, in the form that Change gets. It may change that in place.
func (m Migration) Apply(value any) (any, error) {
	if fields, isStruct := value.(map[string]any); isStruct {
		old := maps.Clone(fields) // so that two fields can swap their names
		maps.DeleteFunc(fields, func(name string, _ any) bool { return m.Rename[name] != "" })
		for _, name := range slices.Sorted(maps.Keys(m.Rename)) {
			if field, has := old[name]; has {
				fields[m.Rename[name]] = field
			}
		}
		maps.DeleteFunc(fields, func(name string, _ any) bool { return slices.Contains(m.Drop, name) })
	}
	if m.Change == nil {
		return value, nil
	}
	return m.Change(value)
}
