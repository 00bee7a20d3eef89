package model

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

func TestEverySpriteHasAnOutlineInItsOwnCell(t *testing.T) {
	for s, c := range cells {
		if c.y+c.sidePx > SheetHeightPx || c.sidePx == largePx && c.y >= smallFromPx {
			t.Fatalf("sprite %d overflows its half of the sheet", s)
		}
	}
	pix := Sheet()
	inside := func(s Sprite, u, v float32) bool {
		at := s.At(u, v)
		return pix[4*(int(at[1])*SheetWidthPx+int(at[0]))] > 128
	}
	for s := range spriteCount {
		filled := 0
		for i := range 1024 {
			if inside(s, float32(i%32)/31, float32(i/32)/31) {
				filled++
			}
		}
		if filled < 5 {
			t.Errorf("sprite %d is empty", s)
		}
		for i := range largePx {
			if v := float32(i) / (largePx - 1); s < firstSkin && (inside(s, 0, v) || inside(s, 1, v)) {
				t.Fatalf("sprite %d reaches its side, where the edge would be hard", s)
			}
		}
	}
}

func TestFromAfarTheGapsInFoliageCloseAndNoTwigIsLost(t *testing.T) {
	pix := Sheet()
	near, far := 0, 0
	for texel := range SheetWidthPx * SheetHeightPx {
		if pix[4*texel+3] < pix[4*texel] {
			t.Fatalf("texel %d is thinner from afar", texel)
		}
	}
	for i := range 4096 {
		at := MapleSpray.At(float32(i%64)/63, float32(i/64)/63)
		texel := pix[4*(int(at[1])*SheetWidthPx+int(at[0])):]
		near += int(texel[0] / 128)
		far += int(texel[3] / 128)
	}
	if far < near*11/10 {
		t.Errorf("a spray covers %d texels from afar, and %d close up", far, near)
	}
}

func wall(lowM, highM float32) [4]Vertex {
	return [4]Vertex{{At: mgl32.Vec3{0, lowM, 0}}, {At: mgl32.Vec3{1, lowM, 0}}, {At: mgl32.Vec3{1, highM, 0}}, {At: mgl32.Vec3{0, highM, 0}}}
}

func TestATallFaceIsSlicedIntoItsBands(t *testing.T) {
	mesh := Build(func(m *Mesh, _ float32) { m.Board(Plank, wall(-1, 2)) }).Meshes[0]
	var areaM2 float32
	band := 0
	for i := 0; i < len(mesh.Indices); i += 3 {
		for i >= mesh.BandEnds[band] {
			band++
		}
		a := mesh.Points[mesh.Indices[i]].At
		b := mesh.Points[mesh.Indices[i+1]].At
		c := mesh.Points[mesh.Indices[i+2]].At
		low, high := min(a[1], b[1], c[1]), max(a[1], b[1], c[1])
		if high > BandTops[band] || band > 0 && low < BandTops[band-1] {
			t.Errorf("band %d has a triangle from %v to %v", band, low, high)
		}
		areaM2 += b.Sub(a).Cross(c.Sub(a)).Len() / 2
	}
	if scalar.Abs(areaM2-3.1) > 0.12 {
		t.Errorf("the slices cover %.2f m², want 3 and a margin", areaM2)
	}
}

func TestFacesInABandKeepTheirOrder(t *testing.T) {
	mesh := Build(func(m *Mesh, _ float32) {
		m.Board(Rock, wall(0.7, 0.8))
		m.Board(Rock, wall(0.55, 0.6))
	}).Meshes[0]
	if first := mesh.Points[mesh.Indices[0]].At; first[1] < 0.65 {
		t.Errorf("the face added last is drawn first, at %v", first)
	}
}

func TestALimbIsRoundAndHidesItsFarSide(t *testing.T) {
	path := Curve{{}, {0, 1, 0}, {0, 2, 0}, {0, 3, 0}}
	limb := Limb{Path: path, FromM: 0.2, ToM: 0.1, Sides: 6, Rings: 4, Paint: func(*Vertex) {}}
	for _, p := range Build(func(m *Mesh, _ float32) { m.Limb(limb) }).Meshes[0].Points {
		out := mgl32.Vec3{p.At[0], 0, p.At[2]}
		way := out.Normalize()
		if scalar.Abs(out.Len()-(0.2-p.At[1]/30)) > 1e-3 || p.Facing(&way) < 0.98 || !p.Closed() {
			t.Errorf("%+v is not on a closed, tapering tube", p)
		}
	}
}

func TestAStoneFacesOutward(t *testing.T) {
	for seed := range uint32(30) {
		stone := Stone{Seed: seed, Radii: mgl32.Vec3{1, 0.8, 0.8}, Sides: 17, Rings: 8, Moss: 0.5}
		for _, p := range Build(func(m *Mesh, _ float32) { m.Stone(stone) }).Meshes[0].Points {
			if way := p.At.Normalize(); p.Facing(&way) < 0.1 {
				t.Fatalf("stone %d faces inward at %v, which would show as a hole", seed, p.At)
			}
		}
	}
}

func TestALoftHasFlatFacesBetweenItsBevels(t *testing.T) {
	ring := func(half, y float32) []mgl32.Vec3 {
		const bevel = 0.02
		in := half - min(bevel, half)
		return []mgl32.Vec3{
			{half, y, -in}, {half, y, in}, {in, y, half}, {-in, y, half}, {-half, y, in}, {-half, y, -in}, {-in, y, -half}, {in, y, -half},
		}
	}
	block := Loft{
		Rings: [][]mgl32.Vec3{ring(0.5, 0), ring(0.5, 0.78), ring(0.48, 0.8), ring(0, 0.8)},
		SkinM: mgl32.Vec2{1, 1}, Paint: func(*Vertex, int) {},
	}
	for _, p := range Build(func(m *Mesh, _ float32) { m.Loft(block) }).Meshes[0].Points {
		want := mgl32.Vec3{0, 1, 0}
		if p.At[1] < 0.79 {
			want = mgl32.Vec3{float32(int(2.01 * p.At[0])), 0, float32(int(2.01 * p.At[2]))}
		}
		if p.Facing(&want) < 0.99 {
			t.Errorf("the point at %v does not face %v", p.At, want)
		}
	}
}

func TestAStoneEndsWhereItEntersAnother(t *testing.T) {
	large := Stone{Seed: 1, Radii: mgl32.Vec3{1, 1, 1}, Sides: 16, Rings: 8}
	small := Stone{Seed: 2, At: mgl32.Vec3{0.8, 0, 0}, Radii: mgl32.Vec3{0.6, 0.5, 0.6}, Sides: 16, Rings: 8}
	mesh := Build(func(m *Mesh, _ float32) { m.Stones(large, small) }).Meshes[0]
	for _, index := range mesh.Indices {
		if at := mesh.Points[index].At; at[1] > 0.05 && at.Len() < 0.55 {
			t.Fatalf("a triangle reaches %v, deep in the large stone", at)
		}
	}
}

func BenchmarkSheet(b *testing.B) {
	for b.Loop() {
		Sheet()
	}
}
