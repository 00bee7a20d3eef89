package landscape

import (
	"slices"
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
		want := float32(2 * g.rowPx * g.columns * g.rowPx * g.rows)
		if 2*g.rowPx*g.columns < width || g.rowPx*g.rows < height {
			t.Fatalf("%d by %d cells, %d pixels high, leave some of the picture bare", g.columns, g.rows, g.rowPx)
		}
		if water, dry := areaPx(&g.water.Batch), areaPx(&g.dry.Batch); water == 0 || dry == 0 || scalar.Abs(water+dry-want) > 0.001*want {
			t.Errorf("from %v m, water covers %v pixels and land %v, of %v", distanceM, water, dry, want)
		}
		for triangle := range slices.Chunk(g.dry.Indices, 3) {
			a, b, c := g.dry.Vertices[triangle[0]], g.dry.Vertices[triangle[1]], g.dry.Vertices[triangle[2]]
			middle := lens.Under((a.DstX+b.DstX+c.DstX)/3, (a.DstY+b.DstY+c.DstY)/3, 0)
			for _, at := range []mgl32.Vec2{middle, lens.Under((a.DstX+c.DstX)/2, (a.DstY+c.DstY)/2, 0)} {
				if shore.Distance(at) > -0.05 {
					t.Fatalf("from %v m, the water at %v is drawn as land", distanceM, at)
				}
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
