package stroke_test

import (
	"math"
	"math/rand/v2"
	"sync"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/item"
	"nishiki/procgen/stroke"
	"nishiki/procgen/terrain"
)

const pondRadiusM = 4

// shore has a round pond at the origin, and a hill to its north.
var shore = sync.OnceValue(func() *terrain.Shore {
	dry := terrain.Start(1, 40).Filled(mgl32.Vec2{-4, 0}, mgl32.Vec2{4, 0}, 11)
	hill := mgl32.Vec2{0, -8}
	return terrain.NewShore(dry.Dug(mgl32.Vec2{}, mgl32.Vec2{}, pondRadiusM).Raised(hill, hill, 3, 0.8))
})

func like(kind item.Kind) item.Item { return item.Item{Kind: kind, Seed: 7, Size: 1} }

func arc(radiusM, turns float32) (points []mgl32.Vec2) {
	for n := range 61 {
		sin, cos := scalar.Sincos(-scalar.Tau * turns * float32(n) / 60)
		points = append(points, mgl32.Vec2{cos, sin}.Mul(radiusM))
	}
	return points
}

// levels are the heights of a piece's ends.
func levels(p stroke.Piece) (fromM, toM float32) {
	middleM := max(shore().Height(p.At), 0) + p.Item.BaseM
	return middleM - p.Item.RiseM/2, middleM + p.Item.RiseM/2
}

func wantJoined(t *testing.T, a, b stroke.Piece) {
	t.Helper()
	_, end := a.Ends()
	start, _ := b.Ends()
	_, endM := levels(a)
	startM, _ := levels(b)
	if end.Sub(start).Len() > 0.001 || scalar.Abs(endM-startM) > 0.02 {
		t.Errorf("%v ends at %v, %.2f m high, and the next starts at %v, %.2f m high", a.Item.Kind, end, endM, start, startM)
	}
}

func TestARingOfFenceJoinsOnCurvesAndSlopes(t *testing.T) {
	for _, kind := range []item.Kind{item.BambooFence, item.BrushFence, item.Hedge} {
		pieces := stroke.Fit(like(kind), arc(7, 0.995), shore())
		var steepestM float32
		for n, piece := range pieces {
			wantJoined(t, piece, pieces[(n+1)%len(pieces)])
			steepestM = max(steepestM, scalar.Abs(piece.Item.RiseM))
			if piece.Item.Seed%12 != 7 {
				t.Errorf("piece %d has another design", n)
			}
		}
		if len(pieces) < 30 || steepestM < 0.05 {
			t.Errorf("%v has %d pieces, which rise by at most %.2f m", kind, len(pieces), steepestM)
		}
	}
}

var across = []mgl32.Vec2{{-7, 0}, {7, 0}}

func TestAFenceStopsAtTheWaterAndAPathCrossesIt(t *testing.T) {
	for kind, crosses := range map[item.Kind]bool{item.BambooFence: false, item.SteppingStone: true} {
		pieces, wet := stroke.Fit(like(kind), across, shore()), 0
		for _, piece := range pieces {
			if shore().Distance(piece.At) > 0 {
				wet++
			}
		}
		if wet > 0 != crosses || pieces[0].At[0] > -6 || pieces[len(pieces)-1].At[0] < 6 {
			t.Errorf("%v has %d of %d pieces in the water", kind, wet, len(pieces))
		}
	}
}

func TestEdgingHugsANearbyBankOnly(t *testing.T) {
	for radiusM, hugs := range map[float32]bool{pondRadiusM - 0.5: true, pondRadiusM + 0.4: true, pondRadiusM + 2: false} {
		pieces := stroke.Fit(like(item.EdgingStone), arc(radiusM, 0.5), shore())
		for _, piece := range pieces {
			if fromBankM := scalar.Abs(shore().Distance(piece.At)); fromBankM < 0.2 != hugs {
				t.Errorf("drawn at %v m, a stone lies %.2f m from the bank", radiusM, fromBankM)
			}
		}
		if len(pieces) < 15 {
			t.Errorf("only %d stones", len(pieces))
		}
	}
}

func TestABridgeReachesBothBanksHoweverItIsDrawn(t *testing.T) {
	for _, kind := range []item.Kind{item.Bridge, item.PlankBridge, item.StoneBridge} {
		for _, points := range [][]mgl32.Vec2{across, {{-5, 1}, {-1, 1}}, {{0, 2}}} {
			pieces := stroke.Fit(like(kind), points, shore())
			from, _ := pieces[0].Ends()
			_, to := pieces[len(pieces)-1].Ends()
			for _, end := range []mgl32.Vec2{from, to} {
				if inlandM := -shore().Distance(end); inlandM < 0.1 || inlandM > 0.7 {
					t.Errorf("%v along %v ends %.2f m inland", kind, points, inlandM)
				}
			}
			var obstacles []terrain.Obstacle
			for n, piece := range pieces {
				if n > 0 && kind != item.PlankBridge {
					wantJoined(t, pieces[n-1], piece)
				}
				for _, disc := range piece.Item.Footprint() {
					obstacles = append(obstacles, terrain.Obstacle{At: mgl32.Rotate2D(piece.Turn).Mul2x1(disc.At).Add(piece.At), RadiusM: disc.RadiusM})
				}
			}
			if roomM := shore().With(obstacles).Room(pieces[len(pieces)/2].At); len(pieces) < 2 || roomM < 0.6 {
				t.Errorf("%v along %v has %d spans, and leaves koi %.2f m", kind, points, len(pieces), roomM)
			}
		}
	}
}

func TestAnyStrokeGivesSoundPieces(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, kind := range item.AllKinds() {
		for range 30 {
			points := make([]mgl32.Vec2, rng.IntN(40))
			reachM := []float32{0, 0.01, 1, 12}[rng.IntN(4)]
			for n := range points {
				points[n] = mgl32.Vec2{3.5 + reachM*(2*rng.Float32()-1), reachM * (2*rng.Float32() - 1)}
			}
			pieces := stroke.Fit(item.Item{Kind: kind, Size: 0.5 + rng.Float32()}, points, shore())
			if len(pieces) > stroke.MostPieces || !kind.Drawn() && pieces != nil {
				t.Fatalf("%v has %d pieces", kind, len(pieces))
			}
			for _, piece := range pieces {
				if !piece.Item.SoundlyFitted() || !(piece.At.Len()+scalar.Abs(piece.Turn) < 100) {
					t.Fatalf("%v gives %+v", points, piece)
				}
			}
		}
		if pieces := stroke.Fit(like(kind), []mgl32.Vec2{{}, {float32(math.NaN()), 0}}, shore()); pieces != nil {
			t.Errorf("a NaN gives %v", pieces)
		}
	}
}
