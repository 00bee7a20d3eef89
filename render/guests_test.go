package render_test

import (
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/procgen/model"
	"nishiki/render"
)

// stance is that of the one kind of guest here. It is registered from outside the package, as a mod's is.
var stance func(c.Moment, c.ID) c.Stance

var ball = c.RegisterSort("ball", c.Sort{
	Build: func(c.Guest, *assets.Tuning) *model.Model {
		return model.Build(func(mesh *model.Mesh, _ float32) {
			mesh.Blob(mgl32.Vec3{}, mgl32.Vec3{0.3, 0.3, 0.3}, 0, assets.Color{})
		})
	},
	Stance: func(now c.Moment, id c.ID) c.Stance { return stance(now, id) },
})

func raise(at mgl32.Vec3, byM float32) mgl32.Vec3 { return at.Add(mgl32.Vec3{0, byM, 0}) }

func TestFlexRunsWhileTheStageIsFree(t *testing.T) {
	host := render.NewGuestHost(t, ball)
	free := 0
	held := 0
	stance = func(c.Moment, c.ID) c.Stance {
		return c.Stance{Flex: func(at mgl32.Vec3) mgl32.Vec3 {
			held++
			host.Stage.HoldUnlessStuck(0, func(*snapshot.Scene) { free, held = free+1, held-1 })
			return raise(at, 1)
		}}
	}
	if raisedM, told := host.Frames(1); free == 0 || held > 0 || raisedM < 0.99 || told != nil {
		t.Errorf("%d points were flexed with the stage free and %d with it held, by %v m: %v", free, held, raisedM, told)
	}
}

func TestAFlexThatReadsTheWorldStillWorks(t *testing.T) {
	stance = func(now c.Moment, id c.ID) c.Stance {
		return c.Stance{Flex: func(at mgl32.Vec3) mgl32.Vec3 {
			guest, _ := c.Guests.At(now, id)
			return raise(at, guest.Size)
		}}
	}
	if raisedM, told := render.NewGuestHost(t, ball).Frames(2); raisedM < 0.99 || told != nil {
		t.Errorf("it was raised by %v m: %v", raisedM, told)
	}
}

func TestAStanceThatFailsIsNamedOnceAndTheGuestStandsStill(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a second")
	}
	nan := float32(math.NaN())
	for want, bad := range map[string]func() c.Stance{
		"slipped":      func() c.Stance { panic("slipped") },
		"RiseM is NaN": func() c.Stance { return c.Stance{RiseM: nan} },
		"snapped":      func() c.Stance { return c.Stance{Flex: func(mgl32.Vec3) mgl32.Vec3 { panic("snapped") }} },
		"Flex is NaN":  func() c.Stance { return c.Stance{Flex: func(at mgl32.Vec3) mgl32.Vec3 { return raise(at, nan) }} },
	} {
		stance = func(c.Moment, c.ID) c.Stance { return bad() }
		raisedM, told := render.NewGuestHost(t, ball).Frames(3)
		if raisedM != 0 || len(told) != 1 || !strings.Contains(told[0].Text, want) || !strings.Contains(told[0].Text, "mod nishiki/render_test") {
			t.Errorf("it was raised by %v m, and the player read %v, want %q", raisedM, told, want)
		}
	}
}
