package render

import (
	"nishiki/assets"
	"nishiki/render/internal/paint"
)

// CheckShaders says what is wrong with the shaders in some files, the interface's too, or is nil. It needs no window.
func CheckShaders(files assets.Files) error { return paint.Check(files) }

// TryShadersOnDriver has the graphics driver compile each changed shader, and names its file to trying first.
// It uses up the one window that a process can have.
func TryShadersOnDriver(files assets.Files, trying func(file string)) error {
	return paint.TryOnDriver(files, trying)
}

// ReloadShaders compiles again each shader whose files have changed, the interface's too, and counts them.
// One that is broken stays as it was. Kept pictures follow at the next components.Repaint.
func (r *Renderer) ReloadShaders() (reloaded int, errs []error) { return paint.Reload(r.files) }
