package paint_test

import (
	"image/color"
	"os"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/pixeltest"
	"nishiki/procgen"
	"nishiki/render"
	"nishiki/render/internal/paint"
	"nishiki/render/ui"
)

func TestEveryShaderOfTheGameIsListed(t *testing.T) {
	pixeltest.Require(t)
	files, _ := assets.Open(t.TempDir())
	pool := procgen.NewPool(nil, nil)
	defer pool.Close()
	renderer, err := render.New(files, assets.Defaults(), pool.Patterns, nil)
	if err != nil {
		t.Fatal(err)
	}
	screens, err := ui.New(files, renderer, pool.Patterns, func(c.Command) {}, func(c.Sound) {})
	if inUse, unlisted := paint.Unlisted(files); err != nil || unlisted != nil || inUse < paint.ProgramCount() {
		t.Errorf("of %d shaders, programs.go lacks %q: %v", inUse, unlisted, err)
	}
	runtime.KeepAlive(screens)
}

func TestTheGamesOwnShaderTakesOverFromOneThatCannotDraw(t *testing.T) {
	pixeltest.Require(t)
	dir := t.TempDir()
	const text = "//kage:unit pixels\npackage main\nvar Given vec2\nfunc Fragment(_ vec4, _ vec2) vec4 {\n\treturn Given.xyxy\n}\n"
	if err := os.CopyFS(dir, fstest.MapFS{"shaders/scale.kage": {Data: []byte(text)}}); err != nil {
		t.Fatal(err)
	}
	files, _ := assets.Open(dir)
	shader, err := paint.NewShader(files, "scale")
	if err != nil {
		t.Fatal(err)
	}
	from, onto := ebiten.NewImage(2, 2), ebiten.NewImage(2, 2)
	from.Fill(color.White)
	shader.Uniforms["Given"], shader.Images[0] = float32(1), from
	triangle := paint.Batch{
		Vertices: []ebiten.Vertex{{SrcX: 0.5, SrcY: 0.5}, {DstX: 4, SrcX: 1, SrcY: 0.5}, {DstY: 4, SrcX: 0.5, SrcY: 1}},
		Indices:  []uint32{0, 1, 2},
	}
	triangle.Draw(onto, shader)
	triangle.Draw(onto, shader)
	told := paint.TakeFallbacks()
	red, _, _, _ := onto.At(0, 0).RGBA()
	if red != 0xffff || len(told) != 1 || !strings.Contains(told[0], "scale.kage:3: what the game puts in Given") {
		t.Errorf("it drew %v, and the player read %q", onto.At(0, 0), told)
	}
}
