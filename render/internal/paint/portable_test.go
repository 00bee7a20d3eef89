package paint_test

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"nishiki/render/internal/paint"
)

// translated is a shader in the languages of Linux and Windows, as Ebitengine's shadercollector writes it.
type translated struct {
	KageFile     string
	GLSL, GLSLES struct{ Vertex, Fragment string }
	HLSL         struct{ Vertex, Pixel string }
	MSL          struct{ Shader string }
}

func output(t *testing.T, dir, program string, args ...string) []byte {
	t.Helper()
	command := exec.Command(program, args...)
	command.Dir = dir
	var errors strings.Builder
	command.Stderr = &errors
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", program, err, &errors, out[:min(len(out), 4000)])
	}
	return out
}

func write(t *testing.T, dir, name, text string) string {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return name
}

func translate(t *testing.T, dir string, programs map[string]string) (shaders []translated) {
	const ebiten = "github.com/hajimehoshi/ebiten/v2"
	var manifest struct{ ShaderFiles []string }
	for name, text := range programs {
		manifest.ShaderFiles = append(manifest.ShaderFiles, write(t, dir, name+".kage", text))
	}
	listed, _ := json.Marshal(manifest)
	version := strings.TrimSpace(string(output(t, "", "go", "list", "-m", "-f", "{{.Version}}", ebiten)))
	manifestFlag := "-manifest=" + write(t, dir, "manifest.json", string(listed))
	out := output(t, dir, "go", "run", ebiten+"/internal/shadercollector@"+version, "-target=glsl,hlsl,msl", manifestFlag)
	if err := json.Unmarshal(out, &shaders); err != nil || len(shaders) != len(programs) {
		t.Fatalf("%d of %d shaders were translated: %v", len(shaders), len(programs), err)
	}
	return shaders
}

func TestEveryShaderIsValidGLSLAndHLSL(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds Ebitengine's translator")
	}
	if _, err := exec.LookPath("glslangValidator"); err != nil && os.Getenv("CI") == "" {
		t.Skip("this test needs glslangValidator (on Debian: apt-get install glslang-tools)")
	}
	dir := t.TempDir()
	var glsl, vertexHLSL, pixelHLSL []string
	for _, s := range translate(t, dir, paint.ProgramTexts()) {
		name := strings.TrimSuffix(filepath.Base(s.KageFile), ".kage")
		glsl = append(glsl,
			write(t, dir, name+".vert", s.GLSL.Vertex), write(t, dir, name+".frag", s.GLSL.Fragment),
			write(t, dir, name+".es.vert", s.GLSLES.Vertex), write(t, dir, name+".es.frag", s.GLSLES.Fragment),
		)
		vertexHLSL = append(vertexHLSL, write(t, dir, name+".vert.hlsl", s.HLSL.Vertex))
		pixelHLSL = append(pixelHLSL, write(t, dir, name+".frag.hlsl", s.HLSL.Pixel))
		if s.GLSLES.Fragment == "" || s.HLSL.Pixel == "" || s.MSL.Shader == "" {
			t.Errorf("a translation of %s is empty", name)
		}
	}
	output(t, dir, "glslangValidator", append([]string{"--quiet"}, glsl...)...)
	// HLSL is read only on the way to SPIR-V, for which all files of one call would be linked.
	for entry, files := range map[string][]string{"VSMain": vertexHLSL, "PSMain": pixelHLSL} {
		for _, file := range files {
			output(t, dir, "glslangValidator", "-D", "-V", "-Od", "-e", entry, "-o", "out.spv", file)
		}
	}
}

// GLSL and Metal leave smoothstep undefined unless its first edge is the lower. Write 1-smoothstep(low, high, x).
func TestNoSmoothstepHasItsEdgesReversed(t *testing.T) {
	paths, _ := filepath.Glob("../../../assets/shaders/*.kage")
	checked := 0
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		if !strings.Contains(string(text), "package main") {
			text = fmt.Append(nil, "package main;", string(text))
		}
		places := token.NewFileSet()
		file, err := parser.ParseFile(places, path, text, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			call, isCall := node.(*ast.CallExpr)
			if !isCall || types.ExprString(call.Fun) != "smoothstep" {
				continue
			}
			low, high := constantOf(call.Args[0]), constantOf(call.Args[1])
			if low == nil || high == nil {
				continue
			}
			checked++
			if constant.Compare(low, token.GEQ, high) {
				t.Errorf("%s: %s", places.Position(call.Pos()), types.ExprString(call))
			}
		}
	}
	if checked < 100 {
		t.Errorf("only %d calls were checked", checked)
	}
}

// constantOf is nil for an expression that has a name in it.
func constantOf(expression ast.Expr) constant.Value {
	result, _ := types.Eval(token.NewFileSet(), nil, token.NoPos, types.ExprString(expression))
	return result.Value
}
