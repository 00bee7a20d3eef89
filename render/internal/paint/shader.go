// Package paint is what every pass shares: shaders and their uniforms, triangle batches, targets and the light.
package paint

import (
	"reflect"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
)

// Shader is a compiled Kage program with the uniforms and images that it will draw with.
type Shader struct {
	ebiten.DrawTrianglesShaderOptions
	program *ebiten.Shader
	source  source
	custom  bool // as source.custom
	fixed   fixed
}

// NewShader compiles shaders/NAME.kage. Kage has no imports, so the shared files texels.kage, sampling.kage and
// light.kage and any further ones named are appended to it.
func NewShader(files assets.Files, name string, shared ...string) (*Shader, error) {
	return NewVariant(files, name, struct{}{}, shared...)
}

// NewVariant is like NewShader, and adds a constant for each bool field of a struct. Unlike a uniform, a constant that
// is off costs nothing, even in software OpenGL, which runs both sides of a branch.
func NewVariant[T any](files assets.Files, name string, switches T, shared ...string) (*Shader, error) {
	s := &Shader{source: newSource(files, name, shared)}
	for field, on := range reflect.ValueOf(switches).Fields() {
		s.source.constants += constant(field.Name, on.Bool())
	}
	var err error
	// If another variant of this shader is in use, take its text. That is known to work, and the files may be in the
	// middle of an edit.
	s.source.texts = textsInUse(s.source)
	if s.source.texts == nil {
		if s.source, err = s.source.reread(); err != nil {
			return nil, err
		}
	}
	if s.program, err = s.source.compile(); err != nil {
		return nil, err
	}
	s.Uniforms, s.custom = map[string]any{}, s.source.custom()
	remember(s)
	return s, nil
}

func (s *Shader) use(program *ebiten.Shader, from source) {
	s.fixed.drop()
	s.program.Deallocate()
	s.program = program
	s.source = from
	s.custom = from.custom()
}

// Free releases the program.
func (s *Shader) Free() {
	forget(s)
	s.fixed.drop()
	s.program.Deallocate()
}
