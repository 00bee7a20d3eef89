package survey_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/survey"
	"nishiki/procgen"
	"nishiki/systems"
)

// inRow makes a garden whose koi are of one school, half a metre long, side by side in the main pond and facing east.
func inRow(t *testing.T, apartM float32) (*systems.Game, []*c.Pose) {
	pool := procgen.NewPool(nil, nil)
	t.Cleanup(pool.Close)
	tuning := assets.Defaults()
	game := systems.New(systems.Setup{Seed: 1, Koi: 2, Tuning: tuning, Pool: pool, Stage: snapshot.NewStage(tuning)})
	game.Settle()
	var poses []*c.Pose
	var swims []*c.Swim
	for i := range game.World.Query(c.Poses.Into(&poses), c.Swims.Into(&swims)).Refresh() {
		at := game.Shore.MainPond
		poses[i].At = mgl32.Vec3{at[0], 0, at[1] + apartM*float32(i)}
		poses[i].Heading = mgl32.Vec2{1, 0}
		poses[i].LengthM = 0.5
		swims[i].School = swims[0].School
	}
	if len(poses) < 2 {
		t.Fatalf("the garden has %d koi", len(poses))
	}
	return game, poses
}

func TestSpeedAndTurningAreMeasuredOverOneTick(t *testing.T) {
	game, poses := inRow(t, 0.2)
	s := survey.New(game)
	s.Sample(func() {
		for _, pose := range poses {
			pose.At[0] += 0.5 * game.TickS()
			pose.Heading = mgl32.Rotate2D(mgl32.DegToRad(-90) * game.TickS()).Mul2x1(pose.Heading)
		}
	})
	if m := s.Motion(); math.Abs(m.SpeedP50-0.5) > 0.01 || math.Abs(m.TurnP50-90) > 0.1 || m.Alignment != 1 || m.Overlap != 0 {
		t.Errorf("got %+v", m)
	}
}

func TestKoiThatTouchOverlap(t *testing.T) {
	game, _ := inRow(t, 0.05)
	s := survey.New(game)
	s.Sample(func() {})
	if m := s.Motion(); m.Overlap != 1 || m.SpeedP50 != 0 {
		t.Errorf("got %+v", m)
	}
}

func TestAKoiOnLandIsCountedOnce(t *testing.T) {
	game, poses := inRow(t, 0.05)
	s := survey.New(game)
	s.CheckBanks()
	if s.OutOfWater() != 0 || s.Swimming() != len(poses) {
		t.Fatalf("%d of %d koi in the pond are on land", s.OutOfWater(), s.Swimming())
	}
	poses[0].At = mgl32.Vec3{-game.Shore.Half()[0], 0, 0}
	s.CheckBanks()
	s.CheckBanks()
	if s.OutOfWater() != 1 {
		t.Errorf("%d koi are on land, want 1", s.OutOfWater())
	}
}

func TestOnlyTheLowerOfTwoKoiIsCoveredAndOnlyWhenMostOfItIs(t *testing.T) {
	for name, test := range map[string]struct {
		move    func(upper *c.Pose)
		covered float64
	}{
		"along it":      {func(upper *c.Pose) { upper.LengthM = 0.6 }, 0.5},
		"beside it":     {func(upper *c.Pose) { upper.At[2] += 0.09 }, 0},
		"across it":     {func(upper *c.Pose) { upper.Heading = mgl32.Vec2{0, 1} }, 0},
		"far smaller":   {func(upper *c.Pose) { upper.LengthM = 0.15 }, 0},
		"over its tail": {func(upper *c.Pose) { upper.At[0] -= 0.36 }, 0},
		"ahead of it":   {func(upper *c.Pose) { upper.LengthM, upper.At[0] = 1.2, upper.At[0]+0.25 }, 0.5},
		"bent away": {func(upper *c.Pose) {
			upper.LengthM, upper.At[0] = 1.2, upper.At[0]+0.25
			upper.Bend = [c.Joints]float32{2, 2, 2, 2}
		}, 0},
	} {
		game, poses := inRow(t, 0)
		poses[0].At[1] = -0.5
		test.move(poses[1])
		s := survey.New(game)
		s.Sample(func() {})
		if got := s.Motion().Covered; got != test.covered {
			t.Errorf("%s: %v are covered, want %v", name, got, test.covered)
		}
	}
}

func TestAKoiIsStuckAfterThirtySecondsWithinItsLength(t *testing.T) {
	for name, test := range map[string]struct {
		radiusM, seconds float32
		feeding          bool
		stuck            int
	}{
		"in a tight circle":   {0.2, 32, false, 2},
		"not for long enough": {0.2, 28, false, 0},
		"in a wide circle":    {0.3, 60, false, 0},
		"at food":             {0.2, 60, true, 0},
	} {
		game, poses := inRow(t, 0)
		c.Each(game.World, c.Swims, func(_ c.ID, swim *c.Swim) { swim.Tasty, swim.LureS = test.feeding, 1 })
		s := survey.New(game)
		for ; game.Clock.Seconds < float64(test.seconds); game.Clock.Seconds += 0.1 {
			sin, cos := math.Sincos(game.Clock.Seconds)
			for _, pose := range poses {
				pose.At = mgl32.Vec3{float32(cos), 0, float32(sin)}.Mul(test.radiusM)
			}
			s.Watch()
		}
		if got := s.Motion().Stuck; got != test.stuck {
			t.Errorf("%s: %d are stuck, want %d", name, got, test.stuck)
		}
	}
}
