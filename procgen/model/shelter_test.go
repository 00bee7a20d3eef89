package model

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
)

var straightUp = mgl32.Vec3{0, 1, 0}

// underRoof is a floor of 9×9 points, 4 m wide, under a roof 2 m wide. The floor's points come first.
func underRoof(change func(*Vertex)) *Model {
	return Build(func(mesh *Mesh, _ float32) {
		for _, layer := range []struct{ widthM, heightM float32 }{{4, 0.2}, {2, 1.5}} {
			mesh.Grid(Smooth, 8, 8, func(u, v float32) Vertex {
				made := Vertex{At: mgl32.Vec3{(u - 0.5) * layer.widthM, layer.heightM, (v - 0.5) * layer.widthM}, Normal: straightUp}
				made.Color = assets.Color{0.4, 0.6, 0.2}
				change(&made)
				return made
			})
		}
	})
}

const floorCorner, floorMiddle, floorByRoof, roofMiddle = 0, 40, 43, 121

func TestARoofSheltersOnlyWhatLiesUnderIt(t *testing.T) {
	m := underRoof(func(*Vertex) {})
	m.FindShelter()
	for point, want := range map[uint16]float32{floorCorner: 0, floorMiddle: 1, roofMiddle: 0} {
		if got := m.Meshes[0].Shelter(point); got != want {
			t.Errorf("point %d has the shelter %v, want %v", point, got, want)
		}
	}
}

func TestBareAndWornPointsKeepTheirMarks(t *testing.T) {
	m := underRoof(func(v *Vertex) {
		if v.At[1] > 1 {
			v.Bare, v.Worn = true, 1
		}
	})
	m.FindShelter()
	mesh := &m.Meshes[0]
	if mesh.Shelter(roofMiddle) != 1 || mesh.Worn(roofMiddle) != 1 || mesh.Worn(floorMiddle) != 0 {
		t.Errorf("the roof has the shelter %v and the wear %v", mesh.Shelter(roofMiddle), mesh.Worn(roofMiddle))
	}
}

func TestLeavesUnderOthersAreDarkerAndFaceTheOpenSky(t *testing.T) {
	m := underRoof(func(*Vertex) {})
	m.ShadeLeaves(0.5)
	points := m.Meshes[0].Points
	_, top, _ := points[roofMiddle].RGB()
	_, under, _ := points[floorMiddle].RGB()
	if top < 0.59 || under > 0.52 {
		t.Errorf("a green of 0.6 became %v on top, and %v underneath", top, under)
	}
	if lit, shaded := points[roofMiddle].Facing(&straightUp), points[floorMiddle].Facing(&straightUp); lit < 0.95 || shaded > 0.5 {
		t.Errorf("a high sun gives %v on top, and %v underneath", lit, shaded)
	}
	if normal := points[floorByRoof].Normal(); normal[0] < 0.2 {
		t.Errorf("east of the upper leaves, the normal is %v", normal)
	}
}

func TestUprightLeavesHoldNoSnow(t *testing.T) {
	m := underRoof(func(v *Vertex) {
		if v.At[1] > 1 {
			v.At[1], v.At[2] = v.At[1]+v.At[2], 0
		}
	})
	m.FindSteepness()
	if level, upright := m.Meshes[0].Shelter(floorMiddle), m.Meshes[0].Shelter(roofMiddle); level != 0 || upright != 1 {
		t.Errorf("a level leaf has the shelter %v, and an upright one %v", level, upright)
	}
}
