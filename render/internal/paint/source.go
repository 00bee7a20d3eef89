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

func (s source) file(part int) string { return "shaders/" + s.parts[part] + ".kage" }

func (s source) where(part int) string { return s.files.Where(s.file(part)) }

// reread has the texts that the files hold now.
func (s source) reread() (source, error) {
	s.texts = make([]string, len(s.parts))
	for part := range s.parts {
		text, err := s.files.Text(s.file(part))
		if err != nil {
			return s, err
		}
		s.texts[part] = string(text) + "\n"
	}
	return s, nil
}

func (s source) compile() (*ebiten.Shader, error) {
	program, err := ebiten.NewShader([]byte(strings.Join(s.texts, "") + s.constants))
	if err != nil {
		return nil, s.explain(err)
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
		for part, text := range s.texts {
			lines := strings.Count(text, "\n")
			if line <= lines {
				return fmt.Errorf("%s:%d: %s", s.where(part), line, first)
			}
			line -= lines
		}
	}
	return fmt.Errorf("%s: %s", s.where(0), first)
}
