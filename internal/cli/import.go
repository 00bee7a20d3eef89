package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	c "nishiki/components"
	"nishiki/internal/exchange"
)

type importCommand struct {
	Files  []string `arg:"" name:"file" help:"Pictures, text files of codes, or folders of either. A hyphen reads standard input."`
	Folder string   `placeholder:"PATH" help:"The folder in storage for them, such as Gifts/Ana, made if missing."`
	JSON   bool     `help:"Print the cards that were added, as an array of card objects."`
	saveFlags
	tuningFlags
}

func (i importCommand) Run(t terminal) error {
	_, tuning, err := i.load(nil, nil)
	if err != nil {
		return err
	}
	var problems []error
	added := []card{}
	err = i.edit(t, tuning, func(v visit) error {
		meter := t.meter("importing")
		haul := i.gather(meter)
		faces := haul.Faces(c.LifeTuning.Of(tuning))
		if meter.stop(); len(faces) == 0 {
			problems = haul.Problems
			return nil
		}
		folder, err := v.folder(i.Folder)
		if err != nil {
			return fmt.Errorf("--folder: %w", err)
		}
		problems, added = haul.Problems, v.receive(t, faces, folder)
		return nil
	})
	if err != nil {
		return err
	}
	if err := printCards(t, added, i.JSON, func(one card) string { return fmt.Sprintf("added %s  %s, %s", one.ID, one.Name, one.title) }); err != nil || problems == nil {
		return err
	}
	for _, problem := range problems[:len(problems)-1] {
		t.warn(problem.Error())
	}
	return problems[len(problems)-1]
}

func (i importCommand) gather(meter *meter) *exchange.Haul {
	haul := &exchange.Haul{Progress: meter.set}
	if slices.Contains(i.Files, "-") {
		data, err := io.ReadAll(io.LimitReader(os.Stdin, exchange.MaxFileBytes+1))
		if haul.Bytes("standard input", data); err != nil {
			haul.Problems = append(haul.Problems, errors.New("standard input: "+err.Error()))
		}
	}
	haul.Paths(slices.DeleteFunc(slices.Clone(i.Files), func(name string) bool { return name == "-" })...)
	return haul
}

// receive gives the player cards, and returns those that were new.
func (v visit) receive(t terminal, faces []*c.Face, folder c.FolderID) (added []card) {
	owned, path := c.Owned(v.World), c.Libraries.Get(v.World, c.Garden).Path(folder)
	added = []card{}
	for _, face := range faces {
		one := newCard(face)
		id, had := owned[face.Print]
		if lies := c.Cards.Get(v.World, id); had && (lies == nil || lies.Folder != c.Bin) {
			t.warn(fmt.Sprintf("you own %s (%s) already, so it is not added", one.Name, one.ID))
			continue
		}
		one.Folder, owned[face.Print] = path, c.Nobody
		added = append(added, one)
	}
	v.apply(c.Receive{Faces: faces, To: folder})
	return added
}
