package e2e

import (
	"syscall"
	"testing"

	c "nishiki/components"
	"nishiki/internal/save"
)

func TestAHangUpSavesTheGarden(t *testing.T) {
	w := launch(t, newGarden(t))
	var savedTicks int64
	w.saved("the game has begun to save", func(world *c.World) bool {
		savedTicks = c.Clocks.Get(world, c.Garden).Ticks
		return savedTicks > 0
	})
	w.frames()
	w.quitBy(syscall.SIGHUP)
	loaded, err := save.Load(w.garden)
	if err != nil || c.Clocks.Get(loaded.World, c.Garden).Ticks <= savedTicks {
		t.Errorf("the last ticks are not saved: %v", err)
	}
}
