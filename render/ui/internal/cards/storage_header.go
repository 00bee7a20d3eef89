package cards

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/gametext"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/filter"
	"nishiki/render/ui/internal/shell"
)

// DrawHeader draws the controls beside the title, from the right.
func (s *storage) DrawHeader(ctx *shell.Context, r widget.Rect) {
	const widestSearch = 340
	k := ctx.Kit
	row := k.Row(r.Centred(r.W, widget.RowHeight), 0)
	row.CutRight(widget.GapHair)
	undo := ctx.Bars.Control(input.Undo)
	undoButton := undo.Button()
	undoButton.ID = "storage.undo"
	undoButton.Action = undo.Action
	if row.ButtonRight(undoButton) {
		undo.Do()
	}
	s.drawSizeButtons(&row)
	row.CutRight(widget.GapLarge)
	s.drawSortButtons(&row)
	row.CutRight(widget.GapSmall)
	s.drawFilterButton(&row)
	row.CutRight(widget.GapSmall)
	s.drawSearch(row.Right(min(row.W, widestSearch)))
}

func (s *storage) drawSizeButtons(row *widget.Row) {
	larger := widget.Button{
		ID: "storage.larger", Icon: widget.Plus, Tip: assets.Say("deck.cards_larger"), Action: input.LargerCards, Plain: true,
		Disabled: s.grid.size == len(gridHeights)-1,
	}
	if row.ButtonRight(larger) {
		s.grid.size++
	}
	smaller := widget.Button{
		ID: "storage.smaller", Icon: widget.Minus, Tip: assets.Say("deck.cards_smaller"), Action: input.SmallerCards, Plain: true,
		Disabled: s.grid.size == 0,
	}
	if row.ButtonRight(smaller) {
		s.grid.size--
	}
}

func (s *storage) drawSortButtons(row *widget.Row) {
	reverse := widget.Button{ID: "storage.reverse", Icon: widget.ArrowUp, Tip: assets.Say("deck.rising"), Action: input.ReverseOrder}
	if s.view.Falling {
		reverse.Icon = widget.ArrowDown
		reverse.Tip = assets.Say("deck.falling")
	}
	if row.ButtonRight(reverse) {
		s.view.Falling = !s.view.Falling
		s.grid.scroll.Top()
	}
	row.CutRight(widget.GapTight)
	sort := widget.Button{
		ID: "storage.sort", Icon: widget.Unfold, Label: gametext.Property(s.view.Property),
		Tip: assets.Say("deck.sort_by"), Action: input.Sort, Quiet: true,
	}
	if row.ButtonRight(sort) {
		s.deck.Popup.Show(s.deck.Kit.PlaceOf(sort.ID), s.sortQuestion())
	}
}

func (s *storage) sortQuestion() *shell.ListQuestion {
	question := &shell.ListQuestion{Title: assets.Say("deck.sort_by")}
	for n, property := range c.Properties() {
		answer := shell.Answer{Color: s.deck.Kit.Ink, Label: gametext.Property(property), Do: func() {
			s.view.Property = property
			s.view.Falling = property.Number != nil // numbers from the largest, but words from A
			s.grid.scroll.Top()
			s.deck.Sound("click")
		}}
		if property.Key == s.view.Property.Key {
			answer.Icon = widget.Tick
			question.Lit = n
		}
		question.Answers = append(question.Answers, answer)
	}
	return question
}

func (s *storage) drawFilterButton(row *widget.Row) {
	button := widget.Button{
		ID: "storage.filter", Icon: widget.Funnel, Label: assets.Say("deck.filter"), Tip: assets.Say("deck.tip.filter"),
		Action: input.Filter, Quiet: true,
	}
	if rules := len(s.filterEditor.Filter); rules > 0 {
		button.On = true
		button.Label = assets.Count("deck.rules", rules)
	}
	if row.ButtonRight(button) {
		s.filterEditor.Browsing = true
		s.deck.Popup.Show(s.deck.Kit.PlaceOf(button.ID), filterQuestion{s})
	}
}

func (s *storage) drawSearch(r widget.Rect) {
	k, was := s.deck.Kit, s.view.Search
	if k.Take(input.Search) {
		s.search.Edit(was)
	}
	k.Box(r, widget.FieldCorner, k.PaperShade, 1)
	k.Name(assets.Say("deck.search"), r)
	if k.Hot(r) && !s.search.Editing() {
		k.TipWithKey(r, assets.Say("deck.tip.search"), input.Search)
	}
	k.Icon(widget.Lens, r.CutLeft(28).Moved(2, 0).Middle(), 17, k.FaintInk)
	erase := widget.Button{ID: "storage.erase", Icon: widget.Close, Tip: assets.Say("deck.search_clear"), Plain: true}
	if was != "" && k.Button(r.CutRight(r.H).Inset(3, 3), erase) {
		s.view.Search = ""
	}
	editing := s.search.Editing()
	k.Field("storage.search", r, &s.search, s.view.Search, k.Body())
	if editing {
		s.view.Search = s.search.Text()
	}
	if s.view.Search == "" && k.In.Composing() == "" {
		k.Text(r.Inset(widget.FieldPad+widget.GapHair, 0), assets.Say("deck.search"), k.Faint())
	}
	if s.view.Search != was {
		s.viewChanged()
	}
}

// filterQuestion asks which cards storage shows.
type filterQuestion struct{ storage *storage }

func (filterQuestion) Width(*shell.Context) float32 { return 350 }

func (q filterQuestion) Draw(ctx *shell.Context, column *widget.Column) {
	s := q.storage
	s.filterEditor.Prepare(s.view.Varieties(&s.deck.Ledger))
	if !s.filterEditor.Draw(ctx.Kit, column) {
		return
	}
	s.view.Filter(nil)
	if rules := s.filterEditor.Filter; len(rules) > 0 {
		s.view.Filter(func(face *c.Face) bool {
			return rules.Takes(filter.Subject{Kind: face.Kind, Rarity: face.Rarity, Adult: face.Adult, Looks: &face.Looks})
		})
	}
	s.viewChanged()
}
