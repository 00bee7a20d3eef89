package cli

import (
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
	"strings"

	c "nishiki/components"
	"nishiki/internal/exchange"
	"nishiki/internal/lib/names"
	"nishiki/internal/play"
	"nishiki/internal/save"
	"nishiki/internal/shot"
)

type exportCommand struct {
	IDs  []string `arg:"" optional:"" name:"id" help:"The cards, as cards list names them. All if left out."`
	Out  string   `required:"" placeholder:"DIR" help:"The folder to write to, made if missing."`
	Text bool     `help:"Write each card's text code instead, which needs no display."`
	saveFlags
	tuningFlags
}

func (e exportCommand) Run(t terminal) error {
	files, tuning, err := e.load(nil, nil)
	if err != nil {
		return err
	}
	w, err := e.read(t, tuning)
	if err != nil {
		return err
	}
	faces, err := e.choose(kept(w))
	if err != nil || len(faces) == 0 {
		return err
	}
	meter, written := t.meter("exporting"), 0
	defer meter.stop()
	write := func(face *c.Face, picture *image.RGBA) error {
		path, err := exchange.Save(e.Out, &face.Thing, picture)
		if err != nil {
			return fmt.Errorf("--out: %w", err)
		}
		if picture == nil && !e.Text {
			t.warn(fmt.Sprintf("%s is %v, so its text code is written instead", face.Called(), exchange.ErrTooLarge))
		}
		written++
		meter.set(float64(written) / float64(len(faces)))
		_, err = fmt.Fprintln(t.out, names.Printable(path))
		return err
	}
	if !e.Text {
		return shot.Postcards(play.Garden{Files: files, Tuning: tuning}, e.gardenName(), faces, write)
	}
	for _, face := range faces {
		if err := write(face, nil); err != nil {
			return err
		}
	}
	return nil
}

// gardenName is that of the garden that was read, which has given any warning or error already.
func (e exportCommand) gardenName() string {
	dir, _, _ := e.find(terminal{out: io.Discard, err: io.Discard})
	garden, _ := save.Describe(dir)
	return garden.Name
}

func (e exportCommand) choose(listed []c.Listed) (faces []*c.Face, err error) {
	if len(listed) == 0 {
		return nil, errors.New("the garden has no cards")
	}
	byID := map[string]*c.Face{}
	for _, one := range listed {
		byID[one.Face.Print.String()] = one.Face
		if len(e.IDs) == 0 {
			faces = append(faces, one.Face)
		}
	}
	for _, id := range e.IDs {
		face := byID[strings.ToLower(strings.TrimSpace(id))]
		if face == nil {
			return nil, fmt.Errorf("no card has the id %q; cards list prints them", id)
		}
		if !slices.Contains(faces, face) {
			faces = append(faces, face)
		}
	}
	return faces, nil
}
