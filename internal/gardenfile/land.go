package gardenfile

import (
	"cmp"
	"errors"
	"slices"

	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen/terrain"
	"nishiki/systems"
)

func checkMap(m terrain.Map) error {
	const leastTendedM, wettestMM = 4, 1000
	if m.Columns > mostCellsAcross || m.Rows > mostCellsAcross || m.Columns*m.Rows > mostCells {
		return because(ErrTooLarge, "its map has %d by %d cells, and the most is %d in all", m.Columns, m.Rows, mostCells)
	}
	if err := m.CheckSurface(); err != nil {
		return err
	}
	tended := m.Tended()
	switch {
	case min(tended[0], tended[1]) < leastTendedM:
		return errors.New("its map is too small")
	case slices.Min(m.Wet) < -wettestMM || slices.Max(m.Wet) > wettestMM:
		return errors.New("its water is out of range")
	case min(m.Heart[0], m.Heart[1]) < 1 || !m.Contains(m.Heart):
		return errors.New("its middle does not fit its map")
	case !m.Tends(m.MainPond) || !m.Tends(m.BreedingPond):
		return errors.New("its ponds lie outside its wall")
	}
	return checkCourse(&m)
}

func checkCourse(m *terrain.Map) error {
	const shortestStretchM = 0.001
	course := m.Stream
	if len(course.Points) > mostCoursePoints {
		return because(ErrTooLarge, "a stream has at most %d points", mostCoursePoints)
	}
	if course.Source >= course.Mouth || course.Mouth >= len(course.Points) {
		return errors.New("its stream has no source and mouth")
	}
	if !m.Contains(course.Points[course.Source]) || !m.Contains(course.Points[course.Mouth]) {
		return errors.New("its stream's source or mouth lies off its map")
	}
	// Finding the stream's water takes time in proportion to the squares of its stretches.
	var squaresM2 float32
	for n, point := range course.Points[1:] {
		stretchM := point.Sub(course.Points[n]).Len()
		if stretchM < shortestStretchM {
			return errors.New("its stream stands still")
		}
		squaresM2 += stretchM * stretchM
	}
	return require(squaresM2 <= 16*m.Half().LenSqr(), "its stream is too long for its map")
}

func checkSameGrid(maps ...*terrain.Map) error {
	differs := func(m *terrain.Map) bool { return m != nil && maps[0] != nil && m.Grid != maps[0].Grid }
	return require(!slices.ContainsFunc(maps, differs), "its maps differ in size")
}

// checkWater refuses a garden in which koi have nowhere to swim.
func checkWater(w *c.World) error {
	land := ecs.Peek(c.Terrains, w, c.Garden)
	shore := terrain.NewShore(cmp.Or(land.InForce, land.Map))
	if len(shore.Ponds) > mostPonds {
		return because(ErrTooLarge, "a garden file has at most %d ponds", mostPonds)
	}
	if !slices.ContainsFunc(systems.WithItems(w, shore).Ponds, terrain.Pond.Habitable) {
		return because(ErrDamaged, "it has no pond that koi can live in")
	}
	return nil
}
