package paint

import (
	"fmt"
	"os"
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/lib/names"
)

// fallbacks holds what the player has yet to read of shaders that were given up.
var fallbacks struct {
	sync.Mutex
	untold []string
}

// TakeFallbacks says which changed shaders have failed since the last call, and why.
func TakeFallbacks() (texts []string) {
	fallbacks.Lock()
	defer fallbacks.Unlock()
	texts, fallbacks.untold = fallbacks.untold, nil
	return texts
}

// drawCustom draws with a shader that a mod or an artist has changed. It may declare a uniform that the game's own
// does not, and only drawing shows whether the game puts another type in that. If so, the game's own takes over.
func (b *Batch) drawCustom(onto *ebiten.Image, s *Shader) {
	refusal := b.attempt(onto, s.program, &s.DrawTrianglesShaderOptions)
	if refusal == "" {
		return
	}
	builtin, _ := s.source.builtin() // without one a shader is not custom
	program, err := builtin.compile()
	if err != nil {
		panic(err)
	}
	report(assets.Say("mods.shader_left_out", names.Sentence(s.source.explainRefusal(refusal))))
	s.use(program, builtin)
	onto.DrawTrianglesShader32(b.Vertices, b.Indices, s.program, &s.DrawTrianglesShaderOptions)
}

// attempt draws, or returns what Ebitengine panics with.
func (b *Batch) attempt(onto *ebiten.Image, program *ebiten.Shader, options *ebiten.DrawTrianglesShaderOptions) (refusal string) {
	defer func() {
		if reason := recover(); reason != nil {
			refusal = fmt.Sprint(reason)
		}
	}()
	onto.DrawTrianglesShader32(b.Vertices, b.Indices, program, options)
	return ""
}

func report(text string) {
	fallbacks.Lock()
	defer fallbacks.Unlock()
	if !slices.Contains(fallbacks.untold, text) { // a shared file fails in several shaders
		fallbacks.untold = append(fallbacks.untold, text)
		fmt.Fprintln(os.Stderr, "nishiki:", text)
	}
}
