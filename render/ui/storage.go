package ui

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/wording"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/ledger"
)

// storage is the sheet of all the cards. The hand stays in reach under it, for cards to be dragged between the two.
type storage struct {
	view    ledger.View
	folders folderList
	grid    cardGrid
	search  widget.Field
	sieve   sieve
	used    bool // it is open, or under another sheet
}

const storageRow = 30 // the height of its controls

func newStorage() storage {
	return storage{
		view:   ledger.View{Scope: ledger.Scope{Folder: c.Storage}, Property: c.Properties()[0], Falling: true},
		search: widget.Field{Check: func(typed string) (string, error) { return typed, nil }},
		grid:   cardGrid{size: 1},
	}
}

func (s *storage) showing(i *Interface) bool { return i.sheets.open == s }

// step lets go of the chosen cards when storage closes, as they would be out of sight.
func (s *storage) step(i *Interface) {
	was := s.used
	if s.used = s.showing(i) || slices.Contains(i.sheets.under, sheet(s)); was && !s.used {
		i.deck.ChooseNone()
		s.search.Finish()
		s.folders.cancel()
	}
	if !i.deck.Library.Exists(s.view.Scope.Folder) {
		s.look(i, ledger.Scope{Folder: c.Storage})
	}
	if s.showing(i) && s.search.Editing() && i.in.Struck(input.Chord{Key: ebiten.KeyTab}) {
		i.sheets.close(i)
	}
}

// look turns to other cards.
func (s *storage) look(i *Interface, scope ledger.Scope) {
	s.view.Scope = scope
	s.narrow(i)
}

// narrow follows a change of what shows. No chosen card may go out of sight, where a key could discard it unseen.
func (s *storage) narrow(i *Interface) {
	i.deck.ChooseNone()
	s.grid.scroll.Top()
}

func (*storage) frame() (title string, w, h float32) { return assets.Say("things.storage"), 1560, 1000 }

func (s *storage) place(i *Interface) widget.Rect {
	_, w, _ := s.frame()
	safe := i.kit.Safe()
	safe.H = i.deck.fan.tray(i).Y - 4 - safe.Y
	return widget.Around(safe.Middle(), min(safe.W, w), safe.H)
}

// drawHead is the controls beside the title.
func (s *storage) drawHead(i *Interface, r widget.Rect) {
	const gap = 6
	k := i.kit
	r = widget.Around(r.Middle(), r.W, storageRow)
	next := func(b widget.Button, after float32) (widget.Rect, bool) {
		r.CutRight(after)
		place := r.CutRight(k.ButtonWidth(b, r.H))
		return place, k.Button(place, b)
	}
	undo := i.bars.undo[0].button()
	undo.Chords = i.bars.undo[0].chords
	if _, pressed := next(undo, 2); pressed {
		i.bars.undo[0].do()
	}
	for _, b := range [...]struct {
		way  int
		name string
		icon widget.Icon
		key  string
		keys []input.Chord
	}{{1, "larger", widget.Plus, "+", plusKeys}, {-1, "smaller", widget.Minus, "-", minusKeys}} {
		size := s.grid.size + b.way
		button := widget.Button{Icon: b.icon, Tip: assets.Say("deck.cards_" + b.name), Key: b.key, Chords: b.keys, Plain: true, Disabled: size < 0 || size >= len(gridHeights)}
		if _, pressed := next(button, 0); pressed {
			s.grid.size = size
		}
	}
	way := widget.Button{Icon: widget.ArrowUp, Tip: assets.Say("deck.rising"), Key: "D", Chords: input.Keys(ebiten.KeyD)}
	if s.view.Falling {
		way.Icon, way.Tip = widget.ArrowDown, assets.Say("deck.falling")
	}
	if _, pressed := next(way, 2*gap); pressed {
		s.view.Falling = !s.view.Falling
		s.grid.scroll.Top()
	}
	sort := widget.Button{Icon: widget.Unfold, Label: wording.Property(s.view.Property), Tip: assets.Say("deck.sort_by"), Key: "S", Chords: input.Keys(ebiten.KeyS), Quiet: true}
	if place, pressed := next(sort, 3); pressed {
		i.popup.show(i, place, s.sortMenu(i))
	}
	filter := widget.Button{Icon: widget.Funnel, Label: assets.Say("deck.filter"), Tip: assets.Say("deck.tip.filter"), Key: "G", Chords: input.Keys(ebiten.KeyG), Quiet: true}
	if rules := len(s.sieve.filter); rules > 0 {
		filter.On, filter.Label = true, assets.Count("deck.rules", rules)
	}
	if place, pressed := next(filter, gap); pressed {
		s.sieve.browsing = true
		i.popup.show(i, place, cardFilter{s})
	}
	r.CutRight(gap)
	s.drawSearch(i, r.CutRight(min(r.W, 340)))
}

