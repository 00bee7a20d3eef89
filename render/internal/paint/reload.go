package paint

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"weak"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
)

// liveShaders lists the shaders in use, so that every new pass is reloaded automatically.
var liveShaders struct {
	sync.Mutex
	shaders []weak.Pointer[Shader]
}

func remember(s *Shader) {
	liveShaders.Lock()
	defer liveShaders.Unlock()
	liveShaders.shaders = append(liveShaders.shaders, weak.Make(s))
}

func forget(s *Shader) {
	liveShaders.Lock()
	defer liveShaders.Unlock()
	liveShaders.shaders = slices.DeleteFunc(
		liveShaders.shaders,
		func(p weak.Pointer[Shader]) bool { return p.Value() == s || p.Value() == nil },
	)
}

func shadersOf(files assets.Files) (shaders []*Shader) {
	liveShaders.Lock()
	defer liveShaders.Unlock()
	for _, p := range liveShaders.shaders {
		if s := p.Value(); s != nil && s.source.files == files {
			shaders = append(shaders, s)
		}
	}
	return shaders
}

func textsInUse(wanted source) []string {
	for _, s := range shadersOf(wanted.files) {
		if slices.Equal(s.source.parts, wanted.parts) {
			return s.source.texts
		}
	}
	return nil
}

// Reload compiles again each shader whose files have changed, and counts them. One that is broken stays as it was.
// Call it on the render thread.
func Reload(files assets.Files) (reloaded int, errs []error) {
	for _, s := range shadersOf(files) {
		next, err := s.source.reread()
		if err == nil && slices.Equal(next.texts, s.source.texts) {
			continue
		} else if err == nil {
			err = s.become(next)
		}
		if err == nil {
			reloaded++
		} else if !slices.ContainsFunc(errs, func(e error) bool { return e.Error() == err.Error() }) {
			errs = append(errs, err)
		}
	}
	return reloaded, errs
}

func (s *Shader) become(next source) error {
	program, err := next.compile()
	if err != nil {
		return err
	}
	if refusal := s.try(program); refusal != "" {
		program.Deallocate()
		return next.explainRefusal(refusal)
	}
	s.use(program, next)
	return nil
}

// try draws an empty triangle. Ebitengine panics if a uniform has another type than the game gives it.
func (s *Shader) try(program *ebiten.Shader) (refusal string) {
	scrap := NewTarget(Target("shader trial"), 1, 1)
	defer Free(scrap)
	empty := Batch{make([]ebiten.Vertex, 1), make([]uint32, 3)}
	return empty.tryDraw(scrap, program, &s.DrawTrianglesShaderOptions)
}

var refusedUniform = regexp.MustCompile(`uniform value for (\w+) \((.+)\)`)

func (s source) explainRefusal(refusal string) error {
	if found := refusedUniform.FindStringSubmatch(refusal); found != nil {
		declaration := regexp.MustCompile(`(?m)^var\b.*\b` + found[1] + `\b`)
		for part, text := range s.texts {
			if at := declaration.FindStringIndex(text); at != nil {
				return fmt.Errorf("%s:%d: what the game puts in %s is not a %s", s.where(part), 1+strings.Count(text[:at[0]], "\n"), found[1], found[2])
			}
		}
	}
	return fmt.Errorf("%s: %s", s.where(s.firstChanged()), refusal)
}
