package paint

import (
	"errors"
	"fmt"
	"go/parser"
	"go/scanner"
	"go/token"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
)

// source is what a shader is compiled from.
type source struct {
	files     assets.Files
	parts     []string // the shader's own name, then the shared ones
	texts     []string // one for each part, ending in a newline
	constants string
}

func newSource(files assets.Files, name string, shared []string) source {
	return source{files: files, parts: append([]string{name, "texels", "sampling", "light"}, shared...)}
}

func constant(name string, on bool) string { return fmt.Sprintf("const %s = %t\n", name, on) }

func (s source) text() string { return strings.Join(s.texts, "") + s.constants }

func (s source) file(part int) string { return "shaders/" + s.parts[part] + ".kage" }

func (s source) where(part int) string { return s.files.Where(s.file(part)) }

// read is a part's text. An unedited file from an old export stands for the game's own, as the rest has moved on.
func (s source) read(part int) ([]byte, error) {
	text, err := s.files.Text(s.file(part))
	if err != nil || !isReleased(text) {
		return text, err
	}
	if own, err := assets.Builtin(s.file(part)); err == nil {
		return own, nil
	}
	return text, nil
}

// reread has the texts that the files hold now.
func (s source) reread() (source, error) {
	s.texts = make([]string, len(s.parts))
	for part := range s.parts {
		text, err := s.read(part)
		if err != nil {
			return s, err
		}
		s.texts[part] = string(text) + "\n"
	}
	return s, nil
}

// builtin has the game's own texts, if it has them all.
func (s source) builtin() (own source, has bool) {
	s.texts = make([]string, len(s.parts))
	for part := range s.parts {
		text, err := assets.Builtin(s.file(part))
		if err != nil {
			return s, false
		}
		s.texts[part] = string(text) + "\n"
	}
	return s, true
}

// changed lists the parts that differ from the game's own. It is empty for a shader that is not the game's.
func (s source) changed() (parts []int) {
	builtin, has := s.builtin()
	for part, text := range s.texts {
		if has && text != builtin.texts[part] {
			parts = append(parts, part)
		}
	}
	return parts
}

// custom reports whether it is one of the game's shaders, with some file changed.
func (s source) custom() bool { return len(s.changed()) > 0 }

// firstChanged is the part to blame where a message gives no line.
func (s source) firstChanged() int {
	if changed := s.changed(); len(changed) > 0 {
		return changed[0]
	}
	return 0
}

func (s source) compile() (program *ebiten.Shader, err error) {
	defer func() {
		if reason := recover(); reason != nil { // the compiler panics on some mistakes
			program, err = nil, s.explain(fmt.Errorf("%v", reason))
		}
	}()
	if s.custom() {
		return s.compileCustom()
	}
	program, err = compileLean(s.text())
	if err != nil {
		return nil, s.explain(err)
	}
	return program, nil
}

// compileCustom checks the whole text, so that an author hears of a mistake in a function that nothing calls yet.
func (s source) compileCustom() (*ebiten.Shader, error) {
	program, err := ebiten.NewShader([]byte(s.text()))
	if err != nil {
		return nil, s.explain(err)
	}
	if err := s.inspect(); err != nil {
		program.Deallocate()
		return nil, err
	}
	return program, nil
}

// explain turns the first of the compiler's errors into the file and line that were written.
func (s source) explain(err error) error {
	// A brace that is missing from one file would be blamed on the next, so each is parsed alone first.
	for part, text := range s.texts {
		if part > 0 {
			text = "package main;" + text
		}
		_, broken := parser.ParseFile(token.NewFileSet(), "", text, parser.SkipObjectResolution)
		if list, is := errors.AsType[scanner.ErrorList](broken); is {
			return fmt.Errorf("%s:%d: %s", s.where(part), list[0].Pos.Line, list[0].Msg)
		}
	}
	first, _, _ := strings.Cut(err.Error(), "\n")
	var line, column int
	if n, _ := fmt.Sscanf(first, "%d:%d:", &line, &column); n == 2 {
		_, first, _ = strings.Cut(first, ": ")
		return s.blameReplaced(s.errorAt(line, first))
	}
	return s.blameReplaced(fmt.Errorf("%s: %s", s.where(s.firstChanged()), first))
}

// blameReplaced adds advice to a compiler's error. Its line may be in one of the game's files, which is not at fault.
func (s source) blameReplaced(err error) error {
	var files []string
	for _, part := range s.changed() {
		files = append(files, s.parts[part]+".kage")
	}
	if files == nil {
		return err
	}
	return fmt.Errorf("%w. %s", err, assets.Say("mods.shader_replaced", assets.List(files)))
}

// errorAt converts a line number in the joined text to a file and a line.
func (s source) errorAt(line int, mistake string) error {
	for part, text := range s.texts {
		lines := strings.Count(text, "\n")
		if line <= lines {
			return fmt.Errorf("%s:%d: %s", s.where(part), line, mistake)
		}
		line -= lines
	}
	return fmt.Errorf("%s: %s", s.where(s.firstChanged()), mistake)
}
