package terrain

import (
	"errors"
	"slices"
)

// CheckSurface reports why the covers or the raised land of a map from a file could not have been made by the game.
func (m *Map) CheckSurface() error {
	fits := func(cells int) bool { return cells == 0 || cells == len(m.Wet) }
	switch {
	case m.Columns < 2 || m.Rows < 2 || len(m.Wet)%m.Columns != 0 || len(m.Wet)/m.Columns != m.Rows:
		return errors.New("its water does not fit its map")
	case !fits(len(m.Covers)) || len(m.Inside) != len(m.Covers):
		return errors.New("its painted ground does not fit its map")
	case slices.ContainsFunc(m.Covers, func(c Cover) bool { return !c.Valid() }):
		return errors.New("its ground is painted with something unknown")
	case !fits(len(m.Rise)):
		return errors.New("its raised land does not fit its map")
	}
	for cell, rise := range m.Rise {
		if rise == 0 { // of any two that are too far apart, the other is not 0
			continue
		}
		if least, most := m.allowedRise(cell); rise < least || rise > most {
			return errors.New("its land is too high, too low or too steep")
		}
	}
	return nil
}
