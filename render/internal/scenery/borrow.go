package scenery

import (
	"nishiki/procgen/model"
)

// likeness is the same for things that can pass for each other in a crowd.
type likeness struct {
	shared *model.Model // of a forest tree
	look   uint32
}

func (s *site) likeness() (like likeness, has bool) {
	if s.ID >= FirstBackdropID {
		return likeness{shared: s.Model}, !s.Model.Solid
	}
	return likeness{look: s.Model.Likeness}, s.Model.Likeness != 0
}

// lend lets things with no impostor show that of a like one. A quick camera can bring more plants into view than a frame
// can bake or the atlas can hold, and they must not be missing meanwhile.
func (p *Painter) lend() {
	im := &p.impostors
	if im.lenders == nil {
		im.lenders = map[likeness]*impostor{}
	}
	clear(im.lenders)
	// Things are in order of distance, so each borrows from one that is seen at much the same angle.
	for range 2 {
		for i := range p.seen {
			s := &p.seen[i]
			like, has := s.likeness()
			switch {
			case !has:
			case s.impostor != nil:
				im.lenders[like] = s.impostor
			case s.small && s.borrowed == nil:
				s.borrowed = im.lenders[like]
			}
		}
	}
}

// renewLoans ends the loans that are no longer good, and makes new ones if the frame is swamped.
func (p *Painter) renewLoans() {
	for i := range p.seen {
		if s := &p.seen[i]; s.borrowed != nil && (s.impostor != nil || s.borrowed.cell.Empty() || !s.small || p.view.Still) {
			s.borrowed = nil
		}
	}
	if p.impostors.swamped {
		p.lend()
	}
}

// card is the impostor that a thing shows: its own, or a borrowed one. It is nil for a mesh.
func (s *site) card() *impostor {
	if s.impostor != nil {
		return s.impostor
	}
	return s.borrowed
}
