package roster

import (
	"slices"
	"strconv"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/ledger"
	"nishiki/render/ui/internal/listing"
	"nishiki/render/ui/internal/shell"
)

func (s *roster) pondOf(place c.FolderID) (shell.Pond, bool) {
	for _, pond := range s.Ponds {
		if ledger.PlaceOfPond(pond.Number) == place {
			return pond, true
		}
	}
	return shell.Pond{}, false
}

func (s *roster) placeName(place c.FolderID) string {
	if pond, isPond := s.pondOf(place); isPond {
		return pond.Name
	}
	return assets.Say("things.stream")
}

func (s *roster) scopeName(scope ledger.Scope) string {
	switch {
	case scope.All:
		return assets.Say("roster.all")
	case scope.Favourites:
		return assets.Say("deck.favourites")
	case scope.Tag != "":
		return scope.Tag
	default:
		return s.placeName(scope.Folder)
	}
}

// listPlaces lists all koi, the favourites, the ponds and the tags. A place with no icon is the heading of those after it.
func (s *roster) listPlaces() {
	k := s.Kit
	s.places = s.places[:0]
	add := func(scope ledger.Scope, icon widget.Icon, color assets.Color, count int) {
		place := listing.Place{Scope: scope, Icon: icon, Color: color, Name: s.scopeName(scope)}
		if count > 0 {
			place.Count = strconv.Itoa(count)
		}
		s.places = append(s.places, place)
	}
	add(ledger.Scope{All: true}, widget.Shoal, k.Ink, s.koi.Kept)
	add(ledger.Scope{Favourites: true}, widget.Star, k.Ink, s.koi.Favourites)
	s.places = append(s.places, listing.Place{Name: assets.Say("roster.ponds")})
	for _, pond := range s.Ponds {
		scope := ledger.Scope{Folder: ledger.PlaceOfPond(pond.Number)}
		switch count := s.koi.Count(scope.Folder); {
		case pond.Full() && count > 0:
			add(scope, widget.Barred, k.Seal, count)
		case pond.Habitable || count > 0:
			add(scope, widget.Pond, k.Ink, count)
		}
	}
	if len(s.koi.Tags) > 0 {
		s.places = append(s.places, listing.Place{Name: assets.Say("roster.tags")})
	}
	for _, tag := range s.koi.Tags {
		add(ledger.Scope{Tag: tag.Name}, widget.TagLabel, s.list.TagColor(tag.Name), tag.Count)
	}
}

// drawPlaces draws the places at the left. The left and right arrows go through them.
func (s *roster) drawPlaces(r widget.Rect) {
	k := s.Kit
	s.listPlaces()
	open := slices.IndexFunc(s.places, func(place listing.Place) bool { return place.Scope == s.list.View.Scope })
	if open < 0 && s.koi.Counted { // its pond or its tag has gone
		s.list.Look(ledger.Scope{All: true})
	}
	if !k.In.Mouseless() {
		k.Footer(&r, func(column *widget.Column) {
			column.Rect = column.Inset(widget.Gap, 0)
			column.Text(assets.Say("roster.places_hint"), k.Fine())
			column.Space(widget.GapSmall)
		})
	}
	if open >= 0 {
		s.stepThroughPlaces(open, r.H/widget.RowHeight)
	}
	k.List("roster.places", r, &s.scroll, len(s.places), widget.RowHeight, func(n int, row widget.Rect) {
		place := s.places[n]
		if place.Icon == "" {
			s.drawHeading(row, place.Name)
		} else if s.list.DrawPlace(row, place) {
			s.list.Look(place.Scope)
			s.Sound("click")
		}
	})
}

func (s *roster) drawHeading(r widget.Rect, words string) {
	k := s.Kit
	r.CutTop(widget.Gap)
	row := k.Row(r.Inset(widget.Gap, 0), widget.Gap)
	row.Text(words, k.Subheading().Sized(12))
	k.Rule(row.Rect)
}

func (s *roster) stepThroughPlaces(open int, rowsInView float32) {
	k := s.Kit
	way := k.TakePageTurn()
	switch {
	case k.AnyFocused():
	case k.Take(input.Left):
		way = -1
	case k.Take(input.Right):
		way = 1
	}
	if way == 0 {
		return
	}
	way += len(s.places)
	next := (open + way) % len(s.places)
	for s.places[next].Icon == "" {
		next = (next + way) % len(s.places)
	}
	s.list.Look(s.places[next].Scope)
	s.list.FocusEntries()
	s.scroll.Show(next, rowsInView)
	s.Sound("click")
}
