// Package paint is what every pass shares: shaders and their uniforms, triangle batches, targets and the light.
package paint

import (
	"fmt"
	"reflect"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
)

// Shader is a compiled Kage program with the uniforms and images that it will draw with.
type Shader struct {
	ebiten.DrawTrianglesShaderOptions
	program *ebiten.Shader
}

// NewShader compiles shaders/NAME.kage. Kage has no imports, so the shared files sampling.kage and light.kage and
// any further ones named are appended to it, which keeps its own line numbers right.
func NewShader(files assets.Files, name string, shared ...string) (*Shader, error) {
	return NewVariant(files, name, struct{}{}, shared...)
}

// NewVariant is NewShader with a constant for each bool field of a struct. Unlike a uniform, a switch that is off
// then costs nothing, also where OpenGL is software and runs both sides of a branch.
func NewVariant[T any](files assets.Files, name string, switches T, shared ...string) (*Shader, error) {
	var source []byte
	for _, part := range append([]string{name, "sampling", "light"}, shared...) {
		text, err := files.Text("shaders/" + part + ".kage")
		if err != nil {
			return nil, err
		}
		source = append(append(source, text...), '\n')
	}
	for field, on := range reflect.ValueOf(switches).Fields() {
		source = fmt.Appendf(source, "const %s = %t\n", field.Name, on.Bool())
	}
	program, err := ebiten.NewShader(source)
	if err != nil {
		return nil, fmt.Errorf("shaders/%s.kage: %w", name, err)
	}
	s := &Shader{program: program}
	s.Uniforms = map[string]any{}
	return s, nil
}

// Free releases the program.
func (s *Shader) Free() { s.program.Deallocate() }

// Bind sets a uniform from each field of a struct, by name. So a tunable reaches a shader that declares it.
func Bind[T any](s *Shader, values *T) {
	for field, value := range reflect.ValueOf(values).Elem().Fields() {
		if field.IsExported() {
			s.Uniforms[field.Name] = value.Interface()
		}
	}
}
