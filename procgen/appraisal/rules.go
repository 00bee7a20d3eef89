package appraisal

import (
	"iter"
	"slices"
	"sync/atomic"

	"nishiki/assets"
	"nishiki/internal/lib/origin"
	"nishiki/procgen/genome"
	"nishiki/procgen/variety"
)

// Rules is how koi are judged. It never changes, so threads share it freely.
type Rules struct {
	Sources []Source // what they were read from, for recordings

	all []Rule
}

// Rule marks one measure, on the koi that it is for.
type Rule struct {
	Name   string
	Part   Part
	Weight int // among the rules of its part

	gauge        int
	ideal, limit [2]int // full marks within the ideal, and none at the limits
	needs, bars  styles
	varieties    []string // any one will do; empty for all
	words        wording
}

// wording is what a rule's remarks say. Any may be empty.
type wording struct {
	praise, good, fair, tooLittle, tooMuch, better string
	phrases                                        bool // they are keys of the catalogue
}

const fullMark = 100

func (r *Rule) mark(m *Measures) int {
	switch value := int(m.Values[r.gauge]); {
	case value < r.ideal[0]:
		return fullMark * max(value-r.limit[0], 0) / max(r.ideal[0]-r.limit[0], 1)
	case value > r.ideal[1]:
		return fullMark * max(r.limit[1]-value, 0) / max(r.limit[1]-r.ideal[1], 1)
	default:
		return fullMark
	}
}

// For lists the rules that apply to a koi.
func (rules *Rules) For(looks *variety.Phenotype) iter.Seq[*Rule] {
	shown := stylesOf(looks)
	return func(yield func(*Rule) bool) {
		for i := range rules.all {
			r := &rules.all[i]
			ofVariety := len(r.varieties) == 0 || slices.Contains(r.varieties, looks.Variety)
			if shown&r.needs == r.needs && shown&r.bars == 0 && ofVariety && !yield(r) {
				return
			}
		}
	}
}

// A koi has one score wherever it is shown, so the whole process judges by one set of rules.
var active atomic.Pointer[Rules]

// Activate makes these the rules in force, on every thread. Call it before any koi is scored.
func (rules *Rules) Activate() { active.Store(rules) }

// laidRules are those of the assets, as some mods lie over them.
type laidRules struct {
	layers *[]origin.Layer
	rules  *Rules
}

var laid atomic.Pointer[laidRules]

func defaultRules() *Rules {
	if known := laid.Load(); known != nil && known.layers == origin.Layers() {
		return known.rules
	}
	rules, err := Load(assets.Files{})
	if err != nil {
		panic(err) // a mod with bad rules is never installed
	}
	laid.Store(&laidRules{origin.Layers(), rules})
	return rules
}

// InForce is the rules that koi are scored by: those last activated, or else those of the assets.
func InForce() *Rules {
	if rules := active.Load(); rules != nil {
		return rules
	}
	return defaultRules()
}

// styles has a bit for each of styleTable.
type styles uint32

// styleTable is what a rule can be for. It goes by what shows, so a koi with no named variety has styles like any other.
var styleTable = []struct {
	name  string
	shown func(*variety.Phenotype) bool
}{
	{"plain", func(p *variety.Phenotype) bool { return p.Colors[1] == genome.NoPigment }},
	{"patches", func(p *variety.Phenotype) bool { return p.Patches == variety.OnBack && p.Motif == genome.NoMotif }},
	{"flanks", func(p *variety.Phenotype) bool { return p.Patches == variety.OnFlanks && p.Motif == genome.NoMotif }},
	{"crown", func(p *variety.Phenotype) bool { return p.Patches == variety.OnCrown && p.Motif == genome.NoMotif }},
	{"bands", func(p *variety.Phenotype) bool { return p.Sumi == variety.Bands }},
	{"waves", func(p *variety.Phenotype) bool { return p.Sumi == variety.Waves }},
	{"spotted", func(p *variety.Phenotype) bool { return p.Spotted && p.Colors[0] != genome.Black }},
	{"striped", func(p *variety.Phenotype) bool { return p.Striped }},
	{"motif", func(p *variety.Phenotype) bool { return p.Motif != genome.NoMotif }},
	{"netted", func(p *variety.Phenotype) bool { return p.Net != genome.NoNet }},
	{"metallic", func(p *variety.Phenotype) bool { return p.Metallic }},
	{"ginrin", func(p *variety.Phenotype) bool { return p.Ginrin }},
	{"doitsu", func(p *variety.Phenotype) bool { return p.Doitsu() }},
	{"butterfly", func(p *variety.Phenotype) bool { return p.Butterfly }},
	{"coloured", func(p *variety.Phenotype) bool { return slices.ContainsFunc(p.Colors[:], isColour) }},
	{"black", func(p *variety.Phenotype) bool { return slices.ContainsFunc(p.Colors[:], isBlack) }},
	{"white", func(p *variety.Phenotype) bool { return slices.ContainsFunc(p.Colors[:], isWhite) }},
}

func stylesOf(looks *variety.Phenotype) (shown styles) {
	for i, style := range styleTable {
		if style.shown(looks) {
			shown |= 1 << i
		}
	}
	return shown
}
