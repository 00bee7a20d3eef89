package waves

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/terrain"
)

func rippled(f *Field) *Field {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 60 {
		for range 30 {
			at := f.Corner.Add(mgl32.Vec2{rng.Float32(), rng.Float32()}.Mul(Side * f.CellM))
			f.Poke(at, 0.2, 0.01*(rng.Float32()-0.5))
		}
		f.Step(dt, brisk)
	}
	return f
}

func TestAFieldThatHasMovedIsLaidOutLikeANewOne(t *testing.T) {
	f := rippled(lake(true, terrain.Obstacle{At: mgl32.Vec2{2, 4}, RadiusM: 1}))
	for _, centre := range []mgl32.Vec2{{0.5, 3}, {-3, 2}, {-2.5, 5}, {9, -2}, {-9, 3}} {
		f.Pixels(1, true)
		f.Follow(f.survey.shore, centre, 11)
		fresh := New()
		fresh.Follow(f.survey.shore, centre, 11)
		same := f.Corner == fresh.Corner && *f.open == *fresh.open && slices.Equal(f.banks, fresh.banks)
		if !same || len(f.survey.currents) != len(fresh.survey.currents) {
			t.Fatalf("at %v, the water, the banks or the stream differ", centre)
		}
		*fresh.now, *fresh.before, *fresh.wet = *f.now, *f.before, *f.wet
		got, _ := f.Pixels(1, true)
		want, _ := fresh.Pixels(1, true)
		if !bytes.Equal(got, want) {
			t.Fatalf("at %v, old waves are left in the picture", centre)
		}
	}
}

func TestWavesKeepTheirPlacesWhenTheFieldMoves(t *testing.T) {
	f, at := rippled(lake(false)), mgl32.Vec2{1, 4}
	was, corner := f.Height(at), f.Corner
	f.Follow(f.survey.shore, mgl32.Vec2{-1, 5}, 11)
	if is := f.Height(at); f.Corner == corner || scalar.Abs(is-was) > 0.01*scalar.Abs(was) {
		t.Errorf("a height of %g m became %g m, as the corner went from %v to %v", was, is, corner, f.Corner)
	}
}

// heightsOver samples the water that the field covers now.
func heightsOver(f *Field) func() []float32 {
	corner, sideM := f.Corner, Side*f.CellM
	return func() (heights []float32) {
		for i := range 40 * 40 {
			at := corner.Add(mgl32.Vec2{0.1 + 0.02*float32(i%40), 0.5 + 0.01*float32(i/40)}.Mul(sideM))
			heights = append(heights, f.Height(at))
		}
		return heights
	}
}

func distance(a, b []float32) (sum float32) {
	for i := range a {
		sum += scalar.Abs(a[i] - b[i])
	}
	return sum
}

func TestWavesChangeLittleFromFrameToFrameInAZoom(t *testing.T) {
	for _, widthM := range []float32{10, 28} {
		f := lake(false)
		f.Follow(f.survey.shore.With(nil), mgl32.Vec2{0, 3}, 20)
		look, cellM := heightsOver(rippled(f)), f.CellM
		last := look()
		whole := distance(last, make([]float32, len(last)))
		for frame := range fadeSteps + 1 {
			f.Follow(f.survey.shore, mgl32.Vec2{0, 3}, widthM)
			if f.Changing() {
				f.Fade()
			}
			now := look()
			if change := distance(now, last) / whole; change > 0.35 {
				t.Errorf("toward a view of %g m, frame %d changed the waves by %.0f%%", widthM, frame, 100*change)
			}
			last = now
		}
		if f.CellM == cellM {
			t.Errorf("toward a view of %g m, the cells stayed %g m wide", widthM, cellM)
		}
	}
}

func TestTheRevisionChangesOnlyWithThePicture(t *testing.T) {
	f := lake(false)
	first := f.Revision(1, true)
	f.Follow(f.survey.shore, mgl32.Vec2{0.05, 3}, 11.5)
	if f.Revision(1, true) != first {
		t.Error("it changed with the view")
	}
	f.Poke(mgl32.Vec2{0, 4}, 0.3, 0.05)
	if f.Revision(1, true) == first {
		t.Error("it did not change with a poke")
	}
}

func BenchmarkFrame(b *testing.B) {
	for _, run := range []struct {
		name   string
		swingM float32
	}{{"still", 0}, {"moving", 0.4}} {
		b.Run(run.name, func(b *testing.B) {
			f, swingM := rippled(lake(true)), run.swingM
			for b.Loop() {
				swingM = -swingM
				f.Follow(f.survey.shore, mgl32.Vec2{swingM, 3}, 11)
				f.Step(dt, Motion{SpeedMps: 1, LifeS: 20, FlowMps: 0.5, DryingS: 7})
				f.Pixels(0.5, true)
			}
		})
	}
}
