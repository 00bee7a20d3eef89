package brood

import (
	"slices"

	"nishiki/assets"
	c "nishiki/components"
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
func (s *Sheet) nursery() int {
	pond, _ := s.Garden.Shore().PondAt(s.brood.At)
	return pond
}

// isUndecided counts the steps too, because a quick player is ahead of the game's next tick.
func (s *Sheet) isUndecided(f *fry) bool {
	_, decided := f.fate(s.Context, s.nursery())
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
