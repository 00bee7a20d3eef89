package paint

import (
	"maps"
	"testing"

	"nishiki/assets"
)

func TestBindingFollowsChangesAndOtherwiseAllocatesNothing(t *testing.T) {
	var s Shader
	s.Uniforms = map[string]any{}
	values := &struct {
		Depth  float32
		Tint   assets.Color
		hidden int
	}{Depth: 2, Tint: assets.Color{1}, hidden: 1}
	Bind(&s, values)
	if n := testing.AllocsPerRun(10, func() { Bind(&s, values) }); n != 0 {
		t.Errorf("binding the same values allocated %v times", n)
	}
	values.Tint[2] = 0.5
	s.Uniforms["Depth"] = float32(7)
	Bind(&s, values)
	if want := map[string]any{"Depth": float32(2), "Tint": values.Tint}; !maps.Equal(s.Uniforms, want) {
		t.Errorf("got %v, want %v", s.Uniforms, want)
	}
}
