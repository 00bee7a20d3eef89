package cli

import (
	"bufio"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	c "nishiki/components"
	"nishiki/internal/game/cardsort"
	"nishiki/internal/game/gametext"
)

type cardsCommand struct {
	List   listCommand   `cmd:"" help:"List the cards in the hand and in storage."`
	Import importCommand `cmd:"" help:"Add cards from pictures, text files of codes, Koi Farm saves, or folders of these."`
	Export exportCommand `cmd:"" help:"Write a picture of each card, to trade."`
}

func printCards(t terminal, cards []card, asJSON bool, line func(card) string) error {
	if asJSON {
		return printJSON(t, cards)
	}
	out := bufio.NewWriter(t.out)
	for _, one := range cards {
		fmt.Fprintln(out, line(one))
	}
	return out.Flush()
}

// kept lists a world's cards in the order in which they were made, but for those in the bin.
func kept(w *c.World) (listed []c.Listed) {
	var cards []*c.Card
	var faces []**c.Face
	for i, id := range w.Query(c.Cards.Into(&cards), c.Faces.Into(&faces)).Refresh() {
		if cards[i].Folder != c.Bin {
			listed = append(listed, c.Listed{ID: id, Card: *cards[i], Face: *faces[i]})
		}
	}
	return cardsort.Sorted(c.Properties()[0], listed, false)
}

type listCommand struct {
	Folder  string `placeholder:"PATH" help:"Only the cards in this folder and those inside it, such as Best/Kohaku."`
	Sort    string `placeholder:"PROPERTY" default:"made" help:"One of ${properties}. A minus before it reverses the order."`
	Reverse bool   `help:"Reverse the order."`
	JSON    bool   `help:"Print an array of card objects."`
	saveFlags
	tuningFlags
}

func propertyKeys() string {
	var keys []string
	for _, p := range c.Properties() {
		keys = append(keys, p.Key)
	}
	return strings.Join(append(keys, "id", "folder"), ", ")
}

func (l listCommand) Run(t terminal) error {
	tuning, err := l.loadForCards(l.JSON) // first, as mods add properties
	if err != nil {
		return err
	}
	key, falling := strings.CutPrefix(strings.ToLower(l.Sort), "-")
	properties := append(c.Properties(),
		c.Property{Key: "id", Text: func(one *c.Listed) string { return one.Face.Print.String() }}, c.Property{Key: "folder"})
	// The JSON fields name some properties with their unit.
	at := slices.IndexFunc(properties, func(p c.Property) bool { return key == p.Key || key == p.Key+"_m" || key == p.Key+"_s" })
	if at < 0 {
		return fmt.Errorf("--sort: must be one of %s, not %q", propertyKeys(), l.Sort)
	}
	w, err := l.read(t, tuning)
	if err != nil {
		return err
	}
	library, listed := c.Libraries.Get(w, c.Garden), kept(w)
	if l.Folder != "" {
		folder, err := findFolder(library, l.Folder)
		if err != nil {
			return err
		}
		listed = slices.DeleteFunc(listed, func(one c.Listed) bool { return !library.Within(one.Card.Folder, folder) })
	}
	properties[len(properties)-1].Text = func(one *c.Listed) string { return library.Path(one.Card.Folder) }
	cards := make([]card, len(listed))
	for i, one := range cardsort.Sorted(properties[at], listed, falling != l.Reverse) {
		cards[i] = newCard(one.Face)
		cards[i].Folder = library.Path(one.Card.Folder)
		cards[i].InHand = one.Card.Folder == c.Hand
		cards[i].Favourite = one.Card.Favourite
	}
	if len(cards) == 0 && !l.JSON {
		t.warn("there are no cards here")
	}
	return printCards(t, cards, l.JSON, func(one card) string {
		place := c.Storage
		if one.InHand {
			place = c.Hand
		}
		return fmt.Sprintf(
			"%s  %-16s %-30s %-10s %s",
			one.ID,
			one.Name,
			one.title,
			one.rarityLabel,
			cmp.Or(one.Folder, "("+gametext.Folder(library, place)+")"),
		)
	})
}

func findFolder(library *c.Library, path string) (c.FolderID, error) {
	at := c.Storage
	for _, name := range c.SplitPath(norm.NFC.String(path)) {
		child := library.Child(at, name)
		if child == nil {
			return at, fmt.Errorf("--folder: %s has no folder called %q", gametext.Folder(library, at), name)
		}
		at = child.ID
	}
	return at, nil
}
