package outskirts_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/internal/modeltest"
	"nishiki/procgen/item"
	"nishiki/procgen/model"
	"nishiki/procgen/outskirts"
	"nishiki/procgen/planting"
	"nishiki/procgen/season"
	"nishiki/procgen/terrain"
)

func garden(seed uint64) *terrain.Shore { return terrain.NewShore(terrain.Start(seed, 40)) }

// gardens has two seeds of every layout, one of them with a large pond.
func gardens() (shores []*terrain.Shore) {
	for _, layout := range planting.Layouts() {
		shores = append(shores, terrain.NewShore(layout.Water(1, 40)), terrain.NewShore(layout.Water(3, 900)))
	}
	return shores
}

// place puts a point of a piece's model on the map.
func place(p outskirts.Piece, at mgl32.Vec3) mgl32.Vec2 {
	return p.At.Add(mgl32.Rotate2D(p.Turn).Mul2x1(mgl32.Vec2{at[0], at[2]}).Mul(p.Scale))
}

func TestEveryPieceIsASoundSolidThatLeavesTheGardenFree(t *testing.T) {
	for _, shore := range gardens() {
		for _, p := range outskirts.Build(shore, assets.Defaults()) {
			if err := modeltest.Check(p.Model); err != nil || !p.Model.Solid || p.Model.FlameM != 0 {
				t.Fatalf("the piece at %v: %v, solid %v, flame at %v", p.At, err, p.Model.Solid, p.Model.FlameM)
			}
			var lowest float32
			for _, v := range p.Model.Meshes[0].Points {
				lowest = min(lowest, v.At[1])
				if v.At[1] >= 0 && shore.Tends(place(p, v.At).Mul(1.01)) {
					t.Fatalf("the piece at %v reaches into the garden at %v", p.At, place(p, v.At))
				}
			}
			if lowest > -0.6 {
				t.Errorf("the piece at %v ends at %v, and would float on a slope", p.At, lowest)
			}
		}
	}
}

func TestThePiecesEncloseTheGarden(t *testing.T) {
	for _, shore := range gardens() {
		checkEnclosed(t, shore)
	}
}

func checkEnclosed(t *testing.T, shore *terrain.Shore) {
	var blocked [360]bool
	for _, p := range outskirts.Build(shore, assets.Defaults()) {
		mesh := &p.Model.Meshes[0]
		for triangle := range slices.Chunk(mesh.Indices, 3) {
			from, to := place(p, mesh.Points[triangle[0]].At), place(p, mesh.Points[triangle[1]].At)
			for step := range 21 {
				at := from.Add(to.Sub(from).Mul(float32(step) / 20))
				blocked[(scalar.Floor(mgl32.RadToDeg(scalar.Atan2(at[1], at[0])))+360)%360] = true
			}
		}
	}
	if degrees := slices.Index(blocked[:], false); degrees >= 0 {
		t.Errorf("there is a gap at %d°", degrees)
	}
}

func TestOnlyTheCascadeAndTheArchStandInTheStream(t *testing.T) {
	for _, shore := range gardens() {
		wading := slices.DeleteFunc(outskirts.Build(shore, assets.Defaults()), func(p outskirts.Piece) bool { return shore.Distance(p.At) < 0 })
		if len(wading) != 2 || shore.Distance(wading[0].At) < 0.5 || shore.Distance(wading[1].At) < 0.5 {
			t.Errorf("want two pieces in midstream, got %v", wading)
		}
	}
}

func TestThePathEndsAtTheWicket(t *testing.T) {
	for seed := range uint64(4) {
		shore := garden(seed)
		var end mgl32.Vec2
		for _, spot := range planting.Plan(shore, seed) {
			if spot.Item.Kind == item.SteppingStone && spot.At[1] > end[1] {
				end = spot.At
			}
		}
		gap := outskirts.Build(shore, assets.Defaults())[4].At.Sub(end)
		if scalar.Abs(gap[0]) > 0.6 || gap[1] > 3 {
			t.Errorf("seed %d: the wicket is %v from the path's end", seed, gap)
		}
	}
}

func TestTheCascadeLandsInTheStream(t *testing.T) {
	shore := garden(1)
	chutes := outskirts.Chutes(shore.Map)
	if foot := chutes[len(chutes)-1].Path[3]; foot[1] != 0 || !shore.InStream(mgl32.Vec2{foot[0], foot[2]}) {
		t.Errorf("it lands at %v", foot)
	}
}

