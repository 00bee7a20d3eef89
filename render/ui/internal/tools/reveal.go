package tools

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/render/ui/internal/shell"
)

// GoTo closes whatever hides the garden, and follows a koi with its panel open, or looks at eggs.
// It reports false for anything that is not in the water.
func (t *Tools) GoTo(id c.ID) bool {
	_, swims := t.Garden.Pose(id)
	nest := slices.IndexFunc(t.State.Nests, func(nest shell.Nest) bool { return nest.ID == id })
	if !swims && nest < 0 {
		return false
	}
	if !swims {
		t.LookAt(t.State.Nests[nest].At)
		return true
	}
	t.uncover()
	t.Follow(id)
	t.revealed = id
	return true
}

// LookAt closes whatever hides the garden, and takes the view near a place.
func (t *Tools) LookAt(at mgl32.Vec2) {
	t.uncover()
	t.Unfollow()
	t.Camera.Centre(at)
	t.Camera.Approach(t.Kit.FollowDistance)
}

func (t *Tools) uncover() {
	t.Popup.Close()
	if t.Sheets.AnyOpen() {
		t.Sheets.CloseAll()
	}
	t.choose(t.inBar[0])
}

// showRevealed opens the panel before the scene is read. GoTo may be called while the panel is being drawn.
func (t *Tools) showRevealed() {
	if t.revealed != c.Nobody {
		t.Panel.Show(t.revealed)
		t.revealed = c.Nobody
	}
}
