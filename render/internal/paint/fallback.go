package paint

import (
	"fmt"
	"os"
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
)

// fallbacks holds the notices about failed shaders that have not been shown yet.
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

// drawCustom draws with a shader that a mod or an artist has changed. It may declare a new uniform that the game fills
// with another type, and only drawing reveals that. The game's own shader then replaces it.
func (b *Batch) drawCustom(onto *ebiten.Image, s *Shader) {
	refusal := b.tryDraw(onto, s.program, &s.DrawTrianglesShaderOptions)
	if refusal == "" {
		return
	}
	builtin, _ := s.source.builtin() // without one a shader is not custom
	program, err := builtin.compile()
	if err != nil {
		panic(err)
	}
	report(assets.Say("mods.shader_left_out", assets.Complaint(s.source.explainRefusal(refusal))))
	s.use(program, builtin)
	onto.DrawTrianglesShader32(b.Vertices, b.Indices, s.program, &s.DrawTrianglesShaderOptions)
}

// tryDraw draws, or returns what Ebitengine panics with.
func (b *Batch) tryDraw(onto *ebiten.Image, program *ebiten.Shader, options *ebiten.DrawTrianglesShaderOptions) (refusal string) {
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
