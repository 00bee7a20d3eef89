package gardenfile

import (
	"cmp"
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen/terrain"
	"nishiki/systems"
)

func checkMap(m terrain.Map) error {
	const leastTendedM, wettestMM = 4, 1000
	if m.Columns > mostCellsAcross || m.Rows > mostCellsAcross || m.Columns*m.Rows > mostCells {
		return because(ErrTooLarge, "refusals.garden_file.most_cells", m.Columns, m.Rows, mostCells)
	}
	if err := m.CheckSurface(); err != nil {
		return err
	}
	tended := m.Tended()
	switch {
	case min(tended[0], tended[1]) < leastTendedM:
		return assets.Refusal("refusals.garden_file.map_too_small")
	case slices.Min(m.Wet) < -wettestMM || slices.Max(m.Wet) > wettestMM:
		return assets.Refusal("refusals.garden_file.bad_water")
	case min(m.Heart[0], m.Heart[1]) < 1 || !m.Contains(m.Heart):
		return assets.Refusal("refusals.garden_file.bad_middle")
	case !m.Tends(m.MainPond) || !m.Tends(m.BreedingPond):
		return assets.Refusal("refusals.garden_file.ponds_lie_outside")
	}
	return checkCourse(&m)
}

func checkCourse(m *terrain.Map) error {
	const shortestStretchM = 0.001
	course := m.Stream
	if len(course.Points) > mostCoursePoints {
		return because(ErrTooLarge, "refusals.garden_file.most_stream_points", mostCoursePoints)
	}
	if course.Source >= course.Mouth || course.Mouth >= len(course.Points) {
		return assets.Refusal("refusals.garden_file.stream_no_source")
	}
	if !m.Contains(course.Points[course.Source]) || !m.Contains(course.Points[course.Mouth]) {
		return assets.Refusal("refusals.garden_file.stream_source_mouth")
	}
	// Finding the stream's water takes time in proportion to the squares of its stretches.
	var squaresM2 float32
	for n, point := range course.Points[1:] {
		stretchM := point.Sub(course.Points[n]).Len()
		if stretchM < shortestStretchM {
			return assets.Refusal("refusals.garden_file.stream_stands_still")
		}
		squaresM2 += stretchM * stretchM
	}
	return require(squaresM2 <= 16*m.Half().LenSqr(), "refusals.garden_file.stream_too_long")
}

func checkSameGrid(maps ...*terrain.Map) error {
	differs := func(m *terrain.Map) bool { return m != nil && maps[0] != nil && m.Grid != maps[0].Grid }
	return require(!slices.ContainsFunc(maps, differs), "refusals.garden_file.maps_differ_size")
}

// checkWater refuses a garden in which koi have nowhere to swim.
func checkWater(w *c.World) error {
	land := ecs.Peek(c.Terrains, w, c.Garden)
	shore := terrain.NewShore(cmp.Or(land.InForce, land.Map))
	if len(shore.Ponds) > mostPonds {
		return because(ErrTooLarge, "refusals.garden_file.most_ponds", mostPonds)
	}
	if !slices.ContainsFunc(systems.WithItems(w, shore).Ponds, terrain.Pond.Habitable) {
		return because(ErrDamaged, "refusals.garden_file.no_pond")
	}
	return nil
}
