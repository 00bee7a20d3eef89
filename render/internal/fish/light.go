package fish

import (
	"maps"

	"nishiki/render/internal/paint"
)

// Lighting is a light made ready for Relight, which then allocates nothing.
type Lighting struct {
	light    paint.Light
	uniforms paint.Shader
}

// NewLighting prepares a light.
func NewLighting(light paint.Light) *Lighting {
	l := &Lighting{light: light}
	l.uniforms.Uniforms = map[string]any{}
	paint.Bind(&l.uniforms, &light)
	return l
}

// Relight changes the light for what is drawn next. A new tuning puts back the morning's.
func (p *Painter) Relight(l *Lighting) {
	p.light = l.light
	for _, s := range p.shaders {
		maps.Copy(s.Uniforms, l.uniforms.Uniforms)
	}
	maps.Copy(p.shadow.Uniforms, l.uniforms.Uniforms)
	maps.Copy(p.wake.Uniforms, l.uniforms.Uniforms)
}
