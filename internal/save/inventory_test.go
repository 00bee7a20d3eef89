package save

import (
	"crypto/sha256"
	"fmt"
	"strings"

	c "nishiki/components"
	"nishiki/internal/exchange"
)

// inventory writes down what a player would miss.
func inventory(w *c.World) string {
	var text strings.Builder
	library := c.Libraries.Get(w, c.Garden)
	progress := c.Progresses.Get(w, c.Garden)
	fmt.Fprintf(
		&text,
		"clock %.2f, hour %.2f, land %v, guide %v\n",
		c.Clocks.Get(w, c.Garden).Seconds,
		c.Skies.Get(w, c.Garden).Hour,
		progress.LandM,
		c.Guides.Get(w, c.Garden).Next(),
	)
	fmt.Fprintf(&text, "terrain %x\n", sha256.Sum256(fmt.Append(nil, c.Terrains.Get(w, c.Garden).Map.Wet)))
	for _, folder := range library.Folders {
		fmt.Fprintln(&text, "folder", library.Path(folder.ID), folder.Color)
	}
	for _, feat := range progress.Feats {
		fmt.Fprintln(&text, "feat", feat.Challenge, feat.Koi.Name)
	}
	for _, page := range c.Albums.Get(w, c.Garden).Pages {
		fmt.Fprintln(&text, "album", page.Variety, page.Hatched, page.Best.Fingerprint())
	}
	for _, id := range w.Query(c.Has(c.Cards)).Refresh() {
		thing, _ := c.ThingOf(w, id)
		card := c.Cards.Get(w, id)
		fmt.Fprintln(&text, "card", card.Folder, card.Favourite, exchange.Code(thing))
	}
	for _, id := range w.Query(c.Has(c.Poses)).Refresh() {
		thing, _ := c.ThingOf(w, id)
		fmt.Fprintf(&text, "koi %v %s %d %.2f\n", thing.Fingerprint(), thing.Name, thing.AgeS, c.Poses.Get(w, id).At)
	}
	scenery := sha256.New()
	placed := w.Query(c.Has(c.Placements)).Refresh()
	for _, id := range placed {
		fingerprint, isThing := c.FingerprintOf(w, id)
		if !isThing {
			fingerprint = 0xc4fcd50d9f0c893c // how the lists in testdata write food
		}
		at := c.Placements.Get(w, id)
		fmt.Fprintln(scenery, fingerprint, at.At, at.Turn)
	}
	fmt.Fprintf(&text, "%d placed %x\n", len(placed), scenery.Sum(nil))
	return text.String()
}
