package landscape

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/terrain"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
)

func areaPx(mesh *paint.Batch) (area float32) {
	for i := 0; i < len(mesh.Indices); i += 3 {
		a := mesh.Vertices[mesh.Indices[i]]
		b := mesh.Vertices[mesh.Indices[i+1]]
		c := mesh.Vertices[mesh.Indices[i+2]]
		area += scalar.Abs((b.DstX-a.DstX)*(c.DstY-a.DstY)-(b.DstY-a.DstY)*(c.DstX-a.DstX)) / 2
	}
	return area
}

func TestWaterAndDryLandCoverThePictureOnce(t *testing.T) {
	const width, height = 640, 360
	shore := terrain.NewShore(terrain.Start(1, 40))
	look := GroundTuning.Of(assets.Defaults())
	var g cover
	for _, distanceM := range []float32{12, 30, 90} {
		lens := view.NewLens(view.Orbit{Yaw: 1, Pitch: 0.9, DistanceM: distanceM}, 0.5, width, height)
		g.lay(&lens, shore, look)
		const want = width * height
		if water, dry := areaPx(&g.water.Batch), areaPx(&g.dry.Batch); water == 0 || dry == 0 || scalar.Abs(water+dry-want) > 0.001*want {
			t.Errorf("from %v m, water covers %v pixels and land %v, of %v", distanceM, water, dry, want)
		}
		for vertex, distance := range g.bank {
			endsACell := vertex > g.columns && vertex%(g.columns+1) > 0
			if endsACell && distance > 0 && !g.wet[vertex] {
				t.Fatalf("from %v m, the water at vertex %d is drawn as land", distanceM, vertex)
			}
		}
	}
}

func TestAMirroredVertexCarriesThePlaceOfItsSource(t *testing.T) {
	lens := view.NewLens(view.Orbit{Pitch: 0.8, DistanceM: 10}, 0.5, 640, 360)
	at := mgl32.Vec3{1, 0.7, -0.5}
	x, y, _ := lens.Project(at[0], at[1], at[2])
	v := Mirrored(&lens, at, -1)
	source := mgl32.Vec2{v.ColorG * lens.Width, v.ColorB * lens.Height}.Mul(1 / v.ColorA)
	if source.Sub(mgl32.Vec2{x, y}).Len() > 0.01 || v.DstY/MirrorScale <= y {
		t.Errorf("a point at %v, %v is mirrored as %+v", x, y, v)
	}
}
