package paint

import (
	"fmt"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/pixeltest"
)

func TestMain(m *testing.M) { pixeltest.Main(m) }

func TestAShaderFollowsItsFilesAndOutlivesTheirMistakes(t *testing.T) {
	pixeltest.Require(t)
	const own = "//kage:unit pixels\npackage main\nvar Red float\nfunc Fragment(_ vec4, _ vec2) vec4 {\n\treturn vec4(Red, green(), 0, 1)\n}\n"
	const shared = "func green() float {\n\treturn 0\n}\n"
	dir := t.TempDir()
	write := func(name, text string) {
		if err := os.WriteFile(filepath.Join(dir, "shaders", name+".kage"), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Mkdir(filepath.Join(dir, "shaders"), 0o700); err != nil {
		t.Fatal(err)
	}
	write("own", own)
	write("shared", shared)
	files, _ := assets.Open(dir)
	shader, err := NewShader(files, "own", "shared")
	if err != nil {
		t.Fatal(err)
	}
	shader.Uniforms["Red"] = float32(1)
	drawn := func() color.Color {
		onto := NewTarget(Use{}, 1, 1)
		(&Batch{[]ebiten.Vertex{{}, {DstX: 4}, {DstY: 4}}, []uint32{0, 1, 2}}).Draw(onto, shader)
		return onto.At(0, 0)
	}

	for _, mistake := range []struct{ name, text, want string }{
		{"own", strings.Replace(own, "green()", "grey()", 1), "own.kage:5: "},
		{"own", strings.TrimSuffix(own, "}\n"), "own.kage:6: "},
		{"own", strings.NewReplacer("Red float", "Red vec2", "(Red,", "(Red.x,").Replace(own), "own.kage:3: what the game puts in Red is not a vec2"},
		{"own", "", "own.kage:1: "},
		{"shared", strings.Replace(shared, "0", "nothing", 1), "shared.kage:2: "},
	} {
		write(mistake.name, mistake.text)
		if reloaded, errs := Reload(files); reloaded != 0 || len(errs) != 1 || !strings.Contains(errs[0].Error(), mistake.want) {
			t.Errorf("got %d, %v, want %q", reloaded, errs, mistake.want)
		}
		if twin, err := NewShader(files, "own", "shared"); err != nil {
			t.Errorf("a variant cannot be made meanwhile: %v", err)
		} else {
			twin.Free()
		}
		if got := drawn(); got != (color.RGBA{R: 255, A: 255}) {
			t.Errorf("drew %v after %q", got, mistake.text)
		}
		write("own", own)
	}

	write("shared", "\ufeff"+strings.NewReplacer("0", "1", "\n", "\r\n").Replace(shared))
	for _, want := range []string{"1 []", "0 []"} {
		if got := fmt.Sprint(Reload(files)); got != want || drawn() != (color.RGBA{R: 255, G: 255, A: 255}) {
			t.Errorf("got %s and drew %v, want %s", got, drawn(), want)
		}
	}
}
