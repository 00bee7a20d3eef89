package systems

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"nishiki/assets"
	"nishiki/internal/lib/origin"
	"nishiki/internal/lib/profile"
)

// Arrange returns the schedule with mods' systems in it, by the name of the mod. Where their After and Before leave a
// choice, they keep the order of the mods' names and of their own lists.
func Arrange(mods map[string][]System) ([]System, error) {
	all := own()
	usual := slices.IndexFunc(all, func(s System) bool { return s.Name == hostGuests.Name })
	ours := len(all)
	find := func(name string) int { return slices.IndexFunc(all, func(s System) bool { return s.Name == name }) }
	for _, mod := range slices.Sorted(maps.Keys(mods)) {
		for _, s := range mods[mod] {
			s.mod = mod
			switch twin := find(s.Name); {
			case s.Name == "" || s.Start == nil:
				return nil, fmt.Errorf("%s: each system needs a Name and a Start", origin.Name(mod))
			case twin >= 0:
				return nil, fmt.Errorf(
					"%s: %s has a system called %q already; give this one another name",
					origin.Name(mod),
					origin.Name(all[twin].mod),
					s.Name,
				)
			case s.Name == profile.TickSpan || s.Name == "save":
				return nil, fmt.Errorf("%s: the game has a system called %q already; give this one another name", origin.Name(mod), s.Name)
			}
			all = append(all, s)
		}
	}

	// follows lists, for each system, those that must run before it.
	follows := make([][]int, len(all))
	for n, s := range all {
		if n > 0 && n < ours {
			follows[n] = append(follows[n], n-1)
		}
		for i, name := range slices.Concat(s.After, s.Before) {
			switch other := find(name); {
			case other < 0:
				return nil, fmt.Errorf(
					"%s: its system %q is ordered by %q, but no system is called that; the nearest is %s",
					origin.Name(s.mod),
					s.Name,
					name,
					assets.Nearest(name, namesOf(all)),
				)
			case i < len(s.After):
				follows[n] = append(follows[n], other)
			default:
				follows[other] = append(follows[other], n)
			}
		}
	}
	s := sorter{all: all, follows: follows, placed: make([]bool, len(all))}
	for n := range ours {
		// A mod's system runs as soon as what it follows has, or in the usual place, or when another needs it to.
		for mods := ours; mods < len(all); mods++ {
			ready := s.waiting(mods) && s.err == nil && !slices.ContainsFunc(follows[mods], s.waiting)
			if ready && (len(all[mods].After) > 0 || n >= usual && len(all[mods].Before) == 0) {
				s.place(mods, nil)
				mods = ours - 1 // an earlier one may have waited for it
			}
		}
		s.place(n, nil)
	}
	for n := ours; n < len(all); n++ {
		s.place(n, nil)
	}
	return s.order, s.err
}

type sorter struct {
	all     []System
	follows [][]int
	placed  []bool
	order   []System
	err     error
}

func (s *sorter) waiting(n int) bool { return !s.placed[n] }

// place adds a system after all that it follows. trail is those that wait for it.
func (s *sorter) place(n int, trail []System) {
	if s.placed[n] || s.err != nil {
		return
	}
	if at := slices.IndexFunc(trail, func(t System) bool { return t.Name == s.all[n].Name }); at >= 0 {
		s.err = cycle(trail[at:])
		return
	}
	for _, before := range s.follows[n] {
		s.place(before, append(trail, s.all[n]))
	}
	s.placed[n], s.order = true, append(s.order, s.all[n])
}

func cycle(ring []System) error {
	var mods []string
	for _, s := range ring {
		if s.mod != "" {
			mods = append(mods, origin.Name(s.mod))
		}
	}
	return fmt.Errorf(
		"%s: the order of systems is a cycle: %s after %s",
		strings.Join(slices.Compact(mods), " and "),
		strings.Join(namesOf(ring), " after "),
		ring[0].Name,
	)
}

func namesOf(systems []System) (names []string) {
	for _, s := range systems {
		names = append(names, s.Name)
	}
	return names
}

var schedule []System // nil until mods are installed

// Install makes an arrangement the schedule of every game that starts afterwards.
func Install(arranged []System) { schedule = arranged }

// Schedule lists the systems in the order in which a tick runs them.
func Schedule() []System {
	if schedule == nil {
		return own()
	}
	return slices.Clone(schedule)
}
