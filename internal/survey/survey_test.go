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
