package render

import "nishiki/render/internal/scenery"

// Fade is how far trees and buildings give way when they block the view.
type Fade = scenery.Fade

// The ways to fade.
const (
	FadeFully   = scenery.FadeFully
	FadeFaintly = scenery.FadeFaintly
	FadeLeast   = scenery.FadeLeast
)

// SetFade sets how far they give way from now on.
func (r *Renderer) SetFade(fade Fade) { r.scenery.SetFade(fade) }
