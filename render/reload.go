package render

import (
	"nishiki/assets"
	"nishiki/render/internal/paint"
)

// CheckShaders says what is wrong with the shaders in some files, the interface's too, or is nil. It needs no window.
func CheckShaders(files assets.Files) error { return paint.Check(files) }

// TryShadersOnDriver makes the graphics driver compile each changed shader. It calls trying with the file's name before
// each. It opens a window, which a process can do only once.
func TryShadersOnDriver(files assets.Files, trying func(file string)) error {
	return paint.TryOnDriver(files, trying)
}

// ReloadShaders recompiles each shader whose files have changed, including the interface's, and counts them. A broken
// shader keeps its old program. Cached pictures are redrawn at the next components.Repaint.
func (r *Renderer) ReloadShaders() (reloaded int, errs []error) { return paint.Reload(r.files) }
