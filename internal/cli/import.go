package cli

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/exchange"
	"nishiki/internal/save"
)

type importCommand struct {
	Files  []string `arg:"" name:"file" help:"Pictures, text with codes, Koi Farm saves, or folders or zips of these. A hyphen reads standard input."`
	Folder string   `placeholder:"PATH" help:"The folder in storage for them, such as Gifts/Ana, made if missing."`
	JSON   bool     `help:"Print the cards that were added, as an array of card objects."`
	saveFlags
	tuningFlags
}

func (i importCommand) Run(t terminal) error {
	tuning, err := i.loadForCards(i.JSON)
	if err != nil {
		return err
	}
	if _, err := folderNames(i.Folder); err != nil {
		return fmt.Errorf("--folder: %w", err)
	}
	found, problems := i.gather(t, tuning)
	added, err := i.add(t, tuning, found)
	if err == nil {
		err = printCards(t, added, i.JSON, func(one card) string {
			return fmt.Sprintf("added %s  %s, %s", one.ID, one.Name, one.title)
		})
	}
	if err != nil {
		problems = append(problems, err)
	}
	if len(problems) == 0 {
		return nil
	}
	last := len(problems) - 1
	for _, problem := range problems[:last] {
		t.warn(problem.Error())
	}
	return problems[last]
}

func (i importCommand) gather(t terminal, tuning *assets.Tuning) (found c.Receive, problems []error) {
	meter := t.meter("importing")
	defer meter.stop()
	importer := exchange.Importer{Progress: meter.set}
	if slices.Contains(i.Files, "-") {
		importer.Reader("standard input", os.Stdin)
	}
	importer.Paths(slices.DeleteFunc(slices.Clone(i.Files), func(name string) bool { return name == "-" })...)
	return c.Receive{Faces: importer.Faces(c.LifeTuning.Of(tuning)), Folders: importer.Folders}, importer.Problems
}

// add gives the player cards, and returns those that were new. It opens the garden only if one of them is.
func (i importCommand) add(t terminal, tuning *assets.Tuning, found c.Receive) (added []card, err error) {
	added = []card{}
	if i.Save != "" {
		// Even with nothing to add, so that cards list then knows this folder from a mistyped one.
		_ = os.MkdirAll(i.Save, 0o755) // opening the garden reports a failure
	}
	if len(found.Faces) == 0 {
		return added, nil
	}
	dir, name, err := i.find(t)
	if err != nil {
		return added, err
	}
	loaded, err := save.LoadPart(dir, likeAny(found.Faces))
	if err == nil && loaded.World != nil && allOwned(t, tuning, loaded, found) { // opening the garden reports a failure
		return added, nil
	}
	loaded.World = nil
	gardens, _ := gardensDir() // without one, a garden that has to move goes beside its folder
	garden, err := gardens.OpenLoaded(dir, name, loaded)
	if err != nil {
		return added, err
	}
	err = edit(t, tuning, garden, func(v visit) error {
		found.To, err = v.folder(i.Folder)
		if err != nil {
			return fmt.Errorf("--folder: %w", err)
		}
		fresh := newFaces(t, v.World, found)
		v.apply(found)
		owned, library := c.Owned(v.World), c.Libraries.Get(v.World, c.Garden)
		for _, face := range fresh {
			one := newCard(face)
			if lies := c.Cards.Get(v.World, owned[face.Print]); lies != nil { // a mod may have taken it at once
				one.Folder = library.Path(lies.Folder)
			}
			added = append(added, one)
		}
		return nil
	})
	return added, err
}

// likeAny wants the cards that hold the same thing as one of some faces. Twins count too, as opening a garden may renumber them.
func likeAny(faces []*c.Face) save.Wanted {
	withoutTwin := func(thing c.Thing) c.Fingerprint {
		thing.Twin = 0
		return thing.Fingerprint()
	}
	sought := map[c.Fingerprint]bool{}
	for _, face := range faces {
		sought[withoutTwin(face.Thing)] = true
	}
	return func(page *c.World, card c.ID) bool {
		thing, known := c.ThingOf(page, card)
		return known && sought[withoutTwin(thing)]
	}
}

// allOwned looks at the garden without opening it. If the player has every card, it says so for each.
// Otherwise it says nothing, as opening the garden will tell the same.
func allOwned(t terminal, tuning *assets.Tuning, loaded save.Loaded, found c.Receive) bool {
	var said bytes.Buffer
	held := terminal{out: io.Discard, err: &said}
	world := startWorld(held, tuning, loaded)
	if len(newFaces(held, world, found)) > 0 {
		return false
	}
	fmt.Fprint(t.err, said.String())
	return true
}

// newFaces are those that Receive will add. It tells why each of the others is passed over.
// A whole save has hundreds of fish, so those that the player owns are only counted.
func newFaces(t terminal, w *c.World, found c.Receive) (fresh []*c.Face) {
	owned, taken := c.Owned(w), map[c.Fingerprint]bool{}
	ownedOfSaves := 0
	for _, face := range found.Faces {
		id, exists := owned[face.Print]
		lies := c.Cards.Get(w, id)
		has := exists && (lies == nil || lies.Folder != c.Bin)
		switch {
		case has && found.Folders[face.Print] != nil:
			ownedOfSaves++
		case has:
			t.warn(fmt.Sprintf("you own %s (%s) already, so it is not added", face.Called(), face.Print))
		case taken[face.Print]:
			t.warn(fmt.Sprintf("%s (%s) is in this import already, so it is added only once", face.Called(), face.Print))
		default:
			taken[face.Print] = true
			fresh = append(fresh, face)
		}
	}
	if ownedOfSaves > 0 {
		t.warn(assets.Count("koi_farm.owned", ownedOfSaves))
	}
	return fresh
}
