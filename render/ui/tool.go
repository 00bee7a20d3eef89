package ui

import (
	"nishiki/internal/game/snapshot"
)

// tool is what the left mouse button does in the garden.
type tool interface {
	// action is the tool's button and key, without what choosing it does.
	action() action
	// points reports whether it works on the one koi under the cursor.
	points() bool
	// use takes each frame's input while the tool is in use. It begins nothing where the garden is not exposed.
	use(i *Interface)
	// cancel gives up a gesture, and reports whether one was under way.
	cancel(i *Interface) bool
	read(i *Interface, scene *snapshot.Scene)
	// draw shows its cursor, labels and options.
	draw(i *Interface)
}

// newTools lists the tools in the order of their bar. The first is the one that Esc comes back to.
func newTools() []tool {
	dig, fill := newSpades()
	return []tool{&hand{}, food{}, &net{}, &arrange{}, dig, fill}
}

// simple is the part of a tool that most have no use for.
type simple struct{}

func (simple) points() bool                     { return false }
func (simple) cancel(*Interface) bool           { return false }
func (simple) read(*Interface, *snapshot.Scene) {}

func (i *Interface) choose(t tool) {
	if t != i.tool {
		i.interrupt()
		i.panel.finishName(i)
		i.tool = t
	}
}
