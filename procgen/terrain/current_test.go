package terrain_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/procgen/terrain"
)

func TestADamStillsTheWaterBehindItAndAllThatLiesBelow(t *testing.T) {
	m := terrain.Start(1, 40)
	points := m.Stream.Points
	head, dam, mouth := points[m.Stream.Source], points[(m.Stream.Source+m.Stream.Mouth)/2], points[m.Stream.Mouth]
	open := terrain.NewShore(m)
	behind, _ := open.Water(dam.Add(open.Flow(dam).Mul(-2)), 0.6)
	for name, s := range map[string]*terrain.Shore{
		"earth": terrain.NewShore(m.Filled(dam, dam, 1.2)),
		"rock":  open.With([]terrain.Obstacle{{At: dam, RadiusM: 1.2}}),
	} {
		if s.Flow(head).Len() < 0.9 || s.Flow(behind).Len() > 0.3 || s.Flow(mouth).Len() > 0 || !s.InStream(mouth) {
			t.Errorf("%s: the current is %v at the head, %v behind the dam and %v below", name, s.Flow(head), s.Flow(behind), s.Flow(mouth))
		}
	}
	for name, s := range map[string]*terrain.Shore{
		"a small rock":    open.With([]terrain.Obstacle{{At: dam, RadiusM: 0.3}}),
		"a rock taken up": open.With([]terrain.Obstacle{{At: dam, RadiusM: 1.2}}).With(nil),
	} {
		if s.Flow(mouth) != open.Flow(mouth) || s.Flow(mouth).Len() < 0.9 {
			t.Errorf("%s: the current below is %v", name, s.Flow(mouth))
		}
	}
}

func TestAChannelRoundADamFeedsTheStreamBelow(t *testing.T) {
	m := terrain.Start(1, 40)
	points, middle := m.Stream.Points, (m.Stream.Source+m.Stream.Mouth)/2
	far := points[middle].Add(mgl32.Vec2{4, -4})
	m = m.Filled(points[middle], points[middle], 1.6).Dug(points[middle-6], far, 0.5).Dug(far, points[middle+6], 0.5)
	if flow := terrain.NewShore(m).Flow(points[m.Stream.Mouth]); flow.Len() < 0.5 {
		t.Errorf("the current below is %v", flow)
	}
}