func TestDiggingChangesNothing(t *testing.T) {
	shore, tuning := garden(1), assets.Defaults()
	dug := terrain.NewShore(shore.Dug(shore.Tended().Mul(-1), shore.Tended(), 2))
	all := func(shore *terrain.Shore) []outskirts.Piece {
		return outskirts.NewForest(shore, tuning).Append(outskirts.Build(shore, tuning), shore.Half().Mul(-1), shore.Half())
	}
	if !reflect.DeepEqual(all(shore), all(dug)) {
		t.Error("the outskirts differ")
	}
}

func TestSquaresOfForestFitTogether(t *testing.T) {
	const sideM, squares = 7, 12
	forest := outskirts.NewForest(garden(1), assets.Defaults())
	corner := func(column, row int) mgl32.Vec2 {
		return mgl32.Vec2{float32(column - squares/2), float32(row - squares/2)}.Mul(sideM)
	}
	whole := forest.Append(nil, corner(0, 0), corner(squares, squares))
	var parts []outskirts.Piece
	for i := range squares * squares {
		parts = forest.Append(parts, corner(i%squares, i/squares), corner(i%squares+1, i/squares+1))
	}
	if len(parts) != len(whole) {
		t.Fatalf("the squares have %d trees, and the whole has %d", len(parts), len(whole))
	}
	for _, tree := range whole {
		if !slices.Contains(parts, tree) || !slices.Contains(forest.Trees, tree.Model) {
			t.Fatalf("the tree at %v is in no square, or has a model of its own", tree.At)
		}
	}
}

func TestTheForestKeepsOutOfTheGardenAndNeverEnds(t *testing.T) {
	shore := garden(2)
	forest := outskirts.NewForest(shore, assets.Defaults())
	for _, tree := range forest.Append(nil, shore.Half().Mul(-1), shore.Half()) {
		if shore.Tends(tree.At.Mul(0.92)) || !forest.Displaces(tree.At) {
			t.Errorf("a tree stands at %v", tree.At)
		}
	}
	if forest.Displaces(shore.Tended().Mul(0.999)) {
		t.Error("a plant of the player's is displaced")
	}
	if trees := forest.Append(nil, mgl32.Vec2{-900, 700}, mgl32.Vec2{-880, 720}); len(trees) < 20 {
		t.Errorf("400 m² far away have %d trees", len(trees))
	}
}

func TestModelsKeepToTheirBudgets(t *testing.T) {
	shore, tuning := garden(1), assets.Defaults()
	check := func(m *model.Model, most int) {
		t.Helper()
		if err := modeltest.CheckBudget(m, most); err != nil {
			t.Error(err)
		}
	}
	const landmarks = 5
	for i, p := range outskirts.Build(shore, tuning) {
		if i < landmarks {
			check(p.Model, 2500)
		} else {
			check(p.Model, 84)
		}
	}
	forest := outskirts.NewForest(shore, tuning)
	for _, tree := range forest.Trees {
		for _, now := range season.All {
			check(forest.InSeason(tree, now), 350)
			if err := modeltest.Check(forest.InSeason(tree, now)); err != nil {
				t.Error(err)
			}
		}
	}
}

func TestSomeTreesTurnAndOthersAreEvergreen(t *testing.T) {
	shore, tuning := garden(1), assets.Defaults()
	forest := outskirts.NewForest(shore, tuning)
	house := outskirts.Build(shore, tuning)[0].Model
	for _, now := range []season.Season{season.Spring, season.Autumn, season.Winter} {
		turned := 0
		for _, tree := range forest.Trees {
			if !reflect.DeepEqual(forest.InSeason(tree, now), tree) {
				turned++
			}
		}
		if turned < len(forest.Trees)/4 || turned > len(forest.Trees)/2 {
			t.Errorf("%d of %d trees have turned in %v", turned, len(forest.Trees), now)
		}
		if forest.InSeason(house, now) != house {
			t.Errorf("the house changes in %v", now)
		}
	}
}

func BenchmarkBuild(b *testing.B) {
	shore, tuning := garden(1), assets.Defaults()
	for b.Loop() {
		outskirts.NewForest(shore, tuning).Append(outskirts.Build(shore, tuning), mgl32.Vec2{-50, -50}, mgl32.Vec2{50, 50})
	}
}
