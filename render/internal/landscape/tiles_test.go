package landscape

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/terrain"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
)

func startingTiles() *tiles {
	var t tiles
	t.reshape(terrain.NewGround(terrain.NewShore(terrain.Start(1, 40))), 0.7)
	return &t
}

func anyOrbit(rng *rand.Rand) view.Orbit {
	return view.Orbit{
		Target: mgl32.Vec3{rng.Float32()*20 - 10, 0, rng.Float32()*20 - 10}, Yaw: 7 * rng.Float32(),
		Pitch: scalar.Mix(0.61, 1.57, rng.Float32()), DistanceM: 3 + 40*rng.Float32()*rng.Float32(),
	}
}

func leafAt(leaves []*tile, at mgl32.Vec2) *tile {
	if i := slices.IndexFunc(leaves, func(t *tile) bool { return t.area().Overlaps(view.Around(at, 1e-4)) }); i >= 0 {
		return leaves[i]
	}
	return nil
}

func TestTilesCoverAnyViewAndMeetWithoutCracks(t *testing.T) {
	const room = 128
	rng, all := rand.New(rand.NewPCG(1, 1)), startingTiles()
	for range 60 {
		lens := view.NewLens(anyOrbit(rng), 0.49, 1280, 720)
		all.choose(&lens, room, true)
		if all.wanted > room {
			t.Fatalf("%+v wants %d tiles", lens.Orbit, all.wanted)
		}
		for range 40 {
			at := lens.Under(1280*rng.Float32(), 720*rng.Float32(), 0)
			if all.ground.Beyond(at) < 0 && leafAt(all.leaves, at) == nil {
				t.Fatalf("%+v has no tile at %v", lens.Orbit, at)
			}
		}
		for _, leaf := range all.leaves {
			x, z := leaf.place(2) // the middle of its north edge
			north := leafAt(all.leaves, mgl32.Vec2{x, z - 0.01*leaf.sideM})
			if north != nil && north.sideM > leaf.sideM && (all.coarseness(leaf, x, z) < 1 || all.coarseness(north, x, z) > 0) {
				t.Fatalf("%+v: at %v, %v a tile has not become like its larger neighbour", lens.Orbit, x, z)
			}
		}
	}
}

func TestAMovingViewBakesAFewTilesAFrameAndHasNoHoles(t *testing.T) {
	all, light := startingTiles(), paint.LightOf(assets.Defaults())
	var pictures atlas
	pictures.fit(AtlasSize(image.Pt(1280, 720), true))
	for frame := range 600 {
		s := float32(frame) / 60
		orbit := view.Orbit{Target: mgl32.Vec3{9 * scalar.Sin(s), 0, 0}, Yaw: s, Pitch: 0.9, DistanceM: 17 + 13*scalar.Sin(2*s)}
		lens := view.NewLens(orbit, 0.49, 1280, 720)
		all.choose(&lens, len(pictures.holders), false)
		pictures.plan(all.leaves, &light, 1.0/60, false)
		if frame > 0 && len(pictures.queue) > len(pictures.holders)/12 {
			t.Fatalf("frame %d bakes %d tiles", frame, len(pictures.queue))
		}
		for _, leaf := range all.leaves {
			if front := leaf.pictured(); front == nil || front.sideM > 4*leaf.sideM {
				t.Fatalf("in frame %d, the tile at %v has no fit picture", frame, leaf.corner)
			}
		}
	}
	for range 100 {
		pictures.plan(all.leaves, &light, 1.0/60, false)
	}
	if pictures.pending || len(pictures.queue) > 0 {
		t.Error("a resting view goes on baking")
	}
}

func TestDiggingOutdatesOnlyTheTilesNearIt(t *testing.T) {
	all := startingTiles()
	lens := view.NewLens(view.Orbit{Pitch: 1.2, DistanceM: 60}, 0.49, 1280, 720)
	all.choose(&lens, 256, true)
	hole := mgl32.Vec2{-12, 8}
	all.reshape(terrain.NewGround(terrain.NewShore(all.ground.Dug(hole, hole, 1))), 0.7)
	if near, far := leafAt(all.leaves, hole), leafAt(all.leaves, mgl32.Vec2{13, -9}); !near.outdated || far.outdated {
		t.Errorf("outdated by the hole: %v; far from it: %v", near.outdated, far.outdated)
	}
}

func TestATileKeepsExactlyItsParentsTufts(t *testing.T) {
	shore := startingTiles().ground.Shore
	for _, sideM := range []float32{0.25, 0.5, 1, 4} {
		parent := &tile{corner: mgl32.Vec2{-12, 8}, sideM: sideM}
		parent.sow(shore, GroundTuning.Of(assets.Defaults()))
		parent.split(shore, 0.7)
		var kept []mgl32.Vec3
		for i := range parent.children {
			child := &parent.children[i]
			child.sow(shore, GroundTuning.Of(assets.Defaults()))
			for _, blades := range child.tufts {
				if blades.kept {
					kept = append(kept, blades.at)
				}
			}
		}
		lost := slices.ContainsFunc(parent.tufts, func(blades tuft) bool { return !slices.Contains(kept, blades.at) })
		if lost || len(kept) != len(parent.tufts) || sideM > 1 && len(kept) == 0 {
			t.Errorf("a tile of %v m has %d tufts, and its children keep %d", sideM, len(parent.tufts), len(kept))
		}
	}
}

func TestACellsSpanHoldsAllItsGround(t *testing.T) {
	rng, all := rand.New(rand.NewPCG(1, 1)), startingTiles()
	for range 20 {
		lens := view.NewLens(anyOrbit(rng), 0.49, 1280, 720)
		all.choose(&lens, 128, true)
		for _, leaf := range all.leaves {
			for cell, start := range cellStarts {
				x, z := leaf.place(int(start))
				at := mgl32.Vec2{x, z}.Add(mgl32.Vec2{rng.Float32(), rng.Float32()}.Mul(leaf.sideM / tileCells))
				const slackM = 0.1 // the least margin that a pass leaves
				bankM, s := all.ground.Distance(at), leaf.spans[cell]
				if scalar.Abs(bankM) < 0.2 && (bankM < s.driestM-slackM || bankM > s.wettestM+slackM) {
					t.Fatalf("the bank is %v m from %v, in a cell with the span %+v", bankM, at, s)
				}
			}
		}
	}
}