func (s *storage) sortMenu(i *Interface) *menu {
	m := &menu{title: assets.Say("deck.sort_by")}
	for n, property := range c.Properties() {
		line := menuLine{color: i.kit.Ink, label: wording.Property(property), do: func() {
			s.view.Property, s.view.Falling = property, property.Number != nil // the most first, but words from A
			s.grid.scroll.Top()
			i.sound("click")
		}}
		if property.Key == s.view.Property.Key {
			line.icon, m.lit = widget.Tick, n
		}
		m.lines = append(m.lines, line)
	}
	return m
}

func (s *storage) drawSearch(i *Interface, r widget.Rect) {
	k, was := i.kit, s.view.Search
	if !k.Deaf && k.In.Struck(input.Chord{Key: ebiten.KeyF, Ctrl: true}) {
		s.search.Edit(was)
	}
	k.Box(r, 7, k.PaperShade, 1)
	k.Name(assets.Say("deck.search"), r)
	if k.Hot(r) && !s.search.Editing() {
		k.Tip(r, assets.Say("deck.tip.search"), "Ctrl+F")
	}
	k.Icon(widget.Lens, r.CutLeft(28).Moved(2, 0).Middle(), 17, k.FaintInk)
	if was != "" && k.Button(r.CutRight(r.H).Inset(3, 3), widget.Button{ID: "search", Icon: widget.Close, Tip: assets.Say("deck.search_clear"), Plain: true}) {
		s.view.Search = ""
	}
	editing := s.search.Editing()
	if k.Field(r, &s.search, s.view.Search, k.Body()); editing {
		s.view.Search = s.search.Text()
	}
	if s.view.Search == "" && k.In.Composing == "" {
		k.Text(r.Inset(widget.FieldPad+2, 0), assets.Say("deck.search"), k.Body().In(k.FaintInk))
	}
	if s.view.Search != was {
		s.narrow(i)
	}
}

func (s *storage) draw(i *Interface, r widget.Rect) {
	k := i.kit
	s.folders.draw(i, r.CutLeft(min(max(r.W/5, 190), 260)))
	r.CutLeft(8)
	cards := s.view.Cards(&i.deck.Ledger)
	s.drawTrail(i, r.CutTop(storageRow), cards)
	s.drawDeeds(i, r.CutBottom(storageRow))
	r = r.Inset(0, 6)
	k.Box(r, 10, k.PaperShade, 0.75)
	s.grid.draw(i, r, s.view.Cards(&i.deck.Ledger))
}

