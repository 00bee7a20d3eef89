package paint

import (
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
)

// Check returns an error if the game could not draw with the shaders in some files. It needs no window.
func Check(files assets.Files) error {
	sources, err := customSources(files)
	for _, s := range sources {
		program, err := s.compile()
		if err != nil {
			return err
		}
		program.Deallocate()
	}
	return err
}

func customSources(files assets.Files) (sources []source, err error) {
	if _, err := files.List("shaders", ".kage"); err != nil {
		return nil, err
	}
	for _, names := range programs {
		s, err := newSource(files, names[0], names[1:]).reread()
		if err != nil {
			return nil, err
		}
		for _, name := range programSwitches[names[0]] {
			s.constants += constant(name, true) // Kage checks both sides of a branch, so one setting stands for all
		}
		if s.custom() {
			sources = append(sources, s)
		}
	}
	return sources, nil
}

// TryOnDriver opens a hidden window, and makes the graphics driver compile each changed shader. It calls trying with
// the name of the shader's file first. A process can open only one window, and a driver error closes it.
func TryOnDriver(files assets.Files, trying func(file string)) error {
	sources, err := customSources(files)
	if err != nil {
		return err
	}
	ebiten.SetWindowVisible(false)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return ebiten.RunGameWithOptions(&driverCheck{sources: sources, trying: trying}, &ebiten.RunGameOptions{InitUnfocused: true})
}

// driverCheck tries a shader in every other frame. Ebitengine reports a refusal in the frame between.
type driverCheck struct {
	sources []source
	trying  func(file string)
	frame   int
}

func (t *driverCheck) Update() error {
	next, between := t.frame/2, t.frame%2 == 1
	t.frame++
	if between {
		return nil
	}
	if next == len(t.sources) {
		return ebiten.Termination
	}
	s := t.sources[next]
	t.trying(s.file(s.firstChanged()))
	program, err := s.compile()
	if err != nil {
		return err
	}
	scrap := ebiten.NewImage(1, 1)
	scrap.DrawTrianglesShader32([]ebiten.Vertex{{}, {DstX: 2}, {DstY: 2}}, []uint32{0, 1, 2}, program, nil)
	scrap.At(0, 0) // waits for the driver
	return nil
}

func (*driverCheck) Draw(*ebiten.Image) {}

func (*driverCheck) Layout(int, int) (int, int) { return 1, 1 }
