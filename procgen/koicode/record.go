// Package koicode writes a koi, or any other card, as a short text code, and reads it back.
package koicode

import (
	"nishiki/assets"
	"nishiki/internal/lib/names"
	"nishiki/procgen/genome"
)

// Record is everything about a koi that travels with it.
type Record struct {
	Koi      genome.Koi
	Name     string // may be empty
	AgeS     uint32
	Pedigree Pedigree
}

// Pedigree is a koi's family. Grandparents 0 and 1 are the parents of parent 0. The zero value is a wild koi's.
type Pedigree struct {
	Parents      [2]Ancestor
	Grandparents [4]Ancestor
}

// Ancestor is what a koi remembers of a parent or grandparent.
type Ancestor struct {
	Known   bool
	Variety string // a Phenotype's Variety or Name
	Name    string // a code keeps as much of it as there is room for
}

// Parent is what PedigreeOf needs to know of each of a pair.
type Parent struct {
	Name, Variety string
	Pedigree      Pedigree
}

// PedigreeOf is the pedigree of a child of a and b.
func PedigreeOf(a, b Parent) Pedigree {
	var pedigree Pedigree
	for i, parent := range [...]Parent{a, b} {
		pedigree.Parents[i] = Ancestor{Known: true, Variety: parent.Variety, Name: parent.Name}
		copy(pedigree.Grandparents[2*i:], parent.Pedigree.Parents[:])
	}
	return pedigree
}

// ancestors lists the parents, then the grandparents.
func (p *Pedigree) ancestors() []*Ancestor {
	return []*Ancestor{
		&p.Parents[0], &p.Parents[1], &p.Grandparents[0], &p.Grandparents[1], &p.Grandparents[2], &p.Grandparents[3],
	}
}

func (r *Record) validate() error {
	if err := r.Koi.Validate(); err != nil {
		return err
	}
	if err := checkName(r.Name); err != nil {
		return err
	}
	return r.Pedigree.Validate()
}

// Validate says why a code could not hold the pedigree, or is nil.
func (p Pedigree) Validate() error {
	for _, ancestor := range p.ancestors() {
		if !ancestor.Known {
			continue
		}
		if err := checkName(ancestor.Name); err != nil {
			return assets.Refusal("refusals.code.ancestor_name", err)
		}
		if err := checkVariety(ancestor.Variety); err != nil {
			return err
		}
	}
	return nil
}

func checkName(name string) error {
	if name == "" {
		return nil
	}
	return names.Check(name)
}
