package brood

import (
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// step is one decision that was sent to the game.
type step struct {
	koi    []c.ID
	brood  c.HatchedBrood
	chosen int
}

// nursery is the index of the pond in which the brood hatched.
func (s *Sheet) nursery() int { return s.nurseryOf(s.brood) }

func (s *Sheet) nurseryOf(brood c.HatchedBrood) int {
	pond, _ := s.Garden.Shore().PondAt(brood.At)
	return pond
}

// otherUnfinished is the newest other brood that has an undecided fry. Its Number is 0 if there is none.
func (s *Sheet) otherUnfinished(scene *snapshot.Scene) c.HatchedBrood {
	for _, brood := range slices.Backward(s.State.Broods) {
		undecided := func(hatchling c.Hatchling) bool {
			f := &fry{Hatchling: hatchling}
			return f.read(s.Context, scene) && s.isUndecidedIn(s.nurseryOf(brood), f)
		}
		if brood.Number != s.brood.Number && slices.ContainsFunc(brood.Fry, undecided) {
			return brood
		}
	}
	return c.HatchedBrood{}
}

// markWanted marks the best fry for each challenge or request that the brood could meet.
func (s *Sheet) markWanted() {
	for n, f := range s.fry {
		asked := s.links.Asking(f.Koi)
		if slices.ContainsFunc(s.fry[:n], func(better *fry) bool { return better.wanted == asked }) {
			asked = nil
		}
		f.wanted = asked
	}
}

func (s *Sheet) isUndecided(f *fry) bool { return s.isUndecidedIn(s.nursery(), f) }

// isUndecidedIn counts the steps too, because a quick player is ahead of the game's next tick.
func (s *Sheet) isUndecidedIn(nursery int, f *fry) bool {
	_, decided := f.fate(s.Context, nursery)
	return !decided && !slices.ContainsFunc(s.steps, func(one step) bool { return slices.Contains(one.koi, f.Koi) })
}

func (s *Sheet) undecided() (koi []c.ID) {
	for _, f := range s.fry {
		if s.isUndecided(f) {
			koi = append(koi, f.Koi)
		}
	}
	return koi
}

// decide sends a decision, and goes on to the next fry that has none.
func (s *Sheet) decide(cull c.Cull) {
	s.SendThen(cull, func(sent c.Command) {
		s.steps = append(s.steps, step{sent.(c.Cull).Koi, s.brood, s.chosen})
		from := s.chosen
		s.chosen = none
		for ahead := range s.fry {
			if n := (from + 1 + ahead) % len(s.fry); s.isUndecided(s.fry[n]) {
				s.chosen = n
				return
			}
		}
	})
}

func (s *Sheet) undo() {
	last := s.steps[len(s.steps)-1]
	s.steps = s.steps[:len(s.steps)-1]
	s.Notices.Undo(c.Undo{})
	if last.brood.Number == s.brood.Number {
		s.chosen = min(last.chosen, len(s.fry)-1)
	} else {
		s.turnToBrood(last.brood)
	}
}

// destination is the pond that Move sends fry to: the one last chosen, or the only other one.
func (s *Sheet) destination() (pond shell.Pond, known bool) {
	others := 0
	for _, p := range s.Ponds {
		if !p.Habitable || p.Index == s.nursery() {
			continue
		}
		if s.pond != nil && p.Number == *s.pond {
			return p, true
		}
		pond = p
		others++
	}
	return pond, others == 1
}

func (s *Sheet) move(f *fry, beside widget.Rect) {
	if pond, known := s.destination(); known {
		s.decide(c.Cull{Koi: []c.ID{f.Koi}, Fate: c.MoveFry, Pond: pond.At})
	} else {
		s.askPond(f, beside)
	}
}

func (s *Sheet) askPond(f *fry, beside widget.Rect) {
	s.AskPond(beside, shell.PondQuestion{
		Title: assets.Say("brood.move_where", f.name),
		Objection: func(pond shell.Pond) string {
			if pond.Index == f.pond {
				return assets.Say("garden.pond.there_already", pond.Name)
			}
			return ""
		},
		Do: func(pond shell.Pond) {
			s.pond = &pond.Number
			s.decide(c.Cull{Koi: []c.ID{f.Koi}, Fate: c.MoveFry, Pond: pond.At})
		},
	})
}
