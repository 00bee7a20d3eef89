package tools

import (
	"nishiki/internal/game/snapshot"
	"nishiki/render/ui/internal/shell"
)

// tool is what the primary button does in the garden.
type tool interface {
	// control has the action, the icon and the tip of the tool's button.
	control() shell.Control
	// points reports whether it works on the one koi under the cursor.
	points() bool
	// use takes each frame's input while the tool is in use. It begins nothing where the garden is not exposed.
	use(t *Tools)
	// cancel gives up a gesture, and reports whether one was under way.
	cancel(t *Tools) bool
	read(t *Tools, scene *snapshot.Scene)

	// Each of these draws in a layer of its own: marks lie on the garden, labels over them, and the panel over both.
	drawMarks(t *Tools)
	drawLabels(t *Tools)
	drawOptions(t *Tools)
}

// basicTool does nothing. A tool embeds it, and replaces the methods that it needs.
type basicTool struct{}

func (basicTool) control() shell.Control       { return shell.Control{} }
func (basicTool) points() bool                 { return false }
func (basicTool) cancel(*Tools) bool           { return false }
func (basicTool) read(*Tools, *snapshot.Scene) {}
func (basicTool) drawMarks(*Tools)             {}
func (basicTool) drawLabels(*Tools)            {}
func (basicTool) drawOptions(*Tools)           {}
