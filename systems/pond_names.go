package systems

import (
	"cmp"
	"fmt"
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/names"
	"nishiki/procgen/terrain"
)

const (
	// mostUnusedNames is how many names wait for a pond that has gone.
	mostUnusedNames = 64
	// puddleM2 is the most water whose default name is not worth keeping. Digging makes many such puddles.
	puddleM2 = 3
)

// pondName is what one of the shore's Ponds is called, as an argument of a message.
func pondName(g *Game, pond int) fmt.Stringer {
	if name, named := c.NameOfPond(g.World, pond); named {
		return name.Message()
	}
	return assets.NewMessage("things.stream")
}

// namePonds gives each pond of the garden's shore one name. before is the shore that the names were last given on.
func namePonds(g *Game, before *terrain.Shore) {
	var were []c.PondName
	if saved := c.PondNames.Get(g.World, c.Garden); saved != nil {
		were = *saved
	}
	next := slices.Clone(were)
	followPonds(next, before, g.Shore)
	chooseNames(next, g.Shore)
	next = forgetNames(next)
	next = addNames(next, g.Shore)
	if !slices.Equal(next, were) {
		c.PondNames.Set(g.World, c.Garden, next)
	}
}

// followPonds moves the name of a pond that has split, or has shrunk away from it, to the largest part without a name.
func followPonds(all []c.PondName, before, now *terrain.Shore) {
	pinned := make([]bool, len(now.Ponds))
	for _, name := range all {
		pond, _ := now.PondAt(name.At)
		pinned[pond] = true
	}
	for pond, part := range now.Ponds {
		whole, _ := before.PondAt(part.Deepest)
		if part.Stream || pinned[pond] || whole == 0 {
			continue
		}
		n := slices.IndexFunc(all, func(name c.PondName) bool { return name.Pond == whole })
		if n < 0 {
			continue
		}
		if its, _ := now.PondAt(all[n].At); its == 0 || now.Ponds[its].AreaM2 < part.AreaM2 {
			all[n].At = part.Deepest
		}
	}
}

// chooseNames gives each pond the foremost of the names that are pinned in it, and leaves the others unused.
func chooseNames(all []c.PondName, shore *terrain.Shore) {
	slices.SortStableFunc(all, func(a, b c.PondName) int {
		return cmp.Or(trueFirst(a.Pond > 0, b.Pond > 0), trueFirst(a.Given != "", b.Given != ""), cmp.Compare(b.AreaM2, a.AreaM2))
	})
	taken := make([]bool, len(shore.Ponds))
	for n := range all {
		pond, _ := shore.PondAt(all[n].At)
		all[n].Pond = 0
		if pond > 0 && !taken[pond] {
			taken[pond] = true
			all[n].Pond = pond
			all[n].AreaM2 = shore.Ponds[pond].AreaM2
		}
	}
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	default:
		return 1
	}
}

// forgetNames drops the unused names that matter least. They come last.
func forgetNames(all []c.PondName) (kept []c.PondName) {
	unused := 0
	for _, name := range all {
		if name.Pond == 0 {
			if name.Given == "" && name.AreaM2 <= puddleM2 || unused == mostUnusedNames {
				continue
			}
			unused++
		}
		kept = append(kept, name)
	}
	return kept
}

// addNames gives the first free default names to the ponds that have none, the largest first. It sorts all by Number.
func addNames(all []c.PondName, shore *terrain.Shore) []c.PondName {
	named := make([]bool, len(shore.Ponds))
	taken := map[int]bool{}
	for _, name := range all {
		named[name.Pond] = true
		taken[name.Number] = true
	}
	var fresh []c.PondName
	for n, pond := range shore.Ponds {
		if !pond.Stream && !named[n] {
			fresh = append(fresh, c.PondName{At: pond.Deepest, Pond: n, AreaM2: pond.AreaM2})
		}
	}
	slices.SortStableFunc(fresh, func(a, b c.PondName) int { return cmp.Compare(b.AreaM2, a.AreaM2) })
	for _, name := range fresh {
		for taken[name.Number] {
			name.Number++
		}
		taken[name.Number] = true
		all = append(all, name)
	}
	slices.SortFunc(all, func(a, b c.PondName) int { return cmp.Compare(a.Number, b.Number) })
	return all
}

var _ = handle(handleNamePond)

func handleNamePond(g *Game, rename c.NamePond) {
	if g.Shore == nil {
		return
	}
	given, err := names.Clean(rename.Name)
	if err != nil && rename.Name != "" {
		g.Notify(c.Notice{Text: assets.Complaint(err)})
		return
	}
	pond, _ := g.Shore.PondAt(rename.At)
	was, named := c.NameOfPond(g.World, pond)
	if !named || was.Given == given {
		return
	}
	givePondName(g, was.Number, given)
	undoable(g, "garden.pond.name_undone", func() { givePondName(g, was.Number, was.Given) })
}

func givePondName(g *Game, number int, given string) {
	all := slices.Clone(*c.PondNames.Get(g.World, c.Garden))
	for n := range all {
		if all[n].Number == number {
			all[n].Given = given
		}
	}
	c.PondNames.Set(g.World, c.Garden, all)
}
