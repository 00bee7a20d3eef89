package tools

import (
	"slices"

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
	t.Popup.Close()
	if t.Sheets.AnyOpen() {
		t.Sheets.CloseAll()
	}
	t.putAway()
	if swims {
		t.Follow(id)
		t.revealed = id
		return true
	}
	t.Unfollow()
	t.Camera.Centre(t.State.Nests[nest].At)
	t.Camera.Approach(t.Kit.FollowDistance)
	return true
}

// showRevealed opens the panel before the scene is read. GoTo may be called while the panel is being drawn.
func (t *Tools) showRevealed() {
	if t.revealed != c.Nobody {
		t.Panel.Show(t.revealed)
		t.revealed = c.Nobody
	}
}