// drawTrail says which cards these are, beside the controls for all of them.
func (s *storage) drawTrail(i *Interface, r widget.Rect, cards []*ledger.Entry) {
	k, d, scope := i.kit, &i.deck, s.view.Scope
	next := func(b widget.Button) (widget.Rect, bool) {
		place := r.CutRight(k.ButtonWidth(b, r.H))
		r.CutRight(4)
		return place, k.Button(place, b)
	}
	if scope == (ledger.Scope{Folder: c.Bin}) {
		count := d.Count(c.Bin)
		empty := widget.Button{Icon: widget.Bin, Label: assets.Say("deck.empty"), Tip: assets.Say("deck.tip.empty"), Key: "E", Chords: input.Keys(ebiten.KeyE), Quiet: true, Disabled: count == 0}
		if place, pressed := next(empty); pressed {
			i.popup.show(i, place, &confirmation{assets.Say("deck.empty_ask"), assets.Count("deck.empty_warning", count), assets.Say("deck.empty_yes"), func() {
				i.send(c.EmptyBin{})
				i.sound("card_discard")
			}})
		}
	} else if folder := d.Library.Find(scope.Folder); folder != nil {
		edit := widget.Button{Icon: widget.Brush, Label: assets.Say("deck.edit"), Tip: assets.Say("deck.tip.edit"), Key: "F2", Chords: input.Keys(ebiten.KeyF2), Quiet: true, Plain: true}
		if place, pressed := next(edit); pressed {
			i.editFolder(*folder, place)
		}
	}
	all := widget.Button{
		Icon: widget.Tick, Label: assets.Say("deck.choose_all"), Tip: assets.Say("deck.tip.choose_all"), Key: "Ctrl+A", Chords: []input.Chord{{Key: ebiten.KeyA, Ctrl: true}},
		Plain: true, Disabled: len(cards) == 0,
	}
	if _, pressed := next(all); pressed {
		d.ChooseNone()
		d.Choose(cards...)
	}
	if chosen := d.Chosen().Len(); chosen > 0 {
		none := widget.Button{
			Icon: widget.Close, Label: assets.Count("deck.chosen", chosen), Tip: assets.Say("deck.choose_none"), Key: "Ctrl+D", Chords: []input.Chord{{Key: ebiten.KeyD, Ctrl: true}}, On: true,
		}
		if _, pressed := next(none); pressed {
			d.ChooseNone()
		}
	}
	count, name := assets.Count("deck.cards", len(cards)), s.folders.trail(i, scope)
	if s.view.Narrowed() {
		count = assets.Count("deck.found", len(cards))
	}
	r.CutLeft(4)
	heading := k.Heading().Sized(15)
	place := r.CutLeft(min(k.Width(name, heading), r.W-k.Width(count, k.Small())-16))
	if k.Width(name, heading) > place.W+1 { // the folder itself matters more than the way to it
		if name = wording.Folder(&d.Library, scope.Folder); k.Hot(place) {
			k.Tip(place, s.folders.trail(i, scope), "")
		}
	}
	k.Text(place, name, heading)
	r.CutLeft(10)
	k.Text(r, count, k.Small())
}

// drawDeeds is what can be done with the chosen cards. Where the words do not fit, the icons have to do.
func (s *storage) drawDeeds(i *Interface, r widget.Rect) {
	const gap = 4
	k, chosen := i.kit, i.deck.Chosen()
	deeds, needed := i.deeds(chosen, r), float32(-gap)
	for _, a := range deeds {
		needed += k.ButtonWidth(a.button(), r.H) + gap
	}
	spare := min((r.W-needed)/float32(len(deeds)), 24)
	for _, a := range deeds {
		if chosen.Len() == 0 {
			a.objection = assets.Say("deck.choose_first", a.tip)
		}
		width := k.ButtonWidth(a.button(), r.H) + spare
		if spare < -8 {
			a.label, width = "", 2*r.H
		}
		b := a.button()
		if b.Plain = false; k.Button(r.CutLeft(width), b) {
			a.do()
		}
		r.CutLeft(gap)
	}
}

// cardFilter is the question of which cards storage shows.
type cardFilter struct{ *storage }

const cardFilterWidth = 350

func (f cardFilter) laid(i *Interface) laidSieve {
	return f.sieve.lay(i.kit, cardTopics, f.view.Varieties(&i.deck.Ledger), cardFilterWidth, "deck.sieve_")
}

func (f cardFilter) size(i *Interface) (w, h float32) { return cardFilterWidth, f.laid(i).height() }

func (f cardFilter) draw(i *Interface, r widget.Rect) {
	if !f.laid(i).draw(i.kit, r) {
		return
	}
	rules := f.sieve.filter
	if f.view.Filter(nil); len(rules) > 0 {
		f.view.Filter(func(face *c.Face) bool { return rules.takes(subject{face.Kind, face.Rarity, face.Adult, &face.Looks}) })
	}
	f.narrow(i)
}
