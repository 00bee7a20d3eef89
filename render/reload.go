package render

import "nishiki/render/internal/paint"

// ReloadShaders compiles again each shader whose files have changed, the interface's too, and counts them.
// One that is broken stays as it was. Kept pictures follow at the next components.Repaint.
func (r *Renderer) ReloadShaders() (reloaded int, errs []error) { return paint.Reload(r.files) }
