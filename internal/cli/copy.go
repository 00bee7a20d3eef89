package cli

import (
	"fmt"

	c "nishiki/components"
	"nishiki/internal/save"
)

// copyFlags are for the commands that measure or draw a garden, and never write to it.
type copyFlags struct {
	Save string `placeholder:"DIR" help:"Start from a copy of this garden, in place of a new one. Nothing is written to it."`
}

// world reads the garden. It is nil if none was named.
func (f copyFlags) world(t terminal) (*c.World, error) {
	if f.Save == "" {
		return nil, nil
	}
	loaded, err := save.Load(f.Save)
	if err != nil {
		return nil, fmt.Errorf("--save: %w", err)
	}
	if loaded.World == nil {
		return nil, fmt.Errorf("--save: there is no garden in %s", f.Save)
	}
	if loaded.Trouble != "" {
		t.warn(loaded.Trouble)
	}
	c.Clocks.Get(loaded.World, c.Garden).Paused = false
	return loaded.World, nil
}
