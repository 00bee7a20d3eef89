package catalogue

import (
	"slices"
	"strconv"
	"strings"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// DrawHeader has the search.
func (s *Catalogue) DrawHeader(ctx *shell.Context, r widget.Rect) {
	const widest = 320
	r.CutRight(widget.Gap)
	entered := s.search.Editing() && ctx.In.JustPressed(input.AcceptText)
	was := s.query
	s.query = shell.DrawSearch(ctx.Kit, "catalogue", r.CutRight(min(r.W, widest)), &s.search, was, shell.SearchWords{
		Empty: assets.Say("catalogue.search"), Tip: assets.Say("catalogue.search_tip"),
	})
	if s.query != was {
		s.scroll().Top()
	}
	if !entered {
		return
	}
	if best := s.bestMatch(); best != nil {
		s.choose(best)
	}
}

// scroll is that of the shelf that shows, or of the search.
func (s *Catalogue) scroll() *widget.Scroll {
	key := s.shelf
	if s.query != "" {
		key = "search "
	}
	if s.scrolls[key] == nil {
		s.scrolls[key] = &widget.Scroll{}
	}
	return s.scrolls[key]
}

// Draw implements shell.Sheet.
func (s *Catalogue) Draw(ctx *shell.Context, r widget.Rect) {
	const footHeight = 56
	k := ctx.Kit
	s.drawShelves(r.CutLeft(s.shelvesWidth()))
	r.CutLeft(widget.GapWide)
	foot := r.CutBottom(footHeight)
	shown := s.shown()
	if len(shown) == 0 {
		shell.DrawEmptiness(k, r, widget.Lens, 40, assets.Say("catalogue.none_found"))
	}
	k.Scrolled("catalogue.list", r, s.scroll(), func(column *widget.Column) {
		for _, g := range shown {
			s.drawGroup(column, g, r)
		}
	})
	k.Rule(foot.CutTop(widget.GapLarge))
	k.Clipped(foot, func() { s.drawFoot(k.Column(foot)) })
}

func (s *Catalogue) shelves() []group {
	all := group{name: everything, called: func() string { return assets.Say("catalogue.everything") }}
	for _, g := range s.groups {
		all.entries = append(all.entries, g.entries...)
	}
	shelves := []group{all}
	shelves = append(shelves, s.groups...)
	if len(s.recent) > 0 {
		shelves = append(shelves, group{name: recent, called: recentTitle, entries: s.recent})
	}
	return shelves
}

// countRoom is the width of the count beside a shelf's name.
const countRoom = 50

func (s *Catalogue) shelvesWidth() float32 {
	const widest = 250
	var width float32
	for _, shelf := range s.shelves() {
		width = max(width, s.Kit.Width(shelf.called(), s.Kit.Lead()))
	}
	return min(width+countRoom+2*widget.GapLarge+widget.ScrollBarWidth, widest)
}

func (s *Catalogue) drawShelves(r widget.Rect) {
	k, shelves := s.Kit, s.shelves()
	hide := widget.Button{
		ID: "catalogue.hide_locked", Icon: widget.Lock, Label: assets.Say("catalogue.hide_locked"),
		Tip: assets.Say("catalogue.hide_locked_tip"), On: s.lockedHidden,
	}
	foot := r.CutBottom(widget.ButtonHeight)
	foot.CutRight(widget.ScrollBarWidth)
	r.CutBottom(widget.Gap)
	if k.Button(foot, hide) {
		s.lockedHidden = !s.lockedHidden
	}
	if way := k.TakePageTurn(); way != 0 {
		next := (slices.IndexFunc(shelves, func(shelf group) bool { return shelf.name == s.shelf }) + way + len(shelves)) % len(shelves)
		k.HandFocusOn(shelfID(s.shelf), shelfID(shelves[next].name))
		s.turnTo(shelves[next].name)
		s.side.Show(next, r.H/(widget.LargeHeight+widget.GapHair))
		s.Sound("click")
	}
	k.List("catalogue.shelves", r, &s.side, len(shelves), widget.LargeHeight+widget.GapHair, func(n int, row widget.Rect) {
		shelf := shelves[n]
		id := shelfID(shelf.name)
		row.CutBottom(widget.GapHair)
		if k.Pressed(id, shelf.called(), row) {
			s.turnTo(shelf.name)
			s.Sound("click")
		}
		on := k.Lit(id, s.shelf == shelf.name && s.query == "")
		k.Box(row, widget.RowCorner, k.Ink, on)
		k.Highlight(id, row, widget.RowCorner, k.Hot(row))
		open := len(slices.DeleteFunc(slices.Clone(shelf.entries), func(e *entry) bool { return e.locked }))
		counts := []string{strconv.Itoa(open), strconv.Itoa(len(shelf.entries))}
		line := k.Row(row.Inset(widget.GapLarge, 0), widget.GapTight)
		line.TextRight(assets.Say("catalogue.count", counts...), k.Small().In(k.FaintInk.Mix(k.PaleGold, on)))
		line.Fill(shelf.called(), k.Lead().In(k.Ink.Mix(k.Paper, on)))
	})
}

func (s *Catalogue) drawGroup(column *widget.Column, g group, view widget.Rect) {
	const leastWidth, pictureShape = 122, 0.84
	k := s.Kit
	heading := column.Row(widget.RowHeight, widget.GapLarge)
	heading.Text(g.called(), k.Subheading())
	k.Rule(heading.Rect)
	// The count does not depend on the scroll bar, so tiles keep their size from one group to the next.
	width := view.W - widget.ScrollBarWidth
	columns := max(int((width+widget.GapLarge)/(leastWidth+widget.GapLarge)), 1)
	pictureHeight := pictureShape * widget.Rect{W: width}.Part(0, columns, widget.GapLarge).W
	for entries := range slices.Chunk(g.entries, columns) {
		row := column.CutTop(pictureHeight + captionHeight)
		row.W = width
		column.Space(widget.Gap)
		for n, e := range entries {
			s.drawTile(row.Part(n, columns, widget.GapLarge), e, row.Overlaps(view))
		}
	}
}

func (s *Catalogue) drawFoot(column *widget.Column) {
	k, e := s.Kit, s.pointed
	if e == nil {
		column.Text(assets.Say("catalogue.how"), k.Faint())
		return
	}
	_, remark := e.about()
	line := column.Row(k.Heading().Line(), widget.GapLarge)
	line.Text(c.SpeciesLabel(e.species), k.Heading())
	line.Fill(remark, k.Body())
	facts, style := strings.Join(e.facts(), " · "), k.Small()
	if e.locked {
		_, facts = s.unlocker(e)
		style = k.Warning()
	}
	column.Line(facts, style)
}

func shelfID(name string) string { return "catalogue.shelf " + name }
