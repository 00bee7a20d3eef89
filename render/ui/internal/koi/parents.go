package koi

import (
	"slices"
	"strings"

	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen/koicode"
	"nishiki/procgen/variety"
)

// Whereabouts is what is known of where a parent is.
type Whereabouts uint8

// The whereabouts.
const (
	Unsought  Whereabouts = iota // the search is not over, or the parent is unknown
	Here                         // in the water, or on a card
	Gone                         // released, deleted, or in another garden
	Ambiguous                    // several koi have its name and variety
)

// Parent is one parent of a koi or of eggs.
type Parent struct {
	koicode.Ancestor // with the name that it has now, if it is Here
	Whereabouts
	ID c.ID
}

// Parents finds the parents of one koi or clutch. It searches once, a little in each frame, and again only for a
// missing parent after the cards have changed. The zero value is ready to use.
type Parents struct {
	Both [2]Parent

	child    c.ID
	sought   [2]sought
	nextCard c.ID // the search goes on from these
	nextKoi  c.ID
	done     bool
	revision int64 // of the library, when the search began
}

// sought is a parent that is looked for by its fingerprint, or else by its name and variety.
type sought struct {
	koicode.Ancestor
	print   c.Fingerprint
	found   c.ID
	matches int
}

// A frame's search may look at so many cards and koi. Taking a fingerprint counts as several.
const searchBudget, fingerprintCost = 16384, 16

// candidates are the queries that all searches share, because making one costs more than a search.
type candidates struct {
	cards, koi *c.Query
	faces      []**c.Face
	identities []*c.Identity
	skins      []*c.Generated[*c.Skin]
}

var sharedCandidates = ecs.NewResource(func(w *c.World) *candidates {
	all := &candidates{}
	all.cards = w.Query(c.Has(c.Cards), c.Faces.Into(&all.faces))
	all.koi = w.Query(c.Identities.Into(&all.identities), c.Skins.Into(&all.skins))
	return all
})

// Read keeps Both up to date for a child. pedigree may be nil.
func (p *Parents) Read(w *c.World, child c.ID, pedigree *koicode.Pedigree) {
	if pedigree == nil || !pedigree.Parents[0].Known && !pedigree.Parents[1].Known {
		*p = Parents{}
		return
	}
	var revision int64
	if library := c.Libraries.Get(w, c.Garden); library != nil {
		revision = library.Revision
	}
	missing := p.Both[0].Whereabouts > Here || p.Both[1].Whereabouts > Here
	if child != p.child || missing && p.done && revision != p.revision {
		p.begin(w, child, pedigree, revision)
	}
	if !p.done {
		p.done = p.search(w)
	}
	if p.done {
		p.Both = [2]Parent{p.sought[0].parent(w), p.sought[1].parent(w)}
	}
}

func (p *Parents) begin(w *c.World, child c.ID, pedigree *koicode.Pedigree, revision int64) {
	shown := p.Both
	if child != p.child {
		shown = [2]Parent{{Ancestor: pedigree.Parents[0]}, {Ancestor: pedigree.Parents[1]}}
	}
	*p = Parents{Both: shown, child: child, revision: revision}
	p.sought = [2]sought{{Ancestor: pedigree.Parents[0]}, {Ancestor: pedigree.Parents[1]}}
	if parentage := c.Parentages.Get(w, child); parentage != nil {
		p.sought[0].print = parentage.First
		p.sought[1].print = parentage.Second
	}
}

// search goes on until its budget is spent, and reports whether it has seen everything.
func (p *Parents) search(w *c.World) (done bool) {
	all := sharedCandidates.Of(w)
	budget := searchBudget
	cards := all.cards.Refresh()
	at, _ := slices.BinarySearch(cards, p.nextCard)
	for ; at < len(cards) && budget > 0; at++ {
		budget--
		p.nextCard = cards[at] + 1
		if face := *all.faces[at]; face.Kind == c.KoiCard {
			p.offer(w, cards[at], face.Name, &face.Looks, func() c.Fingerprint { return face.Print })
		}
	}
	koi := all.koi.Refresh()
	at, _ = slices.BinarySearch(koi, p.nextKoi)
	for ; at < len(koi) && budget > 0; at++ {
		budget--
		p.nextKoi = koi[at] + 1
		p.offer(w, koi[at], all.identities[at].Name, &all.skins[at].Value.Phenotype, func() c.Fingerprint {
			budget -= fingerprintCost
			fingerprint, _ := c.FingerprintOf(w, koi[at])
			return fingerprint
		})
	}
	return budget > 0
}

// offer tries one koi as each parent. It asks for the fingerprint only of a koi of the right variety.
func (p *Parents) offer(w *c.World, id c.ID, name string, looks *variety.Phenotype, fingerprint func() c.Fingerprint) {
	for n := range p.sought {
		s := &p.sought[n]
		switch {
		case !s.Known || id == p.child || !strings.HasSuffix(s.Variety, looks.Variety):
		case s.print != 0:
			if s.matches == 0 && fingerprint() == s.print {
				s.found, s.matches = id, 1
			}
		case name == s.Name && (s.Variety == looks.Variety || s.Variety == looks.Name()) && c.Passers.Get(w, id) == nil:
			s.found = id
			s.matches++
		}
	}
}

func (s *sought) parent(w *c.World) Parent {
	parent := Parent{Ancestor: s.Ancestor, Whereabouts: Gone}
	switch {
	case !s.Known:
		parent.Whereabouts = Unsought
	case s.matches > 1:
		parent.Whereabouts = Ambiguous
	case s.matches == 1 && w.Alive(s.found) && c.Passers.Get(w, s.found) == nil:
		parent.Whereabouts = Here
		parent.ID = s.found
		if face := c.Faces.Get(w, s.found); face != nil {
			parent.Name = (*face).Name
		} else if identity := c.Identities.Get(w, s.found); identity != nil {
			parent.Name = identity.Name
		}
	}
	return parent
}
