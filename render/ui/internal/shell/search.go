package shell

import (
	"nishiki/assets"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

// SearchWords are what a search box says while it is empty, and in its tip.
type SearchWords struct{ Empty, Tip string }

// DrawSearch draws a box to search with, and returns the query as it is now.
func DrawSearch(k *widget.Kit, id string, r widget.Rect, field *widget.Field, query string, words SearchWords) string {
	if k.Take(input.Search) {
		field.Edit(query)
	}
	if k.In.Device == input.Gamepad && !field.Editing() {
		k.Hint("controls.hint.search", input.Search)
	}
	k.Box(r, widget.FieldCorner, k.PaperShade, 1)
	k.Name(words.Empty, r)
	if k.Hot(r) && !field.Editing() {
		k.TipWithKey(r, words.Tip, input.Search)
	}
	k.Icon(widget.Lens, r.CutLeft(28).Moved(2, 0).Middle(), 17, k.FaintInk)
	erase := widget.Button{ID: id + ".erase", Icon: widget.Close, Tip: assets.Say("deck.search_clear"), Plain: true}
	if query != "" && k.Button(r.CutRight(r.H).Inset(3, 3), erase) {
		query = ""
	}
	editing := field.Editing()
	k.Field(id+".search", r, field, query, k.Body())
	if editing {
		query = field.Text()
	}
	if query == "" && k.In.Composing() == "" {
		k.Text(r.Inset(widget.FieldPad+widget.GapHair, 0), words.Empty, k.Faint())
	}
	return query
}
